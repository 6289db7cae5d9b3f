"""STN4DST dialogue state tracking, as a library and as a Rasa slot filler."""

from functools import cache

from rasa_stn4dst.core.errors import Stn4dstError
from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.tracker import Tracker

__all__ = ["Stn4dstError", "Tracker"]
__version__ = "0.1.0"


def __getattr__(name: str) -> type:
    """Load `SlotFiller` and `Importer` on first use, so that `Tracker` needs no Rasa."""
    if name not in ("SlotFiller", "Importer"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _plugin_classes()[name]


@cache
def _plugin_classes() -> dict[str, type]:
    require_extra("rasa")
    from rasa_stn4dst.plugin import component, hooks, importer

    # A model archive stores its components' module paths. This one is public, so it can stay.
    class SlotFiller(component.SlotFiller):
        """Reads the slots, the bot's words and the user's, and writes the updated slots."""

    hooks.register(SlotFiller)
    return {"SlotFiller": SlotFiller, "Importer": importer.Importer}
