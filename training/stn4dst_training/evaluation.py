"""Running a tracker over a corpus: on its own previous state, with text as the only input."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from rasa_stn4dst.core.errors import DataError, MessageTooLongError
from rasa_stn4dst.core.files import replacing
from rasa_stn4dst.core.state import State
from rasa_stn4dst.core.tracker import Tracker
from stn4dst_training.corpora import load_corpus
from stn4dst_training.corpora.dialogue_files import changes
from stn4dst_training.dialogues import Corpus, seen_values
from stn4dst_training.labels import label
from stn4dst_training.mentions import with_mentions
from stn4dst_training.metrics import Prediction, Scores, score, share, unseen_value_accuracy


def predict(tracker: Tracker, corpus: Corpus) -> Iterator[Prediction]:
    for dialogue in corpus.dialogues:
        state: State = {}
        gold: State = {}
        history: list[tuple[str, str]] = []
        for number, turn in enumerate(dialogue.turns, 1):
            if turn.before is not None:  # the bot's own actions changed these
                state = {
                    k: v for k, v in (state | changes(gold, turn.before)).items() if v is not None
                }
            bot, user, gold = turn.bot.text, turn.user.text, turn.state
            # As in a bot, the state then stays, and the turn is scored as it stands.
            with suppress(MessageTooLongError):
                state = tracker.update(
                    state, bot, user, asked=turn.asked, history=history, only=turn.slots
                ).state
            history.append((bot, user))
            yield Prediction(
                dialogue=dialogue.id,
                turn=number,
                bot=bot,
                user=user,
                slots=list(turn.slots or corpus.schema.by_name),
                gold=gold,
                predicted=state,
                also=turn.also,
            )


def joint_goal_accuracy(tracker: Tracker, corpus: Corpus) -> float:
    return score(list(predict(tracker, corpus))).joint_goal_accuracy


def evaluate(
    tracker: Tracker, dataset: str, folder: Path, split: str, predictions_file: Path | None = None
) -> Scores:
    corpus = load_corpus(dataset, folder, split)
    trained_on = set(tracker.schema.by_name)
    if dataset == "sgd":  # its dev split has services of its own
        tracker = tracker.with_schema(corpus.schema)
    tracker.schema.check_names(corpus.schema.by_name)
    predictions = list(predict(tracker, corpus))
    scores = score(predictions)
    _add_head_scores(scores, tracker, msgspec.structs.replace(corpus, schema=tracker.schema))
    try:
        seen = seen_values(load_corpus(dataset, folder, "train").examples(0))
        scores.unseen_value_accuracy = unseen_value_accuracy(predictions, seen)
    except DataError:
        pass  # without the train split, nothing says which values are unseen
    if dataset == "sgd":
        for group, is_seen in (("seen services", True), ("unseen services", False)):
            if part := [p for p in predictions if trained_on.issuperset(p.slots) == is_seen]:
                scores.joint_by_group[group] = score(part).joint_goal_accuracy
    if predictions_file:
        with replacing(predictions_file) as staged:
            staged.write_bytes(msgspec.json.Encoder().encode_lines(predictions))
    return scores


def _add_head_scores(scores: Scores, tracker: Tracker, corpus: Corpus) -> None:
    """Each head alone, given the true previous state: turns tagged right, and pointers right."""
    tagged, pointed, n_changed, n_unreachable = [], [], 0, 0
    for example in map(with_mentions, corpus.examples(tracker.manifest.layout.history)):
        try:
            passes = list(tracker.decode(example.situation, example.turn.slots))
        except MessageTooLongError:
            continue
        for model_input, decoder in passes:
            labelled, words = label(example, model_input, every_target=True), model_input.words
            wanted = {
                (model_input.slots[span.row].name, words[span.first].start, words[span.last].end)
                for span in labelled.spans
            }
            tagged.append(wanted == {(t.slot, t.span.start, t.span.end) for t in decoder.tags()})
            landed = decoder.positions.argmax(axis=1)
            pointed += [at in right for at, right in zip(landed, labelled.targets, strict=True)]
            n_changed += labelled.n_changed
            n_unreachable += labelled.n_unreachable
    scores.tagging_accuracy, scores.position_accuracy = share(tagged), share(pointed)
    scores.unreachable_values = n_unreachable / n_changed if n_changed else None
