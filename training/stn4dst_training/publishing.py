"""Writing a finished run as a model folder, with its model card."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch

from rasa_stn4dst.core import folder as model_folder
from rasa_stn4dst.core.files import replacing
from rasa_stn4dst.core.tracker import Tracker, onnx_scorer
from stn4dst_training.export import export_onnx
from stn4dst_training.training_run import TrainingRun
from stn4dst_training.weights import save_network


@contextmanager
def publishing(run: TrainingRun, out: Path) -> Iterator[tuple[Tracker, dict[str, str]]]:
    """Yield the exported model, to measure and calibrate, and the facts for its card.

    `out` is replaced only when all has gone well.
    """
    start = Path(run.start).name if Path(run.start).exists() else run.start
    facts = {"Started from": start, "Heads": run.recipe.heads, "Seed": str(run.recipe.seed)}
    with replacing(out) as folder:
        folder.mkdir()
        save_network(folder, run.network, run.vocabulary)
        export_onnx(folder, run.network)
        scorer = onnx_scorer((folder / model_folder.ONNX).read_bytes(), torch.get_num_threads())
        yield Tracker(run.manifest, run.vocabulary, scorer), facts
        facts["New values that no pointer can reach"] = f"{run.unreachable_share or 0:.1%}"
        facts["Training time"] = f"{time.monotonic() - run.started:.0f} s"
        (folder / model_folder.MODEL_CARD).write_text(_model_card(run, facts), "utf-8")
        model_folder.write_manifest(folder, run.manifest)


def _model_card(run: TrainingRun, facts: dict[str, str]) -> str:
    schema, thresholds = run.manifest.schema, run.manifest.thresholds
    lines = [
        "# STN4DST dialogue state tracker",
        "",
        f"Format {model_folder.FORMAT_VERSION}. Load it with `rasa_stn4dst.Tracker.load(FOLDER)`.",
        "The licences of its encoder and of its training data apply to it.",
        "",
        f"- Language: {schema.language}",
        f"- Slots: {', '.join(f'`{slot.name}` ({slot.type})' for slot in schema.slots)}",
        f"- Confidence needed: {thresholds.write} to write, {thresholds.keep} to keep",
        *(f"- {name}: {fact}" for name, fact in facts.items()),
    ]
    return "\n".join(lines) + "\n"
