"""The one shape that every source of dialogues is read into."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from rasa_stn4dst.core.schema import Schema
from rasa_stn4dst.core.state import NO_PREFERENCE, Situation, State


class Mention(Struct, frozen=True):
    """A slot's value in a text, whether or not the user chose it."""

    slot: str
    start: int
    end: int


class Utterance(Struct, frozen=True):
    text: str
    mentions: tuple[Mention, ...] = ()

    def __add__(self, other: "Utterance") -> "Utterance":
        offset = len(self.text)
        moved = (Mention(m.slot, m.start + offset, m.end + offset) for m in other.mentions)
        return Utterance(self.text + other.text, (*self.mentions, *moved))

    def replace(self, start: int, end: int, text: str) -> "Utterance":
        """Edit the text; a mention that covers the edit grows or shrinks with it."""
        growth = len(text) - (end - start)
        mentions = tuple(
            Mention(m.slot, m.start + growth * (m.start >= end), m.end + growth * (m.end >= end))
            for m in self.mentions
        )
        return Utterance(self.text[:start] + text + self.text[end:], mentions)


class Turn(Struct, frozen=True, kw_only=True):
    bot: Utterance
    user: Utterance
    state: State  # after the user's message
    before: State | None = None  # when it is not the previous turn's state
    asked: str | None = None
    form: str | None = None  # the active one, for replaying the turn in Rasa
    slots: tuple[str, ...] | None = None  # those in play, where a corpus says; all by default
    also: dict[str, list[str]] = {}  # other spellings that count as right


class Dialogue(Struct, frozen=True):
    id: str
    turns: list[Turn]


class Example(Struct, frozen=True, kw_only=True):
    """A turn with all that the model may see of its past."""

    schema: Schema
    before: State
    turn: Turn
    history: tuple[Turn, ...] = ()

    @property
    def situation(self) -> Situation:
        return Situation(
            state=self.before,
            bot=self.turn.bot.text,
            user=self.turn.user.text,
            asked=self.turn.asked,
            history=[(turn.bot.text, turn.user.text) for turn in self.history],
        )

    @property
    def utterances(self) -> list[Utterance]:
        return [said for turn in (*self.history, self.turn) for said in (turn.bot, turn.user)]


class Corpus(Struct, frozen=True):
    schema: Schema
    dialogues: list[Dialogue]

    def examples(self, n_history: int) -> Iterator[Example]:
        for dialogue in self.dialogues:
            state: State = {}
            for index, turn in enumerate(dialogue.turns):
                history = tuple(dialogue.turns[max(0, index - n_history) : index])
                before = state if turn.before is None else turn.before
                yield Example(schema=self.schema, before=before, turn=turn, history=history)
                state = turn.state


def seen_values(examples: Iterable[Example]) -> dict[str, list[str]]:
    """The distinct text values of each slot."""
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for example in examples:
        for name, value in example.turn.state.items():
            if isinstance(value, str) and value != NO_PREFERENCE:
                values[name][value] = None
    return {name: list(found) for name, found in values.items()}
