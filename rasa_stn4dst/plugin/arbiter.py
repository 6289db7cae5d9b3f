"""Settling a turn between the filler's proposals, the owner's guards and stock Rasa's entities."""

from typing import Any

import msgspec
from msgspec import Struct

from rasa_stn4dst.core.state import AS_REPORTED, Span, is_empty
from rasa_stn4dst.core.values import as_items, same_value
from rasa_stn4dst.plugin import private
from rasa_stn4dst.plugin.conversation import RasaTurn
from rasa_stn4dst.plugin.guards import (
    IGNORED_INTENT,
    SHARED_ENTITY,
    Entity,
    Guards,
    StockFill,
    takes,
)
from rasa_stn4dst.plugin.plan import Plan, SlotPlan
from rasa_stn4dst.plugin.proposals import Proposal, overlaps

_FALLBACK_INTENT = "nlu_fallback"


class SlotReport(Struct, kw_only=True, omit_defaults=True):
    """One slot's turn, as `parse_data["stn4dst"]` records it."""

    slot: str
    outcome: str  # written, kept, abstained or barred
    old: Any
    new: Any  # the model's likeliest value
    stock: Any  # what the slot would hold without the filler
    confidence: float
    source: str | None = None
    spans: tuple[Span, ...] = ()
    copied_from: str | None = None
    barred_by: str | None = None
    observed: bool = False

    @property
    def ours(self) -> Any:
        """What the slot holds by the filler's word."""
        return self.new if self.outcome == "written" else self.old


class Verdict(Struct, kw_only=True):
    entities: list[Entity]
    intent: str | None = None  # in place of the classifier's
    direct: dict[str, Any] = {}  # empty lists, which no entity can write
    interrupt_form: bool = False
    reports: list[SlotReport] = []


def leave_to_stock(plan: Plan, turn: RasaTurn) -> Verdict:
    return Arbiter(plan, turn, []).verdict()


