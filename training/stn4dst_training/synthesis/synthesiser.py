"""Random turns for a bot, each of one skill."""

import random
import re
from collections.abc import Iterator

from stn4dst_training.dialogues import Example, Turn, Utterance
from stn4dst_training.synthesis import offers, skills
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.noise import roughen
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import BotProfile
from stn4dst_training.synthesis.scene import SCALARS, Scene, UnplayableError
from stn4dst_training.synthesis.scripts import scripted

_SKILL_WEIGHTS: dict[skills.Skill, float] = {
    skills.answer: 11,
    skills.several: 13,
    skills.roles: 4,
    skills.correction: 10,
    skills.negation: 4,
    skills.same_as: 6,
    skills.no_preference: 4,
    skills.no_change: 11,
    skills.answer_with_aside: 1,
    skills.yes_or_no: 4,
    skills.implied_number: 1.5,
    skills.edit_list: 5,
    skills.clear: 5,
    offers.offer: 9,
    offers.statement: 4,
    offers.choice: 1.5,
    offers.read_back: 4,
}
_SLOT_IN_RESPONSE = re.compile(r"\{([^{}]+)\}")


class Synthesiser:
    def __init__(
        self, bot: BotProfile, phrases: Phrasebook, rng: random.Random, *, scripted_share: float
    ) -> None:
        self._bot, self._phrases, self._rng = bot, phrases, rng
        self._schema, self._maker = bot.schema, ValueMaker(phrases, rng)
        scripted_weight = sum(_SKILL_WEIGHTS.values()) * scripted_share / (1 - scripted_share)
        self._weights = _SKILL_WEIGHTS | {scripted: scripted_weight}

    def examples(self, n_turns: int, only: skills.Skill | None = None) -> Iterator[Example]:
        """Fewer than `n_turns` only if hardly any skill suits the bot."""
        n_made = 0
        for _ in range(n_turns * 50):
            if n_made == n_turns:
                return
            [skill] = self._rng.choices(list(self._weights), list(self._weights.values()))
            try:
                yield self._play(only or skill)
            except UnplayableError:
                continue
            n_made += 1

    def _play(self, skill: skills.Skill) -> Example:
        scene = Scene(self._bot, self._phrases, self._maker, self._rng)
        said = skill(scene)
        if scene.takes_fillers and self._phrases.user:
            if scene.chance(0.08):
                said = scene.user("lead_in") + Utterance(" ") + said
            if scene.chance(0.2):
                said += Utterance(self._rng.choice((", ", ", ", " ", ". "))) + scene.user("tail")
        bot_says = scene.bot_says or _question(scene)
        state = {k: v for k, v in (scene.before | scene.changes).items() if v is not None}
        # Callers of the library may not know which slot the bot asked for.
        is_told = scene.asked is not None and (scene.bot_says is not None or scene.chance(0.93))
        turn = Turn(
            bot=bot_says,
            user=roughen(said, self._rng) if scene.takes_fillers or skill is scripted else said,
            before=scene.before,
            state=state,
            asked=scene.asked.name if scene.asked and is_told else None,
            slots=tuple(n for n in scene.slots if n not in scene.unlabelled)
            if scene.unlabelled
            else None,
        )
        return Example(schema=self._schema, before=scene.before, turn=turn)


def _question(scene: Scene) -> Utterance:
    asked = scene.asked
    own = asked.questions if asked else []
    if not scene.phrases.bot:
        return _response(scene, scene.rng.choice(own)) if own else Utterance("")
    if own and scene.chance(0.9):
        said = _response(scene, scene.rng.choice(own))
    elif asked is None:
        said = scene.says("idle")
    else:
        said = scene.says("ask", name=Utterance(scene.rng.choice(asked.names)))
    filled = [s for s in scene.form if s.type in SCALARS and s.name in scene.before]
    if asked and filled and scene.chance(0.08):
        return scene.says("echo", old=scene.old(scene.pick(filled)).said) + Utterance(" ") + said
    return scene.says("lead_in") + Utterance(" ") + said if scene.chance(0.1) else said


def _response(scene: Scene, text: str) -> Utterance:
    """A bot's response, with the slots that it quotes filled in."""
    said = Utterance("")
    for index, piece in enumerate(_SLOT_IN_RESPONSE.split(text)):
        slot = scene.slots.get(piece)
        if index % 2 == 0:
            said += Utterance(piece)
        elif slot and slot.type in SCALARS and slot.name in scene.before:
            said += scene.old(slot).said
        else:
            said += Utterance(scene.maker.words())
    return said
