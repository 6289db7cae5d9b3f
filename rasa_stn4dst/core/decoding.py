"""From the network's scores to values: the paper's three hits (section 3.3)."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from rasa_stn4dst.core.model_input import BEGIN, INSIDE, REMOVE, ModelInput
from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.state import Decision, Span, Tag
from rasa_stn4dst.core.values import as_items, read_copy, read_span, same_value

_NEGLIGIBLE = 0.005  # a position less likely than this is not decoded
_UNTAGGED = 0.02  # below this a word begins no value, and a pointer that lands on it misses
_SURE = 0.9
_SEPARATORS = ",;:"  # a value may hold one, but neither starts nor ends with it
# The sign of "-5", ".5" or ".NET" is part of the value, but tokens hide that it touches it.
_LEADING_SIGN = re.compile(r"(?<![\w.-])(-\.?|\.)\d$|(?<!\S)\.\w$")


class Thresholds(Struct, frozen=True, kw_only=True):
    """How sure the model must be to write a change, or to insist that there is none."""

    write: float = 0.0
    keep: float = 0.0

    def judge(self, decision: Decision) -> None:
        if same_value(decision.new, decision.old):
            decision.outcome = "keep" if decision.confidence >= self.keep else "abstain"
        else:
            decision.outcome = "write" if decision.confidence >= self.write else "abstain"


class Decoder:
    """Reads one pass: `tags` (M, T, 3) are probabilities, `positions` (M, T) are logits."""

    def __init__(
        self,
        model_input: ModelInput,
        tags: NDArray[np.float32],
        positions: NDArray[np.float32],
        language: str,
    ) -> None:
        self._input, self._language = model_input, language
        n_slots = len(model_input.slots)
        self._word_at = {word.position: index for index, word in enumerate(model_input.words)}
        self._word_tags = tags[:n_slots, list(self._word_at)]
        logits = np.where(model_input.allowed, positions[:n_slots], -np.inf)
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        self.positions = weights / weights.sum(axis=1, keepdims=True)

    def decisions(self, state: Mapping[str, Any]) -> list[Decision]:
        decisions = [self._decide(row, slot, state) for row, slot in enumerate(self._input.slots)]
        claims = [decision for decision in decisions if decision.spans]
        return [_yield_span(d, claims) if d.spans else d for d in decisions]

    def tags(self) -> list[Tag]:
        return [
            Tag(slot.name, span, removes=tag == REMOVE)
            for row, slot in enumerate(self._input.slots)
            for tag in (BEGIN, REMOVE)
            for span, _ in self._tagged_spans(row, tag)
        ]

    def _decide(self, row: int, slot: Slot, state: Mapping[str, Any]) -> Decision:
        """The likeliest value. Hits that give the same value add their probabilities."""
        old, chances = state.get(slot.name), self.positions[row]
        likely = np.flatnonzero(chances >= min(_NEGLIGIBLE, chances.max()))
        candidates: list[Decision] = []
        missed = 0.0
        for position in sorted(likely.tolist(), key=lambda at: -chances[at]):
            hit = self._hit(row, slot, position, state)
            if hit is None:
                missed += float(chances[position])
                continue
            hit.confidence *= float(chances[position])
            if twin := next((c for c in candidates if same_value(c.new, hit.new)), None):
                twin.confidence = min(1.0, twin.confidence + hit.confidence)
            else:
                candidates.append(hit)
        best = max(candidates, key=lambda candidate: candidate.confidence, default=None)
        # A miss keeps the old value, but gives no reason to be sure of it.
        if best is None or (best.confidence < missed and not same_value(best.new, old)):
            return Decision(slot=slot.name, old=old, new=old, confidence=0.0)
        return best

    def _hit(self, row: int, slot: Slot, at: int, state: Mapping[str, Any]) -> Decision | None:
        old = state.get(slot.name)
        hit = Decision(slot=slot.name, old=old, new=old, confidence=1.0)
        if at in self._input.memory:
            return self._hit_on_memory(hit, slot, self._input.memory[at], state)
        if at in self._input.appendix:
            return self._hit_on_appendix(hit, row, slot, self._input.appendix[at])
        if at not in self._word_at:
            return None
        if slot.type == "list":
            return self._edit_list(hit, row, slot, as_items(old))
        return self._hit_on_dialogue(hit, row, slot, self._word_at[at])

    def _hit_on_memory(
        self, hit: Decision, slot: Slot, source: str, state: Mapping[str, Any]
    ) -> Decision | None:
        if source == slot.name:
            return hit
        hit.new = read_copy(slot, state.get(source), self._language)
        hit.source, hit.copied_from = "copy", source
        return None if hit.new is None else hit

    def _hit_on_appendix(self, hit: Decision, row: int, slot: Slot, value: Any) -> Decision | None:
        if slot.type == "list" and value is None and any(self._tagged_spans(row, BEGIN)):
            return self._edit_list(hit, row, slot, [])  # "only olives": clear, then add
        if type(value) is int and read_copy(slot, value, self._language) is None:
            return None
        if isinstance(value, bool) and slot.type != "bool":
            return None
        hit.new, hit.source = value, "special"
        return hit

    def _hit_on_dialogue(self, hit: Decision, row: int, slot: Slot, word: int) -> Decision | None:
        begins = self._word_tags[:, word, BEGIN]
        if begins.max() < _UNTAGGED:
            return None
        tagged_for = row if begins[row] >= _UNTAGGED else int(begins.argmax())
        span, hit.confidence = self._span_from(tagged_for, word)
        hit.new = read_span(slot, span.text, self._language)
        hit.source, hit.spans = "span", (span,)
        return None if hit.new is None else hit

    def _edit_list(self, hit: Decision, row: int, slot: Slot, items: list[Any]) -> Decision | None:
        """A list's pointer only says that it changes; the tags say by which items."""
        for tag in (REMOVE, BEGIN):
            for span, sureness in self._tagged_spans(row, tag):
                item = read_span(slot, span.text, self._language)
                present = any(same_value(item, other) for other in items)
                if item is None or (tag == REMOVE and not present):
                    sureness /= 2
                elif tag == REMOVE:
                    items = [other for other in items if not same_value(item, other)]
                elif not present:
                    items = [*items, item]
                hit.spans += (span,)
                hit.confidence *= sureness
        hit.new, hit.source = items or None, "span"
        return hit if hit.spans else None

    def _tagged_spans(self, row: int, tag: int) -> Iterator[tuple[Span, float]]:
        scores, previous = self._word_tags[row], None
        for index in np.flatnonzero(scores[:, tag] > 0.5).tolist():
            word = self._input.words[index]
            inside_previous = previous and (word.passage, word.start) < previous
            if not inside_previous and scores[index, tag] >= scores[index, [BEGIN, REMOVE]].max():
                span, sureness = self._span_from(row, index)
                previous = (word.passage, span.end)
                yield span, sureness * float(scores[index, tag])

    def _span_from(self, row: int, first: int) -> tuple[Span, float]:
        """The IOB rule: go on while words are tagged I. Also how sure its end is."""
        words, last, sureness = self._input.words, first, 1.0
        while last + 1 < len(words) and words[last + 1].passage == words[first].passage:
            inside = float(self._word_tags[row, last + 1, INSIDE])
            sureness *= max(inside, 1 - inside)
            if inside <= 0.5:
                break
            last += 1
        speaker, text = self._input.passages[words[first].passage]
        while first < last and text[words[first].start] in _SEPARATORS:
            first += 1
        while first < last and text[words[last].start] in _SEPARATORS:
            last -= 1
        start, end = words[first].start, words[last].end
        if sign := _LEADING_SIGN.search(text, max(0, start - 2), start + 1):
            start = sign.start()
        return Span(speaker, start, end, text[start:end]), sureness


def _yield_span(own: Decision, claims: list[Decision]) -> Decision:
    """Pointers decide alone, but words rarely fill two slots: an unsure claim gives way."""
    rivals = (
        other.confidence
        for other in claims
        if other is not own and any(a.overlaps(b) for a in own.spans for b in other.spans)
    )
    rival = max(rivals, default=0.0)
    if own.confidence >= min(rival, _SURE):
        return own
    # The chance that this claim is wrong, given that at most one of the two is right.
    confidence = (1 - own.confidence) / (1 - own.confidence * rival)
    return Decision(slot=own.slot, old=own.old, new=own.old, confidence=confidence)
