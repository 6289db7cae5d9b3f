"""Guessing what a slot holds from its name, its questions and its example values."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER

_WORD = re.compile(r"[\w-]+")
NUMERIC_KINDS = ("count", "number", "money")
# Their generated values use ordinary words, so resembling them shows nothing.
_OPEN_KINDS = ("title", "place", "company", "job", "username", FREE_TEXT)
_TOLD_BY_SIGHT = ("date", "time", "duration", "email", "url", "colour")


class KindGuesser:
    def __init__(self, phrases: Phrasebook) -> None:
        self._kinds = phrases.kinds
        self._maker = ValueMaker(phrases, random.Random(0))
        self._shapes = {
            kind: {shape for _ in range(400) for shape in _shapes(self._maker.make(kind))}
            for kind in self._kinds
            if kind not in _OPEN_KINDS
        }
        # A word that many kinds go by, such as "name" or "number", says little.
        self._n_uses = Counter(noun for kind in self._kinds.values() for noun in kind.nouns)

    def guess(
        self, names: str, questions: str, values: Sequence[str], among: Sequence[str] = ()
    ) -> str:
        if not among and values and self._resemblance("count", values) > 0.8:
            among = ("count", "number")  # the owner's spans are bare numbers, without a unit
        if questions:  # an abbreviation, as in `pt_ref`, says less than the question does
            names = " ".join(
                word for word in names.split() if len(word) > 3 or word in questions.lower()
            )
        scores = {
            kind: 2 * self._keyword_score(kind, names)
            + self._keyword_score(kind, questions)
            + self._value_score(kind, values)
            for kind in among or self._kinds
        }
        best = max(scores, key=scores.__getitem__, default=OTHER)
        return best if scores.get(best, 0) >= (1.2 if values else 0.5) else OTHER

    def _keyword_score(self, kind: str, text: str) -> float:
        words = f" {' '.join(_WORD.findall(text.lower()))} "
        keywords = self._kinds[kind].keywords if kind in self._kinds else []
        # The last word of a compound says what it is: "Lieferadresse".
        found = (k for k in keywords if f" {k} " in words or (len(k) > 4 and f"{k} " in words))
        weights = {0: 1.0, 1: 1.0, 2: 0.7}
        return max((len(k.split()) * weights.get(self._n_uses[k], 0.3) for k in found), default=0)

    def _value_score(self, kind: str, values: Sequence[str]) -> float:
        share = self._resemblance(kind, values)
        # Names cannot be told by sight, but a date or a link that looks like none is none.
        return -10 if values and kind in _TOLD_BY_SIGHT and share < 0.2 else 3 * share

    def _resemblance(self, kind: str, values: Sequence[str]) -> float:
        shapes = [shape for value in values[:50] for shape in _shapes(value)]
        return sum(shape in self._shapes.get(kind, ()) for shape in shapes) / max(1, len(shapes))


def _shapes(value: str) -> list[str]:
    if "@" in value:
        return ["@"]
    if re.search(r"[a-z]\.[a-z]{2,}", value):
        return ["www"]
    return re.sub(r"\d", "0", value.lower()).split()
