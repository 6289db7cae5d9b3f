"""Training on a corpus."""

import random
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.folder import check_replaceable
from rasa_stn4dst.core.schema import Schema
from stn4dst_training.augment import ValueSwapper
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Corpus, Example, seen_values
from stn4dst_training.evaluation import joint_goal_accuracy
from stn4dst_training.mentions import with_mentions
from stn4dst_training.publishing import publishing
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.phrasebook import Phrasebook, load_phrasebook
from stn4dst_training.training_run import TrainingRun, checkpoint_path


class CorpusData:
    def __init__(self, dataset: str, folder: Path, recipe: Recipe) -> None:
        train = load_corpus(dataset, folder, "train")
        self.schema, self._share = _with_examples(train), recipe.value_swap
        self.train = replace(train, schema=self.schema)
        self.dev: Corpus | None = None
        if dataset != "dialogues" or (folder / "dev.yml").exists():
            dev = load_corpus(dataset, folder, "dev")
            sample = random.Random(0).sample(
                dev.dialogues, min(len(dev.dialogues), recipe.dev_dialogues)
            )
            self.dev = Corpus(dev.schema if dataset == "sgd" else self.schema, sample)
        self._examples = list(map(with_mentions, self.train.examples(recipe.layout.history)))
        phrases = load_phrasebook(self.schema.language) if self._share else None
        self._swapper = ValueSwapper(self._examples, phrases or Phrasebook())

    def examples(self, rng: random.Random) -> list[Example]:
        return [self._swapper.swap(example, self._share, rng) for example in self._examples]


def train_on_corpus(dataset: str, folder: Path, out: Path, recipe: Recipe) -> None:
    check_replaceable(out)
    data = CorpusData(dataset, folder, recipe)
    run, dev = TrainingRun(recipe, data.schema), data.dev
    checkpoint = checkpoint_path(out, recipe, data.train)
    dev_score = (
        partial(joint_goal_accuracy, run.tracker().with_schema(dev.schema), dev) if dev else None
    )
    progress = run.fit(data.examples, dev_score, checkpoint)
    if not run.accelerator.is_main_process:
        return
    with publishing(run, out) as (tracker, facts):
        facts["Data"] = f"{dataset}, {len(data.train.dialogues)} dialogues, {progress.epoch} epochs"
        if dev:
            accuracy = joint_goal_accuracy(tracker.with_schema(dev.schema), dev)
            figures = f"{accuracy:.4f} in int8, {progress.best_score:.4f} in torch"
            facts[f"Joint goal accuracy on {len(dev.dialogues)} dev dialogues"] = figures
            console.print(f"Dev JGA: {figures}.")
    checkpoint.unlink()
    console.print(f"Wrote {out}.")


def _with_examples(corpus: Corpus) -> Schema:
    """A few of its values tell the model what a slot holds."""
    values = seen_values(corpus.examples(0))
    slots = (
        replace(s, examples=s.examples or tuple(values.get(s.name, [])[:6]))
        for s in corpus.schema.slots
    )
    return replace(corpus.schema, slots=tuple(slots))
