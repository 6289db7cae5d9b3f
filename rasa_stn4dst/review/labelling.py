"""Which of a logged conversation's slot values can be trusted as labels."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import NO_PREFERENCE, State, is_empty
from rasa_stn4dst.core.values import as_items, as_text, same_value
from rasa_stn4dst.plugin.plan import Plan
from rasa_stn4dst.review.history import LoggedTurn, disagreement
from stn4dst_training.corpora.dialogue_files import WrittenTurn, changes, typed_value

_CORRECTION_WINDOW = 3  # turns
_CONFIRMATION_WINDOW = 20


class Labeller:
    def __init__(self, plan: Plan, schema: Schema, omitted: Collection[str]) -> None:
        schema.check_names(omitted)
        self._plan, self._language, self._omitted = plan, schema.language, omitted
        self._slots = [schema.by_name[s.name] for s in plan.managed if s.name not in omitted]

    def label(self, logged: Sequence[LoggedTurn]) -> tuple[list[WrittenTurn], bool]:
        """The turns for a dialogue file, and whether a person should look at them first."""
        secrets = self._secrets(logged)
        written: list[WrittenTurn] = []
        state: State = {}
        needs_review = False
        for index, turn in enumerate(logged):
            # An answer to an omitted slot's question is its value, in whatever form.
            is_secret = turn.asked in self._omitted
            if (
                is_secret
                or not turn.user.strip()
                or turn.user.lstrip().startswith(("/", "EXTERNAL: "))
            ):
                continue
            before = self._typed(turn.before)
            later = logged[index + 1 : index + 1 + _CONFIRMATION_WINDOW]
            doubts = {s.name: doubt for s in self._slots if (doubt := self._doubt(s, turn, later))}
            trusted = {
                n: v for n, v in turn.extracted.items() if n not in doubts and not turn.reverted
            }
            after = self._typed(turn.before | trusted)
            needs_review |= any(is_telling for _, is_telling in doubts.values())
            entry = WrittenTurn(
                before=changes(state, before),
                bot=turn.bot,
                asked=turn.asked if turn.asked in self._plan.slots else "",
                form=turn.form if turn.form in self._plan.forms else "",
                user=turn.user,
                set=changes(before, after),
                unlabelled=[*doubts, *self._omitted],
                note="; ".join(f"{name}: {why}" for name, (why, _) in doubts.items()),
            )
            written.append(_redacted(entry, secrets) if secrets else entry)
            state = after
        return written, needs_review

    def _doubt(
        self, slot: Slot, turn: LoggedTurn, later: Sequence[LoggedTurn]
    ) -> tuple[str, bool] | None:
        """Why the slot's result in this turn is no label, and whether that hints at an error."""
        name, report = slot.name, turn.reports.get(slot.name)
        value = turn.extracted.get(name)
        if not is_empty(value):
            if not turn.reverted and is_empty(turn.after.get(name)) and turn.form:
                return f"{value!r} was rejected or reset", False
            for following in later[:_CORRECTION_WINDOW]:
                new = following.extracted.get(name)
                is_addition = slot.type == "list" and len(as_items(new)) > len(as_items(value))
                replaces = name in following.extracted and not is_empty(following.before.get(name))
                if replaces and not is_addition and not same_value(new, following.before[name]):
                    return f"{value!r} was soon corrected to {new!r}", True
        if report and (kind := disagreement(report)) and not _confirmed(name, turn, later):
            return f"{kind} (the filler: {report.ours!r}, stock Rasa: {report.stock!r})", True
        if name in turn.extracted and (turn.reverted or not self._fits(slot, value)):
            return f"{value!r} was undone, or does not fit the slot", False
        if name == turn.asked and is_empty(value):
            return "the question got no value", False
        return None

    def _fits(self, slot: Slot, value: Any) -> bool:
        return is_empty(value) or slot.name in self._typed({slot.name: value})

    def _typed(self, values: State) -> State:
        """Only what a dialogue file can hold."""
        state = {}
        for slot in self._slots:
            value, indifferent = values.get(slot.name), self._plan.slots[slot.name].no_preference
            if is_empty(value) or any(isinstance(item, dict) for item in as_items(value)):
                continue
            written = (
                [as_text(item) for item in value] if isinstance(value, list) else as_text(value)
            )
            if indifferent is not None and same_value(value, indifferent):
                written = NO_PREFERENCE
            try:
                state[slot.name] = typed_value(slot, written, self._language)
            except DataError:
                continue
        return state

    def _secrets(self, logged: Sequence[LoggedTurn]) -> re.Pattern[str] | None:
        """Every form in which the conversation had an omitted slot's value."""
        found: set[str] = set()
        for name in self._omitted:
            for turn in logged:
                values = [state.get(name) for state in (turn.before, turn.extracted, turn.after)]
                if report := turn.reports.get(name):
                    values += [report.new, report.stock, *(span.text for span in report.spans)]
                for entity in turn.entities:
                    if (
                        entity.get("entity") in self._plan.slots[name].entities
                        and "start" in entity
                    ):
                        values.append(turn.user[entity["start"] : entity["end"]])
                found |= {as_text(item) for value in values for item in as_items(value)}
        longest_first = sorted(filter(str.strip, found), key=len, reverse=True)
        pattern = "|".join(map(re.escape, longest_first))
        return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE) if pattern else None


def _confirmed(name: str, turn: LoggedTurn, later: Sequence[LoggedTurn]) -> bool:
    """The bot read the value back, and the user said yes."""
    value = turn.extracted.get(name)
    items = [as_text(item).casefold() for item in as_items(value)]
    return bool(items) and any(
        following.intent == "affirm"
        and same_value(following.after.get(name) or following.before.get(name), value)
        and all(
            re.search(rf"(?<!\w){re.escape(item)}(?!\w)", following.bot.casefold())
            for item in items
        )
        for following in later
    )


def _redacted(turn: WrittenTurn, secrets: re.Pattern[str]) -> WrittenTurn:
    turn.bot, turn.user, turn.note = (
        secrets.sub("…", text) for text in (turn.bot, turn.user, turn.note)
    )
    # Another slot may hold the same value, or a text that contains it.
    for values in (turn.before, turn.set):
        for name in [n for n, value in values.items() if secrets.search(as_text(value))]:
            values[name] = None
            turn.unlabelled += [name] * (name not in turn.unlabelled)
    return turn
