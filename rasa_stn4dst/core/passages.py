"""The dialogue content of a turn, and the limits on its size."""

import re
from typing import NamedTuple

from rasa_stn4dst.core.errors import MessageTooLongError
from rasa_stn4dst.core.state import Situation, Speaker
from rasa_stn4dst.core.words import Vocabulary, Word

MAX_CHARACTERS = 1000
MAX_USER_TOKENS = 160
MAX_BOT_TOKENS = 112
_SENTENCE_END = re.compile(r"[.!?]\s+|\n")


class Part(NamedTuple):
    speaker: Speaker
    text: str
    words: list[Word]

    @property
    def n_tokens(self) -> int:
        return sum(len(word.token_ids) for word in self.words)


class Content(NamedTuple):
    parts: list[Part]  # pairs of history, then the bot's and the user's last words

    @property
    def n_current_tokens(self) -> int:
        return sum(part.n_tokens for part in self.parts[-2:])

    def within(self, n_tokens: int) -> "Content":
        """Without its oldest history, as far as that helps it to fit."""
        parts = list(self.parts)
        for index in range(len(parts) - 2):
            if sum(part.n_tokens for part in parts) + len(parts) // 2 - 1 > n_tokens:
                parts[index] = parts[index]._replace(words=[])
        return Content(parts)


def read_content(turn: Situation, vocabulary: Vocabulary, n_history: int) -> Content:
    too_long = len(turn.user) > MAX_CHARACTERS
    user = Part("user", turn.user, [] if too_long else vocabulary.words(turn.user))
    if too_long or user.n_tokens > MAX_USER_TOKENS:
        raise MessageTooLongError(
            f"The message is longer than {MAX_CHARACTERS} characters or {MAX_USER_TOKENS} tokens."
        )
    earlier = [text for pair in turn.history[-n_history:] for text in pair] if n_history else []
    history = [_last_sentences("history", text, vocabulary) for text in earlier]
    return Content([*history, _last_sentences("bot", turn.bot, vocabulary), user])


def _last_sentences(speaker: Speaker, text: str, vocabulary: Vocabulary) -> Part:
    """As many whole sentences as fit, since a cut inside one could cut a value short."""
    offset = max(0, len(text) - MAX_CHARACTERS)
    words = vocabulary.words(text[offset:])
    if offset:
        words = [Word(w.start + offset, w.end + offset, w.token_ids) for w in words]
    later_starts = (match.end() for match in _SENTENCE_END.finditer(text, offset))
    for start in later_starts if offset else (0, *later_starts):
        part = Part(speaker, text, [word for word in words if word.start >= start])
        if part.n_tokens <= MAX_BOT_TOKENS:
            return part
    return Part(speaker, text, [])
