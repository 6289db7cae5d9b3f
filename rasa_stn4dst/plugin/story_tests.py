"""Rasa's test stories as dialogues, labelled with the slots that their annotations would fill."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader

from rasa_stn4dst.core.state import State, is_empty
from rasa_stn4dst.plugin.files import reading_with_rasa
from rasa_stn4dst.plugin.guards import Guards, Moment
from rasa_stn4dst.plugin.plan import Plan
from rasa_stn4dst.plugin.stories import response_texts
from stn4dst_training.dialogues import Dialogue, Turn, Utterance


def read_test_stories(path: Path, domain: Domain, plan: Plan) -> list[Dialogue]:
    with reading_with_rasa():
        steps = YAMLStoryReader(domain).read_from_file(path)
    dialogues = (
        Dialogue(f"{path.name}: {step.block_name}", list(_turns(step.events, domain, plan)))
        for step in steps
    )
    return [dialogue for dialogue in dialogues if dialogue.turns]


def _turns(events: list[Any], domain: Domain, plan: Plan) -> Iterator[Turn]:
    state: State = {}
    bot, form = "", None
    for index, event in enumerate(events):
        if isinstance(event, SlotSet) and event.value != "filled":
            state[event.key] = event.value
        elif isinstance(event, ActiveLoop):
            form = event.name
        elif isinstance(event, ActionExecuted):
            bot = next(iter(response_texts(domain.responses, event.action_name)), "")
        elif isinstance(event, UserUttered):
            asked = state.get("requested_slot") if form else None
            moment = Moment(intent=event.intent_name, form=form, requested=asked)
            changes, unknown = _labels(event, events[index + 1 :], moment, plan)
            before, state = _managed(state, plan), state | changes
            if event.text and not event.text.startswith("/"):
                question = response_texts(domain.responses, f"utter_ask_{asked}")
                yield Turn(
                    bot=Utterance(next(iter(question), bot)),
                    user=Utterance(event.text),
                    before=before,
                    state=_managed(state, plan),
                    asked=asked if asked in plan.slots else None,
                    form=form,
                    slots=tuple(slot.name for slot in plan.managed if slot.name not in unknown),
                )


def _labels(
    user: UserUttered, later: list[Any], moment: Moment, plan: Plan
) -> tuple[State, set[str]]:
    """What the turn sets, and the slots of which the story does not say enough."""
    guards = Guards(plan, moment)
    fills = {
        slot.name: guards.stock_fill(slot, user.entities, user.text or "") for slot in plan.managed
    }
    changes = {name: fill.value for name, fill in fills.items() if fill}
    # Without the question, any slot of the form may have been answered.
    unknown = (
        set(plan.forms[moment.form].required_slots)
        if moment.form in plan.forms and not moment.requested
        else set()
    )
    for event in later:
        if not isinstance(event, SlotSet):
            break
        if event.value == "filled":
            unknown.add(event.key)
        else:
            changes[event.key] = event.value
    return changes, unknown - set(changes)


def _managed(state: State, plan: Plan) -> State:
    return {s.name: state[s.name] for s in plan.managed if not is_empty(state.get(s.name))}
