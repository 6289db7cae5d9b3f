"""The errors that a user can act on. Interfaces print them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class Stn4dstError(Exception):
    """Bad input of any kind; the message names the cause."""


class ModelFolderError(Stn4dstError):
    """A model folder is missing, damaged or from a newer release."""


class DataError(Stn4dstError):
    """A corpus, dialogue file or phrase file is malformed."""


class SettingsError(Stn4dstError):
    """An option, recipe or slot name is wrong."""


class MessageTooLongError(Stn4dstError):
    """A message is past the model's limit, and was refused rather than cut short."""


def unknown_name(what: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is unknown, and suggest the nearest known one."""
    choices = list(known)
    if nearest := get_close_matches(str(name), choices, n=1):
        return f"Unknown {what} '{name}'. Did you mean '{nearest[0]}'?"
    shown = ", ".join(choices[:20]) + (", ..." if len(choices) > 20 else "")
    return f"Unknown {what} '{name}'. Choose from: {shown or '(none)'}."
