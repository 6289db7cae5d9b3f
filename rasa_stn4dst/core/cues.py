"""Facts of string matching that a small encoder is slow to learn, given to it as features."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rasa_stn4dst.core.model_input import Feature
from rasa_stn4dst.core.passages import Content, Part
from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import Situation
from rasa_stn4dst.core.values import as_items, as_text
from rasa_stn4dst.core.words import Word, comparable

_MAX_PHRASE_WORDS = 5
_SPEAKER_FEATURES = {"history": Feature.HISTORY, "bot": Feature.BOT, "user": Feature.USER}


class Lexicon(dict[str, list[tuple[str, str]]]):
    """Each wording of a known value, with the slots and values that it can stand for."""

    def __init__(self, schema: Schema) -> None:
        entries = defaultdict(list)
        for slot in schema.slots:
            for wording, value in slot.spellings.items() if slot.values else ():
                entries[wording].append((slot.name, value))
        super().__init__(entries)


class Cues:
    def __init__(self, turn: Situation, content: Content, lexicon: Lexicon) -> None:
        bot, user = content.parts[-2:]
        self._bot_ids = {token for word in bot.words for token in word.token_ids}
        self._user_ids = {token for word in user.words for token in word.token_ids}
        self._bot_text = bot.text[bot.words[0].start :].casefold() if bot.words else ""
        self._user_text = turn.user.casefold()
        self._known_words: set[tuple[str, int]] = set()
        self._known_slots: set[str] = set()
        self._known_values: dict[str, int] = defaultdict(int)
        if lexicon:
            self._find_known_values(bot, lexicon, Feature.IN_BOT_TEXT)
            self._find_known_values(user, lexicon, Feature.IN_USER_TEXT)

    def of_word(self, part: Part, word: Word, remembered: set[int]) -> int:
        """For a word of the dialogue, given the tokens of the values in the slot memory."""
        bits = (
            _SPEAKER_FEATURES[part.speaker] | Feature.CAPITALISED * part.text[word.start].isupper()
        )
        bits |= Feature.IN_MEMORY * remembered.issuperset(word.token_ids)
        bits |= Feature.KNOWN_VALUE * ((part.speaker, word.start) in self._known_words)
        if part.speaker == "user":
            return bits | Feature.IN_BOT_TEXT * self._bot_ids.issuperset(word.token_ids)
        return bits | Feature.IN_USER_TEXT * self._user_ids.issuperset(word.token_ids)

    def of_token(self, token: int) -> int:
        """For a token of the slot memory."""
        in_user_text = Feature.IN_USER_TEXT * (token in self._user_ids)
        return in_user_text | Feature.IN_BOT_TEXT * (token in self._bot_ids)

    def of_slot(self, slot: Slot, name_ids: Sequence[int], value: Any) -> int:
        """For a [SLOT]: is its name, its present value or one of its known values mentioned?"""
        bits = Feature.NAMED * (not self._user_ids.isdisjoint(name_ids))
        bits |= Feature.KNOWN_VALUE * (slot.name in self._known_slots)
        for item in as_items(value)[:20]:
            text = as_text(item)[:200].casefold()
            bits |= Feature.IN_USER_TEXT * _has_phrase(self._user_text, text)
            bits |= Feature.IN_BOT_TEXT * _has_phrase(self._bot_text, text)
        return bits

    def of_value(self, value: Any) -> int:
        """For an appendix value."""
        return self._known_values.get(value, 0)

    def _find_known_values(self, part: Part, lexicon: Lexicon, found_in: int) -> None:
        pieces = [comparable(part.text[word.start : word.end]) for word in part.words]
        first = 0
        while first < len(pieces):
            # The longest match wins: "premium economy" says nothing for "economy".
            ends = range(min(first + _MAX_PHRASE_WORDS, len(pieces)), first, -1)
            phrases = ((end, "".join(pieces[first:end])) for end in ends if pieces[end - 1])
            end, phrase = next(((e, p) for e, p in phrases if p in lexicon), (first + 1, ""))
            if not (phrase and pieces[first]):
                first += 1
                continue
            self._known_words.update((part.speaker, word.start) for word in part.words[first:end])
            for slot, value in lexicon[phrase]:
                self._known_values[value] |= found_in
                if part.speaker == "user":
                    self._known_slots.add(slot)
            first = end


def _has_phrase(text: str, phrase: str) -> bool:
    start = text.find(phrase) if phrase else -1
    while start >= 0:
        end = start + len(phrase)
        if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            return True
        start = text.find(phrase, start + 1)
    return False
