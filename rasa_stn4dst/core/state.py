"""A dialogue state, what the model sees in one turn, and what it decides."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

State = dict[str, Any]
Speaker = Literal["user", "bot", "history"]
Source = Literal["span", "copy", "special"]
Outcome = Literal["write", "keep", "abstain"]

NO_PREFERENCE = "dontcare"
AS_REPORTED: dict[Outcome, str] = {"write": "written", "keep": "kept", "abstain": "abstained"}


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str | list) and not value)


class Situation(Struct, frozen=True, kw_only=True):
    state: Mapping[str, Any]
    bot: str
    user: str
    asked: str | None = None
    history: Sequence[tuple[str, str]] = ()  # earlier (bot, user) turns, oldest first


class Span(Struct, frozen=True):
    speaker: Speaker
    start: int
    end: int
    text: str

    def overlaps(self, other: "Span") -> bool:
        return self.speaker == other.speaker and self.start < other.end and other.start < self.end


class Decision(Struct, kw_only=True):
    """Where one slot's pointer landed, and what follows from it."""

    slot: str
    old: Any
    new: Any  # the likeliest value, also when the outcome is not to write it
    confidence: float  # in `new`
    outcome: Outcome = "abstain"
    source: Source | None = None  # None when the pointer stayed on its own [SLOT], or missed
    spans: tuple[Span, ...] = ()
    copied_from: str | None = None


class Tag(Struct, frozen=True):
    slot: str
    span: Span
    removes: bool = False


class Result(Struct, kw_only=True):
    state: State
    decisions: list[Decision]
    tags: list[Tag] = []  # filled under `explain=True`

    @property
    def changes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.outcome == "write"]
