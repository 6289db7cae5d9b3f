import random

from rasa_stn4dst.core.schema import Schema, Slot
from stn4dst_training.augment import with_earlier_mistake
from stn4dst_training.dialogues import Example, Turn, Utterance

STATE = {"film": "the salt orchard", "day": "friday"}


def example(bot):
    turn = Turn(bot=Utterance(bot), user=Utterance("yes please"), state=STATE)
    schema = Schema(slots=tuple(Slot(name=name) for name in STATE))
    return Example(schema=schema, before=STATE, turn=turn)


def test_an_earlier_mistake_can_be_mended_from_the_turn():
    bot, remembered = "two for the salt orchard tonight?", set()
    for seed in range(60):
        spoiled = with_earlier_mistake(example(bot), random.Random(seed))
        [mention] = spoiled.turn.bot.mentions
        assert bot[mention.start : mention.end] == STATE["film"]
        assert (spoiled.turn.state, spoiled.before["day"]) == (STATE, "friday")
        remembered.add(spoiled.before.get("film"))
    assert remembered >= {None, "the salt", "salt orchard", "the salt orchard tonight?"}


def test_a_value_that_the_turn_does_not_show_is_not_spoiled():
    assert with_earlier_mistake(example("shall I book?"), random.Random(0)).before == STATE
