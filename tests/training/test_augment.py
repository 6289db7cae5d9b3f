import random

from rasa_stn4dst.core.schema import Schema, Slot
from stn4dst_training.augment import ValueSwapper, with_earlier_mistake
from stn4dst_training.dialogues import Example, Mention, Turn, Utterance
from stn4dst_training.mentions import with_mentions
from stn4dst_training.synthesis.phrasebook import load_phrasebook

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


def swaps(slot, turn):
    original = with_mentions(Example(schema=Schema(slots=(slot,)), before={}, turn=turn))
    swapper = ValueSwapper([original], load_phrasebook("en"))
    return [swapper.swap(original, 1.0, random.Random(seed)).turn for seed in range(40)]


def test_a_value_that_is_turned_down_is_swapped_like_the_chosen_one():
    offer = Utterance("how about halcyon?", (Mention("film", 10, 17),))
    turn = Turn(bot=offer, user=Utterance("no, brinewater"), state={"film": "brinewater"})
    for swapped in swaps(Slot(name="film"), turn):
        [mention] = swapped.bot.mentions
        assert "halcyon" not in swapped.bot.text
        assert (mention.start, mention.end) == (10, len(swapped.bot.text) - 1)
        assert swapped.user.text == f"no, {swapped.state['film']}" != turn.user.text


def test_a_long_closed_list_swaps_within_itself_and_leaves_other_wordings():
    values = ("granite", "marble", *(f"stone {number}" for number in range(30)))
    slot = Slot(name="worktop", type="categorical", values=values)

    def said(user):
        turn = Turn(bot=Utterance("marble?"), user=Utterance(user), state={"worktop": "granite"})
        return swaps(slot, turn)

    spelt = said("no, granite")
    assert len({turn.bot.text for turn in spelt}) > 10 < len({turn.user.text for turn in spelt})
    for turn in spelt:
        chosen = turn.state["worktop"]
        assert chosen in values
        assert (turn.user.text, turn.bot.text != f"{chosen}?") == (f"no, {chosen}", True)
    assert {turn.state["worktop"] for turn in said("no, granit")} == {"granite"}
