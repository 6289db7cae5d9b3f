"""Keeps private entities and mappings out of the files that `rasa interactive` exports."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from rasa.shared.core.domain import Domain

from rasa_stn4dst.plugin.private import owners_domain, owners_event

_WRITERS = ("_write_stories_to_file", "_write_nlu_to_file", "_write_domain_to_file")


def keep_exports_clean() -> None:
    """Rasa has no hook for this, so its writers are wrapped, and only under that command."""
    module = sys.modules.get("rasa.core.training.interactive")
    for name in _WRITERS if module else ():
        if not hasattr(writer := getattr(module, name), "__wrapped__"):
            setattr(module, name, _cleaning(writer))


def _cleaning(writer: Callable[..., None]) -> Callable[..., None]:
    @wraps(writer)
    def write(path: str, events: list[dict[str, Any]], *domain: Domain) -> None:
        owners = [Domain.from_dict(owners_domain(extended.as_dict())) for extended in domain]
        writer(path, [owners_event(event) for event in events], *owners)

    return write
