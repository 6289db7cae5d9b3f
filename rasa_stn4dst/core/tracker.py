"""The dialogue state tracker that users run."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from rasa_stn4dst.core import folder as model_folder
from rasa_stn4dst.core.decoding import Decoder
from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.core.folder import Manifest
from rasa_stn4dst.core.layout import Layout
from rasa_stn4dst.core.model_input import NETWORK_INPUTS, ModelInput
from rasa_stn4dst.core.schema import Schema
from rasa_stn4dst.core.state import Result, Situation
from rasa_stn4dst.core.words import Vocabulary

# Scores one pass: tag probabilities (M, T, 3) and position logits (M, T).
Scorer = Callable[[ModelInput], tuple[NDArray[np.float32], NDArray[np.float32]]]


class Tracker:
    """Updates a dialogue state by one turn. It keeps no state itself, and is thread-safe."""

    def __init__(self, manifest: Manifest, vocabulary: Vocabulary, scorer: Scorer) -> None:
        self.manifest, self.schema = manifest, manifest.schema
        self._layout = Layout(manifest.schema, vocabulary, manifest.layout)
        self._scorer = scorer

    @classmethod
    def load(cls, folder: str | os.PathLike[str], *, threads: int = 1) -> "Tracker":
        """Read a model folder, whole: it may be deleted afterwards."""
        path = Path(folder)
        manifest = model_folder.read_manifest(path)
        tokenizer = model_folder.read_checked(path, manifest, model_folder.TOKENIZER)
        network = model_folder.read_checked(path, manifest, model_folder.ONNX)
        return cls(manifest, Vocabulary(tokenizer.decode("utf-8")), onnx_scorer(network, threads))

    def with_schema(self, schema: Schema) -> "Tracker":
        """The same network over other slots."""
        if self.manifest.fixed_slots and list(schema.by_name) != list(self.schema.by_name):
            raise SettingsError("A model of the paper recipe only tracks the slots it learned.")
        manifest = msgspec.structs.replace(self.manifest, schema=schema)
        return Tracker(manifest, self._layout.vocabulary, self._scorer)

    def update(
        self,
        state: Mapping[str, Any] | None = None,
        bot: str = "",
        user: str = "",
        *,
        asked: str | None = None,
        history: Sequence[tuple[str, str]] = (),
        only: Collection[str] | None = None,
        explain: bool = False,
    ) -> Result:
        """The state after the user's message.

        `asked` is the slot that the bot requested, and `history` the earlier (bot, user) turns.
        `only` limits the slots that may change. `explain` also returns every tagged span.
        """
        turn = Situation(state=state or {}, bot=bot, user=user, asked=asked, history=history)
        self.schema.check_names([*turn.state, *(only or ()), *([asked] if asked else ())])
        result = Result(state=dict(turn.state), decisions=[])
        for _, decoder in self.decode(turn, only):
            decisions = decoder.decisions(turn.state)
            result.decisions += [d for d in decisions if only is None or d.slot in only]
            result.tags += decoder.tags() if explain else []
        for decision in result.decisions:
            self.manifest.thresholds.judge(decision)
        for change in result.changes:
            result.state[change.slot] = change.new
            if change.new is None:
                del result.state[change.slot]
        return result

    def decode(
        self, turn: Situation, only: Collection[str] | None = None
    ) -> Iterator[tuple[ModelInput, Decoder]]:
        for model_input in self._layout.passes(turn, None if self.manifest.fixed_slots else only):
            tags, positions = self._scorer(model_input)
            yield model_input, Decoder(model_input, tags, positions, self.schema.language)


def onnx_scorer(network: bytes, threads: int) -> Scorer:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
    # The export drops the inputs that an encoder does not use, such as DistilBERT's segments.
    names = [node.name for node in session.get_inputs() if node.name in NETWORK_INPUTS]

    def score(model_input: ModelInput) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        tags, positions = session.run(None, {n: getattr(model_input, n)[None] for n in names})
        return tags[0], positions[0]

    return score
