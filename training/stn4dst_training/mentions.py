"""Finding a turn's new values in its text, for sources that give states but no spans."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rasa_stn4dst.core.schema import Slot
from rasa_stn4dst.core.values import as_items, as_text, read_span, same_value
from rasa_stn4dst.core.words import word_spans
from stn4dst_training.dialogues import Example, Mention, Utterance


def with_mentions(example: Example) -> Example:
    """Mark each changed value that no given span covers, in the latest utterance that has it."""
    said = example.utterances
    language = example.schema.language
    for name in dict.fromkeys([*example.turn.state, *example.before]):
        old, new = example.before.get(name), example.turn.state.get(name)
        if same_value(old, new):
            continue
        slot = example.schema.by_name[name]
        for value in changed_items(old, new) if slot.type == "list" else as_items(new):
            if any(_is_marked(slot, value, utterance, language) for utterance in said):
                continue
            for index in reversed(range(len(said))):
                if found := tuple(find_value(slot, value, said[index].text, language)):
                    said[index] = Utterance(said[index].text, said[index].mentions + found)
                    break
    return with_utterances(example, said)


def with_utterances(example: Example, said: list[Utterance]) -> Example:
    turns = [
        replace(turn, bot=bot, user=user)
        for turn, bot, user in zip(
            (*example.history, example.turn), said[::2], said[1::2], strict=True
        )
    ]
    return replace(example, turn=turns[-1], history=tuple(turns[:-1]))


def changed_items(old: Any, new: Any) -> list[Any]:
    """The items that a list gains or loses."""
    sides = (as_items(old), as_items(new)), (as_items(new), as_items(old))
    return [item for own, other in sides for item in own if not has_item(other, item)]


def has_item(items: Any, item: Any) -> bool:
    return any(same_value(item, other) for other in as_items(items))


def find_value(slot: Slot, value: Any, text: str, language: str) -> Iterator[Mention]:
    """The spans of `text` that decoding would read as `value`: literal ones, or else any."""
    words = list(word_spans(text))
    literal = as_text(value).casefold()
    n_words = len(list(word_spans(literal)))
    spans = [
        (start, end)
        for (start, _), (_, end) in zip(words, words[n_words - 1 :], strict=False)
        if text[start:end].casefold() == literal
    ]
    if slot.spellings or slot.type == "float":
        for length in range(1, n_words + 3):
            spans = spans or [
                (start, end)
                for (start, _), (_, end) in zip(words, words[length - 1 :], strict=False)
                if same_value(read_span(slot, text[start:end], language), value)
            ]
    return (Mention(slot.name, *span) for span in spans if slot.type != "bool")


def _is_marked(slot: Slot, value: Any, utterance: Utterance, language: str) -> bool:
    texts = (utterance.text[m.start : m.end] for m in utterance.mentions if m.slot == slot.name)
    return any(same_value(read_span(slot, text, language), value) for text in texts)
