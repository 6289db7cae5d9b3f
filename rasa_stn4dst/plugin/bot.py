"""A trained Rasa model with the filler, driven through a real Agent from plain data."""

import asyncio
import tarfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from rasa.core.agent import Agent
from rasa.core.utils import AvailableEndpoints
from rasa.model import get_latest_model
from rasa.shared.core import events
from rasa.utils.endpoints import EndpointConfig

from rasa_stn4dst.core.errors import ModelFolderError, SettingsError
from rasa_stn4dst.core.state import State, is_empty
from rasa_stn4dst.core.values import same_value
from rasa_stn4dst.plugin.component import SlotFiller
from rasa_stn4dst.plugin.files import reading_with_rasa
from rasa_stn4dst.plugin.filler import Filler
from rasa_stn4dst.plugin.hooks import LAST_NLU_NODE
from rasa_stn4dst.plugin.project import domain_schema


class Reply(Struct, kw_only=True):
    """Where a conversation stands after a message."""

    state: State
    texts: list[str]
    intent: str | None
    form: str | None
    asked: str | None


class NoActionServer(EndpointConfig):  # type: ignore[misc]
    """Every custom action succeeds and does nothing, and no request leaves the process."""

    async def request(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {"events": [], "responses": []}


class Bot:
    def __init__(self, model: Path, endpoints: Path | None = None) -> None:
        """`model` is an archive or a folder of them. Only `endpoints` lets custom actions run."""
        if endpoints and not endpoints.is_file():
            raise SettingsError(f"{endpoints} does not exist.")
        self.archive = Path(get_latest_model(model) or model) if model.is_dir() else model
        if not self.archive.is_file():
            raise ModelFolderError(f"There is no trained model at {model}. Run `rasa train` first.")
        with reading_with_rasa():
            actions = endpoints and AvailableEndpoints.read_endpoints(str(endpoints)).action
            try:
                self.agent = Agent.load(self.archive, action_endpoint=actions or NoActionServer())
            except (tarfile.TarError, EOFError, ValueError) as error:
                raise ModelFolderError(
                    f"{self.archive} is not a whole Rasa model: {error}"
                ) from error
        self.component = self.agent.processor.graph_runner._instantiated_nodes[
            LAST_NLU_NODE
        ]._component
        if not isinstance(self.component, SlotFiller) or self.component.filler is None:
            raise ModelFolderError(
                f"{self.archive} has no slot filler. Run `stn4dst init`, then `rasa train`."
            )
        self.filler: Filler = self.component.filler
        self.plan = self.filler.plan
        language = self.filler.tracker.schema.language
        self.schema = domain_schema(self.agent.domain.as_dict(), self.plan, language)
        self._loop = asyncio.new_event_loop()

    def use(self, filler: Filler) -> None:
        self.component.filler = filler

    def begin(self, sender: str, bot: str, form: str | None, asked: str | None) -> None:
        """Start a conversation in which the bot has just said `bot`."""
        form = form or next(iter(self.plan.slots[asked].forms if asked else ()), None)
        listen = events.ActionExecuted("action_listen")
        past = [events.ActionExecuted("action_session_start"), events.SessionStarted(), listen]
        if form:
            past += [events.UserUttered("", {"name": None}), events.ActionExecuted(form)]
            past += [events.ActiveLoop(form), events.SlotSet("requested_slot", asked)]
        past += [events.BotUttered(bot)] * bool(bot) + [listen] * bool(form)
        tracker = self.agent.tracker_store.init_tracker(sender)
        tracker.update_with_events(past, self.agent.domain)
        self._loop.run_until_complete(self.agent.tracker_store.save(tracker))

    def say(self, sender: str, text: str, state: Mapping[str, Any] | None = None) -> Reply:
        """Send a message, after making the managed slots hold `state` if it is given."""
        with reading_with_rasa():
            return self._loop.run_until_complete(self._say(sender, text, state))

    async def _say(self, sender: str, text: str, state: Mapping[str, Any] | None) -> Reply:
        if state is not None:
            tracker = await self.agent.processor.fetch_tracker_with_initial_session(sender)
            # Before the last `action_listen`, or a fallback would undo these with the message.
            edits = [
                events.SlotSet(name, state.get(name))
                for name in dict.fromkeys([*(slot.name for slot in self.plan.managed), *state])
                if not same_value(tracker.get_slot(name), state.get(name))
            ]
            if edits:
                *earlier, listen = tracker.events
                tracker = self.agent.tracker_store.init_tracker(sender)
                tracker.update_with_events([*earlier, *edits, listen], self.agent.domain)
                await self.agent.tracker_store.save(tracker)
        replies = await self.agent.handle_text(text, sender_id=sender)
        tracker = await self.agent.tracker_store.retrieve(sender)
        values = {slot.name: tracker.get_slot(slot.name) for slot in self.plan.managed}
        said = (e for e in reversed(tracker.events) if isinstance(e, events.UserUttered))
        return Reply(
            state={name: value for name, value in values.items() if not is_empty(value)},
            texts=[reply["text"] for reply in replies or [] if reply.get("text")],
            intent=next((event.intent_name for event in said), None),
            form=tracker.active_loop_name,
            asked=tracker.get_slot("requested_slot") if tracker.active_loop_name else None,
        )
