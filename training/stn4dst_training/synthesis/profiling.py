"""The profile that synthesis makes of an owner's project."""

import re
from collections import Counter

from msgspec.structs import replace

from rasa_stn4dst.core.errors import SettingsError, unknown_name
from rasa_stn4dst.core.schema import Slot, name_words
from rasa_stn4dst.core.words import comparable
from stn4dst_training.project import Project, ProjectSlot
from stn4dst_training.synthesis.kinds import NUMERIC_KINDS, KindGuesser
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER, BotProfile, SlotProfile
from stn4dst_training.synthesis.wording import Wording


def profile_of(project: Project, phrases: Phrasebook) -> BotProfile:
    guesser, wording = KindGuesser(phrases), Wording(phrases, project.scripts)
    kinds = {entry.slot.name: _kind(entry, guesser, phrases) for entry in project.slots}
    kinds = _shared_by_entity(project.slots, kinds)
    sorts = _sorts(project.slots, kinds)
    n_of_sort = Counter(sorts.values())
    slots = []
    for entry in project.slots:
        name = entry.slot.name
        kind, has_siblings = kinds[name], n_of_sort[sorts[name]] > 1
        own_entities = [] if has_siblings else entry.entities
        names = wording.names(name, entry.questions, own_entities, entry.roles, kind)
        mentions = wording.mentions(name, entry.questions, kind, has_siblings=has_siblings)
        slot = _slot(entry, kind, names[0], phrases)
        slots.append(
            SlotProfile(
                slot=slot,
                kind=kind,
                sort=sorts[name],
                names=names,
                questions=entry.questions,
                mentions=mentions,
                references=wording.references(mentions, kind) if has_siblings else [],
                values=entry.values if slot.type != "float" else [],
                wordings={
                    v: [w for w, to in slot.synonyms.items() if to == v] for v in slot.values
                },
                regexes=[regex for regex in entry.regexes if _can_generate(regex, kind)],
                range=_range(entry, kind),
            )
        )
    return BotProfile(
        language=project.language,
        slots=_without_shared_wording(slots),
        forms=project.forms,
        scripts=project.scripts,
    )


def _kind(entry: ProjectSlot, guesser: KindGuesser, phrases: Phrasebook) -> str:
    if entry.holds:
        if entry.holds not in (known := [*phrases.kinds, OTHER, FREE_TEXT]):
            raise SettingsError(
                f"Slot '{entry.slot.name}': {unknown_name('kind', entry.holds, known)}"
            )
        return entry.holds
    if entry.slot.type not in ("text", "float"):
        return OTHER
    names = " ".join(map(name_words, (entry.slot.name, *entry.entities)))
    questions, is_number = " ".join(entry.questions[:3]), entry.slot.type == "float"
    if is_number:
        kind = guesser.guess(names, questions, entry.values, NUMERIC_KINDS)
        return "count" if kind == OTHER else kind
    if not entry.takes_whole_text:
        kind = guesser.guess(names, questions, entry.values)
        return OTHER if kind == FREE_TEXT else kind
    # A wrong guess would cut a free text short, so a word in passing in the question is not enough.
    is_cryptic = all(len(word) <= 3 for word in names.split())
    kind = guesser.guess(names, questions if is_cryptic else "", [])
    is_free = kind in (OTHER, "title") or guesser.guess(names, "", [], [FREE_TEXT]) == FREE_TEXT
    return FREE_TEXT if is_free else kind


def _shared_by_entity(entries: list[ProjectSlot], kinds: dict[str, str]) -> dict[str, str]:
    """A slot of no evident kind holds what another slot of its entity and type holds."""
    keys = {
        e.slot.name: (e.slot.type, *e.entities[:1]) for e in entries if e.entities and not e.holds
    }
    evident = {key: kinds[name] for name, key in keys.items() if kinds[name] != OTHER}
    return kinds | {
        name: evident.get(key, OTHER) for name, key in keys.items() if kinds[name] == OTHER
    }


def _sorts(entries: list[ProjectSlot], kinds: dict[str, str]) -> dict[str, str]:
    """Slots are of one sort if they hold one kind, or else share their entity or their values."""
    sorts = {}
    for entry in entries:
        slot, kind = entry.slot, kinds[entry.slot.name]
        shared = " ".join(sorted(slot.values)) or next(iter(entry.entities), slot.name)
        sorts[slot.name] = f"{slot.type} {shared if kind in (OTHER, FREE_TEXT) else kind}"
    return sorts


def _slot(entry: ProjectSlot, kind: str, label: str, phrases: Phrasebook) -> Slot:
    slot = entry.slot
    values = tuple(entry.values) if slot.type == "list" else slot.values
    spelt = {comparable(value): value for value in values}
    synonyms = {wording: spelt.get(comparable(to), to) for wording, to in entry.synonyms.items()}
    if slot.type == "float":
        synonyms = {words: str(number) for words, number in phrases.number_words.items()} | synonyms
    return replace(
        slot,
        label=label,
        description=next(iter(entry.questions), ""),
        examples=tuple(entry.values[:: len(entry.values) // 7 + 1][:6]),
        values=tuple(spelt.values()),
        synonyms=synonyms,
        free_text=kind == FREE_TEXT and slot.type == "text",
    )


def _range(entry: ProjectSlot, kind: str) -> tuple[float, float] | None:
    slot = entry.slot
    if slot.type != "float":
        return None
    seen = [float(value) for value in entry.values if re.fullmatch(r"\d{1,9}(\.\d+)?", value)]
    low = min([1, *seen]) if slot.min_value is None else slot.min_value
    if slot.max_value is not None:
        return min(low, slot.max_value), slot.max_value
    if kind == "count":
        return None if low == 1 else (low, low + 30)
    return (low, max(2 * max(seen), low + 30)) if seen else None


def _can_generate(regex: str, kind: str) -> bool:
    """A pattern with open-ended parts describes a value too loosely to make a likely one."""
    return kind in ("code", "postcode", OTHER) and not re.search(
        r"(?<!\\)[*+.]|,\}|\(\?|\[\^", regex
    )


def _without_shared_wording(slots: list[SlotProfile]) -> list[SlotProfile]:
    """A name that two slots go by means neither. A clause means the slot that mostly uses it."""
    names = Counter(name for slot in slots for name in set(slot.names))
    clauses = Counter((s.sort, clause) for s in slots for clause in s.mentions + s.references)

    def telling(slot: SlotProfile, own: list[str]) -> list[str]:
        counts = Counter(own)
        return [clause for clause in own if 3 * counts[clause] > 2 * clauses[slot.sort, clause]]

    return [
        replace(
            slot,
            names=[name for name in slot.names if names[name] == 1] or slot.names[:1],
            mentions=telling(slot, slot.mentions),
            references=telling(slot, slot.references),
        )
        for slot in slots
    ]
