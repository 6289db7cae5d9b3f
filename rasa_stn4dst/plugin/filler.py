"""One Rasa turn through the model and the guards, on plain data."""

from collections.abc import Collection

from rasa_stn4dst.core.state import Result
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.plugin.arbiter import Arbiter, Verdict
from rasa_stn4dst.plugin.conversation import RasaTurn
from rasa_stn4dst.plugin.guards import Guards
from rasa_stn4dst.plugin.plan import Plan, SlotPlan
from rasa_stn4dst.plugin.proposals import propose, slot_memory


class Filler:
    def __init__(self, plan: Plan, tracker: Tracker, normalised: Collection[str] = ()) -> None:
        self.plan, self.tracker, self.normalised = plan, tracker, normalised

    def settle(self, turn: RasaTurn) -> Verdict:
        proposals = [
            propose(decision, self.plan, self.tracker.schema, turn, self.normalised)
            for decision in self.track(turn).decisions
            if decision.slot in self.plan.slots and self.plan.slots[decision.slot].managed
        ]
        return Arbiter(self.plan, turn, proposals).verdict()

    def track(self, turn: RasaTurn, *, explain: bool = False) -> Result:
        """The model's own view of the turn, before any guard."""
        schema, asked = self.tracker.schema, turn.moment.requested
        return self.tracker.update(
            slot_memory(self.plan, schema, turn),
            turn.bot,
            turn.text,
            asked=asked if asked in schema.by_name else None,
            only=self._slots_in_play(turn),
            explain=explain,
        )

    def _slots_in_play(self, turn: RasaTurn) -> set[str] | None:
        """In a large domain, only the active form and the slots that this turn could change."""
        if len(self.tracker.schema.slots) <= self.tracker.manifest.layout.slots_per_pass:
            return None
        guards = Guards(self.plan, turn.moment)

        def could_change(slot: SlotPlan) -> bool:
            may_start_form = slot.fill == "in_form" and turn.moment.form is None
            opened = slot.fill == "anytime" or may_start_form
            return opened or any(map(guards.could_hold, slot.eligible))

        names = {slot.name for slot in self.plan.managed if could_change(slot)}
        return {n for n in self.tracker.schema.by_name if n in names or guards.form_takes(n)}
