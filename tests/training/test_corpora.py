"""The loaders, on the real corpora where they are at hand, and the scorer on worked examples."""

import shutil
import tarfile

import pytest

from rasa_stn4dst.core.layout import LayoutSettings
from stn4dst_training.corpora import load_corpus
from stn4dst_training.labels import label_all
from stn4dst_training.mentions import with_mentions
from stn4dst_training.metrics import Prediction, score, unseen_value_accuracy


def unpack(shared, name, folder):
    with tarfile.open(shared / "data" / f"{name}.tar.xz") as archive:
        archive.extractall(folder, [m for m in archive if "/train/" not in m.name])
    return folder / name


@pytest.mark.parametrize(
    ("dataset", "archive", "split", "n_dialogues", "n_slots", "most_unreachable"),
    [
        ("sim-m", "sim-M", "dev", 120, 5, 0.01),
        ("sim-r", "sim-R", "dev", 349, 9, 0.01),
        ("woz", "woz", "dev", 200, 3, 0.05),
        ("woz-de", "woz", "test", 400, 3, 0.25),
        ("woz-it", "woz", "train", 600, 3, 0.25),
        ("multiwoz", "multiwoz", "dev", 1000, 11, 0.15),
        ("multiwoz-all", "multiwoz", "test", 999, 30, 0.15),
    ],
)
def test_a_corpus_loads_and_pointers_reach_its_values(
    shared, tmp_path, vocabulary, dataset, archive, split, n_dialogues, n_slots, most_unreachable
):
    corpus = load_corpus(dataset, unpack(shared, archive, tmp_path), split)
    assert (len(corpus.dialogues), len(corpus.schema.slots)) == (n_dialogues, n_slots)
    examples = map(with_mentions, list(corpus.examples(1))[:500])
    items = list(label_all(examples, vocabulary, LayoutSettings(history=1)))
    assert sum(i.n_unreachable for i in items) <= most_unreachable * sum(i.n_changed for i in items)


def test_the_real_multiwoz_2_2_sample(shared, tmp_path):
    sample = unpack(shared, "multiwoz", tmp_path) / "official_2.2_sample"
    shutil.copytree(sample, tmp_path / "real" / "dev")
    shutil.copy(sample / "schema.json", tmp_path / "real")
    paper, whole = (
        load_corpus(name, tmp_path / "real", "dev") for name in ("multiwoz", "multiwoz-all")
    )
    assert (len(paper.schema.slots), len(whole.schema.slots), len(whole.dialogues)) == (11, 30, 10)
    turn = next(
        t for d in whole.dialogues for t in d.turns if "south end of the city" in t.user.text
    )
    assert turn.state == {"hotel-area": "south", "hotel-internet": "yes", "hotel-parking": "yes"}


def test_sgd_tracks_each_turns_services_and_hides_the_systems_acts(shared, tmp_path):
    corpus = load_corpus("sgd", unpack(shared, "sgd", tmp_path), "dev")
    turns = [turn for dialogue in corpus.dialogues for turn in dialogue.turns]
    assert len(corpus.dialogues) == 2098
    assert not any(turn.asked for turn in turns)
    assert {name.partition("-")[0] for name in turns[0].slots} == {"Restaurants_2"}
    assert turns[0].state["Restaurants_2-number_of_seats"] == 2


def turn(gold, predicted, **more):
    return Prediction(
        dialogue="d",
        turn=1,
        bot="",
        user="",
        slots=["food", "area"],
        gold=gold,
        predicted=predicted,
        **more,
    )


def test_a_later_synonym_does_not_excuse_a_wrong_first_slot():
    gold, also = {"food": "thai", "area": "centre"}, {"area": ["center"]}
    scores = score([turn(gold, {"food": "greek", "area": "center"}, also=also)])
    assert (scores.joint_goal_accuracy, scores.by_slot) == (0, {"food": 0, "area": 1})


def test_worked_example():
    turns = [
        turn({}, {}),
        turn({"food": "thai"}, {"food": "Thai"}),
        turn({"food": "thai"}, {"food": "thai", "area": "north"}),
        turn({"food": "cajun", "area": "north"}, {}),
    ]
    scores = score(turns)
    assert (scores.joint_goal_accuracy, scores.slot_accuracy) == (2 / 4, 5 / 8)
    assert unseen_value_accuracy(turns, {"area": ["North"]}) == 2 / 3