class Arbiter:
    def __init__(self, plan: Plan, turn: RasaTurn, proposals: list[Proposal]) -> None:
        self._plan, self._turn = plan, turn
        self._proposals = {proposal.slot.name: proposal for proposal in proposals}
        changes = [proposal for proposal in proposals if proposal.outcome == "write"]
        self._guards = Guards(plan, turn.moment)
        self._stock = self._stock_fills(self._guards, turn.entities)
        self._intent = None
        if turn.moment.intent == _FALLBACK_INTENT and plan.answer_intent:
            answering = Guards(
                plan, msgspec.structs.replace(turn.moment, intent=plan.answer_intent)
            )
            if any(p.slot.writable and answering.bar(p.slot) is None for p in changes):
                self._intent, self._guards = plan.answer_intent, answering
        for proposal in changes:
            proposal.barred_by = self._guards.bar(proposal.slot)
        self._changes = changes
        self._writes = [p for p in changes if p.slot.writable and not p.barred_by]

    def verdict(self) -> Verdict:
        fills = (
            self._stock_fills(self._guards, self._turn.entities) if self._intent else self._stock
        )
        rivals = [entity for entity in self._turn.entities if self._is_rival(entity, fills)]
        verdict = Verdict(
            entities=[private.hidden(e) if e in rivals else e for e in self._turn.entities],
            intent=self._intent,
            reports=[self._report(proposal) for proposal in self._proposals.values()],
        )
        filled = set()
        visible = [entity for entity in self._turn.entities if entity not in rivals]
        remaining = self._stock_fills(self._guards, visible) if rivals else fills
        for slot in self._plan.slots.values():
            if self._add_entities(verdict, slot, fills.get(slot.name), remaining.get(slot.name)):
                filled.add(slot.name)
        is_answer = self._turn.moment.intent == self._plan.answer_intent
        is_idle = not (self._turn.moment.form or filled or verdict.direct)
        if self._plan.has_answer_rule and is_answer and is_idle:
            verdict.intent = _FALLBACK_INTENT  # the added rule would say "OK" to nothing
        # Without a value of its own the form would reject the turn, and a fallback would undo it.
        is_request = (self._intent or self._turn.moment.intent) in self._plan.request_intents
        verdict.interrupt_form = bool(self._turn.moment.form and self._writes) and not (
            any(map(self._guards.form_takes, filled))
            or (is_request and not any(map(self._guards.form_takes, verdict.direct)))
        )
        return verdict

    def _stock_fills(self, guards: Guards, entities: list[Entity]) -> dict[str, StockFill]:
        slots = self._plan.slots.values()
        fills = {slot.name: guards.stock_fill(slot, entities, self._turn.text) for slot in slots}
        return {name: fill for name, fill in fills.items() if fill}

    def _stock_value(self, name: str) -> Any:
        return self._stock[name].value if name in self._stock else self._turn.slots.get(name)

    def _add_entities(
        self, verdict: Verdict, slot: SlotPlan, stock: StockFill | None, remaining: StockFill | None
    ) -> bool:
        """Add the slot's private entities. True if Rasa's extraction will set the slot."""
        proposal = self._proposals.get(slot.name)
        if not slot.writable:
            return remaining is not None
        texts = [m for m in slot.eligible if m["type"] == "from_text"]
        keeps_text = any(map(self._guards.could_hold, texts)) and not self._refuses_text(slot)
        if keeps_text:
            verdict.entities.append(private.text_entity(slot.name, self._turn.text))

        if proposal and proposal.outcome == "write":
            # Rasa enforces the other guards itself, and they may hold once a form has started.
            if proposal.barred_by not in (IGNORED_INTENT, SHARED_ENTITY):
                values = self._as_entity_values(slot, proposal.value)
                verdict.entities += [private.value_entity(slot.name, value) for value in values]
                if not (values or proposal.barred_by):
                    verdict.direct[slot.name] = proposal.value
            if not proposal.barred_by:
                return slot.name not in verdict.direct
        elif (
            stock
            and stock.entities
            and stock != remaining
            and not self._refuses(slot, stock.entities[-1])
        ):
            # Its entity was hidden for another slot's sake, and stock Rasa still decides this one.
            values = self._as_entity_values(slot, stock.value)
            verdict.entities += [private.value_entity(slot.name, value) for value in values]
            return True
        return remaining is not None and (keeps_text or remaining.mapping not in texts)

    def _as_entity_values(self, slot: SlotPlan, value: Any) -> list[Any]:
        if slot.rasa_type != "list":
            return [value]
        return as_items(value) if value is None or isinstance(value, list) else [value]

    def _is_rival(self, entity: Entity, fills: dict[str, StockFill]) -> bool:
        """Would it fill a slot against the filler's word, and none that is left to Rasa?"""
        for slot in (slot for slot in self._plan.slots.values() if not slot.writable):
            fills_now = slot.name in fills and entity in fills[slot.name].entities
            if fills_now or (self._turn.moment.form is None and self._could_take(slot, entity)):
                return False
        slots = (proposal.slot for proposal in self._proposals.values())
        return any(self._could_take(slot, entity) and self._refuses(slot, entity) for slot in slots)

    def _could_take(self, slot: SlotPlan, entity: Entity) -> bool:
        return any(takes(m, entity) and self._guards.could_hold(m) for m in slot.mappings)

    def _refuses(self, slot: SlotPlan, entity: Entity) -> bool:
        proposal = self._proposals.get(slot.name)
        if proposal is None or not slot.writable:
            return False
        if proposal.outcome == "write":  # its twin goes first, but for an emptied list
            return slot.rasa_type == "list" and not proposal.value and not proposal.barred_by
        if same_value(entity.get("value"), self._turn.slots.get(slot.name)):
            return False
        guess = proposal.decision
        if any(
            overlaps(entity, span) for change in self._changes for span in change.decision.spans
        ):
            return proposal.outcome == "keep" or not guess.spans
        # "What's my savings balance?" sets no wish, but the owner's examples give it a value.
        if entity.get("entity") in self._plan.request_intents.get(
            self._turn.moment.intent or "", ()
        ):
            return False
        # Torn between its own guess and no change, it still rules out a third value.
        is_its_guess = same_value(entity.get("value"), guess.new) or any(
            overlaps(entity, s) for s in guess.spans
        )
        is_torn = guess.outcome == "abstain" and guess.source is not None
        return proposal.outcome == "keep" or (is_torn and not is_its_guess)

    def _refuses_text(self, slot: SlotPlan) -> bool:
        proposal = self._proposals.get(slot.name)
        if proposal is None:
            return False
        if proposal.outcome == "write":
            return not proposal.barred_by
        if proposal.wants_free_text:
            # It may well mention values, so only a correction shows that it is no answer.
            corrects = any(not is_empty(change.decision.old) for change in self._changes)
            return corrects and proposal.decision.outcome == "keep"
        # Unsure of its own slot, it still knows that a message about another slot is no answer.
        unchanged = same_value(proposal.decision.new, proposal.decision.old)
        return proposal.outcome == "keep" or (unchanged and bool(self._changes))

    def _report(self, proposal: Proposal) -> SlotReport:
        decision, name = proposal.decision, proposal.slot.name
        return SlotReport(
            slot=name,
            outcome="barred" if proposal.barred_by else AS_REPORTED[proposal.outcome],
            old=self._turn.slots.get(name),
            new=proposal.value if decision.source else self._turn.slots.get(name),
            stock=self._stock_value(name),
            confidence=round(decision.confidence, 4),
            source=decision.source,
            spans=decision.spans,
            copied_from=decision.copied_from,
            barred_by=proposal.barred_by,
            observed=proposal.slot.observed,
        )
