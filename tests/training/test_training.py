"""Training, export and evaluation, end to end on a toy corpus."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pytest
import torch

from benchmarks.processes import free_port
from rasa_stn4dst import Tracker
from rasa_stn4dst.core.folder import read_manifest
from stn4dst_training import fitting
from stn4dst_training.corpora import load_corpus
from stn4dst_training.corpus_training import CorpusData, train_on_corpus
from stn4dst_training.recipe import load_recipe
from stn4dst_training.training_run import TrainingRun
from stn4dst_training.weights import load_network
from tests import toys
from tests.toys import stn4dst


def test_the_default_recipe_learns_and_evaluate_prints_one_object(
    toy_model, toy_corpus, tmp_path, capsys
):
    saved = tmp_path / "turns.jsonl"
    arguments = ("--dataset", "sim-m", "--data", toy_corpus, "--json", "--predictions", saved)
    code, output, _ = stn4dst(capsys, "evaluate", toy_model, *arguments)
    scores = json.loads(output)
    assert (code, scores["unreachable_values"]) == (0, 0)
    assert (
        min(scores[f"{name}_accuracy"] for name in ("joint_goal", "slot", "tagging", "position"))
        > 0.9
    )
    assert len(saved.read_text().splitlines()) == scores["n_turns"] == 45


def test_the_paper_recipe_learns_through_the_command_line(
    tiny_encoder, toy_corpus, tmp_path, capsys
):
    recipe = tmp_path / "quick.yml"
    recipe.write_text("extends: paper\nepochs: 12\nlearning_rate: 4e-3\nvalue_dropout: 0.1\n")
    data = ("--dataset", "sim-m", "--data", toy_corpus)
    assert (
        stn4dst(
            capsys,
            "train",
            *data,
            "--out",
            tmp_path / "m",
            "--recipe",
            recipe,
            "--encoder",
            tiny_encoder,
        )[0]
        == 0
    )
    assert (
        json.loads(stn4dst(capsys, "evaluate", tmp_path / "m", *data, "--json")[1])[
            "joint_goal_accuracy"
        ]
        > 0.9
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m", "quick.yml"]


def test_the_onnx_tracker_decides_as_the_torch_model_does(toy_model, toy_corpus):
    network, vocabulary = load_network(toy_model)
    trackers = Tracker.load(toy_model), Tracker(read_manifest(toy_model), vocabulary, network.score)
    for example in load_corpus("sim-m", toy_corpus, "test").examples(1):
        turn = example.situation
        int8, full = (
            t.update(turn.state, turn.bot, turn.user, history=turn.history) for t in trackers
        )
        assert int8.state == full.state
        assert [d.confidence for d in int8.decisions] == pytest.approx(
            [d.confidence for d in full.decisions], abs=0.05
        )


def test_an_interrupted_run_resumes_to_the_very_same_model(tiny_encoder, toy_corpus, tmp_path):
    recipe = toys.recipe(tiny_encoder, epochs=2, dropout=0.1, value_swap=0.5)
    train_on_corpus("sim-m", toy_corpus, tmp_path / "straight", recipe)
    step, calls = fitting._step, iter(range(100))

    def interrupted(*arguments):
        if next(calls) == 30:
            raise KeyboardInterrupt
        return step(*arguments)

    with (
        patch.object(fitting, "_step", interrupted),
        patch.object(fitting, "_CHECKPOINT_SECONDS", 0),
    ):
        with pytest.raises(KeyboardInterrupt):
            train_on_corpus("sim-m", toy_corpus, tmp_path / "resumed", recipe)
        train_on_corpus("sim-m", toy_corpus, tmp_path / "resumed", recipe)
    assert next(calls) == 2 * 23 + 1  # no step was taken twice
    straight, resumed = (
        read_manifest(tmp_path / name).checksums for name in ("straight", "resumed")
    )
    assert straight["model.safetensors"] == resumed["model.safetensors"]


def test_the_tagging_weight_multiplies_the_tagging_loss_alone(tiny_encoder, toy_corpus):
    losses = []
    for weight in (1, 2, 5):
        recipe = toys.recipe(
            tiny_encoder, "paper", epochs=1, batch_size=1000, dropout=0.0, tagging_weight=weight
        )
        data = CorpusData("sim-m", toy_corpus, recipe)
        run = TrainingRun(recipe, data.schema)
        run.network.register_forward_hook(lambda _, __, loss: losses.append(loss.item()))
        run.fit(data.examples)
    once, twice, five_times = losses
    tagging = twice - once
    assert five_times == pytest.approx(once + 4 * tagging, rel=1e-4)
    assert 0.1 < tagging < once - 0.1


def test_training_stops_when_dev_stalls_and_keeps_the_best_weights(tiny_encoder):
    model, scores, weights = torch.nn.Linear(1, 1), iter([0.1, 0.9, 0.5, 0.4, 1.0]), []
    model.forward = lambda batch: model.weight.sum()

    def dev_score():
        weights.append(model.weight.item())
        return next(scores)

    task = fitting.Task(
        model=model, items=lambda _: ["a"], collate=lambda _: {}, dev_score=dev_score
    )
    progress = fitting.fit(
        task, toys.recipe(tiny_encoder, epochs=9, patience=2), fitting.make_accelerator()
    )
    assert (progress.epoch, model.weight.item()) == (4, weights[1])


def test_without_patience_only_the_last_epoch_is_scored_and_kept(tiny_encoder):
    model, weights = torch.nn.Linear(1, 1), []
    model.forward = lambda batch: model.weight.sum()

    def dev_score():
        weights.append(model.weight.item())
        return 0.5

    task = fitting.Task(
        model=model, items=lambda _: ["a"], collate=lambda _: {}, dev_score=dev_score
    )
    progress = fitting.fit(task, toys.recipe(tiny_encoder, epochs=9), fitting.make_accelerator())
    assert (progress.epoch, progress.best_score, weights) == (9, 0.5, [model.weight.item()])


def test_two_processes_see_each_example_once_and_resume_after_a_kill(
    tiny_encoder, toy_corpus, tmp_path
):
    script = Path(__file__).with_name("two_processes.py")
    launch = [
        sys.executable,
        "-m",
        "accelerate.commands.launch",
        "--multi_gpu",
        "--num_processes",
        "2",
    ]

    def train(*arguments):
        command = [
            *launch,
            "--main_process_port",
            free_port(),
            script,
            tiny_encoder,
            toy_corpus,
            *arguments,
        ]
        return subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)

    assert train("kill").returncode != 0
    assert not (tmp_path / "model").exists()
    finished = train()
    assert "Resuming in epoch 2" in finished.stderr, finished.stderr[-3000:]
    assert finished.stderr.count("Wrote model") == 1
    seen = [(tmp_path / f"seen-{rank}").read_text().split() for rank in (0, 1)]
    assert Counter(seen[0] + seen[1]) == {f"{epoch}/{i}": 1 for epoch in (0, 1) for i in range(360)}
    assert len(seen[0]) == len(seen[1])
    assert Tracker.load(tmp_path / "model").schema.by_name.keys() == {"date", "movie"}


def _truncate(folder):
    (folder / "train.json").write_text((folder / "train.json").read_text()[:500])


def _drop_state(folder):
    dialogues = json.loads((folder / "dev.json").read_text())
    del dialogues[2]["turns"][1]["dialogue_state"]
    (folder / "dev.json").write_text(json.dumps(dialogues))


@pytest.mark.parametrize(
    ("damage", "arguments", "message"),
    [
        (_truncate, (), "train.json: Input data was truncated"),
        (
            _drop_state,
            (),
            "dev.json: Object missing required field `dialogue_state` - at `$[2].turns[1]`",
        ),
        (shutil.rmtree, (), "does not exist"),
        (id, ("--dataset", "sim_m"), "Did you mean 'sim-m'?"),
        (id, ("--recipe", "papr"), "Did you mean 'paper'?"),
        (id, ("--epochs", "0"), "Expected `int` >= 1"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_the_model(
    toy_model, toy_corpus, tmp_path, capsys, damage, arguments, message
):
    out, data = (
        shutil.copytree(toy_model, tmp_path / "m"),
        shutil.copytree(toy_corpus, tmp_path / "d"),
    )
    damage(data)
    code, _, errors = stn4dst(
        capsys, "train", "--dataset", "sim-m", "--data", data, "--out", out, *arguments
    )
    assert (code, errors.count("\n")) == (1, 1)
    assert message in errors
    assert read_manifest(out) == read_manifest(toy_model)


def test_a_folder_of_other_things_is_not_replaced(toy_corpus, capsys):
    code, _, errors = stn4dst(
        capsys, "train", "--dataset", "sim-m", "--data", toy_corpus, "--out", toy_corpus
    )
    assert code == 1
    assert "no part of a model" in errors


def test_known_values_are_the_usual_ones_and_are_off_by_default(toy_corpus):
    def movies(**settings):
        data = CorpusData("sim-m", toy_corpus, load_recipe("default", **settings))
        return set(data.schema.by_name["movie"].values)

    assert (movies(), movies(known_values=True)) == (set(), set(toys.MOVIES))
    assert load_recipe("default", "multiwoz-all").known_values


def test_the_paper_recipe_has_each_corpus_published_settings():
    sim_m, woz = load_recipe("paper", "sim-m"), load_recipe("paper", "woz")
    assert (sim_m.value_dropout, sim_m.layout.max_tokens, sim_m.learning_rate) == (0.4, 128, 4e-5)
    assert (woz.value_dropout, woz.layout.max_tokens, woz.layout.enriched) == (0, 150, False)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no GPU.")
def test_a_gpu_is_used_when_present(toy_model):
    assert fitting.make_accelerator().device.type == "cuda"
