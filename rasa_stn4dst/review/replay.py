"""Replaying dialogues through the real Agent, with the filler and without it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from rasa_stn4dst.core.console import progress_bar
from rasa_stn4dst.core.documents import read_yaml
from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.core.state import NO_PREFERENCE, State
from rasa_stn4dst.core.values import read_copy, same_value
from rasa_stn4dst.plugin.arbiter import Verdict, leave_to_stock
from rasa_stn4dst.plugin.bot import Bot
from rasa_stn4dst.plugin.conversation import RasaTurn
from rasa_stn4dst.plugin.filler import Filler
from rasa_stn4dst.plugin.story_tests import read_test_stories
from stn4dst_training.corpora.dialogue_files import changes, dialogue_paths, read_dialogues
from stn4dst_training.dialogues import Dialogue, Turn


class Attempt(Struct):
    """One turn, by one of the two pipelines."""

    state: State  # from the true previous state
    wrong: list[str]  # slots
    jointly_right: bool  # from its own previous state


class ReplayedTurn(Struct, kw_only=True):
    bot: str
    user: str
    slots: list[str]
    before: State
    expected: State
    filler: Attempt
    stock: Attempt


class ReplayedDialogue(Struct):
    name: str
    turns: list[ReplayedTurn]


class _NoFiller(Filler):
    def settle(self, turn: RasaTurn) -> Verdict:
        return leave_to_stock(self.plan, turn)


def read_tests(places: Sequence[Path], bot: Bot) -> list[Dialogue]:
    dialogues = []
    for path in (path for place in places for path in dialogue_paths(place)):
        content = read_yaml(path, as_text=True)
        keys = set(content) if isinstance(content, dict) else set()
        if "stories" in keys:
            dialogues += read_test_stories(path, bot.agent.domain, bot.plan)
        elif keys.isdisjoint(("nlu", "rules", "responses")):
            dialogues += read_dialogues(path, bot.schema)
    if not any(dialogue.turns for dialogue in dialogues):
        named = ", ".join(map(str, places))
        raise DataError(f"There are no dialogue files, or test stories with user text, in {named}.")
    for dialogue in dialogues:
        for form in {turn.form for turn in dialogue.turns} - {None, *bot.plan.forms}:
            raise DataError(f"{dialogue.id}: the domain has no form '{form}'.")
    return dialogues


def replay(bot: Bot, dialogues: list[Dialogue]) -> Iterator[ReplayedDialogue]:
    with progress_bar() as bar:
        for dialogue in bar.track(dialogues, description="Replaying"):
            with_filler = list(_attempts(bot, bot.filler, dialogue))
            stock = list(_attempts(bot, _NoFiller(bot.plan, bot.filler.tracker), dialogue))
            turns = [
                ReplayedTurn(
                    bot=turn.bot.text,
                    user=turn.user.text,
                    slots=_scored(bot, turn),
                    before=turn.before or {},
                    expected=_expected(bot, turn),
                    filler=ours,
                    stock=theirs,
                )
                for turn, ours, theirs in zip(dialogue.turns, with_filler, stock, strict=True)
            ]
            yield ReplayedDialogue(dialogue.id, turns)


def _attempts(bot: Bot, filler: Filler, dialogue: Dialogue) -> Iterator[Attempt]:
    bot.use(filler)
    true: State = {}
    own: State = {}
    for turn in dialogue.turns:
        before = turn.before or {}
        own = own | changes(true, before)
        state = _play(bot, turn, before)
        own = _play(bot, turn, own) if changes(before, own) else state
        true = turn.state
        # Where the file does not know the answer, the next turn goes on from the file's state.
        own = own | {name: true.get(name) for name in own | true if name not in _scored(bot, turn)}
        yield Attempt(state, _wrong(bot, turn, state), jointly_right=not _wrong(bot, turn, own))


def _play(bot: Bot, turn: Turn, state: State) -> State:
    bot.begin("replay", turn.bot.text, turn.form, turn.asked)
    return bot.say("replay", turn.user.text, state).state


def _scored(bot: Bot, turn: Turn) -> list[str]:
    """Custom actions do not run, so only the slots that the filler manages can be judged."""
    return [slot.name for slot in bot.plan.managed if turn.slots is None or slot.name in turn.slots]


def _expected(bot: Bot, turn: Turn) -> State:
    """`dontcare` stands for whatever the owner's `no_preference` writes."""
    expected = dict(turn.state)
    for name, value in turn.state.items():
        if value == NO_PREFERENCE:
            expected[name] = bot.plan.slots[name].no_preference
            if expected[name] is None:
                expected[name] = (turn.before or {}).get(name)
    return expected


def _wrong(bot: Bot, turn: Turn, state: State) -> list[str]:
    """Stock Rasa's "two" for 2 counts as right."""
    expected = _expected(bot, turn)

    def is_right(name: str) -> bool:
        got, wanted = state.get(name), expected.get(name)
        typed = read_copy(bot.schema.by_name[name], got, bot.schema.language)
        return same_value(got, wanted) or (typed is not None and same_value(typed, wanted))

    return [name for name in _scored(bot, turn) if not is_right(name)]
