"""WOZ 2.0 (Wen et al. 2017, Mrkšić et al. 2017), in English, German and Italian."""

from pathlib import Path

from msgspec import Struct

from rasa_stn4dst.core.documents import read_json
from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import NO_PREFERENCE
from stn4dst_training.dialogues import Corpus, Dialogue, Turn, Utterance

_NO_PREFERENCE_LABELS = {"dontcare", "es ist egal", "non importa"}


class _Ontology(Struct):
    informable: dict[str, list[str]]


class _Belief(Struct):
    act: str
    slots: list[tuple[str, str]]


class _Turn(Struct):
    system_transcript: str
    transcript: str
    belief_state: list[_Belief]
    asr: list[tuple[str, float]] = []


class _Dialogue(Struct):
    dialogue_idx: int
    dialogue: list[_Turn]


def load_woz(folder: Path, split: str, language: str) -> Corpus:
    ontology = read_json(folder / f"ontology_dstc2_{language}.json", _Ontology).informable
    slots = tuple(
        Slot(name=name, type="categorical", values=tuple(values))
        for name, values in ontology.items()
        if name != "request"
    )
    schema = Schema(slots=slots, language=language)
    path = folder / f"woz_{'validate' if split == 'dev' else split}_{language}.json"
    dialogues = [
        Dialogue(str(raw.dialogue_idx), [_turn(turn, schema, split) for turn in raw.dialogue])
        for raw in read_json(path, list[_Dialogue])
    ]
    return Corpus(schema, dialogues)


def _turn(raw: _Turn, schema: Schema, split: str) -> Turn:
    state = {
        slot: NO_PREFERENCE if value.strip() in _NO_PREFERENCE_LABELS else value.strip()
        for belief in raw.belief_state
        for slot, value in belief.slots
        if belief.act == "inform" and slot in schema.by_name
    }
    # As in the paper: train on transcripts, test on the best speech recognition result.
    user = raw.asr[0][0] if split == "test" and raw.asr else raw.transcript
    return Turn(bot=Utterance(raw.system_transcript), user=Utterance(user), state=state)
