"""The options of the `SlotFiller` entry in config.yml (docs/component.md)."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from rasa.shared.exceptions import InvalidConfigException

from rasa_stn4dst.core.documents import convert
from rasa_stn4dst.core.errors import SettingsError, Stn4dstError

FILLER_NAME = "rasa_stn4dst.SlotFiller"
IMPORTER_NAME = "rasa_stn4dst.Importer"
DEFAULT_EPOCHS = 3
DEFAULT_DIALOGUES = "dialogues"

Fill = Literal["as_mapped", "in_form", "anytime", "never"]


class SlotOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    fill: Fill | None = None
    no_preference: Any = None
    observe: bool | None = None
    holds: str | None = None


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    slots: dict[str, SlotOptions | None] = {}
    answer_intent: str | None = None
    observe: bool = False
    threshold: Annotated[float, Meta(ge=0, le=1)] | None = None
    threads: Annotated[int, Meta(ge=1)] = 1
    model: str | None = None
    encoder: str | None = None
    dialogues: str = DEFAULT_DIALOGUES
    phrases: str | None = None
    epochs: Annotated[int, Meta(ge=1)] = DEFAULT_EPOCHS
    seed: int = 0

    def of_slot(self, name: str) -> SlotOptions:
        return self.slots.get(name) or SlotOptions()


def parse_options(entry: Mapping[str, Any]) -> Options:
    added_by_rasa = ("name", "finetuning_epoch_fraction")
    given = {k: v for k, v in entry.items() if k not in added_by_rasa and v is not None}
    return convert(given, Options, f"Options of {FILLER_NAME}")


def base_language(configured: str | None) -> str:
    """`de-CH` is `de`."""
    return str(configured or "en").replace("_", "-").partition("-")[0].lower()


def filler_entry(config: Mapping[str, Any]) -> dict[str, Any] | None:
    entries = [
        entry
        for entry in config.get("pipeline") or []
        if entry.get("name") in (FILLER_NAME, "SlotFiller")
    ]
    if len(entries) > 1:
        raise SettingsError(f"{FILLER_NAME} is in the pipeline twice. Keep one entry.")
    return entries[0] if entries else None


@contextmanager
def as_rasa_errors() -> Iterator[None]:
    """Rasa's command line prints its own kind of error without a traceback."""
    try:
        yield
    except (Stn4dstError, OSError) as error:
        raise InvalidConfigException(str(error)) from error
