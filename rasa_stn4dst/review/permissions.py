"""What the filler may do with each slot, in an owner's words."""

from rich.table import Table

from rasa_stn4dst.plugin.plan import Plan, SlotMapping, SlotPlan, as_list


def permissions_table(plan: Plan) -> Table:
    table = Table(show_lines=True)
    for heading in ("Slot", "The filler may change it", "Why", "`fill: in_form` would add"):
        table.add_column(heading, overflow="fold")
    for slot in plan.slots.values():
        table.add_row(slot.name, _where(slot), slot.reason, _in_form_adds(slot))
    return table


def _where(slot: SlotPlan) -> str:
    if not slot.writable:
        return "no, only observe it" if slot.managed else "never"
    places = [_guarded(mapping) for mapping in slot.eligible]
    if slot.fill == "anytime" or "in any turn" in places:
        return "in any turn"
    return "; ".join(dict.fromkeys([_any_question(slot)] * (slot.fill == "in_form") + places))


def _guarded(mapping: SlotMapping) -> str:
    places = [
        f"when {c['requested_slot']} is asked"
        if c.get("requested_slot")
        else f"in {c.get('active_loop') or 'no form'}"
        for c in mapping.get("conditions") or []
    ]
    where = " or ".join(dict.fromkeys(places)) or "in any turn"
    if intents := as_list(mapping.get("intent")):
        return f"{where}, with intent {', '.join(intents)}"
    barred = as_list(mapping.get("not_intent"))
    return f"{where}, but not with intent {', '.join(barred)}" if barred else where


def _in_form_adds(slot: SlotPlan) -> str:
    if not slot.forms:
        return "nothing: no form requires it"
    if slot.fill == "in_form" or _where(slot) == "in any turn":
        return "nothing"
    return f"early answers and corrections {_any_question(slot)}"


def _any_question(slot: SlotPlan) -> str:
    return f"at any question of {', '.join(slot.forms)}"
