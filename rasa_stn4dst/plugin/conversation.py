"""Reading a Rasa tracker and message into plain data."""

from typing import Any

from msgspec import Struct
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_stn4dst.plugin.guards import Entity, Moment


class RasaTurn(Struct, frozen=True, kw_only=True):
    text: str
    entities: list[Entity]
    moment: Moment
    bot: str
    slots: dict[str, Any]


def read_turn(message: Message, tracker: DialogueStateTracker) -> RasaTurn:
    form = tracker.active_loop_name
    slots = tracker.current_slot_values()
    moment = Moment(
        intent=(message.get("intent") or {}).get("name"),
        form=form,
        requested=slots.get("requested_slot") if form else None,
    )
    return RasaTurn(
        text=message.get("text") or "",
        entities=message.get("entities") or [],
        moment=moment,
        bot=_last_bot_words(tracker),
        slots=slots,
    )


def _last_bot_words(tracker: DialogueStateTracker) -> str:
    # Not `applied_events()`: that drops the turns inside forms, and reads the whole conversation.
    texts = []
    for event in reversed(tracker.events):
        if isinstance(event, UserUttered | Restarted | SessionStarted):
            break
        if isinstance(event, BotUttered) and event.text:
            texts.append(event.text)
    return " ".join(reversed(texts))
