"""A logged conversation as turns, with what the filler and stock Rasa made of each."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rasa_stn4dst.core.state import State
from rasa_stn4dst.core.values import same_value
from rasa_stn4dst.plugin.arbiter import SlotReport
from rasa_stn4dst.plugin.private import REPORT_KEY
from rasa_stn4dst.plugin.stores import Event

_RESETS = ("restart", "session_started", "reset_slots")


class LoggedTurn(Struct, kw_only=True):
    bot: str
    user: str
    intent: str | None
    entities: list[dict[str, Any]]
    form: str | None
    before: State
    extracted: State = {}  # set from the message itself
    after: State = {}  # once every action of the turn has run
    reports: dict[str, SlotReport] = {}
    reverted: bool = False

    @property
    def asked(self) -> str | None:
        return self.before.get("requested_slot") if self.form else None


def logged_turns(events: Iterable[Event]) -> Iterator[LoggedTurn]:
    state: State = {}
    said: list[str] = []
    turns: list[LoggedTurn] = []
    standing: list[LoggedTurn] = []  # those that a rewind can still undo
    form, extracting = None, False
    for event in events:
        kind = event.get("event")
        if kind == "user":
            turns.append(_turn(event, " ".join(said), form, state))
            standing.append(turns[-1])
            said, extracting = [], True
        elif kind == "bot" and event.get("text"):
            said.append(event["text"])
        elif kind == "slot":
            state[event["name"]] = event.get("value")
            if extracting:
                turns[-1].extracted[event["name"]] = event.get("value")
        elif kind in ("active_loop", "form"):
            form = event.get("name")
        elif kind == "rewind" and standing:
            undone = standing.pop()
            undone.reverted, state, form = True, dict(undone.before), undone.form
        elif kind in _RESETS:
            state = {}
            if kind != "reset_slots":
                form, said, standing = None, [], []
        extracting &= kind != "action"
        if standing and standing[-1] is turns[-1] and kind in ("slot", "user"):
            turns[-1].after = dict(state)
    return iter(turns)


def disagreement(report: SlotReport) -> str | None:
    """How the filler's result differs (or, when it observes, would differ) from stock Rasa's."""
    if report.outcome in ("abstained", "barred"):
        return None
    if same_value(report.ours, report.stock):
        return None
    if report.outcome == "kept":
        return "only stock writes"
    return "only the filler writes" if same_value(report.stock, report.old) else "different values"


def _turn(event: Event, bot: str, form: str | None, state: State) -> LoggedTurn:
    parsed = event.get("parse_data") or {}
    reports = msgspec.convert((parsed.get(REPORT_KEY) or {}).get("slots", []), list[SlotReport])
    return LoggedTurn(
        bot=bot,
        user=event.get("text") or "",
        intent=(parsed.get("intent") or {}).get("name"),
        entities=parsed.get("entities") or [],
        form=form,
        before=dict(state),
        reports={report.slot: report for report in reports},
    )
