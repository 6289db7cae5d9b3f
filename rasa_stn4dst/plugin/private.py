"""The private entities and mappings through which the filler writes: adding and removing them.

Slots are written by entities whose role is the slot's name. A typed payload cannot carry a role,
and a role that the domain does not declare never reaches a policy.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from rasa_stn4dst.plugin.plan import Plan, SlotMapping, SlotPlan, declared_names

VALUE_ENTITY = "stn4dst"
TEXT_ENTITY = "stn4dst_text"  # stands in for `from_text`, which would swallow corrections
ACKNOWLEDGEMENT = "utter_stn4dst_ok"
REPORT_KEY = "stn4dst"
_ENTITIES = (VALUE_ENTITY, TEXT_ENTITY)
_HIDING_GROUP = "stn4dst:"
_GUARDS = ("intent", "not_intent", "conditions")


def extend_domain(owners: Mapping[str, Any], plan: Plan) -> dict[str, Any]:
    domain = deepcopy(dict(owners))
    if plan.has_answer_rule:
        domain["responses"] = (domain.get("responses") or {}) | {ACKNOWLEDGEMENT: [{"text": "OK."}]}
    writable = [slot for slot in plan.slots.values() if slot.writable]
    for slot in writable:
        domain["slots"][slot.name]["mappings"] = deepcopy(_mappings(slot))
    if writable:
        private = [{name: {"influence_conversation": False}} for name in _ENTITIES]
        domain["entities"] = [*(domain.get("entities") or []), *private]
    return domain


def owners_domain(extended: Mapping[str, Any]) -> dict[str, Any]:
    """Undo `extend_domain`. A domain without anything private comes back as it is."""
    domain = dict(extended)
    if entities := domain.get("entities"):
        named = zip(declared_names(entities), entities, strict=True)
        domain["entities"] = [entity for name, entity in named if name not in _ENTITIES]
    if responses := domain.get("responses"):
        domain["responses"] = {n: said for n, said in responses.items() if n != ACKNOWLEDGEMENT}
    if slots := domain.get("slots"):
        domain["slots"] = {name: _owners_slot(slot) for name, slot in slots.items()}
    return domain


def value_entity(slot: str, value: Any) -> dict[str, Any]:
    return {"entity": VALUE_ENTITY, "role": slot, "value": value}


def text_entity(slot: str, text: str) -> dict[str, Any]:
    return {"entity": TEXT_ENTITY, "role": slot, "value": text}


def hidden(entity: Mapping[str, Any]) -> dict[str, Any]:
    """With a private group no mapping takes the entity, and stories still match it."""
    return {**entity, "group": _HIDING_GROUP + (entity.get("group") or "")}


def owners_event(event: dict[str, Any]) -> dict[str, Any]:
    """A serialised event as stock Rasa would have logged it."""
    if event.get("name") == ACKNOWLEDGEMENT:
        return event | {"name": "utter_default"}
    if (event.get("metadata") or {}).get("utter_action") == ACKNOWLEDGEMENT:
        return event | {"metadata": event["metadata"] | {"utter_action": "utter_default"}}
    if not event.get("parse_data"):
        return event
    return event | {"parse_data": owners_parse_data(event["parse_data"])}


def owners_parse_data(parse_data: Mapping[str, Any]) -> dict[str, Any]:
    public = {key: value for key, value in parse_data.items() if key != REPORT_KEY}
    if entities := public.get("entities"):
        public["entities"] = [_unhidden(e) for e in entities if e.get("entity") not in _ENTITIES]
    return public


def _mappings(slot: SlotPlan) -> list[SlotMapping]:
    """A twin goes before each eligible mapping, since the first one that yields wins."""
    unguarded = _twin(slot, VALUE_ENTITY, {})
    mappings = []
    if slot.fill == "anytime":
        mappings.append(unguarded)
    elif slot.fill == "in_form":
        mappings.append(unguarded | {"conditions": [{"active_loop": f} for f in slot.forms]})
    for mapping in slot.mappings:
        if mapping in slot.eligible:
            twin = _twin(slot, VALUE_ENTITY, mapping)
            if twin not in mappings and unguarded not in mappings:
                mappings.append(twin)
            if mapping["type"] == "from_text":
                mapping = _twin(slot, TEXT_ENTITY, mapping)
                if mapping in mappings:  # Rasa would take two alike for a shared entity
                    continue
        mappings.append(mapping)
    return mappings


def _twin(slot: SlotPlan, entity: str, mapping: SlotMapping) -> SlotMapping:
    return {"type": "from_entity", "entity": entity, "role": slot.name, **_guards(mapping)}


def _guards(mapping: SlotMapping) -> SlotMapping:
    return {key: deepcopy(mapping[key]) for key in _GUARDS if key in mapping}


def _owners_slot(slot: Mapping[str, Any]) -> dict[str, Any]:
    mappings = [
        {"type": "from_text", **_guards(m)} if m.get("entity") == TEXT_ENTITY else m
        for m in slot.get("mappings") or []
        if m.get("entity") != VALUE_ENTITY
    ]
    return {**slot, "mappings": mappings}


def _unhidden(entity: dict[str, Any]) -> dict[str, Any]:
    if not str(entity.get("group")).startswith(_HIDING_GROUP):
        return entity
    group = entity["group"].removeprefix(_HIDING_GROUP)
    return {k: v for k, v in entity.items() if k != "group"} | ({"group": group} if group else {})
