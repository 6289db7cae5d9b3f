"""`Tracker.update` and evaluation, beside the paper recipe's BERT-base in torch."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from benchmarks.record import record
from rasa_stn4dst.core.tracker import Tracker
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Corpus, Example
from stn4dst_training.evaluation import joint_goal_accuracy
from stn4dst_training.publishing import publishing
from stn4dst_training.recipe import load_recipe
from stn4dst_training.training_run import TrainingRun

_FOLDERS = {"sim-m": "sim-M", "multiwoz": "multiwoz", "multiwoz-all": "multiwoz"}
_N_TURNS, _N_WARM_UP, _N_DIALOGUES = 100, 5, 4


def tracker_speed(corpora: Path, work: Path) -> None:
    """Weights do not matter to time, so neither model is trained. Both use torch's threads."""
    rows = []
    for dataset, folder in _FOLDERS.items():
        dev = load_corpus(dataset, corpora / folder, "dev")
        examples = list(dev.examples(n_history=1))[:_N_TURNS]
        small = TrainingRun(load_recipe("default", dataset), dev.schema)
        same_text = {"history": small.recipe.layout.history}
        bert = TrainingRun(load_recipe("paper", dataset, layout=same_text), dev.schema)
        bert.network.eval()
        with publishing(small, work / "speed" / dataset) as (exported, _), torch.inference_mode():
            trackers = (exported, bert.tracker())
            times = {}
            for name, repeats in (("", 1), (", long messages", 3)):
                milliseconds = _updates(trackers, examples, repeats)
                times[f"`update`, median{name}"] = np.median(milliseconds, axis=0)
                times[f"`update`, p99{name}"] = np.percentile(milliseconds, 99, axis=0)
            sample = Corpus(dev.schema, dev.dialogues[:_N_DIALOGUES])
            times["evaluation, a turn"] = [_evaluation(tracker, sample) for tracker in trackers]
        rows += [
            [len(dev.schema.slots), name, f"{ours:.1f}", f"{theirs:.0f}", f"{theirs / ours:.0f}"]
            for name, (ours, theirs) in times.items()
        ]
    record(work / "speed-tracker.md", ["slots", "", "ms", "BERT-base ms", "times faster"], rows)


def _updates(
    trackers: Sequence[Tracker], examples: Sequence[Example], repeats: int
) -> list[tuple[float, ...]]:
    """For each turn, each tracker's milliseconds."""
    columns = []
    for tracker in trackers:
        times = []
        for turn in (example.situation for example in [*examples[-_N_WARM_UP:], *examples]):
            user = " ".join([turn.user] * repeats)
            start = time.perf_counter()
            tracker.update(turn.state, turn.bot, user, history=turn.history)
            times.append(1000 * (time.perf_counter() - start))
        columns.append(times[_N_WARM_UP:])
    return list(zip(*columns, strict=True))


def _evaluation(tracker: Tracker, corpus: Corpus) -> float:
    start = time.perf_counter()
    joint_goal_accuracy(tracker, corpus)
    n_turns = sum(len(dialogue.turns) for dialogue in corpus.dialogues)
    return 1000 * (time.perf_counter() - start) / n_turns
