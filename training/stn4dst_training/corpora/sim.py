"""Sim-M and Sim-R (Shah et al. 2018): `train.json`, `dev.json` and `test.json`."""

from pathlib import Path

from msgspec import Struct

from rasa_stn4dst.core.documents import read_json
from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.schema import Schema, Slot
from stn4dst_training.dialogues import Corpus, Dialogue, Mention, Turn, Utterance


class _Span(Struct):
    slot: str
    start: int
    exclusive_end: int


class _Utterance(Struct):
    tokens: list[str]
    slots: list[_Span] = []


class _SlotValue(Struct):
    slot: str
    value: str


class _Turn(Struct):
    dialogue_state: list[_SlotValue]
    user_utterance: _Utterance
    system_utterance: _Utterance | None = None


class _Dialogue(Struct):
    dialogue_id: str
    turns: list[_Turn]


def load_sim(folder: Path, split: str) -> Corpus:
    path = folder / f"{split}.json"
    dialogues = [
        Dialogue(raw.dialogue_id, [_turn(t, f"{path}, {raw.dialogue_id}") for t in raw.turns])
        for raw in read_json(path, list[_Dialogue])
    ]
    names = sorted({name for d in dialogues for turn in d.turns for name in turn.state})
    return Corpus(Schema(slots=tuple(Slot(name=name) for name in names)), dialogues)


def _turn(raw: _Turn, place: str) -> Turn:
    return Turn(
        bot=_utterance(raw.system_utterance or _Utterance([]), place),
        user=_utterance(raw.user_utterance, place),
        state={pair.slot: pair.value for pair in raw.dialogue_state},
    )


def _utterance(raw: _Utterance, place: str) -> Utterance:
    mentions = []
    for span in raw.slots:
        if not 0 <= span.start < span.exclusive_end <= len(raw.tokens):
            raise DataError(f"{place}: a span of '{span.slot}' lies outside its utterance.")
        end = len(" ".join(raw.tokens[: span.exclusive_end]))
        start = end - len(" ".join(raw.tokens[span.start : span.exclusive_end]))
        mentions.append(Mention(span.slot, start, end))
    return Utterance(" ".join(raw.tokens), tuple(mentions))
