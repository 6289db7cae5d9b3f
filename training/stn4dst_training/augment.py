"""Changing training turns so that a model cannot learn their values by heart."""

import random
import re
from collections.abc import Sequence

from msgspec.structs import replace

from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import same_value
from stn4dst_training.dialogues import Example, Utterance, seen_values
from stn4dst_training.labels import Labelled
from stn4dst_training.mentions import with_utterances
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.kinds import NUMERIC_KINDS, KindGuesser
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER


def drop_tokens(item: Labelled, recipe: Recipe, unknown_id: int, rng: random.Random) -> None:
    """Word dropout and value dropout (section 4.3 of the paper): tokens become [UNK]."""
    token_ids, words = item.input.token_ids, item.input.words
    for word in words:
        for position in range(word.position, word.position + word.n_tokens):
            if rng.random() < recipe.word_dropout:
                token_ids[position] = unknown_id
    for span in item.spans:
        if rng.random() < recipe.value_dropout:
            last = words[span.last]
            token_ids[words[span.first].position : last.position + last.n_tokens] = unknown_id


class ValueSwapper:
    """Replaces an open-ended value, in the text and the states alike, by a made-up one."""

    def __init__(self, examples: Sequence[Example], phrases: Phrasebook) -> None:
        self._phrases = phrases
        guesser, values = KindGuesser(phrases), seen_values(examples)
        kinds = {
            slot.name: guesser.guess(slot.words, slot.description, values[slot.name])
            for slot in examples[0].schema.slots
            if slot.type == "text" and slot.name in values
        }
        self.kinds = {n: k for n, k in kinds.items() if k not in (OTHER, FREE_TEXT, *NUMERIC_KINDS)}

    def _share(self, name: str, share: float) -> float:
        """A new title looks like nothing seen before, so titles are swapped more often."""
        return share**0.25 if self.kinds[name] == "title" else share

    def swap(self, example: Example, share: float, rng: random.Random) -> Example:
        said, before, after = example.utterances, example.before, example.turn.state
        values = {
            v: name for state in (before, after) for name, v in state.items() if name in self.kinds
        }
        for old, name in values.items():
            overlaps = any(
                old.lower() in v.lower() or v.lower() in old.lower() for v in values if v != old
            )
            if old == NO_PREFERENCE or overlaps or rng.random() >= self._share(name, share):
                continue
            maker, kind = ValueMaker(self._phrases, rng), self.kinds[name]
            new = maker.any_words() if kind == "title" and rng.random() < 0.7 else maker.make(kind)
            new = new.lower() if old == old.lower() else new
            said = [reworded(utterance, old, new) for utterance in said]
            before, after = restated(before, old, new), restated(after, old, new)
        return with_utterances(
            replace(example, before=before, turn=replace(example.turn, state=after)), said
        )


def reworded(said: Utterance, old: str, new: str) -> Utterance:
    if old.lower() not in said.text.lower():
        return said
    for match in reversed(
        list(re.finditer(rf"(?<![\w:.]){re.escape(old)}(?!\w)", said.text, re.I))
    ):
        said = said.replace(*match.span(), new)
    return said


def restated(state: State, old: str, new: str) -> State:
    return {name: new if same_value(value, old) else value for name, value in state.items()}
