"""Tell the user what to install when an optional part is missing."""

import sys
from importlib.util import find_spec
from typing import Literal

from rasa_stn4dst.core.errors import Stn4dstError

_MODULES = {
    "rasa": ("rasa",),
    "train": ("torch", "transformers", "accelerate", "onnx", "safetensors", "faker"),
}


def require_extra(extra: Literal["rasa", "train"]) -> None:
    missing = [module for module in _MODULES[extra] if find_spec(module) is None]
    if not missing:
        return
    if extra == "rasa" and sys.version_info[:2] > (3, 10):
        raise Stn4dstError(
            f"Rasa 3.6 needs Python 3.10, and this is {sys.version.split()[0]}. In the rasa-stn4dst"
            " checkout, run: python3.10 -m venv .venv && .venv/bin/pip install '.[all]'"
        )
    raise Stn4dstError(
        f"This needs the '{extra}' extra ({missing[0]} is not installed)."
        f" In the rasa-stn4dst checkout, run: pip install '.[{extra}]'"
    )
