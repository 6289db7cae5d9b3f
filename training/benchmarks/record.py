"""Writing a benchmark's table, with what it takes to repeat it."""

import os
import platform
import sys
import time
from collections.abc import Iterable, Sequence
from importlib.metadata import distributions
from pathlib import Path
from typing import Annotated

import typer

from rasa_stn4dst.core.files import write_text

Work = Annotated[
    Path, typer.Option(help="For models, checkpoints and the results; a rerun resumes.")
]
DEFAULT_WORK = Path("results")
_STARTED = time.monotonic()
_PACKAGES = ("rasa-stn4dst", "rasa", "torch", "transformers", "onnxruntime")


def record(path: Path, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    import torch

    table = [
        "| " + " | ".join(map(str, row)) + " |" for row in (heading, ["---"] * len(heading), *rows)
    ]
    versions = sorted({f"{d.name} {d.version}" for d in distributions() if d.name in _PACKAGES})
    processor = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
    gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else "no GPU"
    facts = [
        f"- Arguments: `{' '.join(sys.argv[1:])}`",
        f"- Versions: Python {platform.python_version()}, {', '.join(versions)}",
        f"- Hardware: {processor}, {torch.get_num_threads()} of {os.cpu_count()} cores, {gpu}",
        f"- Time: {time.monotonic() - _STARTED:.0f} s",
    ]
    text = "\n".join([*table, "", *facts, ""])
    write_text(path, text)
    typer.echo(text)


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"
