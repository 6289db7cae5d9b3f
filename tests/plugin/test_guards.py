"""No message sets a slot where the owner's domain forbids it."""

import cProfile
import time
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core import events
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_stn4dst.core.folder import Manifest
from rasa_stn4dst.core.layout import LayoutSettings
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.plugin.bot import Bot
from rasa_stn4dst.plugin.conversation import read_turn
from rasa_stn4dst.plugin.filler import Filler
from rasa_stn4dst.plugin.options import Options
from rasa_stn4dst.plugin.plan import make_plan
from rasa_stn4dst.plugin.private import extend_domain, owners_domain
from rasa_stn4dst.plugin.project import domain_schema
from tests.bots import UNSURE, Chat, run, stand_in


@pytest.fixture
def chat(shop_agent):
    return Chat(shop_agent)


def test_as_mapped_keeps_the_owners_conditions_and_says_so(chat):
    chat.at("origin").say("well, Quito to Lagos", origin="Quito", destination="Lagos")
    assert (chat["origin"], chat["destination"]) == ("Quito", None)
    assert chat.report["destination"]["barred_by"] == "its mapping's conditions"


def test_not_intent_holds(chat):
    assert chat.say("hello, joint account", account="joint")["account"] is None


def test_in_form_does_not_reach_outside_the_form(chat):
    assert chat.say("hello from Quito", origin="Quito")["origin"] is None


def test_a_message_that_starts_a_form_fills_what_the_form_allows(chat):
    chat.say("ship three to Lagos", parcels=3, destination="Lagos")
    assert (chat["parcels"], chat["destination"]) == (3, None)


def test_ignored_intents_hold_even_for_anytime(chat):
    chat.at("insured").say("weather in Quito", origin="Quito", extras=None)
    assert (chat["origin"], chat["extras"]) == ("Lima", ["tracking"])


def test_unmanaged_slots_are_never_written(chat):
    chat.at("confirm", start="pay").say("well, do it", confirm=True, balance=9, locked="blue")
    assert [chat[name] for name in ("confirm", "balance", "locked")] == [None] * 3


@pytest.mark.parametrize(
    "entities",
    ['{"stn4dst": "x"}', '{"stn4dst_text": "x"}', '{"stn4dst": {"role": "extras", "value": "x"}}'],
)
def test_a_payload_cannot_use_the_private_entities(chat, entities):
    values = chat.at("origin").send("/inform" + entities).tracker.current_slot_values()
    assert {name for name, value in values.items() if value} == {"requested_slot"}


def test_back_restart_and_expiry_bring_no_value_back(chat):
    chat.at("origin").say("well, Quito", origin="Quito").say("/back")
    assert chat.say("well")["origin"] is None
    chat.say("well, Quito", origin="Quito").say("/restart")
    assert chat.say("ship")["origin"] is None
    chat.say("well, Quito", origin="Quito")
    with patch("time.time", return_value=time.time() + 7200):
        assert chat.say("ship")["origin"] is None


def test_slots_carried_over_an_expiry_are_the_latest_and_the_old_question_is_unseen(chat):
    chat.at("insured").say("well, from Quito", origin="Quito").say("well, no extras", extras=None)
    domain = chat.agent.domain
    carrying = domain.session_config._replace(carry_over_slots=True)
    with (
        patch.object(domain, "session_config", carrying),
        patch("time.time", return_value=time.time() + 7200),
        patch.object(Tracker, "update", side_effect=ValueError) as update,
    ):
        chat.send("hello")
    assert (chat["origin"], chat["extras"]) == ("Quito", None)
    assert (update.call_args.args[1], update.call_args.kwargs["asked"]) == ("", None)


def test_a_turn_reads_no_more_of_a_long_conversation_than_of_a_short_one(shop):
    bot = Bot(shop / "models")

    def n_calls(n_turns):
        past = [events.UserUttered("hm"), events.BotUttered("Where from?")] * n_turns
        tracker = DialogueStateTracker.from_events("x", past, bot.agent.domain.slots)
        message = Message({"text": "well, Oslo", "intent": {"name": "inform"}})
        with cProfile.Profile() as profile:
            bot.component.process([message], tracker)
        assert message.get("stn4dst") is not None
        return sum(entry.callcount for entry in profile.getstats())

    n_calls(20)  # fills the caches
    assert n_calls(2000) == n_calls(20)


def test_a_second_form_does_not_take_the_first_ones_last_value(chat):
    chat.at("description").say("well, 9 vases").say("pay")
    assert (chat["amount"], chat.asked) == (None, "amount")


