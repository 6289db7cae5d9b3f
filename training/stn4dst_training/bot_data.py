"""The turns that a bot's model learns from: synthesised ones, and the owner's own."""

import random
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.schema import Schema
from stn4dst_training.augment import ValueSwapper
from stn4dst_training.dialogues import Corpus, Example
from stn4dst_training.mentions import with_mentions
from stn4dst_training.project import Project
from stn4dst_training.synthesis.invented import invented_examples
from stn4dst_training.synthesis.noise import roughen
from stn4dst_training.synthesis.phrasebook import Phrasebook, load_phrasebook
from stn4dst_training.synthesis.profiling import profile_of
from stn4dst_training.synthesis.synthesiser import Synthesiser

_SCRIPTED_SHARE = 0.15
_REHEARSED_SHARE = 0.2  # invented domains, lest the model forget the starter's wider wording
_OWNERS_REPEATS = 13  # in each epoch, with other values, up to a third of its turns


class BotData:
    def __init__(self, project: Project, phrase_file: Path | None, slots_per_pass: int) -> None:
        phrases = load_phrasebook(project.language, phrase_file)
        if phrases is None:
            console.print(
                f"There is no phrase file for '{project.language}', so the slot filler learns only"
                " from your own examples and bare answers. See the option `phrases:`."
            )
        self._phrases = phrases or Phrasebook()
        self.profile = profile_of(project, self._phrases)
        self.schema, self._slots_per_pass = self.profile.schema, slots_per_pass
        written = Corpus(self.schema, project.dialogues).examples(n_history=0)
        self._owners = [with_mentions(_known_slots(example, self.schema)) for example in written]
        self._swapper = ValueSwapper(self._owners, self._phrases) if self._owners else None

    def examples(self, n_turns: int, rng: random.Random) -> Iterator[Example]:
        n_rehearsed = int(n_turns * _REHEARSED_SHARE) if self.schema.language == "en" else 0
        yield from self.synthesised(n_turns - n_rehearsed, rng)
        if n_rehearsed:
            english = (load_phrasebook("en") or Phrasebook()).part(held_out=False)
            yield from invented_examples(english, n_rehearsed, rng, scripted_share=0.8)
        yield from self._owners
        n_variations = min(len(self._owners) * _OWNERS_REPEATS, n_turns // 3)
        for example in rng.choices(self._owners, k=n_variations) if self._swapper else ():
            assert self._swapper is not None
            example = self._swapper.swap(example, 0.7, rng)
            yield replace(example, turn=replace(example.turn, user=roughen(example.turn.user, rng)))

    def synthesised(
        self, n_turns: int, rng: random.Random, *, held_out: bool = False
    ) -> Iterator[Example]:
        bot, phrases = self.profile.part(held_out=held_out), self._phrases.part(held_out=held_out)
        synthesiser = Synthesiser(bot, phrases, rng, scripted_share=_SCRIPTED_SHARE)
        return (self._one_pass(example, rng) for example in synthesiser.examples(n_turns))

    def _one_pass(self, example: Example, rng: random.Random) -> Example:
        """In a large domain: the slots that the turn concerns, and a sample of the rest."""
        turn = example.turn
        names = turn.slots or tuple(self.schema.by_name)
        if len(names) <= self._slots_per_pass:
            return example
        concerned = {turn.asked, *(m.slot for m in turn.user.mentions + turn.bot.mentions)}
        concerned |= {n for n in names if turn.state.get(n) != example.before.get(n)}
        form = next((f for f in self.profile.forms if concerned.intersection(f)), [])
        ranked = sorted(names, key=lambda n: (n not in concerned, n not in form, rng.random()))
        return replace(example, turn=replace(turn, slots=tuple(ranked[: self._slots_per_pass])))


def _known_slots(example: Example, schema: Schema) -> Example:
    """A dialogue file may also name slots that are left to Rasa."""
    turn, known = example.turn, schema.by_name
    state = {name: value for name, value in turn.state.items() if name in known}
    before = {name: value for name, value in example.before.items() if name in known}
    slots = turn.slots and tuple(name for name in turn.slots if name in known)
    asked = turn.asked if turn.asked in known else None
    return replace(
        example, before=before, turn=replace(turn, state=state, slots=slots, asked=asked)
    )
