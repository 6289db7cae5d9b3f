"""The invented domains in `domains/`, on which the starter model learns its skills."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rasa_stn4dst.core.documents import convert, read_yaml
from rasa_stn4dst.core.schema import Slot, SlotType, name_words
from stn4dst_training.dialogues import Example
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.phrasebook import Phrasebook
from stn4dst_training.synthesis.profile import (
    FREE_TEXT,
    OTHER,
    BotProfile,
    Placeholder,
    Script,
    SlotProfile,
)
from stn4dst_training.synthesis.synthesiser import Synthesiser

_FOLDER = Path(__file__).parent / "domains"
_TURNS_PER_VARIANT = 24


class _InventedSlot(Struct, forbid_unknown_fields=True):
    names: list[str]
    questions: list[str]
    type: SlotType = "text"
    holds: str = OTHER
    mentions: list[str] = []
    references: list[str] = []
    agree: list[str] = []
    decline: list[str] = []
    values: list[str] | dict[str, list[str]] = []
    range: tuple[float, float] | None = None


class Domain(Struct, forbid_unknown_fields=True):
    requests: list[str]
    slots: dict[str, _InventedSlot]
    turns: str


@cache
def invented_domains() -> list[Domain]:
    paths = sorted(_FOLDER.glob("*.yml"))
    return [convert(read_yaml(path, as_text=True), Domain, path) for path in paths]


def invented_examples(
    phrases: Phrasebook, n_turns: int, rng: random.Random, *, scripted_share: float = 0.45
) -> Iterator[Example]:
    domains = invented_domains()
    for _ in range(n_turns // _TURNS_PER_VARIANT):
        bot = variant(rng.choice(domains), phrases, rng)
        if rng.random() < 0.2:  # a second form, for the longer memory of a real bot
            other = variant(rng.choice(domains), phrases, rng)
            extra = [slot for slot in other.slots if slot.name not in bot.forms[0]][:7]
            forms = bot.forms + [[slot.name for slot in extra]] * bool(extra)
            bot = replace(
                bot, slots=rng.choice((bot.slots + extra, extra + bot.slots)), forms=forms
            )
        synthesiser = Synthesiser(bot, phrases, rng, scripted_share=scripted_share)
        yield from synthesiser.examples(_TURNS_PER_VARIANT)


def variant(domain: Domain, phrases: Phrasebook, rng: random.Random) -> BotProfile:
    """The domain as one owner might declare it: other labels, synonyms, examples and order."""
    slots = [_profile(name, slot, phrases, rng) for name, slot in domain.slots.items()]
    if rng.random() < 0.5:
        rng.shuffle(slots)
    return BotProfile(
        slots=slots,
        forms=[[slot.name for slot in slots]],
        scripts=[_script(line) for line in domain.turns.splitlines() if line.strip()]
        + [Script(user=(request,), asked_freely=True) for request in domain.requests[:2]],
        requests=domain.requests,
    )


def _profile(name: str, raw: _InventedSlot, phrases: Phrasebook, rng: random.Random) -> SlotProfile:
    wordings = raw.values if isinstance(raw.values, dict) else {}
    values = list(raw.values)
    known = values if wordings else rng.sample(values, len(values) * 3 // 4)
    synonyms = {w: value for value, ws in wordings.items() for w in ws if rng.random() < 0.4}
    if raw.type == "float":
        synonyms = {words: str(number) for words, number in phrases.number_words.items()}
    maker = ValueMaker(phrases, rng)
    examples = rng.sample(values, min(6, len(values))) or [maker.make(raw.holds) for _ in range(6)]
    cryptic = " ".join(word[: rng.randint(1, 3)] for word in name_words(name).split())
    slot = Slot(
        name=name,
        type=raw.type,
        label=rng.choices(("", rng.choice(raw.names), cryptic), (70, 25, 5))[0],
        description=rng.choice(raw.questions) if rng.random() < 0.9 else "",
        examples=tuple(examples) if raw.type != "bool" and rng.random() < 0.75 else (),
        values=tuple(known) if raw.type in ("categorical", "list") else (),
        synonyms=synonyms,
        free_text=raw.holds == FREE_TEXT,
    )
    own_sort = raw.holds in (OTHER, FREE_TEXT)
    return SlotProfile(
        slot=slot,
        kind=raw.holds,
        sort=(" ".join(sorted(values)) or name) if own_sort else f"{raw.type} {raw.holds}",
        names=raw.names,
        questions=raw.questions,
        mentions=raw.mentions,
        references=raw.references,
        agree=raw.agree,
        decline=raw.decline,
        values=values,
        wordings=wordings,
        range=raw.range,
    )


@cache
def _script(line: str) -> Script:
    """`ASKED :: [BOT >> ]USER[ :: SLOT=EFFECT; ...]`, as docs/training.md describes."""
    asked, said, *rest = (field.strip() for field in line.split("::"))
    bot, _, user = said.rpartition(">>")
    effects = (effect.split("=") for field in rest for effect in field.split(";") if effect.strip())
    return Script(
        user=_parts(user.strip()),
        bot=_parts(bot.strip()),
        asked=None if asked == "-" else asked,
        effects={name.strip(): effect.strip() for name, effect in effects},
    )


def _parts(text: str) -> tuple[str | Placeholder, ...]:
    pieces: list[Any] = re.split(r"\{([\w:]+)\}", text)
    return tuple(Placeholder(*p.split(":")) if i % 2 else p for i, p in enumerate(pieces) if p)
