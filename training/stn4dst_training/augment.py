"""Changing training turns so that a model cannot learn their values by heart."""

import random
import re
from collections.abc import Sequence

from msgspec.structs import replace

from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import same_value
from stn4dst_training.dialogues import Example, Utterance, seen_values
from stn4dst_training.labels import Labelled
from stn4dst_training.mentions import find_value, with_mentions, with_utterances
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.kinds import NUMERIC_KINDS, KindGuesser
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER

# A new one may look like nothing seen before, so this share of swaps brings any words at all.
_NAMED_FREELY = {"title": 0.7, "place": 0.3, "company": 0.3, OTHER: 0.3}
# Powers of the recipe's share: titles are swapped more often, and values of no known kind less.
_RARITY = {"title": 0.25, OTHER: 2}
_OPEN_FROM = 8  # values; a slot of no known kind with fewer is taken for a closed list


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
        self.kinds = {
            name: kind
            for name, kind in kinds.items()
            if kind not in (FREE_TEXT, *NUMERIC_KINDS)
            and (kind != OTHER or len(values[name]) >= _OPEN_FROM)
        }

    def swap(self, example: Example, share: float, rng: random.Random) -> Example:
        said, before, after = example.utterances, example.before, example.turn.state
        values = {
            v: name for state in (before, after) for name, v in state.items() if name in self.kinds
        }
        for old, name in values.items():
            overlaps = any(
                old.lower() in v.lower() or v.lower() in old.lower() for v in values if v != old
            )
            kind = self.kinds[name]
            if old == NO_PREFERENCE or overlaps or rng.random() >= share ** _RARITY.get(kind, 1):
                continue
            maker = ValueMaker(self._phrases, rng)
            is_free = kind in _NAMED_FREELY and rng.random() < _NAMED_FREELY[kind]
            new = maker.any_words() if is_free else maker.make(kind)
            new = new.lower() if old == old.lower() else new
            said = [reworded(utterance, old, new) for utterance in said]
            before, after = restated(before, old, new), restated(after, old, new)
        return with_utterances(
            replace(example, before=before, turn=replace(example.turn, state=after)), said
        )


def with_earlier_mistake(example: Example, rng: random.Random) -> Example:
    """Spoil a remembered value that the turn shows again, so that the model learns to mend it."""
    shown = [
        (name, said.text, mention)
        for name, value in example.before.items()
        # A bot names closed values freely, so its words do not show that the user chose one.
        if example.schema.by_name[name].type == "text"
        and isinstance(value, str)
        and same_value(value, example.turn.state.get(name))
        for said in example.utterances
        if value.casefold() in said.text.casefold()
        for mention in find_value(
            example.schema.by_name[name], value, said.text, example.schema.language
        )
    ]
    if not shown:
        return example
    name, text, mention = rng.choice(shown)
    before = {other: value for other, value in example.before.items() if other != name}
    if rng.random() < 0.6:
        words = text[mention.start : mention.end].split()
        left, right = text[: mention.start].split()[-1:], text[mention.end :].split()[:1]
        cut = rng.randint(1, len(words))
        if spoiled := rng.choice((words[cut:], words[:-cut], left + words, words + right)):
            before[name] = " ".join(spoiled)
    return with_mentions(replace(example, before=before))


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
