"""Changing training turns so that a model cannot learn their values by heart."""

import random
import re
from collections.abc import Sequence

from msgspec.structs import replace

from rasa_stn4dst.core.appendix import MAX_CLOSED_VALUES
from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import read_span, same_value
from stn4dst_training.dialogues import Example, Utterance, seen_values
from stn4dst_training.labels import Labelled
from stn4dst_training.mentions import find_value, with_mentions, with_utterances
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.kinds import NUMERIC_KINDS, KindGuesser
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER

# A new one may look like nothing seen before, so this share of swaps brings any words at all.
_NAMED_FREELY = {"title": 0.15, "place": 0.3, "company": 0.3, OTHER: 0.3}
# Powers of the recipe's share: titles are swapped more often, and values of no known kind less.
_RARITY = {"title": 0.1, OTHER: 2}
_OPEN_FROM = 8  # values; a slot of no known kind with fewer is taken for a closed list


def drop_tokens(item: Labelled, recipe: Recipe, unknown_id: int, rng: random.Random) -> None:
    """Word dropout and value dropout (section 4.3 of the paper): tokens become [UNK]."""
    token_ids, words = item.input.token_ids, item.input.words
    for word in words:
        for position in range(word.position, word.position + word.n_tokens):
            if rng.random() < recipe.word_dropout:
                token_ids[position] = unknown_id
    for span in item.spans:
        if rng.random() < recipe.value_dropout:
            last = words[span.last]
            token_ids[words[span.first].position : last.position + last.n_tokens] = unknown_id


class ValueSwapper:
    """Replaces a value, in the text and the states alike.

    An open-ended one gives way to a made-up one, and one of a long closed list to another of them.
    """

    def __init__(self, examples: Sequence[Example], phrases: Phrasebook) -> None:
        self._phrases = phrases
        guesser, values = KindGuesser(phrases), seen_values(examples)
        kinds = {
            slot.name: guesser.guess(slot.words, slot.description, values[slot.name])
            for slot in examples[0].schema.slots
            if slot.type == "text" and slot.name in values
        }
        self.kinds = {
            name: kind
            for name, kind in kinds.items()
            if kind not in (FREE_TEXT, *NUMERIC_KINDS)
            and (kind != OTHER or len(values[name]) >= _OPEN_FROM)
        }
        self._long_lists = {
            slot.name: slot.values
            for slot in examples[0].schema.slots
            if slot.type == "categorical" and len(slot.values) > MAX_CLOSED_VALUES
        }

    def swap(self, example: Example, share: float, rng: random.Random) -> Example:
        said, before, after = example.utterances, example.before, example.turn.state
        values = self._swappable(example)
        for old, name in values.items():
            others = [value for value in values if value != old]
            rarity = _RARITY.get(self.kinds.get(name, ""), 1)
            if _overlaps(old, others) or rng.random() >= share**rarity:
                continue
            new = self._new_value(name, rng)
            new = new.lower() if old == old.lower() and name in self.kinds else new
            if not _overlaps(new, others):
                said = [reworded(utterance, old, new) for utterance in said]
                before, after = restated(before, old, new), restated(after, old, new)
        return with_utterances(
            replace(example, before=before, turn=replace(example.turn, state=after)), said
        )

    def _swappable(self, example: Example) -> dict[str, str]:
        """Each value with its slot.

        Those that are offered or turned down count too, or a made-up value would always be the
        chosen one. One that is misspelt or said in other words does not: that wording would stay.
        """
        names = self.kinds.keys() | self._long_lists.keys()
        found = [*example.before.items(), *example.turn.state.items()]
        fixed = {NO_PREFERENCE}
        for said in example.utterances:
            for mention in (mention for mention in said.mentions if mention.slot in names):
                slot = example.schema.by_name[mention.slot]
                wording = said.text[mention.start : mention.end]
                value = read_span(slot, wording, example.schema.language) or wording
                found.append((slot.name, value))
                if not same_value(value, wording):
                    fixed.add(str(value).lower())
            found += self._listed_in(said.text.lower())
        unique: dict[str, tuple[str, str]] = {}
        for name, value in found:
            if name in names and value.lower() not in fixed:
                unique.setdefault(value.lower(), (value, name))
        return dict(unique.values())

    def _listed_in(self, lower_text: str) -> list[tuple[str, str]]:
        return [
            (name, value)
            for name, choices in self._long_lists.items()
            for value in choices
            if value.lower() in lower_text and _whole_words(value).search(lower_text)
        ]

    def _new_value(self, name: str, rng: random.Random) -> str:
        if name in self._long_lists:
            return rng.choice(self._long_lists[name])
        kind, maker = self.kinds[name], ValueMaker(self._phrases, rng)
        is_free = kind in _NAMED_FREELY and rng.random() < _NAMED_FREELY[kind]
        return maker.any_words() if is_free else maker.make(kind)


def _overlaps(value: str, others: list[str]) -> bool:
    return any(
        _whole_words(one).search(two)
        for other in others
        for one, two in ((value, other), (other, value))
        if one.lower() in two.lower()
    )


def _whole_words(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w:.]){re.escape(value)}(?!\w)", re.I)


def with_earlier_mistake(example: Example, rng: random.Random) -> Example:
    """Spoil a remembered value that the turn shows again, so that the model learns to mend it."""
    shown = [
        (name, said.text, mention)
        for name, value in example.before.items()
        # A bot names closed values freely, so its words do not show that the user chose one.
        if example.schema.by_name[name].type == "text"
        and isinstance(value, str)
        and same_value(value, example.turn.state.get(name))
        for said in example.utterances
        if value.casefold() in said.text.casefold()
        for mention in find_value(
            example.schema.by_name[name], value, said.text, example.schema.language
        )
    ]
    if not shown:
        return example
    name, text, mention = rng.choice(shown)
    before = {other: value for other, value in example.before.items() if other != name}
    if rng.random() < 0.6:
        words = text[mention.start : mention.end].split()
        left, right = text[: mention.start].split()[-1:], text[mention.end :].split()[:1]
        cut = rng.randint(1, len(words))
        if spoiled := rng.choice((words[cut:], words[:-cut], left + words, words + right)):
            before[name] = " ".join(spoiled)
    return with_mentions(replace(example, before=before))


def reworded(said: Utterance, old: str, new: str) -> Utterance:
    if old.lower() not in said.text.lower():
        return said
    for match in reversed(list(_whole_words(old).finditer(said.text))):
        said = said.replace(*match.span(), new)
    return said


def restated(state: State, old: str, new: str) -> State:
    return {name: new if same_value(value, old) else value for name, value in state.items()}
