"""One synthetic turn while it is being built: the state, the question, and values to say."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from rstr import Rstr

from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import as_items, as_text, read_span
from stn4dst_training.dialogues import Mention, Utterance
from stn4dst_training.mentions import has_item
from stn4dst_training.synthesis.generators import ValueMaker
from stn4dst_training.synthesis.noise import misspell
from stn4dst_training.synthesis.phrasebook import Phrasebook, fill
from stn4dst_training.synthesis.profile import FREE_TEXT, OTHER, BotProfile, SlotProfile

T = TypeVar("T")
SCALARS = ("text", "float", "categorical")
SPOKEN = (*SCALARS, "list")
_DEFAULT_RANGES = {"count": (1, 30), "money": (5, 5000)}


class UnplayableError(Exception):
    """This bot or language lacks what the skill needs. Another skill is tried."""


class Value(NamedTuple):
    said: Utterance
    value: Any


class Scene:
    def __init__(
        self, bot: BotProfile, phrases: Phrasebook, maker: ValueMaker, rng: random.Random
    ) -> None:
        self.bot, self.phrases, self.maker, self.rng = bot, phrases, maker, rng
        self.slots = {slot.name: slot for slot in bot.slots}
        form = rng.choices(bot.forms, [len(names) for names in bot.forms])[0]
        self.form = [self.slots[name] for name in form]
        self.before: State = {}
        self.changes: State = {}
        self.asked: SlotProfile | None = None
        self.bot_says: Utterance | None = None
        self.takes_fillers = True
        self.unlabelled: tuple[str, ...] = ()
        self._used: dict[str, list[Any]] = {}

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Iterable[T]) -> T:
        if not (choices := list(options)):
            raise UnplayableError
        return self.rng.choice(choices)

    def slot(
        self, types: Sequence[str] = (), where: Callable[[SlotProfile], object] = bool
    ) -> SlotProfile:
        """A slot of the form that the turn has not yet asked for or changed."""
        return self.pick(
            slot
            for slot in self.form
            if (not types or slot.type in types)
            and slot is not self.asked
            and slot.name not in self.changes
            and where(slot)
        )

    def ask(self, slot: SlotProfile | None) -> None:
        """Set the question, and a state that could have led to it."""
        self.asked = slot
        form = self.form if slot is None or slot in self.form else [slot]
        n_answered = form.index(slot) if slot else self.rng.choice((0, 0, len(form)))
        share = self.rng.choice((1.0, 1.0, 0.7, 0.3))
        filled = [s for s in form[:n_answered] if self.chance(share)]
        filled += [s for s in form[n_answered:] if self.chance(0.07)]
        if self.chance(0.3):
            filled += [self.slots[name] for name in self.rng.choice(self.bot.forms)]
        for other in filled:
            if other is not slot and self.chance(0.04):
                self.before[other.name] = NO_PREFERENCE
            elif other is not slot:
                self.held(other)

    def ask_for(self, types: Sequence[str] = ()) -> SlotProfile:
        slot = self.slot(types)
        self.ask(slot)
        return slot

    def ask_anything(self, idle_share: float = 0.25) -> None:
        self.ask(None if self.chance(idle_share) or len(self.form) == 1 else self.slot())

    def held(self, slot: SlotProfile) -> Any:
        """The slot's value before the turn; an empty one gets a value."""
        if self.before.get(slot.name) in (None, NO_PREFERENCE):
            if slot.type == "bool":
                self.before[slot.name] = self.chance(0.5)
            elif slot.type == "list":
                items = [self.fresh(slot).value for _ in range(self.rng.randint(1, 3))]
                self.before[slot.name] = items
            else:
                self.before[slot.name] = self.fresh(slot).value
        return self.before[slot.name]

    def empty(self, slots: Iterable[SlotProfile]) -> None:
        for slot in slots:
            self.before.pop(slot.name, None)

    def siblings(self, slot: SlotProfile) -> list[SlotProfile]:
        return [other for other in self.bot.slots if other.sort == slot.sort and other is not slot]

    def fresh(self, slot: SlotProfile, wording: str | None = None) -> Value:
        """A value that this turn has not yet used for the slot."""
        used = self._used.setdefault(slot.name, [])
        for _ in range(8):
            text, value = self._make(slot, wording)
            if value is not None and not has_item(used, value):
                used.append(value)
                return Value(_marked(slot, text), value)
            wording = None
        raise UnplayableError

    def old(self, slot: SlotProfile) -> Value:
        """The present value (for a list, one item) as someone would say it."""
        value = self.pick(as_items(self.held(slot)))
        if slot.type == "float":
            return Value(_marked(slot, self.maker.number_wording(value)), value)
        return Value(_marked(slot, as_text(value)), value)

    def choose(self, slot: SlotProfile) -> Utterance:
        """The user gives the slot a new value, or a list new items."""
        n_values = self.rng.choice((1, 1, 2, 2, 3)) if slot.type == "list" else 1
        return self.listed([self.take(slot, self.fresh(slot)) for _ in range(n_values)])

    def take(self, slot: SlotProfile, chosen: Value) -> Utterance:
        is_list = slot.type == "list"
        self.changes[slot.name] = [*self._items(slot), chosen.value] if is_list else chosen.value
        return chosen.said

    def drop(self, slot: SlotProfile) -> Utterance:
        self.held(slot)
        item = self.pick(i for i in self._items(slot) if has_item(self.before[slot.name], i))
        self.changes[slot.name] = [other for other in self._items(slot) if other != item] or None
        return _marked(slot, item)

    def listed(self, parts: Sequence[Utterance]) -> Utterance:
        last = self.rng.choice((f" {self.phrases.conjunction} ",) * 3 + (", ", ", ", " + "))
        result = parts[0]
        for index, part in enumerate(parts[1:], 2):
            result += Utterance(last if index == len(parts) else ", ") + part
        return result

    def name_of(self, slot: SlotProfile) -> Utterance:
        """A name of the slot; or of its kind, where no other slot in play has that kind."""
        nouns = self.phrases.kind(slot.kind).nouns[:1]
        rivals = (o for o in self.siblings(slot) if o in self.form or o.name in self.before)
        return Utterance(self.rng.choice(slot.names * 2 + ([] if any(rivals) else nouns)))

    def mention(self, slot: SlotProfile, value: Utterance) -> Utterance:
        """A clause that gives the value, and makes plain which slot is meant."""
        if slot.mentions and self.chance(0.75):
            return fill(self.rng.choice(slot.mentions), self.rng, {"": value})
        return self.user("mention", name=self.name_of(slot), value=value)

    def user(self, key: str, **parts: Utterance) -> Utterance:
        return self.phrase(self.phrases.user.get(key, []), **parts)

    def says(self, key: str, **parts: Utterance) -> Utterance:
        return self.phrase(self.phrases.bot.get(key, []), **parts)

    def phrase(self, options: Sequence[str], **parts: Utterance) -> Utterance:
        return fill(self.pick(options), self.rng, parts)

    def _items(self, slot: SlotProfile) -> list[Any]:
        return as_items((self.before | self.changes).get(slot.name))

    def _make(self, slot: SlotProfile, wording: str | None) -> tuple[str, Any]:
        if wording is None and slot.wordings and (slot.type != "list" or self.chance(0.85)):
            value = self.rng.choice(list(slot.wordings))
            others = slot.wordings[value]
            wording = self.rng.choice(others) if others and self.chance(0.35) else value
            wording = misspell(wording, self.rng) if self.chance(0.06) else wording
            if slot.type == "categorical":
                return wording, value
        wording = wording or self._wording(slot)
        return wording, read_span(slot.slot, wording, self.bot.language)

    def _wording(self, slot: SlotProfile) -> str:
        if slot.type == "float":
            return self._number(slot)
        own_share = 0.8 if slot.kind == OTHER else 0.5 if slot.kind == FREE_TEXT else 0.3
        if slot.values and (self.chance(own_share) or not self.phrases.kinds):
            return self.rng.choice(slot.values)
        if slot.regexes and self.chance(0.7):
            return str(Rstr(self.rng).xeger(self.rng.choice(slot.regexes))).strip()
        if slot.kind == OTHER and slot.values and self.chance(0.6):
            words = self.rng.choice(slot.values).split()
            kept = self.rng.randrange(len(words) + 1)
            return " ".join([self.maker.words().split()[0], *words[kept:]])
        return self.maker.make(slot.kind)

    def _number(self, slot: SlotProfile) -> str:
        spare = list(self.phrases.number_words)
        if slot.kind == "count" and spare and self.chance(0.06):
            return self.rng.choice([word for word in spare if len(word) > 1])
        low, high = slot.range or _DEFAULT_RANGES.get(slot.kind, (1, 500))
        number = low + (high - low) * self.rng.random() ** 2  # small numbers are the usual ones
        if high - low <= 1 or (slot.kind != "count" and self.chance(0.12)):
            return f"{number:.{self.rng.choice((1, 2))}f}"
        rounded = round(number, -1 if number > 100 and self.chance(0.6) else 0)
        return self.maker.number_wording(int(rounded))


def _marked(slot: SlotProfile, text: str) -> Utterance:
    return Utterance(text, (Mention(slot.name, 0, len(text)),))
