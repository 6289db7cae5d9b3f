"""Text as words and tokens, with the character offsets that give spans back as typed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import regex
from tokenizers import Tokenizer

# A span starts and ends at these boundaries, so no address or number is ever cut in half.
_WORD = regex.compile(
    r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    r"|\d+(?:[.,:]\d+)+[a-zA-Z]*"
    r"|[\w--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]+"
    r"|(?=\S)\X",
    regex.V1,
)
_PUNCTUATION = re.compile(r"[\s_\-'’.,!?]+")
_SPACE_OUTSIDE_NUMBERS = re.compile(r"(?<!\d) | (?!\d)")


def word_spans(text: str) -> Iterator[tuple[int, int]]:
    return (match.span() for match in _WORD.finditer(text))


def comparable(text: str) -> str:
    """The form in which two wordings are the same: no case, spacing or light punctuation."""
    # Between digits punctuation has meaning: 2.5 is not 25.
    spaced = _PUNCTUATION.sub(" ", text.casefold()).strip()
    return _SPACE_OUTSIDE_NUMBERS.sub("", spaced)


class Word(NamedTuple):
    start: int
    end: int
    token_ids: list[int]


class Vocabulary:
    """An encoder's tokenizer. A typed `[SEP]` or `[CLS]` is plain text to it."""

    def __init__(self, tokenizer_json: str) -> None:
        self.json = tokenizer_json
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True
        self.cls_id, self.sep_id = self._tokenizer.encode("").ids
        self.token_ids = lru_cache(maxsize=8192)(self._token_ids)

    @property
    def unknown_id(self) -> int:
        ids = (self._tokenizer.token_to_id(token) for token in ("[UNK]", "<unk>"))
        return next(int(found) for found in ids if found is not None)

    def _token_ids(self, text: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(_encodable(text), add_special_tokens=False).ids)

    def words(self, text: str) -> list[Word]:
        encoding = self._tokenizer.encode(_encodable(text), add_special_tokens=False)
        spans = word_spans(text)
        words: list[Word] = []
        for token_id, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            # Some tokenizers count the space before a word as part of its first token.
            start += text[start : start + 1].isspace()
            if not words or start >= words[-1].end:
                span = next((span for span in spans if span[1] > start), None)
                if span is None:
                    break
                words.append(Word(max(span[0], words[-1].end if words else 0), span[1], []))
            words[-1].token_ids.append(token_id)
            if end > words[-1].end:
                words[-1] = words[-1]._replace(end=end)
        return words


def _encodable(text: str) -> str:
    """Half an emoji (a lone surrogate, which JSON allows) becomes one `?`."""
    return text.encode("utf-8", "replace").decode("utf-8")
