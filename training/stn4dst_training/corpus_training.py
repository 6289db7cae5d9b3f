"""Training on a corpus."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.folder import check_replaceable
from rasa_stn4dst.core.schema import Schema
from stn4dst_training.augment import ValueSwapper, with_earlier_mistake
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Corpus, Example, seen_values
from stn4dst_training.evaluation import joint_goal_accuracy
from stn4dst_training.mentions import with_mentions
from stn4dst_training.publishing import publishing
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.phrasebook import Phrasebook, load_phrasebook
from stn4dst_training.training_run import TrainingRun, checkpoint_path

_KNOWN_FROM = 3  # dialogues; a rarer value may itself be a misspelling


class CorpusData:
    def __init__(self, dataset: str, folder: Path, recipe: Recipe) -> None:
        train = load_corpus(dataset, folder, "train")
        self.schema, self._recipe = _with_known_values(train, recipe), recipe
        self.train = replace(train, schema=self.schema)
        self.dev: Corpus | None = None
        if dataset != "dialogues" or (folder / "dev.yml").exists():
            dev = load_corpus(dataset, folder, "dev")
            sample = random.Random(0).sample(
                dev.dialogues, min(len(dev.dialogues), recipe.dev_dialogues)
            )
            self.dev = Corpus(dev.schema if dataset == "sgd" else self.schema, sample)
        self._examples = list(map(with_mentions, self.train.examples(recipe.layout.history)))
        phrases = load_phrasebook(self.schema.language) if recipe.value_swap else None
        self._swapper = ValueSwapper(self._examples, phrases or Phrasebook())

    def examples(self, rng: random.Random) -> Iterator[Example]:
        recipe = self._recipe
        for example in self._examples:
            is_noised = rng.random() < recipe.state_noise
            is_kept = example.before != example.turn.state or rng.random() < recipe.idle_turns
            if is_kept:
                example = self._swapper.swap(example, recipe.value_swap, rng)
                yield with_earlier_mistake(example, rng) if is_noised else example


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


def _with_known_values(corpus: Corpus, recipe: Recipe) -> Schema:
    """A slot's values tell the model what it holds, and are spellings for spans to snap to."""
    n_dialogues: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue in corpus.dialogues:
        for name, values in seen_values(Corpus(corpus.schema, [dialogue]).examples(0)).items():
            n_dialogues[name].update(values)
    slots = []
    for slot in corpus.schema.slots:
        counts = n_dialogues[slot.name]
        if slot.type == "text" and not slot.values and recipe.known_values:
            # Rarest first, since the last of two alike spellings is the one that is written.
            usual = (value for value, n in counts.most_common()[::-1] if n >= _KNOWN_FROM)
            slot = replace(slot, values=tuple(usual))
        slots.append(replace(slot, examples=slot.examples or tuple(counts)[:6]))
    return replace(corpus.schema, slots=tuple(slots))
