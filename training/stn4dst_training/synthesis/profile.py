"""All that synthesis knows of a bot, be it an owner's project or an invented domain."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rasa_stn4dst.core.schema import Schema, Slot
from stn4dst_training.synthesis.phrasebook import part_of

OTHER = "other"
FREE_TEXT = "free_text"


class SlotProfile(Struct, frozen=True, kw_only=True):
    slot: Slot
    kind: str = OTHER  # a key of the phrasebook's `kinds`
    sort: str  # slots of one sort can hold each other's values
    names: list[str]
    questions: list[str] = []
    mentions: list[str] = []  # clauses with a {} that make plain which slot is meant
    references: list[str] = []  # ways to point at its value
    agree: list[str] = []  # of a bool
    decline: list[str] = []
    values: list[str] = []
    wordings: dict[str, list[str]] = {}  # of a categorical's or a list's values
    regexes: list[str] = []
    range: tuple[float, float] | None = None

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def type(self) -> str:
        return FREE_TEXT if self.slot.free_text else self.slot.type


class Placeholder(Struct, frozen=True):
    slot: str
    role: Literal["new", "old", "other", "offer", "drop"] = "new"
    original: str | None = None  # the wording in the owner's example


class Script(Struct, frozen=True, kw_only=True):
    """A whole turn as someone wrote it, with placeholders for its values."""

    user: tuple[str | Placeholder, ...]
    bot: tuple[str | Placeholder, ...] = ()
    asked: str | None = None
    asked_freely: bool = False  # it could follow any question, or none
    effects: dict[str, str] = {}
    unlabelled: tuple[str, ...] = ()  # slots whose values it may hold without a placeholder


class BotProfile(Struct, frozen=True, kw_only=True):
    language: str = "en"
    slots: list[SlotProfile]
    forms: list[list[str]]
    scripts: list[Script] = []
    requests: list[str] = []  # wishes that start a form and give no value

    @property
    def schema(self) -> Schema:
        return Schema(slots=tuple(slot.slot for slot in self.slots), language=self.language)

    def part(self, *, held_out: bool) -> "BotProfile":
        slots = [
            replace(slot, values=part_of(slot.values, held_out=held_out))
            if slot.type == "text"
            else slot
            for slot in self.slots
        ]
        return replace(self, slots=slots, scripts=part_of(self.scripts, held_out=held_out))
