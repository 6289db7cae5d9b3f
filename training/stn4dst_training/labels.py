"""What the tagger and the pointers should say for a laid-out turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from rasa_stn4dst.core.errors import MessageTooLongError
from rasa_stn4dst.core.layout import Layout, LayoutSettings
from rasa_stn4dst.core.model_input import ModelInput
from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.state import NO_PREFERENCE
from rasa_stn4dst.core.values import as_items, read_copy, read_span, same_value
from rasa_stn4dst.core.words import Vocabulary
from stn4dst_training.dialogues import Example
from stn4dst_training.mentions import changed_items, has_item


class TaggedSpan(NamedTuple):
    row: int  # the slot
    first: int  # indices into the input's words
    last: int
    value: Any
    removes: bool = False


@dataclass
class Labelled:
    input: ModelInput
    spans: list[TaggedSpan]
    targets: list[list[int]]  # for each slot, the positions that give the right value
    n_changed: int = 0
    n_unreachable: int = 0  # changes that no position gives; their pointers are taught to keep

    def __len__(self) -> int:
        return len(self.input.token_ids)


def label_all(
    examples: Iterable[Example], vocabulary: Vocabulary, settings: LayoutSettings
) -> Iterator[Labelled]:
    layouts: dict[int, Layout] = {}
    for example in examples:
        if id(example.schema) not in layouts:
            layouts[id(example.schema)] = Layout(example.schema, vocabulary, settings)
        try:
            inputs = layouts[id(example.schema)].passes(example.situation, example.turn.slots)
        except MessageTooLongError:
            continue  # serving refuses such a message too
        for model_input in inputs:
            yield label(example, model_input, every_target=settings.enriched)


def label(example: Example, model_input: ModelInput, *, every_target: bool) -> Labelled:
    """The paper has one right position for each slot; `every_target` accepts all that work."""
    labelled = Labelled(model_input, [], [])
    mentioned = list(_mentioned_spans(example, model_input))
    for row, slot in enumerate(model_input.slots):
        old, new = example.before.get(slot.name), example.turn.state.get(slot.name)
        spans = [span for span in mentioned if span.row == row]
        if slot.type == "list":
            spans, targets = _list_edits(model_input, spans, old, new)
        else:
            chosen = [s for s in spans if s.value is not None and same_value(s.value, new)]
            targets = [model_input.words[span.first].position for span in chosen]
        own = [int(model_input.slot_positions[row])]
        if same_value(old, new):
            targets = own + targets
        else:
            targets += _other_targets(example, model_input, slot, row, has_span=bool(targets))
            labelled.n_changed += 1
            labelled.n_unreachable += not targets
        labelled.spans += spans
        labelled.targets.append((targets or own) if every_target else (targets or own)[:1])
    return labelled


def _mentioned_spans(example: Example, model_input: ModelInput) -> Iterator[TaggedSpan]:
    """Latest first, so that the paper's one target is the user's own mention."""
    rows = {slot.name: row for row, slot in enumerate(model_input.slots)}
    starts = {(word.passage, word.start): i for i, word in enumerate(model_input.words)}
    ends = {(word.passage, word.end): i for i, word in enumerate(model_input.words)}
    shown = example.utterances[-len(model_input.passages) :]
    for passage, utterance in reversed(list(enumerate(shown))):
        for mention in reversed(utterance.mentions):
            first, last = starts.get((passage, mention.start)), ends.get((passage, mention.end))
            if mention.slot in rows and first is not None and last is not None:
                row, text = rows[mention.slot], utterance.text[mention.start : mention.end]
                value = read_span(model_input.slots[row], text, example.schema.language)
                yield TaggedSpan(row, first, last, value)


def _list_edits(
    model_input: ModelInput, spans: list[TaggedSpan], old: Any, new: Any
) -> tuple[list[TaggedSpan], list[int]]:
    """A list's tags mark only the items that it gains or loses."""
    changed = changed_items(old, new)
    values = [span.value for span in spans]
    if new != NO_PREFERENCE and all(has_item(values, item) for item in changed):
        edits = [
            span._replace(removes=not has_item(new, span.value))
            for span in spans
            if has_item(changed, span.value)
        ]
        return edits, [model_input.words[span.first].position for span in edits]
    if as_items(new) and all(has_item(values, item) for item in as_items(new)):
        clear = [at for at, value in model_input.appendix.items() if value is None]
        return [span for span in spans if has_item(new, span.value)], clear
    return [], []


def _other_targets(
    example: Example, model_input: ModelInput, slot: Slot, row: int, *, has_span: bool
) -> list[int]:
    """The appendix entries, then the other slots, that hold the new value."""
    new, language = example.turn.state.get(slot.name), example.schema.language
    appendix = [
        at
        for at, value in model_input.appendix.items()
        if same_value(value, new) and not (has_span and slot.type == "float")
    ]
    copies = [
        at
        for at, source in model_input.memory.items()
        if new is not None
        and same_value(read_copy(slot, example.before.get(source), language), new)
    ]
    return [at for at in appendix + copies if model_input.allowed[row, at]]
