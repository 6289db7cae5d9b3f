"""Answers of the kinds that an intent classifier tends to take for something else."""

import random
from collections.abc import Iterator
from pathlib import Path

from stn4dst_training.dialogues import Turn
from stn4dst_training.project import Project
from stn4dst_training.synthesis import skills
from stn4dst_training.synthesis.phrasebook import load_phrasebook
from stn4dst_training.synthesis.profiling import profile_of
from stn4dst_training.synthesis.synthesiser import Synthesiser

# Each example slows the owner's classifier down, so they are few.
_N_TURNS = {
    skills.answer: 20,
    skills.correction: 22,
    skills.negation: 10,
    skills.same_as: 18,
    skills.no_preference: 26,
    skills.clear: 24,
    skills.edit_list: 10,
    skills.implied_number: 6,
}


def answer_turns(project: Project, phrase_file: Path | None, rng: random.Random) -> Iterator[Turn]:
    if phrases := load_phrasebook(project.language, phrase_file):
        bot = profile_of(project, phrases)
        whole = {slot.name for slot in bot.slots if slot.type in ("bool", "free_text")}
        synthesiser = Synthesiser(bot, phrases, rng, scripted_share=0)
        for skill, n_turns in _N_TURNS.items():
            turns = (example.turn for example in synthesiser.examples(n_turns, only=skill))
            # A yes, a no or a free text belongs to the owner's other intents.
            yield from (
                turn for turn in turns if not (turn.asked in whole and turn.asked in turn.state)
            )
