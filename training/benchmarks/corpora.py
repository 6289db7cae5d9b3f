"""Tables 2 to 4 of the paper."""

import re
from pathlib import Path
from statistics import fmean

from benchmarks.record import DEFAULT_WORK, Work, percent, record
from rasa_stn4dst.core.folder import MODEL_CARD
from rasa_stn4dst.core.tracker import Tracker

_METRICS = {
    "JGA": "joint_goal_accuracy",
    "slot": "slot_accuracy",
    "tagging": "tagging_accuracy",
    "position": "position_accuracy",
    "unseen values": "unseen_value_accuracy",
    "unreachable": "unreachable_values",
}


def corpus(
    dataset: str,
    data: Path,
    recipe: str = "default",
    seeds: int = 3,
    split: str = "test",
    work: Work = DEFAULT_WORK,
) -> None:
    """Train on a corpus with each seed, and score the exported models."""
    from stn4dst_training.corpus_training import train_on_corpus
    from stn4dst_training.evaluation import evaluate
    from stn4dst_training.recipe import load_recipe

    name = f"{dataset}-{Path(recipe).stem}"
    rows: list[list[object]] = []
    all_scores = []
    for seed in range(seeds):
        model = work / f"{name}-{seed}"
        if not model.exists():
            train_on_corpus(dataset, data, model, load_recipe(recipe, dataset, seed=seed))
        scores = evaluate(
            Tracker.load(model), dataset, data, split, work / f"{model.name}-{split}.jsonl"
        )
        all_scores.append(scores)
        time = re.findall(r"Training time: (.*)", (model / MODEL_CARD).read_text("utf-8"))[0]
        rows.append([seed, *(percent(getattr(scores, key)) for key in _METRICS.values()), time])
        rows += [[f"{seed}, {group}", percent(jga)] for group, jga in scores.joint_by_group.items()]
    rows.append(["mean", percent(fmean(scores.joint_goal_accuracy for scores in all_scores))])
    record(work / f"{name}-{split}.md", ["seed", *_METRICS, "training"], rows)
