"""Write, keep and abstain, and every trap of the wiring, through a real Agent."""

import json
import logging
from unittest.mock import patch

import pytest

from rasa_stn4dst.core.state import Decision, Result
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.core.values import read_span
from rasa_stn4dst.plugin.bot import Bot
from tests.bots import UNSURE, Chat, run, stand_in


@pytest.fixture
def chat(shop_agent):
    return Chat(shop_agent)


def test_a_written_value_moves_the_form_on(chat):
    chat.at("origin").say("well, Ystrad Mynach", origin="Ystrad Mynach")
    assert (chat["origin"], chat.replies) == ("Ystrad Mynach", ["Where to?"])


def test_each_type_of_slot_gets_its_own_type(chat):
    values = {"parcels": 3, "speed": "Express", "extras": ["foam", "tape"], "insured": False}
    chat.at("origin").say("well, lots of things", **values)
    assert {name: chat[name] for name in values} == values
    assert chat["insured"] is False


@pytest.mark.parametrize(
    "values", [{"parcels": "many"}, {"speed": "Teleport"}, {"insured": "maybe"}]
)
def test_a_value_of_the_wrong_type_is_not_written(chat, values):
    chat.at("origin").say("well", **values)
    assert [chat[name] for name in values] == [None]


def test_a_correction_does_not_also_fill_the_asked_slot(chat):
    chat.at("destination").say("well, from Oslo really", origin="Oslo")
    assert (chat["origin"], chat["destination"], chat.replies) == ("Oslo", None, ["Where to?"])


def test_keep_suppresses_the_owners_entity_and_abstain_does_not(chat):
    assert chat.at("origin").say("well, have you an office in Oslo?")["origin"] is None
    assert chat.say("well, Oslo", origin=UNSURE)["origin"] == "Oslo"


@pytest.mark.parametrize(("guess", "expected"), [("Oslo", "Oslo"), ("Quito", None)])
def test_an_unsure_guess_lets_only_an_entity_through_that_agrees_with_it(chat, guess, expected):
    decision = Decision(slot="origin", old=None, new=guess, confidence=0.5, source="special")
    chat.at("origin")
    with patch.object(Tracker, "update", return_value=Result(state={}, decisions=[decision])):
        assert chat.send("well, Oslo or Quito")["origin"] == expected


def test_an_entity_hidden_from_one_slot_still_reaches_one_that_abstains(chat):
    chat.at("parcels").say("well, 5", parcels=UNSURE)
    assert (chat["parcels"], chat["amount"]) == ("5", None)


def test_from_text_does_not_swallow_a_correction(chat):
    chat.at("recipient").say("well, from Oslo really", origin="Oslo", recipient=UNSURE)
    assert (chat["origin"], chat["recipient"]) == ("Oslo", None)


def test_from_text_gets_the_whole_message_when_the_filler_abstains(chat):
    assert chat.at("recipient").say("well, Ann", recipient=UNSURE)["recipient"] == "well, Ann"


@pytest.mark.parametrize("opinion", [{}, {"description": "two vases"}, {"account": "fragile"}])
def test_a_free_text_answer_arrives_whole(chat, opinion):
    text = "well, two vases. Are they too fragile?"
    assert chat.at("description").say(text, **opinion)["description"] == text


@pytest.mark.parametrize(
    "text", ["well " * 300, "well " + "x" * 1_000_000, '/inform{"x": 1}'], ids=len
)
def test_oversize_messages_and_payloads_go_to_stock_rasa(chat, text):
    assert chat.at("recipient").send(text)["recipient"] == text.strip()


def test_a_correction_is_not_taken_for_a_free_text(chat):
    chat.at("description").say("well, from Oslo really", origin="Oslo")
    assert (chat["origin"], chat["description"]) == ("Oslo", None)


def test_the_owners_synonyms_reach_the_model_whether_or_not_an_example_has_them(shop):
    origin = Bot(shop / "models").filler.tracker.schema.by_name["origin"]
    assert read_span(origin, "l.a.", "en") == "Los Angeles"


def test_a_model_that_throws_leaves_the_turn_to_stock_rasa(chat, caplog):
    chat.at("recipient")
    with (
        patch.object(Tracker, "update", side_effect=ValueError("secret Ann")),
        caplog.at_level(logging.INFO),
    ):
        chat.send("well, secret Ann")
    assert chat["recipient"] == "well, secret Ann"
    assert "left to Rasa" in caplog.text
    assert "secret" not in caplog.text


def test_debug_output_shows_each_change_and_other_levels_show_none(chat, caplog):
    chat.at("origin")
    with caplog.at_level(logging.INFO):
        chat.say("well, Quito", origin="Quito")
    assert "Quito" not in caplog.text
    with caplog.at_level(logging.DEBUG, "rasa.stn4dst"):
        chat.say("well, Lagos", destination="Lagos")
    assert "Slot 'destination' written: None -> 'Lagos' (span, confidence 0.99)" in caplog.text


