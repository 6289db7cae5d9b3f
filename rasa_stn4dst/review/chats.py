"""What the inspector chats with: a bare model folder, or a whole bot."""

from pathlib import Path
from typing import Protocol

from msgspec import Struct

from rasa_stn4dst.core.schema import Schema
from rasa_stn4dst.core.state import AS_REPORTED, Decision, State, Tag
from rasa_stn4dst.core.tracker import Tracker


class Message(Struct, kw_only=True):
    conversation: str
    state: State
    user: str
    bot: str = ""
    asked: str | None = None
    form: str | None = None
    again: bool = False  # an earlier turn from another state, outside the conversation


class Explained(Struct, kw_only=True):
    before: State
    state: State
    decisions: list[Decision] = []
    outcomes: dict[str, str] = {}
    tags: list[Tag] = []
    intent: str | None = None
    replies: list[str] = []
    asked: str | None = None
    form: str | None = None


class Chat(Protocol):
    schema: Schema  # the slots that the page shows
    speaks: bool  # does it reply, or does the person play the bot too?

    def say(self, message: Message) -> Explained: ...


class ModelChat:
    speaks = False

    def __init__(self, folder: Path) -> None:
        self._tracker = Tracker.load(folder)
        self.schema = self._tracker.schema

    def say(self, message: Message) -> Explained:
        result = self._tracker.update(
            message.state, message.bot, message.user, asked=message.asked, explain=True
        )
        return Explained(
            before=message.state,
            state=result.state,
            decisions=result.decisions,
            outcomes={d.slot: AS_REPORTED[d.outcome] for d in result.decisions},
            tags=result.tags,
        )
