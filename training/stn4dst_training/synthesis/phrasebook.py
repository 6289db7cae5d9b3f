"""A language's phrases (docs/training.md), and how one is filled in."""

import random
import re
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rasa_stn4dst.core.documents import convert, read_yaml
from rasa_stn4dst.core.errors import DataError, unknown_name
from stn4dst_training.dialogues import Utterance

_FOLDER = Path(__file__).parent / "phrases"
_ALTERNATIVES = re.compile(r"\(([^()]*\|[^()]*)\)")
PLACEHOLDER = re.compile(r"\{(\w*)\}")
T = TypeVar("T")


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """How people speak of one kind of value: a date, a name, an amount."""

    keywords: list[str] = []
    nouns: list[str] = []
    answers: list[str] = []
    asides: list[str] = []
    any: list[str] = []
    same: list[str] = []
    values: list[str] = []


class Phrasebook(Struct, frozen=True, forbid_unknown_fields=True):
    locale: str = "en_US"
    definite_article: str = ""
    conjunction: str = ","
    function_words: list[str] = []
    prepositions: list[str] = []
    weekdays: list[str] = []
    months: list[str] = []
    ordinals: list[str] = []
    number_words: dict[str, int] = {}
    implied_counts: dict[int, list[str]] = {}
    bot: dict[str, list[str]] = {}
    user: dict[str, list[str]] = {}
    kinds: dict[str, Kind] = {}

    def kind(self, name: str) -> Kind:
        return self.kinds.get(name, Kind())

    def part(self, *, held_out: bool) -> "Phrasebook":
        return replace(
            self,
            bot={key: part_of(phrases, held_out=held_out) for key, phrases in self.bot.items()},
            user={key: part_of(phrases, held_out=held_out) for key, phrases in self.user.items()},
        )


def part_of(items: list[T], *, held_out: bool) -> list[T]:
    """Every eighth item is for calibration, and no training (the starter's included) sees it.

    A list too short to spare any serves both sides.
    """
    if len(items) < 16:
        return items
    return [item for index, item in enumerate(items) if (index % 8 == 7) == held_out]


def load_phrasebook(language: str, path: Path | None = None) -> Phrasebook | None:
    """The owner's file, or else the built-in one; None if the language has neither."""
    if path is None:
        return _built_in(language)
    book = convert(read_yaml(path, as_text=True), Phrasebook, path)
    _check(book, path)
    return book


@cache
def _built_in(language: str) -> Phrasebook | None:
    path = _FOLDER / f"{language}.yml"
    return convert(read_yaml(path, as_text=True), Phrasebook, path) if path.is_file() else None


def _check(book: Phrasebook, path: Path) -> None:
    """A phrase file has the English one's keys and placeholders, or fewer."""
    from faker.config import AVAILABLE_LOCALES

    model = _built_in("en") or Phrasebook()
    if book.locale not in AVAILABLE_LOCALES:
        raise DataError(f"{path}: {unknown_name('locale', book.locale, AVAILABLE_LOCALES)}")
    patterns = " ".join(value for kind in book.kinds.values() for value in kind.values)
    for field, words in (("{weekday", "weekdays"), ("{mon", "months"), ("{nth", "ordinals")):
        if field in patterns and not getattr(book, words):
            raise DataError(f"{path}: its values need the list `{words}`.")
    for kind in set(book.kinds) - set(model.kinds):
        raise DataError(f"{path}, kinds: {unknown_name('kind', kind, model.kinds)}")
    for section, own, known in (("bot", book.bot, model.bot), ("user", book.user, model.user)):
        for key, phrases in own.items():
            if key not in known:
                raise DataError(f"{path}, {section}: {unknown_name('key', key, known)}")
            used = [set(PLACEHOLDER.findall(phrase)) for phrase in known[key]]
            needed, allowed = set.intersection(*used), set.union(*used)
            for phrase in phrases:
                if not needed <= set(PLACEHOLDER.findall(phrase)) <= allowed:
                    names = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "no placeholder"
                    raise DataError(f"{path}, {section}.{key}: '{phrase}' should have {names}.")


def choose_alternatives(phrase: str, rng: random.Random) -> str:
    return _ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), phrase)


def fill(phrase: str, rng: random.Random, parts: dict[str, Utterance]) -> Utterance:
    """Put `parts` in for their placeholders. Any other braces are text."""
    chosen = re.sub(" {2,}", " ", choose_alternatives(phrase, rng))
    result = Utterance("")
    for index, piece in enumerate(PLACEHOLDER.split(chosen)):
        result += parts.get(piece, Utterance(f"{{{piece}}}")) if index % 2 else Utterance(piece)
    return result
