"""Fitting and calibrating a model for one bot."""

import random
from pathlib import Path

from msgspec.structs import replace
from rich.table import Table

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.decoding import Thresholds
from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.core.folder import check_replaceable
from stn4dst_training.bot_data import BotData
from stn4dst_training.calibration import Trial, calibrate, precision_and_recall, run_trials
from stn4dst_training.project import Project
from stn4dst_training.publishing import publishing
from stn4dst_training.recipe import Recipe
from stn4dst_training.synthesis.profile import BotProfile
from stn4dst_training.training_run import TrainingRun, checkpoint_path
from stn4dst_training.weights import is_tracker

# An encoder that has never tracked a state in this language needs more, and in all its layers.
_UNTAUGHT_ENCODER_TURNS = 6
_UNTAUGHT_ENCODER_RATE = 2


def train_on_project(
    project: Project,
    recipe: Recipe,
    out: Path,
    phrases: Path | None = None,
    start: Path | None = None,
) -> None:
    if not recipe.synthetic_turns:
        raise SettingsError(
            "A recipe for a Rasa project needs `extends: bot`, or `synthetic_turns`."
        )
    check_replaceable(out)
    data = BotData(project, phrases, recipe.layout.slots_per_pass)
    source = str(start or recipe.encoder_for(data.schema.language))
    n_turns = (
        recipe.synthetic_turns * max(1, len(project.slots) / recipe.layout.slots_per_pass) ** 0.5
    )
    if not is_tracker(source):
        n_turns *= _UNTAUGHT_ENCODER_TURNS
        recipe = replace(
            recipe, learning_rate=recipe.learning_rate * _UNTAUGHT_ENCODER_RATE, frozen_layers=0
        )
    run = TrainingRun(recipe, data.schema, source)
    checkpoint = checkpoint_path(out, project, recipe)
    run.fit(lambda rng: data.examples(int(n_turns), rng), checkpoint=checkpoint)
    if not run.accelerator.is_main_process:
        return
    with publishing(run, out) as (tracker, facts):
        n_trials = recipe.synthetic_turns // 3
        trials = run_trials(
            tracker, data.synthesised(n_trials, random.Random("trials"), held_out=True)
        )
        run.manifest.thresholds = thresholds = calibrate(trials)
        precision, recall = precision_and_recall(trials, thresholds)
        facts["Data"] = (
            f"turns synthesised from a Rasa project, and {len(project.dialogues)} written dialogues"
        )
        facts["On held-out synthetic phrasings"] = f"precision {precision}, recall {recall}"
    checkpoint.unlink()
    console.print(_learned(project, data.profile, trials, thresholds))


def _learned(
    project: Project, bot: BotProfile, trials: list[Trial], thresholds: Thresholds
) -> Table:
    table = Table(
        *("slot", "type", "holds", "own values", "precision", "recall"),
        title="The slot filler, on synthetic phrasings that it was not trained on",
        caption=f"It writes from confidence {thresholds.write}, and keeps from {thresholds.keep}.",
    )
    for entry, slot in zip(project.slots, bot.slots, strict=True):
        if not entry.managed:
            continue
        own = [trial for trial in trials if trial.decision.slot == slot.name]
        n_values = str(len(slot.slot.values or slot.values))
        table.add_row(
            slot.name, slot.slot.type, slot.kind, n_values, *precision_and_recall(own, thresholds)
        )
    return table
