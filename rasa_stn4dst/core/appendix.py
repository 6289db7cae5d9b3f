"""The values that a slot can take although no span spells them."""

from typing import Any

from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.state import NO_PREFERENCE

MAX_CLOSED_VALUES = 24  # a longer list is reached through spans and synonyms alone
CLEAR_WORD, NO_PREFERENCE_WORD = "remove", "any"  # one token each, and they mean something
IMPLIED_NUMBERS = (1, 2, 3)  # "just me", "my wife and I"


def appendix_values(slot: Slot, enriched: bool) -> dict[str, Any]:
    """The slot's values by `repr`, which keeps True apart from 1. None clears the slot."""
    values: list[Any] = [NO_PREFERENCE, None] if enriched else [NO_PREFERENCE]
    if slot.type == "bool":
        values += [True, False]
    elif enriched and slot.type == "float":
        values += IMPLIED_NUMBERS
    elif enriched and slot.type == "categorical" and len(slot.values) <= MAX_CLOSED_VALUES:
        values += slot.values
    return {repr(value): value for value in values}


def is_special(value: Any) -> bool:
    return not isinstance(value, str) or value == NO_PREFERENCE
