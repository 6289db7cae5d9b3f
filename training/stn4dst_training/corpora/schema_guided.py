"""SGD (Rastogi et al. 2020) and MultiWOZ 2.2 (Zang et al. 2020), which share a file layout."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from rasa_stn4dst.core.documents import read_json
from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.schema import Schema, Slot, name_words
from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import as_text
from stn4dst_training.dialogues import Corpus, Dialogue, Mention, Turn, Utterance

_MULTIWOZ_DOMAINS = ("attraction", "hotel", "restaurant", "taxi", "train")


class _Slot(Struct):
    name: str
    is_categorical: bool
    description: str = ""
    possible_values: list[str] = []


class _Intent(Struct):
    required_slots: list[str] = []
    optional_slots: dict[str, str] = {}


class _Service(Struct):
    service_name: str
    slots: list[_Slot]
    intents: list[_Intent]


class _Span(Struct):
    slot: str
    start: int | None = None  # MultiWOZ 2.2 gives none for a copied value
    exclusive_end: int | None = None


class _Action(Struct):
    act: str
    slot: str = ""


class _State(Struct):
    slot_values: dict[str, list[str]]


class _Frame(Struct):
    service: str
    slots: list[_Span] = []
    actions: list[_Action] = []
    state: _State | None = None


class _Turn(Struct):
    speaker: str
    utterance: str
    frames: list[_Frame]


class _Dialogue(Struct):
    dialogue_id: str
    turns: list[_Turn]


def load_sgd(folder: Path, split: str, *, with_requests: bool = False) -> Corpus:
    """Slots are named `Service-slot`, and a turn tracks the services of its frames.

    `with_requests` reads the asked slot from the system's acts: for pre-training, never scoring.
    """
    schema = Schema(slots=tuple(_tracked_slots(folder / split / "schema.json")))
    dialogues = [
        _dialogue(raw, schema, by_frame=True, with_requests=with_requests)
        for raw in _raw_dialogues(folder / split)
    ]
    return Corpus(schema, dialogues)


def load_multiwoz(folder: Path, split: str, *, all_slots: bool) -> Corpus:
    """The five usual domains: their 30 slots, or the paper's 11 non-categorical ones."""
    slots = tuple(
        slot
        for slot in _tracked_slots(folder / "schema.json")
        if slot.name.startswith(_MULTIWOZ_DOMAINS) and (all_slots or slot.type == "text")
    )
    schema = Schema(slots=slots)
    return Corpus(schema, [_dialogue(raw, schema) for raw in _raw_dialogues(folder / split)])


def _tracked_slots(path: Path) -> Iterator[Slot]:
    for service in read_json(path, list[_Service]):
        used = {name for i in service.intents for name in [*i.required_slots, *i.optional_slots]}
        for raw in service.slots:
            if raw.name in used:
                yield _slot(service.service_name, raw)


def _slot(service: str, raw: _Slot) -> Slot:
    name, label = _full_name(service, raw.name), name_words(raw.name)
    values = tuple(value for value in raw.possible_values if value != NO_PREFERENCE)
    if not raw.is_categorical:
        return Slot(name=name, label=label, description=raw.description)
    if set(values) == {"True", "False"}:
        return Slot(name=name, label=label, description=raw.description, type="bool")
    if all(map(str.isdigit, values)):
        return Slot(
            name=name, label=label, description=raw.description, type="float", examples=values
        )
    return Slot(
        name=name, label=label, description=raw.description, type="categorical", values=values
    )


def _full_name(service: str, slot: str) -> str:
    return slot if slot.startswith(f"{service}-") else f"{service}-{slot}"


def _raw_dialogues(folder: Path) -> Iterator[_Dialogue]:
    paths = sorted(folder.glob("dialogues_*.json"))
    if not paths:
        raise DataError(f"{folder} has no dialogues_*.json files.")
    for path in paths:
        yield from read_json(path, list[_Dialogue])


def _dialogue(
    raw: _Dialogue, schema: Schema, *, by_frame: bool = False, with_requests: bool = False
) -> Dialogue:
    turns: list[Turn] = []
    bot, asked = Utterance(""), None
    for turn in raw.turns:
        if turn.speaker == "SYSTEM":
            bot, asked = _utterance(turn), _requested(turn, schema) if with_requests else None
            continue
        services = tuple(f"{frame.service}-" for frame in turn.frames)
        before, spelt = (turns[-1].state, turns[-1].also) if turns else ({}, {})
        also = {name: values for name, values in spelt.items() if not name.startswith(services)}
        for frame in turn.frames:
            for slot, values in frame.state.slot_values.items() if frame.state else ():
                if (name := _full_name(frame.service, slot)) in schema.by_name and values:
                    also[name] = values
        state = _state(schema, also, before, (turn.utterance, bot.text))
        in_play = tuple(n for n in schema.by_name if n.startswith(services)) if by_frame else None
        user = _utterance(turn)
        turns.append(Turn(bot=bot, user=user, state=state, also=also, asked=asked, slots=in_play))
    return Dialogue(raw.dialogue_id, turns)


def _state(
    schema: Schema, spellings: dict[str, list[str]], before: State, texts: tuple[str, str]
) -> State:
    """Of a value's spellings, the one that the slot already holds, or else the one just said."""
    state: State = {}
    for name, values in spellings.items():
        longest_first = sorted(values, key=len, reverse=True)
        held = [value for value in values if value == as_text(before.get(name))]
        said = [value for text in texts for value in longest_first if value in text]
        value, kind = (held or said or values)[0], schema.by_name[name].type
        if kind == "bool" and value != NO_PREFERENCE:
            state[name] = value == "True"
        else:
            state[name] = int(value) if kind == "float" and value.isdigit() else value
    return state


def _utterance(turn: _Turn) -> Utterance:
    mentions = tuple(
        Mention(_full_name(frame.service, span.slot), span.start, span.exclusive_end)
        for frame in turn.frames
        for span in frame.slots
        if span.start is not None and span.exclusive_end is not None
    )
    return Utterance(turn.utterance, mentions)


def _requested(turn: _Turn, schema: Schema) -> str | None:
    names = (
        _full_name(frame.service, action.slot)
        for frame in turn.frames
        for action in frame.actions
        if action.act == "REQUEST"
    )
    return next((name for name in names if name in schema.by_name), None)
