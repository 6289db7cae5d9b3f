"""Where a slot may be filled. This foresees what `action_extract_slots` will do with a message."""

from typing import Any

from msgspec import Struct

from rasa_stn4dst.plugin.plan import Plan, SlotMapping, SlotPlan, as_list

Entity = dict[str, Any]
IGNORED_INTENT = "the form's ignored_intents"
SHARED_ENTITY = "an entity that other slots of the form share"


class Moment(Struct, frozen=True, kw_only=True):
    intent: str | None
    form: str | None
    requested: str | None


class StockFill(Struct, frozen=True):
    """What the owner's own mappings would put in a slot."""

    mapping: SlotMapping
    value: Any
    entities: list[Entity] = []


class Guards:
    def __init__(self, plan: Plan, moment: Moment) -> None:
        self._plan, self._moment = plan, moment
        self._form = plan.forms.get(moment.form or "")

    @property
    def intent_is_ignored(self) -> bool:
        return self._form is not None and self._moment.intent in self._form.ignored_intents

    def form_takes(self, slot: str) -> bool:
        return self._form is not None and slot in (
            *self._form.required_slots,
            self._moment.requested,
        )

    def bar(self, slot: SlotPlan) -> str | None:
        """The guard that stops the filler from changing the slot now, if any does."""
        if self.intent_is_ignored:
            return IGNORED_INTENT
        if slot.fill == "anytime" or (slot.fill == "in_form" and self._moment.form in slot.forms):
            return None
        bars = [self._bar_of(slot, mapping) for mapping in slot.eligible]
        if None in bars:
            return None
        if SHARED_ENTITY in bars or self._is_shared_once_started(slot):
            return SHARED_ENTITY
        return next(iter(bars), "`fill: in_form`")

    def could_hold(self, mapping: SlotMapping) -> bool:
        """Now, or once this message starts a form, when Rasa extracts slots again."""
        return any(
            self._holds(condition)
            or condition.get("requested_slot") in (None, self._moment.requested)
            for condition in mapping.get("conditions") or [{}]
        )

    def stock_fill(self, slot: SlotPlan, entities: list[Entity], text: str) -> StockFill | None:
        for mapping in slot.mappings:
            matching = [entity for entity in entities if takes(mapping, entity)]
            yields = matching or mapping["type"] in ("from_text", "from_intent")
            if yields and self._bar_of(slot, mapping) is None:
                values = [e.get("value") for e in matching] or [mapping.get("value", text)]
                return StockFill(
                    mapping, values if slot.rasa_type == "list" else values[-1], matching
                )
        return None

    def _bar_of(self, slot: SlotPlan, mapping: SlotMapping) -> str | None:
        intent, wanted = self._moment.intent, as_list(mapping.get("intent"))
        if wanted and intent not in wanted:
            return "its mapping's intent"
        if not wanted and intent in as_list(mapping.get("not_intent")):
            return "its mapping's not_intent"
        if not wanted and self.intent_is_ignored:
            return IGNORED_INTENT
        if mapping.get("conditions") and not any(map(self._holds, mapping["conditions"])):
            return "its mapping's conditions"
        return SHARED_ENTITY if self._is_shared(slot, mapping, self._moment.form) else None

    def _holds(self, condition: dict[str, Any]) -> bool:
        if condition.get("active_loop") != self._moment.form:
            return False
        return self._moment.form is None or condition.get("requested_slot") in (
            None,
            self._moment.requested,
        )

    def _is_shared(self, slot: SlotPlan, mapping: SlotMapping, form: str | None) -> bool:
        """In a form, Rasa gives an entity that several slots map alike only to the asked one."""
        if form is None or form not in slot.forms or mapping["type"] != "from_entity":
            return False
        required = (self._plan.slots.get(name) for name in self._plan.forms[form].required_slots)
        n_alike = sum(other.mappings.count(mapping) for other in required if other)
        return slot.name != self._moment.requested and n_alike > 1

    def _is_shared_once_started(self, slot: SlotPlan) -> bool:
        """A twin is never shared, so Rasa would let it through when this message starts a form."""
        return slot.fill == "as_mapped" and any(
            self.could_hold(mapping) and self._is_shared(slot, mapping, form)
            for mapping in slot.eligible
            for form in slot.forms
        )


def takes(mapping: SlotMapping, entity: Entity) -> bool:
    keys = ("entity", "role", "group")
    return mapping["type"] == "from_entity" and all(mapping.get(k) == entity.get(k) for k in keys)
