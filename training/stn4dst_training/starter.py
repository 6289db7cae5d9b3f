"""Pre-training the starter model on SGD's train split and on the invented domains."""

import random
from pathlib import Path

from msgspec.structs import replace

from rasa_stn4dst.core.files import replacing
from rasa_stn4dst.core.folder import check_replaceable
from rasa_stn4dst.core.schema import Schema
from rasa_stn4dst.core.values import same_value
from stn4dst_training.augment import ValueSwapper
from stn4dst_training.corpora.schema_guided import load_sgd
from stn4dst_training.dialogues import Example, seen_values
from stn4dst_training.mentions import with_mentions
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.invented import invented_examples
from stn4dst_training.synthesis.noise import roughen
from stn4dst_training.synthesis.phrasebook import Phrasebook, load_phrasebook
from stn4dst_training.training_run import TrainingRun, checkpoint_path
from stn4dst_training.weights import save_network

_SGD_TURNS_PER_SYNTHETIC = 0.45


def train_starter(sgd_folder: Path, out: Path, recipe: Recipe) -> None:
    """The starter has no slots of its own, so its folder has no manifest and no ONNX graph."""
    check_replaceable(out)
    data = StarterData(sgd_folder, recipe)
    run = TrainingRun(recipe, Schema(slots=()))
    checkpoint = checkpoint_path(out, recipe)
    run.fit(data.examples, checkpoint=checkpoint)
    if run.accelerator.is_main_process:
        with replacing(out) as folder:
            folder.mkdir()
            save_network(folder, run.network, run.vocabulary)
        checkpoint.unlink()


class StarterData:
    def __init__(self, sgd_folder: Path, recipe: Recipe) -> None:
        self._recipe = recipe
        self._phrases = (load_phrasebook("en") or Phrasebook()).part(held_out=False)
        corpus = load_sgd(sgd_folder, "train", with_requests=True)
        self._schema, self._sgd = corpus.schema, list(corpus.examples(n_history=1))
        self._values = seen_values(self._sgd)
        self._swapper = ValueSwapper(self._sgd, self._phrases)
        # Half of SGD's turns change nothing, and most of those are easy.
        self._weights = [1.0 if _changes_state(example) else 0.4 for example in self._sgd]

    def examples(self, rng: random.Random) -> list[Example]:
        n_synthetic = self._recipe.synthetic_turns
        schemas = [self._schema_variant(rng) for _ in range(8)]
        sample = rng.choices(
            self._sgd, self._weights, k=int(n_synthetic * _SGD_TURNS_PER_SYNTHETIC)
        )
        return [
            *invented_examples(self._phrases, n_synthetic, rng),
            *(self._vary(example, rng.choice(schemas), rng) for example in sample),
        ]

    def _vary(self, example: Example, schema: Schema, rng: random.Random) -> Example:
        """As a bot or a corpus might show the turn: with or without its past and the asked slot."""
        example = replace(example, schema=schema, history=example.history * (rng.random() < 0.2))
        example = self._swapper.swap(with_mentions(example), self._recipe.value_swap, rng)
        turn = example.turn
        user = roughen(turn.user, rng) if rng.random() < 0.5 else turn.user
        asked = turn.asked if rng.random() < 0.7 else None
        return replace(example, turn=replace(turn, user=user, asked=asked))

    def _schema_variant(self, rng: random.Random) -> Schema:
        slots = []
        for slot in rng.sample(self._schema.slots, len(self._schema.slots)):
            values = self._values.get(slot.name, []) if rng.random() < 0.75 else []
            examples = tuple(rng.sample(values, min(6, len(values)))) or slot.examples
            slots.append(replace(slot, examples=examples))
        return Schema(slots=tuple(slots))


def _changes_state(example: Example) -> bool:
    return any(not same_value(example.before.get(n), v) for n, v in example.turn.state.items())
