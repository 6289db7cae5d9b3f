"""Summing up where the filler and stock Rasa differed in real conversations."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rich.table import Table

from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.values import as_text
from rasa_stn4dst.plugin.stores import Event
from rasa_stn4dst.review.history import disagreement, logged_turns

_COLUMNS = (
    "both write the same",
    "only the filler writes",
    "only stock writes",
    "different values",
    "abstained",
    "barred",
)


def disagreement_tables(conversations: Iterable[list[Event]], n_examples: int) -> list[Table]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    examples = Table("slot", "the user said", "the filler", "stock Rasa", title="Examples")
    n_turns = 0
    for turn in (turn for events in conversations for turn in logged_turns(events)):
        n_turns += 1
        for name, report in turn.reports.items():
            kind = disagreement(report)
            agreed = "both write the same" if report.outcome == "written" else report.outcome
            counts[name][kind or agreed] += 1
            if kind and counts[name][kind] <= n_examples:
                examples.add_row(name, turn.user[:200], _shown(report.ours), _shown(report.stock))
    if not counts:
        raise DataError(f"None of the {n_turns} turns has a record of the slot filler at work.")
    totals = Table("slot", *_COLUMNS, title=f"{n_turns} turns")
    for name, own in sorted(counts.items()):
        totals.add_row(name, *(str(own[column]) for column in _COLUMNS))
    return [totals, examples] if examples.row_count else [totals]


def _shown(value: object) -> str:
    return "(empty)" if value is None else as_text(value)[:200]