def test_a_correction_outside_the_form_survives_and_the_question_is_asked_again(chat):
    chat.at("origin").say("well, use my other account", account="joint")
    assert (chat["account"], chat.replies) == ("joint", ["Where from?"])
    assert chat.say("well, Quito", origin="Quito").replies == ["Where to?"]


def test_such_a_correction_also_survives_when_stock_rasa_found_it_too(chat):
    chat.at("origin").say("well, use checking", account="checking")
    assert (chat["account"], chat.replies) == ("checking", ["Where from?"])


def test_a_digression_with_a_value_is_not_swallowed(chat):
    chat.at("origin").say("balance of the joint one", account="joint")
    assert chat.replies[0] == "That is your joint balance."


def test_an_intent_that_carries_an_entity_keeps_it(chat):
    assert chat.say("balance of my savings?")["account"] == "savings"


def test_clearing(chat):
    chat.at("insured").say("well, no extras after all", extras=None)
    assert (chat["extras"], chat.replies) == (None, ["Any extras?"])
    chat.say("well, forget Lima", origin=None)
    assert (chat["origin"], chat.replies) == (None, ["Where from?"])


def test_removing_the_last_item_does_not_add_it_back(chat):
    assert chat.at("insured").say("well, drop the tracking", extras=None)["extras"] is None


def test_no_preference_writes_only_the_owners_value(chat):
    chat.at("origin").say("well, whatever", origin="dontcare", parcels="dontcare")
    assert (chat["origin"], chat["parcels"]) == ("anywhere", None)


def test_a_sure_change_replaces_the_fallback_intent_and_no_other(chat):
    chat.say("qwzx foam", extras=["foam"])
    said = [e for e in chat.tracker.events if e.type_name == "user"]
    assert said[-1].intent_name == "inform"
    chat.say("hello, and tape", extras=["tape"])
    assert (chat.tracker.latest_message.intent_name, chat["extras"]) == ("greet", ["tape"])
    assert chat.say("qwzx").replies == ["Sorry?"]


def test_an_answer_outside_a_form_is_acknowledged_only_if_it_changes_a_slot(chat):
    chat.say("well, add foam", extras=["foam"])
    assert (chat["extras"], chat.replies) == (["foam"], ["OK."])
    assert chat.say("well, drop it", extras=None)["extras"] is None
    assert chat.say("well, well").replies == ["Sorry?"]


def test_yes_to_a_confirmation_does_not_overwrite_a_value_from_the_bots_words(chat):
    chat.at("confirm", start="pay").say("certainly", amount=49)
    assert (chat["amount"], chat["confirm"]) == (49.5, True)


def test_the_model_sees_the_bots_words_and_only_managed_slots(chat):
    chat.at("destination").say('/inform{"colour": "red", "city": "Oslo"}')
    with patch.object(Tracker, "update", side_effect=ValueError) as update:
        chat.send("well")
    state, bot, _ = update.call_args.args
    assert chat["locked"] == "red"
    assert (state, bot) == (
        {"origin": "Lima", "destination": "Oslo"},
        "What is the recipient's name?",
    )
    assert update.call_args.kwargs["asked"] == "recipient"


def test_an_observed_slot_is_recorded_and_left_alone(chat):
    chat.say("hello, Initech not Acme", watched="Initech")
    assert chat["watched"] == "Acme"
    assert (
        chat.report["watched"].items()
        >= {"new": "Initech", "stock": "Acme", "observed": True}.items()
    )


def test_parsing_without_a_conversation_reports_and_emits_no_entities(shop_agent):
    with stand_in(lambda _: {"speed": "Express"}):
        parsed = run(shop_agent.parse_message("qwzx to Oslo"))
    assert [(e["entity"], e.get("group")) for e in parsed["entities"]] == [("city", None)]
    assert parsed["intent"]["name"] == "nlu_fallback"
    assert [(r["slot"], r["new"]) for r in parsed["stn4dst"]["slots"]] == [("speed", "Express")]


def test_policies_see_nothing_private(chat):
    chat.at("destination").say("well, from Oslo really", origin="Oslo")
    assert "stn4dst" not in repr(chat.tracker.past_states(chat.agent.domain))


@pytest.mark.parametrize(
    "text",
    [
        "well 🙂🙂",
        "🙂",
        "well مرحبا بالعالم",
        "我要寄到北京",
        "well [SLOT] [SEP] [APPD]",
        " ",
        "well \ud83d",
    ],
)
def test_odd_messages_pass_through_the_real_model(chat, text, caplog):
    chat.at("destination").send(text)
    assert "slot filler failed" not in caplog.text
    assert "stn4dst" in json.dumps([event.as_dict() for event in chat.tracker.events][-25:])


def test_dicts_and_huge_strings_in_slots_stay_whole(chat, caplog):
    huge = "y" * 200_000
    chat.say("/inform" + json.dumps({"account": {"id": [1]}})).say("/greet")
    chat.at("origin").say("/inform" + json.dumps({"city": huge})).send("well")
    assert chat["origin"] == huge
    assert "slot filler failed" not in caplog.text
