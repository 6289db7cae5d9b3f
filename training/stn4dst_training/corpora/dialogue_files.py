"""The YAML files in which owners write their own turns and states (docs/dialogues.md)."""

import io
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from ruamel.yaml import YAML

from rasa_stn4dst.core.documents import convert, read_yaml
from rasa_stn4dst.core.errors import DataError, unknown_name
from rasa_stn4dst.core.schema import Schema, Slot, SlotType
from rasa_stn4dst.core.state import NO_PREFERENCE, State, is_empty
from rasa_stn4dst.core.values import as_items, read_span, same_value
from rasa_stn4dst.core.words import comparable
from stn4dst_training.dialogues import Corpus, Dialogue, Turn, Utterance

_BOOLS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
Changes = dict[str, Any]


class WrittenTurn(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    before: Changes = {}  # what changed since the last turn, without the user
    bot: str = ""
    asked: str = ""
    form: str = ""
    user: str
    set: Changes = {}
    unlabelled: list[str] = []  # slots whose right value in this turn is not known
    note: str = ""


class WrittenDialogue(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = ""
    turns: list[WrittenTurn]


class _WrittenSlot(Struct, forbid_unknown_fields=True):
    type: SlotType = "text"
    description: str = ""
    values: tuple[str, ...] = ()
    synonyms: dict[str, str] = {}


class _File(Struct, forbid_unknown_fields=True):
    dialogues: list[WrittenDialogue] = []
    slots: dict[str, _WrittenSlot] = {}
    language: str = "en"


def load_dialogue_corpus(folder: Path, split: str) -> Corpus:
    """`train.yml` declares the slots for `dev.yml` and `test.yml` too."""
    declared = _read(folder / "train.yml")
    slots = tuple(
        Slot(name=name, **msgspec.structs.asdict(slot)) for name, slot in declared.slots.items()
    )
    schema = Schema(slots=slots, language=declared.language)
    return Corpus(schema, read_dialogues(folder / f"{split}.yml", schema))


def dialogue_paths(place: Path) -> list[Path]:
    """The file itself, or the YAML files under a folder."""
    if not place.is_dir():
        return [place]
    found = (path for path in place.rglob("[!.]*") if path.suffix.lower() in (".yml", ".yaml"))
    return sorted(found)


def read_dialogues(path: Path, schema: Schema) -> list[Dialogue]:
    dialogues = []
    for number, written in enumerate(_read(path).dialogues, 1):
        name = written.name or f"dialogue {number}"
        turns: list[Turn] = []
        for index, turn in enumerate(written.turns, 1):
            try:
                turns.append(_turn(turn, turns[-1].state if turns else {}, schema))
            except DataError as error:
                raise DataError(f"{path}, {name}, turn {index}: {error}") from error
        dialogues.append(Dialogue(f"{path.name}: {name}", turns))
    return dialogues


def dialogues_yaml(dialogues: Iterable[WrittenDialogue]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 1000  # type: ignore[assignment, unused-ignore]
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump({"dialogues": msgspec.to_builtins(list(dialogues))}, text)
    return text.getvalue()


def as_written(dialogue: Dialogue) -> WrittenDialogue:
    turns = []
    state: State = {}
    for turn in dialogue.turns:
        before = state if turn.before is None else turn.before
        turns.append(
            WrittenTurn(
                before=changes(state, before),
                bot=turn.bot.text,
                asked=turn.asked or "",
                form=turn.form or "",
                user=turn.user.text,
                set=changes(before, turn.state),
            )
        )
        state = turn.state
    return WrittenDialogue(name=dialogue.id, turns=turns)


def changes(old: State, new: State) -> Changes:
    return {
        name: new.get(name) for name in old | new if not same_value(old.get(name), new.get(name))
    }


def _read(path: Path) -> _File:
    # Scalars stay text until the slot's type is known: "007" and "no" can both be names.
    return convert(_without_blanks(read_yaml(path, as_text=True) or {}), _File, path)


def _without_blanks(data: Any) -> Any:
    """A key with nothing after it, such as a bare `set:`, is a key left out."""
    if isinstance(data, list):
        return [_without_blanks(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        key: value if key in ("before", "set") else _without_blanks(value)
        for key, value in data.items()
        if value is not None
    }


def _turn(written: WrittenTurn, state: State, schema: Schema) -> Turn:
    named = [*written.before, *written.set, *written.unlabelled, written.asked]
    if unknown := [name for name in named if name and name not in schema.by_name]:
        raise DataError(unknown_name("slot", unknown[0], schema.by_name))
    before = _changed(state, written.before, schema)
    labelled = tuple(name for name in schema.by_name if name not in written.unlabelled)
    return Turn(
        bot=Utterance(written.bot),
        user=Utterance(written.user),
        before=before,
        state=_changed(before, written.set, schema),
        asked=written.asked or None,
        form=written.form or None,
        slots=labelled if written.unlabelled else None,
    )


def _changed(state: State, written: Changes, schema: Schema) -> State:
    typed = {
        name: typed_value(schema.by_name[name], v, schema.language) for name, v in written.items()
    }
    return {name: value for name, value in (state | typed).items() if value is not None}


def typed_value(slot: Slot, written: Any, language: str) -> Any:
    """What a text, or a list of texts, means for the slot."""
    if is_empty(written):
        return None
    if written == NO_PREFERENCE:
        return written
    if slot.type == "list" and all(isinstance(item, str) for item in as_items(written)):
        return [slot.spellings.get(comparable(item), item) for item in as_items(written)]
    if isinstance(written, str) and (value := _scalar(slot, written, language)) is not None:
        return value
    choices = f" ({', '.join(slot.values)})" if slot.type == "categorical" else ""
    raise DataError(f"{written!r} does not fit the {slot.type} slot '{slot.name}'{choices}.")


def _scalar(slot: Slot, written: str, language: str) -> Any:
    if slot.type == "bool":
        return _BOOLS.get(written.lower())
    if slot.type != "float":
        known = slot.spellings.get(comparable(written))
        return known if slot.type == "categorical" else known or written
    try:
        number = float(written)
    except ValueError:
        return read_span(slot, written, language)
    return (int(number) if number.is_integer() else number) if math.isfinite(number) else None