NAMES, INTENTS, ENTITIES, FORMS = list("abcd"), ["one", "two", "three"], ["x", "y"], ["f", "g"]
TYPES = {"text": str, "float": int, "bool": bool, "categorical": str, "list": list}
RIGHT_VALUES = {"text": "w", "float": 1, "bool": True, "categorical": "w", "list": ["w"]}
conditions = st.fixed_dictionaries(
    {"active_loop": st.sampled_from([*FORMS, None])},
    optional={"requested_slot": st.sampled_from(NAMES)},
)
guards = {
    "intent": st.sampled_from(INTENTS),
    "not_intent": st.lists(st.sampled_from(INTENTS), min_size=1, max_size=2),
    "conditions": st.lists(conditions, min_size=1, max_size=2),
}
from_entity = {"type": st.just("from_entity"), "entity": st.sampled_from(ENTITIES)}
mappings = st.one_of(
    st.fixed_dictionaries(from_entity),
    st.just({"type": "from_entity", "entity": "x", "conditions": [{"active_loop": "f"}]}),
    st.fixed_dictionaries(from_entity, optional=guards),
    st.fixed_dictionaries({"type": st.just("from_text")}, optional=guards),
    st.fixed_dictionaries(
        {"type": st.just("from_intent"), "value": st.just("v"), "intent": guards["intent"]}
    ),
    st.just({"type": "custom"}),
)
slots = st.builds(
    lambda kind, own: (
        {"type": kind, "mappings": own} | ({"values": ["w"]} if kind == "categorical" else {})
    ),
    st.sampled_from(list(TYPES)),
    st.lists(mappings, max_size=3),
)
forms = st.fixed_dictionaries(
    {
        "required_slots": st.lists(st.sampled_from(NAMES), min_size=1, unique=True),
        "ignored_intents": st.lists(st.sampled_from(INTENTS), max_size=1),
    }
)
domains = st.fixed_dictionaries(
    {
        "intents": st.just(INTENTS),
        "entities": st.just(ENTITIES),
        "slots": st.fixed_dictionaries(dict.fromkeys(NAMES, slots)),
        "forms": st.fixed_dictionaries(dict.fromkeys(FORMS, forms)),
    }
)
moments = st.tuples(
    st.sampled_from(INTENTS), st.sampled_from([None, *FORMS]), st.sampled_from(NAMES)
)


def extracted(data, moment, entities, filler=None, starts=None):
    """The slots that Rasa's own extraction sets, also as it runs again when a form `starts`."""
    intent, form, asked = moment
    domain = Domain.from_dict(data)
    past = [events.ActiveLoop(form), events.SlotSet("requested_slot", asked)] if form else []
    tracker = DialogueStateTracker.from_events("x", past, domain.slots)
    direct = {}
    if filler:
        message = Message({"text": "hi", "intent": {"name": intent}, "entities": entities})
        verdict = filler.settle(read_turn(message, tracker))
        entities, direct = verdict.entities, verdict.direct
    tracker.update(events.UserUttered("hi", {"name": intent}, entities))
    found = run(ActionExtractSlots(None).run(None, None, tracker, domain))
    if starts and not form:
        tracker.update(events.ActiveLoop(starts))
        found += run(ActionExtractSlots(None).run(None, None, tracker, domain))
    return direct | {event.key: event.value for event in found}


def make_filler(data, vocabulary):
    plan = make_plan(data, ENTITIES, Options())
    manifest = Manifest(schema=domain_schema(data, plan), layout=LayoutSettings())
    return Filler(plan, Tracker(manifest, vocabulary, None)), extend_domain(data, plan)


@given(domains, moments, st.sampled_from(["right", None, "junk", 7.5, ["z"], "dontcare"]))
def test_a_model_that_writes_everything_stays_within_the_mappings(vocabulary, data, moment, kind):
    filler, extended = make_filler(data, vocabulary)
    types = {name: slot["type"] for name, slot in data["slots"].items()}
    with stand_in(
        lambda _: {n: RIGHT_VALUES[t] if kind == "right" else kind for n, t in types.items()}
    ):
        written = extracted(extended, moment, [], filler, "f")
    every_entity = [{"entity": name, "value": "e"} for name in ENTITIES]
    assert set(written) <= set(extracted(data, moment, every_entity, starts="f"))
    for name, value in written.items():
        by_stock = value in ("hi", "v", ["hi"], ["v"])
        expected = int | float if types[name] == "float" else TYPES[types[name]]
        assert by_stock or value is None or isinstance(value, expected)


@given(domains, moments, st.lists(st.sampled_from(ENTITIES), unique=True))
def test_a_model_that_always_abstains_changes_nothing(vocabulary, data, moment, present):
    filler, extended = make_filler(data, vocabulary)
    entities = [{"entity": name, "value": name * 2} for name in present]
    with stand_in(lambda _: dict.fromkeys(NAMES, UNSURE)):
        stock = extracted(data, moment, entities, starts="f")
        assert extracted(extended, moment, entities, filler, "f") == stock


@given(domains)
def test_the_owners_domain_can_be_recovered(vocabulary, data):
    assume(all(s["mappings"].count(m) == 1 for s in data["slots"].values() for m in s["mappings"]))
    assert owners_domain(make_filler(data, vocabulary)[1]) == data
