"""The figures of a replay, as a table, as JSON and as one HTML page."""

from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Literal

import jinja2
import msgspec
from msgspec import Struct
from rich.table import Table

from rasa_stn4dst.core.files import write_text
from rasa_stn4dst.core.values import as_text, same_value
from rasa_stn4dst.review.replay import Attempt, ReplayedDialogue, ReplayedTurn


class SlotFigures(Struct):
    precision: float | None
    recall: float | None
    n_changes: int


class Figures(Struct, kw_only=True):
    turn_accuracy: float
    joint_accuracy: float
    wrong_writes: int  # turns that changed a slot to something wrong
    slots: dict[str, SlotFigures]


class Report(Struct, kw_only=True):
    model: str
    n_turns: int
    filler: Figures
    stock: Figures
    gained: int
    lost: int
    dialogues: list[ReplayedDialogue]


def make_report(model: str, dialogues: list[ReplayedDialogue]) -> Report:
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    return Report(
        model=model,
        n_turns=len(turns),
        filler=_figures(turns, "filler"),
        stock=_figures(turns, "stock"),
        gained=sum(bool(turn.stock.wrong) and not turn.filler.wrong for turn in turns),
        lost=sum(bool(turn.filler.wrong) and not turn.stock.wrong for turn in turns),
        dialogues=dialogues,
    )


def write_report(report: Report, folder: Path) -> Path:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters |= {"percent": percent, "shown": lambda v: "empty" if v is None else as_text(v)}
    write_text(
        folder / "stn4dst_report.json", msgspec.json.format(msgspec.json.encode(report).decode())
    )
    write_text(
        page := folder / "stn4dst_report.html",
        pages.get_template("report.html").render(report=report),
    )
    return page


def summary_tables(report: Report) -> list[Table]:
    totals = Table(f"{report.n_turns} turns", "with the filler", "without")
    sides = (report.filler, report.stock)
    totals.add_row("turn accuracy", *(percent(side.turn_accuracy) for side in sides))
    totals.add_row("joint accuracy", *(percent(side.joint_accuracy) for side in sides))
    totals.add_row("turns with a wrong write", *(str(side.wrong_writes) for side in sides))
    totals.add_row("turns that only this gets right", str(report.gained), str(report.lost))
    slots = Table("slot", "changes", "precision", "recall", "precision without", "recall without")
    for name, ours in report.filler.slots.items():
        theirs = report.stock.slots[name]
        shares = (ours.precision, ours.recall, theirs.precision, theirs.recall)
        slots.add_row(name, str(ours.n_changes), *map(percent, shares))
    return [totals, slots]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _figures(turns: list[ReplayedTurn], side: Literal["filler", "stock"]) -> Figures:
    attempts: list[Attempt] = [getattr(turn, side) for turn in turns]
    wanted, written, written_right, found = (Counter[str]() for _ in range(4))
    wrong_writes = 0
    for turn, attempt in zip(turns, attempts, strict=True):
        due = {s for s in turn.slots if not same_value(turn.before.get(s), turn.expected.get(s))}
        changed = {
            s for s in turn.slots if not same_value(turn.before.get(s), attempt.state.get(s))
        }
        wanted.update(due)
        written.update(changed)
        written_right.update(changed.difference(attempt.wrong))
        found.update(due.difference(attempt.wrong))
        wrong_writes += not changed.isdisjoint(attempt.wrong)
    return Figures(
        turn_accuracy=fmean(not attempt.wrong for attempt in attempts),
        joint_accuracy=fmean(attempt.jointly_right for attempt in attempts),
        wrong_writes=wrong_writes,
        slots={
            name: SlotFigures(
                precision=written_right[name] / written[name] if written[name] else None,
                recall=found[name] / wanted[name] if wanted[name] else None,
                n_changes=wanted[name],
            )
            for name in dict.fromkeys(name for turn in turns for name in turn.slots)
        },
    )
