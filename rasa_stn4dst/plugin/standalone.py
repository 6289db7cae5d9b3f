"""`stn4dst train --rasa-project`: what `rasa train` does for the filler, on its own."""

import random
from pathlib import Path
from typing import Any

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.files import write_text
from rasa_stn4dst.plugin.files import ProjectFiles, reading_with_rasa
from rasa_stn4dst.plugin.training import bot_recipe, prepare, print_left_to_rasa
from stn4dst_training.bot_data import BotData
from stn4dst_training.bot_training import train_on_project
from stn4dst_training.corpora.dialogue_files import as_written, dialogues_yaml
from stn4dst_training.dialogues import Dialogue


def train_project(
    files: ProjectFiles,
    out: Path,
    recipe_name: str | None,
    overrides: dict[str, Any],
    dialogues_file: Path | None,
) -> None:
    importer, options = files.importer, files.options
    with reading_with_rasa():
        sources = importer.get_domain(), importer.get_nlu_data(), importer.get_stories()
        plan, project = prepare(*sources, files.language, options, files.root)
    recipe = bot_recipe(options, recipe_name, files.root, **overrides)
    phrases = files.root / options.phrases if options.phrases else None
    if dialogues_file:
        data = BotData(project, phrases, recipe.layout.slots_per_pass)
        examples = data.synthesised(recipe.synthetic_turns, random.Random(recipe.seed))
        written = (as_written(Dialogue("", [example.turn])) for example in examples)
        write_text(dialogues_file, dialogues_yaml(written))
    train_on_project(project, recipe, out, phrases)
    print_left_to_rasa(plan)
    console.print(f"Wrote {out}. To use it, give the SlotFiller entry the option `model:`.")
