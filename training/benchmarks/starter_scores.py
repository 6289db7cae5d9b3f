"""The starter model as it ships, with no further training, on SGD's dev split."""

import json
import random
from pathlib import Path

from benchmarks.record import DEFAULT_WORK, Work, percent, record
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Corpus
from stn4dst_training.evaluation import predict
from stn4dst_training.metrics import score
from stn4dst_training.recipe import load_recipe


def starter(sgd: Path, n_dialogues: int = 500, work: Work = DEFAULT_WORK) -> None:
    """Export the starter for SGD's dev services, and score it on a sample of their dialogues."""
    from stn4dst_training.publishing import publishing
    from stn4dst_training.training_run import TrainingRun

    dev = load_corpus("sgd", sgd, "dev")
    sample = random.Random(0).sample(dev.dialogues, min(n_dialogues, len(dev.dialogues)))
    with publishing(TrainingRun(load_recipe("default"), dev.schema), work / "starter") as (
        tracker,
        _,
    ):
        predictions = list(predict(tracker, Corpus(dev.schema, sample)))
    seen = {
        service["service_name"]
        for service in json.loads((sgd / "train" / "schema.json").read_bytes())
    }
    rows = []
    for name, is_seen in (("seen", True), ("unseen", False)):
        own = [
            p for p in predictions if all(s.partition("-")[0] in seen for s in p.slots) == is_seen
        ]
        scores = score(own)
        rows.append(
            [name, len(own), percent(scores.joint_goal_accuracy), percent(scores.slot_accuracy)]
        )
    record(work / "starter.md", ["services", "turns", "JGA", "slot accuracy"], rows)
