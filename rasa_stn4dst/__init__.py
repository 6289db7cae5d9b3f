"""STN4DST dialogue state tracking, as a library and as a Rasa slot filler."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rasa_stn4dst.core.errors import Stn4dstError
from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.tracker import Tracker

if TYPE_CHECKING:
    from rasa_stn4dst.plugin.component import SlotFiller as SlotFiller
    from rasa_stn4dst.plugin.importer import Importer as Importer

__all__ = ["Stn4dstError", "Tracker"]
__version__ = "0.1.0"

_PLUGIN_MODULES = {"SlotFiller": "component", "Importer": "importer"}


def __getattr__(name: str) -> Any:
    """Load the Rasa classes on first use, so that `Tracker` needs no Rasa."""
    if name not in _PLUGIN_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra("rasa")
    return getattr(import_module(f"{__name__}.plugin.{_PLUGIN_MODULES[name]}"), name)
