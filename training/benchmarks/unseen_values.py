"""Section 5.2 of the paper: slot accuracy when open-ended test values are replaced by new ones."""

import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from benchmarks.record import DEFAULT_WORK, Work, percent, record
from rasa_stn4dst.core.documents import read_yaml
from rasa_stn4dst.core.state import NO_PREFERENCE
from rasa_stn4dst.core.tracker import Tracker
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Corpus, Dialogue
from stn4dst_training.evaluation import predict


def unseen(model: Path, dataset: str, data: Path, seed: int = 0, work: Work = DEFAULT_WORK) -> None:
    """Score a Sim-M or Sim-R model on replaced values, by slot and by the value's length."""
    from matplotlib.figure import Figure

    new_values = read_yaml(Path(__file__).with_suffix(".yml"), as_text=True)
    test, rng = load_corpus(dataset, data, "test"), random.Random(seed)
    replaced = Corpus(test.schema, [with_new_values(d, new_values, rng) for d in test.dialogues])
    by_slot, when_filled, by_length = defaultdict(list), defaultdict(list), defaultdict(list)
    for prediction in predict(Tracker.load(model), replaced):
        for slot in (slot for slot in prediction.slots if slot in new_values):
            by_slot[slot].append(is_right := prediction.is_right(slot))
            if (value := prediction.gold.get(slot)) not in (None, NO_PREFERENCE):
                when_filled[slot].append(is_right)
                by_length[f"{len(str(value).split())} words"].append(is_right)

    figure = Figure(figsize=(11, 4), tight_layout=True)
    for axes, groups in zip(figure.subplots(1, 2), (by_slot, by_length), strict=True):
        axes.bar(sorted(groups), [100 * fmean(groups[name]) for name in sorted(groups)])
        axes.set(ylim=(0, 100), ylabel="slot accuracy (%)", title=f"{dataset}, replaced values")
    rows = [
        [slot, percent(fmean(hits)), percent(fmean(when_filled[slot]))]
        for slot, hits in by_slot.items()
    ]
    rows += [[length, "", percent(fmean(by_length[length]))] for length in sorted(by_length)]
    record(
        work / f"unseen-{dataset}.md", ["values", "all turns", "turns in which it is filled"], rows
    )
    figure.savefig(work / f"unseen-{dataset}.png")


def with_new_values(
    dialogue: Dialogue, new_values: dict[str, list[str]], rng: random.Random
) -> Dialogue:
    """A value gets the same replacement throughout its dialogue, and no two get the same."""
    from stn4dst_training.augment import restated, reworded

    turns = dialogue.turns
    present = {
        value: slot for turn in turns for slot, value in turn.state.items() if slot in new_values
    }
    unused = {slot: rng.sample(values, len(values)) for slot, values in new_values.items()}
    for old in sorted(set(present) - {NO_PREFERENCE}, key=lambda value: (-len(value), value)):
        if unused[present[old]]:
            new = unused[present[old]].pop().lower()
            turns = [
                replace(
                    t,
                    bot=reworded(t.bot, old, new),
                    user=reworded(t.user, old, new),
                    state=restated(t.state, old, new),
                )
                for t in turns
            ]
    return Dialogue(dialogue.id, turns)
