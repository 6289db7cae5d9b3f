"""What stories and rules tell: questions, values, written turns, and which intents act."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.training_data.structures import StoryGraph

from rasa_stn4dst.core.values import as_items
from rasa_stn4dst.plugin.plan import Plan
from stn4dst_training.dialogues import Dialogue, Turn, Utterance


class StoryFacts:
    def __init__(self, graph: StoryGraph, plan: Plan, responses: Mapping[str, Any]) -> None:
        self.questions: dict[str, list[str]] = defaultdict(list)
        self.values: dict[str, list[str]] = defaultdict(list)
        self.dialogues: list[Dialogue] = []
        self._managed, self._responses = {slot.name for slot in plan.managed}, responses
        for step in graph.story_steps:
            self._read(step.block_name, step.events)

    def _read(self, name: str, events: list[Any]) -> None:
        state: dict[str, Any] = {}
        bot, user = "", None
        changes: dict[str, Any] = {}
        for event in [*events, ActionExecuted("action_listen")]:
            if isinstance(event, SlotSet) and event.key in self._managed:
                # A slot that a story names without a value gets the stand-in "filled".
                if event.value != "filled":
                    (changes if user else state)[event.key] = event.value
            elif isinstance(event, UserUttered):
                user = event
            elif isinstance(event, ActionExecuted):
                if user is not None:
                    self._add_turn(name, bot, user, state, changes)
                    state, changes, user = state | changes, {}, None
                variants = response_texts(self._responses, event.action_name)
                bot = event.action_text or next(iter(variants), "")

    def _add_turn(
        self, name: str, bot: str, user: UserUttered, state: dict[str, Any], changes: dict[str, Any]
    ) -> None:
        for slot, value in changes.items():
            self.values[slot] += [item for item in as_items(value) if isinstance(item, str)]
            if len(changes) == 1 and bot.rstrip().endswith("?"):
                self.questions[slot].append(bot)
        if user.text and changes and not user.text.startswith("/"):
            # A story need not list every slot that the turn sets, so it only labels these.
            turn = Turn(
                bot=Utterance(bot),
                user=Utterance(user.text),
                before=dict(state),
                state={k: v for k, v in (state | changes).items() if v is not None},
                slots=tuple(changes),
            )
            self.dialogues.append(Dialogue(name, [turn]))


def story_intents(graph: StoryGraph) -> set[str]:
    events = (event for step in graph.story_steps for event in step.events)
    return {event.intent_name for event in events if isinstance(event, UserUttered)}


def response_texts(responses: Mapping[str, Any], name: str | None) -> list[str]:
    return [
        str(variant["text"]) for variant in responses.get(name or "", []) if variant.get("text")
    ]
