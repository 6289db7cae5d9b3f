"""Choosing how sure the model must be, on turns that training did not see."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rasa_stn4dst.core.decoding import Thresholds
from rasa_stn4dst.core.errors import MessageTooLongError
from rasa_stn4dst.core.state import Decision
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.core.values import same_value
from stn4dst_training.dialogues import Example

# A wrong slot is worse than an empty one, and real users are harder than held-out phrases.
_WRONG_WRITE_COST = 2.0
_LOWEST_WRITE = 0.65
# Not keeping leaves the slot to stock Rasa, which is often wrong in just these turns.
_WRONG_KEEP_COST = 0.4
_NOISE = 0.01
_NEVER = 1.01
_CANDIDATES = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99, _NEVER)


class Trial(NamedTuple):
    decision: Decision
    is_right: bool
    should_change: bool
    is_contested: bool  # asked for or mentioned, so that stock Rasa might fill it

    @property
    def changes(self) -> bool:
        return not same_value(self.decision.new, self.decision.old)


def run_trials(tracker: Tracker, examples: Iterable[Example]) -> list[Trial]:
    trials = []
    for example in examples:
        turn = example.turn
        try:
            result = tracker.update(
                example.before, turn.bot.text, turn.user.text, asked=turn.asked, only=turn.slots
            )
        except MessageTooLongError:
            continue
        contested = {turn.asked, *(mention.slot for mention in turn.user.mentions)}
        for decision in result.decisions:
            wanted = turn.state.get(decision.slot)
            is_right = same_value(decision.new, wanted)
            should_change = not same_value(decision.old, wanted)
            trials.append(Trial(decision, is_right, should_change, decision.slot in contested))
    return trials


def calibrate(trials: Sequence[Trial]) -> Thresholds:
    return Thresholds(
        write=max(_LOWEST_WRITE, _best([t for t in trials if t.changes], _WRONG_WRITE_COST)),
        keep=_best([t for t in trials if t.is_contested and not t.changes], _WRONG_KEEP_COST),
    )


def precision_and_recall(trials: Sequence[Trial], thresholds: Thresholds) -> tuple[str, str]:
    written = [t for t in trials if t.changes and t.decision.confidence >= thresholds.write]
    n_right, n_wanted = sum(t.is_right for t in written), sum(t.should_change for t in trials)
    return _share(n_right, len(written)), _share(n_right, n_wanted)


def _best(trials: Sequence[Trial], wrong_cost: float) -> float:
    def gain(threshold: float) -> float:
        taken = (trial for trial in trials if trial.decision.confidence >= threshold)
        return sum(1 if trial.is_right else -wrong_cost for trial in taken)

    # A few trials either way are noise, and a higher threshold hands more turns to stock Rasa.
    good_enough = max(map(gain, _CANDIDATES)) - _NOISE * len(trials)
    return next(threshold for threshold in _CANDIDATES if gain(threshold) >= good_enough)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
