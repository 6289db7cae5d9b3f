"""The paper's four metrics (section 4.1), per-slot figures, and accuracy on unseen values."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from statistics import fmean
from typing import Any

from msgspec import Struct

from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import as_text, same_value


class Prediction(Struct, kw_only=True, omit_defaults=True):
    dialogue: str
    turn: int
    bot: str
    user: str
    slots: list[str]  # those scored in this turn
    gold: State
    predicted: State
    also: dict[str, list[str]] = {}

    def is_right(self, slot: str) -> bool:
        accepted: list[Any] = [self.gold.get(slot), *self.also.get(slot, [])]
        return any(same_value(self.predicted.get(slot), value) for value in accepted)

    @property
    def all_right(self) -> bool:
        return all(map(self.is_right, self.slots))


class Scores(Struct, kw_only=True):
    joint_goal_accuracy: float
    slot_accuracy: float
    n_turns: int
    by_slot: dict[str, float]
    tagging_accuracy: float | None = None
    position_accuracy: float | None = None
    unreachable_values: float | None = None
    unseen_value_accuracy: float | None = None
    joint_by_group: dict[str, float] = {}


def score(predictions: list[Prediction]) -> Scores:
    by_slot = defaultdict(list)
    for prediction in predictions:
        for slot in prediction.slots:
            by_slot[slot].append(prediction.is_right(slot))
    return Scores(
        joint_goal_accuracy=fmean(prediction.all_right for prediction in predictions),
        slot_accuracy=fmean(hit for hits in by_slot.values() for hit in hits),
        n_turns=len(predictions),
        by_slot={slot: fmean(hits) for slot, hits in by_slot.items()},
    )


def unseen_value_accuracy(
    predictions: Iterable[Prediction], seen: Mapping[str, Collection[str]]
) -> float | None:
    """Over the slots of all turns whose true value is text that training never gave that slot."""
    known = {slot: {value.casefold() for value in values} for slot, values in seen.items()}
    return share(
        prediction.is_right(slot)
        for prediction in predictions
        for slot, value in prediction.gold.items()
        if slot in prediction.slots and isinstance(value, str) and value != NO_PREFERENCE
        if as_text(value).casefold() not in known.get(slot, ())
    )


def share(hits: Iterable[bool]) -> float | None:
    found = list(hits)
    return fmean(found) if found else None
