"""An owner's project as plain data: all that training reads of it, and so its cache key."""

from msgspec import Struct

from rasa_stn4dst.core.schema import Slot
from stn4dst_training.dialogues import Dialogue
from stn4dst_training.synthesis.profile import Script


class ProjectSlot(Struct, frozen=True, kw_only=True):
    slot: Slot  # its name, type, closed values and bounds
    holds: str | None = None  # where the owner says; else it is guessed
    questions: list[str] = []
    entities: list[str] = []
    roles: list[str] = []
    values: list[str] = []
    synonyms: dict[str, str] = {}
    regexes: list[str] = []
    takes_whole_text: bool = False
    managed: bool = True  # the others are only context


class Project(Struct, kw_only=True):
    language: str
    slots: list[ProjectSlot]
    forms: list[list[str]]
    scripts: list[Script] = []
    dialogues: list[Dialogue] = []
