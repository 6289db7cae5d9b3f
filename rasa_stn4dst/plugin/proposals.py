"""Between the model's values and Rasa's: what it is shown, and what its decisions would write."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import NO_PREFERENCE, Decision, Outcome, Span, State, is_empty
from rasa_stn4dst.core.values import as_items, as_text, read_copy, same_value
from rasa_stn4dst.plugin.conversation import RasaTurn
from rasa_stn4dst.plugin.guards import Entity
from rasa_stn4dst.plugin.plan import Plan, SlotPlan

# These guess at spans as the filler does, so their values are no better than its own.
_LEARNED_EXTRACTORS = (
    "DIETClassifier",
    "CRFEntityExtractor",
    "SpacyEntityExtractor",
    "MitieEntityExtractor",
)
_TEXT_TYPES = ("text", "any")


class Proposal(Struct, kw_only=True):
    slot: SlotPlan
    decision: Decision
    outcome: Outcome
    value: Any  # as Rasa would hold it
    barred_by: str | None = None
    wants_free_text: bool = False


def slot_memory(plan: Plan, schema: Schema, turn: RasaTurn) -> State:
    """Only managed slots are shown, so no value is ever copied from a balance or a token."""
    state = {}
    for slot in plan.managed:
        value = turn.slots.get(slot.name)
        if is_empty(value):
            continue
        # A list holding what a `from_intent` mapping put there ("none") has no real items.
        constants = [mapping["value"] for mapping in slot.mappings_of("from_intent")]
        if slot.rasa_type == "list" and any(same_value(value, c) for c in constants):
            continue
        is_listed = value in schema.by_name[slot.name].values
        indifferent = slot.no_preference is not None and same_value(value, slot.no_preference)
        state[slot.name] = NO_PREFERENCE if indifferent and not is_listed else value
    return state


def propose(
    decision: Decision, plan: Plan, schema: Schema, turn: RasaTurn, normalised: Collection[str]
) -> Proposal:
    """`normalised` are the entities that another extractor turns into standard forms."""
    slot, spec = plan.slots[decision.slot], schema.by_name[decision.slot]
    proposal = Proposal(slot=slot, decision=decision, outcome=decision.outcome, value=decision.new)
    if spec.free_text and turn.moment.requested == slot.name:
        # Anything can be its answer, and `from_text` keeps that whole.
        proposal.outcome, proposal.wants_free_text = "abstain", True
    if proposal.outcome != "write" or decision.new is None:
        return proposal

    expects_normal_form = slot.entities and all(name in normalised for name in slot.entities)
    if decision.new == NO_PREFERENCE:
        proposal.value = slot.no_preference
        if slot.no_preference is None or same_value(slot.no_preference, turn.slots.get(slot.name)):
            proposal.outcome, proposal.value = "keep", turn.slots.get(slot.name)
    elif _overwrites_from_bot(decision, plan, turn):
        proposal.outcome, proposal.barred_by = "keep", "a question that the filler does not manage"
    elif not _fits(spec, decision.new):
        proposal.outcome = "abstain"
    elif (entity := _better_entity(slot, decision, turn)) and slot.rasa_type in _TEXT_TYPES:
        proposal.value = entity["value"]
    elif entity and (value := read_copy(spec, entity["value"], "en")) is not None:
        proposal.value = value
    elif decision.source == "span" and slot.rasa_type in _TEXT_TYPES and expects_normal_form:
        proposal.outcome = "abstain"  # the owner's actions would choke on "tomorrow"
    return proposal


def overlaps(entity: Entity, span: Span) -> bool:
    start, end = entity.get("start"), entity.get("end")
    located = span.speaker == "user" and start is not None and end is not None
    return located and entity["start"] < span.end and span.start < entity["end"]


def _fits(spec: Slot, value: Any) -> bool:
    if spec.type == "list":
        return isinstance(value, list) and bool(as_items(value))
    expected = {"bool": bool, "float": int | float}.get(spec.type, str)
    if not isinstance(value, expected) or (spec.type == "float" and isinstance(value, bool)):
        return False
    return spec.type != "categorical" or value in spec.values


def _overwrites_from_bot(decision: Decision, plan: Plan, turn: RasaTurn) -> bool:
    """A yes to "Pay Ann $50?" confirms; it must not replace a validated amount with "50"."""
    asked = plan.slots.get(turn.moment.requested or "")
    if asked is None or asked.managed or is_empty(decision.old):
        return False
    if decision.spans:
        return any(span.speaker != "user" for span in decision.spans)
    words = as_text(decision.new).casefold()
    return words in turn.bot.casefold() and words not in turn.text.casefold()


def _better_entity(slot: SlotPlan, decision: Decision, turn: RasaTurn) -> Entity | None:
    """An entity at the span, that the slot is mapped to, from Duckling or a regex."""
    for span in decision.spans if slot.rasa_type != "list" else ():
        for name in slot.entities:
            for entity in turn.entities:
                if entity.get("entity") != name or not overlaps(entity, span):
                    continue
                typed = turn.text[entity["start"] : entity["end"]]
                covers = entity["start"] <= span.start and span.end <= entity["end"]
                is_learned = entity.get("extractor") in _LEARNED_EXTRACTORS
                if not is_learned and (covers or entity.get("value") != typed):
                    return entity
    return None
