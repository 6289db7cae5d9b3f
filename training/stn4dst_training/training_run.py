"""One training run, from examples to a model folder. Every kind of run goes through here."""

import hashlib
import random
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
import torch

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.decoding import Thresholds
from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.folder import Manifest
from rasa_stn4dst.core.schema import Schema
from rasa_stn4dst.core.tracker import Tracker
from stn4dst_training.augment import drop_tokens
from stn4dst_training.batches import collate
from stn4dst_training.checkpoint import Progress
from stn4dst_training.dialogues import Example
from stn4dst_training.fitting import Task, fit, make_accelerator
from stn4dst_training.labels import Labelled, label_all
from stn4dst_training.recipe import Recipe
from stn4dst_training.weights import load_start

EpochExamples = Callable[[random.Random], Iterable[Example]]


class TrainingRun:
    def __init__(self, recipe: Recipe, schema: Schema, start: str | None = None) -> None:
        self.recipe, self.started = recipe, time.monotonic()
        self.accelerator = make_accelerator()
        torch.manual_seed(recipe.seed)
        is_paper = recipe.heads == "paper"
        self.start = start or recipe.encoder_for(schema.language)
        self.network, self.vocabulary = load_start(
            self.start, len(schema.slots) if is_paper else None
        )
        self.network.set_dropout(recipe.dropout)
        self.network.freeze(words=recipe.freeze_words, n_layers=recipe.frozen_layers)
        layout = recipe.layout
        if is_paper:
            layout = msgspec.structs.replace(layout, slots_per_pass=len(schema.slots))
        # The paper writes whatever is likeliest. Here a write must be likelier right than wrong.
        thresholds = Thresholds(write=0.0 if is_paper else 0.5)
        self.manifest = Manifest(
            schema=schema, layout=layout, fixed_slots=is_paper, thresholds=thresholds
        )
        self.unreachable_share: float | None = None

    def tracker(self) -> Tracker:
        """The network as it stands, in torch."""
        return Tracker(self.manifest, self.vocabulary, self.network.score)

    def fit(
        self,
        examples: EpochExamples,
        dev_score: Callable[[], float] | None = None,
        checkpoint: Path | None = None,
    ) -> Progress:
        self.network.tagging_weight = self.recipe.tagging_weight
        task = Task(
            model=self.network,
            items=lambda epoch: self.labelled(examples, epoch),
            collate=collate,
            dev_score=dev_score,
            checkpoint=checkpoint,
        )
        return fit(task, self.recipe, self.accelerator)

    def labelled(self, examples: EpochExamples, epoch: int) -> list[Labelled]:
        rng = random.Random(f"examples/{self.recipe.seed}/{epoch}")
        items = list(label_all(examples(rng), self.vocabulary, self.manifest.layout))
        if not any(item.n_changed for item in items):
            raise DataError("There is nothing to learn from: no turn changes a slot.")
        if self.manifest.fixed_slots and any(
            len(i.targets) != self.network.n_fixed_slots for i in items
        ):
            raise DataError(
                "The paper's heads need every slot in one pass. Use the default recipe."
            )
        for item in items:
            drop_tokens(item, self.recipe, self.vocabulary.unknown_id, rng)
        if self.unreachable_share is None:
            n_unreachable = sum(item.n_unreachable for item in items)
            self.unreachable_share = n_unreachable / sum(item.n_changed for item in items)
            if self.accelerator.is_main_process:
                share = f"{self.unreachable_share:.1%}"
                console.print(f"No pointer can reach {share} of the new values in training.")
        return items


def checkpoint_path(out: Path, *identity: object) -> Path:
    """Beside the model, and named for the run, so that only the same run resumes from it."""
    digest = hashlib.sha256(msgspec.json.encode(identity)).hexdigest()[:12]
    out = out.resolve()
    return out.with_name(f"{out.name}.{digest}.checkpoint")
