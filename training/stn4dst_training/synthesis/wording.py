"""The words that a project uses for a slot: its names, and clauses that give it a value."""

import re
from collections import defaultdict
from collections.abc import Sequence

from rasa_stn4dst.core.schema import name_words
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import Placeholder, Script

_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_CLAUSE_BREAK = re.compile(r"[,.;:!?(){}|]")


class Wording:
    def __init__(self, phrases: Phrasebook, scripts: list[Script]) -> None:
        self._phrases = phrases
        self._function_words = {*phrases.function_words, phrases.conjunction}
        self._small_words = self._function_words | set(phrases.prepositions)
        self._keywords = {word for kind in phrases.kinds.values() for word in kind.keywords}
        self._contexts: dict[str, list[tuple[list[str], list[str]]]] = defaultdict(list)
        for script in scripts:
            parts = ("", *script.user, "")
            for left, part, right in zip(parts, parts[1:], parts[2:], strict=False):
                if (
                    isinstance(part, Placeholder)
                    and part.role == "new"
                    and part.slot != script.asked
                ):
                    self._contexts[part.slot].append((_clause(left, -1), _clause(right, 0)))

    def names(
        self,
        slot: str,
        questions: Sequence[str],
        entities: Sequence[str],
        roles: Sequence[str],
        kind: str,
    ) -> list[str]:
        """The first is the label that the model reads."""
        own = name_words(slot)
        asked = [" ".join(self._content(question)[:3]) for question in questions[:2]]
        nouns = self._phrases.kind(kind).nouns[:1]
        spoken = {*self._keywords, *_words(" ".join(questions))}
        is_real = [
            w in spoken or (len(w) > 3 and bool(re.search("[aeiouyäöü]", w))) for w in own.split()
        ]
        real_words = [word for word, real in zip(own.split(), is_real, strict=True) if real]
        # A cryptic name such as `pt_ref` means less than its question.
        first = [own, own, *asked] if all(is_real) or not any(asked) else [*asked, *asked]
        roles_words = [
            f"{name_words(role)} {noun}".strip()
            for role in roles
            if name_words(role) != own
            for noun in ("", *nouns)
        ]
        last = [
            word
            for word in real_words[-1:]
            if len(own.split()) > 1 and word not in self._small_words
        ]
        names = [*first, *map(name_words, entities), *roles_words, *last]
        return [name for name in names if name] or [slot]

    def mentions(
        self, slot: str, questions: Sequence[str], kind: str, *, has_siblings: bool
    ) -> list[str]:
        """The words around the slot's values in the examples, and the ends of its questions."""
        mentions = []
        for left, right in self._contexts[slot]:
            unit = right[:1] if right and right[0] not in self._small_words else []
            for n_words in sorted({min(n, len(left)) for n in (0, 1, 2, 3, 5)}):
                clause = left[-n_words:] if n_words else []
                cues = [word for word in (*clause, *unit) if word not in self._function_words]
                is_plain = any(word not in self._small_words for word in cues) or (
                    cues and kind != "count"
                )
                if self._phrases.conjunction not in clause and (
                    is_plain or (clause and not has_siblings)
                ):
                    mentions.append(" ".join([*clause, "{}", *unit]))
        for question in questions:
            words, content = _words(question), self._content(question)
            if len(words) > 1 and words[-1] in self._phrases.prepositions:
                mentions += [f"{words[-2]} {words[-1]} {{}}"] * 2
            if kind == "count" and content:
                mentions += [f"{{}} {content[0]}"] * 2
        return mentions

    def references(self, mentions: Sequence[str], kind: str) -> list[str]:
        """From "flying to {}": "the city flying to". Clumsy, but it has the words people use."""
        clauses = [mention[:-3] for mention in mentions if mention.endswith(" {}")]
        telling = [
            c for c in clauses if c.split()[0] not in self._small_words and len(c.split()) < 3
        ]
        article = self._phrases.definite_article.strip("()").partition("|")[0]
        nouns = self._phrases.kind(kind).nouns or [""]
        return [
            " ".join(f"{article} {nouns[i % len(nouns)]} {c}".split())
            for i, c in enumerate(telling)
        ]

    def _content(self, text: str) -> list[str]:
        return [
            word for word in _words(re.sub(r"\{.*?\}", "", text)) if word not in self._small_words
        ]


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _clause(part: str | Placeholder, end: int) -> list[str]:
    return _words(_CLAUSE_BREAK.split(part)[end]) if isinstance(part, str) else []
