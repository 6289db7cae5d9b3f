"""Typed values: what a span or a copied value means for a slot, if it fits at all."""

import math
import re
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.state import NO_PREFERENCE, is_empty
from rasa_stn4dst.core.words import comparable

_NUMBER_WORD_LANGUAGES = {"da", "de", "en", "es", "fr", "it", "nl", "pt"}
_DECIMAL_POINT_LANGUAGES = {"en", "he", "hi", "ja", "ko", "th", "zh"}
# At most a symbol or one letter ("a 100", "x2") before the number, and one word after it.
# A dot that touches the letter ("p.5") marks an abbreviation, not a fraction.
_NUMBER = re.compile(
    r"(?:[a-z](?![.,])\s?|[^\w\s.,-]\s?)?(-?[.,]?\d[\d.,]*?)\.?\s?([^\W\d]*)[^\w\s]?"
)


def read_span(slot: Slot, text: str, language: str) -> str | float | None:
    """The value (for a list, the item) that `text` gives the slot; None if it does not fit."""
    if slot.type == "bool" or not any(map(str.isalnum, text)):
        return None
    if slot.type == "float":
        return _in_range(slot, _read_number(slot, text, language))
    known = slot.spellings.get(comparable(text))
    if known is None and slot.values:
        known = slot.spellings.get(comparable(_in_digits(text, language)))
        known = known or _near_value(slot, text)
    if slot.type == "categorical":
        return known if known in slot.values else None
    return known or text


def read_copy(slot: Slot, value: Any, language: str) -> Any:
    """Another slot's value as this slot would hold it; None if it does not fit."""
    if is_empty(value) or value == NO_PREFERENCE:
        return None
    if isinstance(value, bool):
        return value if slot.type == "bool" else None
    if isinstance(value, list):
        return list(value) if slot.type == "list" else None
    if isinstance(value, int | float | str) and slot.type != "list":
        return read_span(slot, as_text(value), language)
    return None


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return str(value)


def same_value(one: Any, other: Any) -> bool:
    """Equal but for case, list order, or a number held as text."""
    if is_empty(one) or is_empty(other):
        return is_empty(one) and is_empty(other)
    return _identity(one) == _identity(other)


def as_items(value: Any) -> list[Any]:
    if is_empty(value) or value == NO_PREFERENCE:
        return []
    return list(value) if isinstance(value, list) else [value]


def _identity(value: Any) -> frozenset[str]:
    items = value if isinstance(value, list) else [value]
    return frozenset(as_text(item).casefold() for item in items)


def _in_digits(text: str, language: str) -> str:
    return alpha2digit(text, language, 0) if language in _NUMBER_WORD_LANGUAGES else text


def _read_number(slot: Slot, text: str, language: str) -> float | None:
    text = slot.spellings.get(comparable(text), text)
    match = _NUMBER.fullmatch(_in_digits(text.casefold().strip(), language))
    if not match or (number := _parse_digits(match[1], language)) is None:
        return None
    if (multiple := slot.spellings.get(match[2], "")).isdecimal():  # "2 dozen", "5k"
        number *= int(multiple)
    return int(number) if number.is_integer() else number


def _parse_digits(digits: str, language: str) -> float | None:
    group, point = (",", ".") if language in _DECIMAL_POINT_LANGUAGES else (".", ",")
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}(\{group}\d{{3}})+(\{point}\d+)?", digits):
        digits = digits.replace(group, "")
    digits = digits.replace(point, ".")
    # Past 15 digits a float would silently round.
    return float(digits) if re.fullmatch(r"-?(\d{1,15}|\d{0,15}\.\d+)", digits) else None


def _in_range(slot: Slot, number: float | None) -> float | None:
    lowest = -math.inf if slot.min_value is None else slot.min_value
    highest = math.inf if slot.max_value is None else slot.max_value
    return number if number is not None and lowest <= number <= highest else None


def _near_value(slot: Slot, text: str) -> str | None:
    """The one known value that `text` misspells. With two near values there is none."""
    typed = comparable(text)
    if len(typed) < 4 or any(map(str.isdigit, typed)):
        return None
    edits = 1 if len(typed) < 9 else 2
    near = process.extract(
        typed, list(slot.spellings), scorer=OSA.distance, score_cutoff=edits, limit=None
    )
    # People seldom mistype a first letter, and "invalid" is no typo for "valid".
    values = {slot.spellings[spelling] for spelling, _, _ in near}
    same_start = any(spelling[:1] == typed[0] for spelling, _, _ in near)
    return values.pop() if len(values) == 1 and same_start else None
