"""The slots that a model tracks."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from rasa_stn4dst.core.errors import SettingsError, unknown_name
from rasa_stn4dst.core.words import comparable

SlotType = Literal["text", "float", "bool", "categorical", "list"]


class Slot(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    name: str
    type: SlotType = "text"
    label: str = ""  # what the model reads after [SLOT]; the name's words by default
    description: str = ""
    examples: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # all that a categorical accepts; known spellings for other types
    synonyms: dict[str, str] = {}
    min_value: float | None = None
    max_value: float | None = None
    free_text: bool = False  # a whole message is the value

    @property
    def words(self) -> str:
        return self.label or name_words(self.name)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each known wording, in comparable form, with the value it stands for."""
        pairs = [*self.synonyms.items(), *((value, value) for value in self.values)]
        return {comparable(wording): value for wording, value in pairs}


class Schema(Struct, frozen=True, kw_only=True, dict=True):
    slots: tuple[Slot, ...]
    language: str = "en"

    @cached_property
    def by_name(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    def check_names(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.by_name:
                raise SettingsError(unknown_name("slot", name, self.by_name))


def name_words(name: str) -> str:
    """`pickUp_date` becomes `pick up date`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower()
