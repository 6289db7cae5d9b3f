"""Commands that make and score model folders."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.tracker import Tracker

_DATASETS = (
    "sim-m, sim-r, woz, woz-de, woz-it, multiwoz, multiwoz-all, sgd, or dialogues (your own)."
)
RecipeName = Annotated[str | None, Option(help="default, paper, or a YAML file.")]
Encoder = Annotated[str | None, Option(help="A hub id or folder to start from.")]


def train(
    out: Annotated[Path, Option(help="The model folder to write.")],
    dataset: Annotated[str | None, Option(help=_DATASETS)] = None,
    data: Annotated[Path | None, Option(help="The data set's folder.")] = None,
    rasa_project: Annotated[Path | None, Option(help="Train on this Rasa project instead.")] = None,
    config: Annotated[Path | None, Option("--config", "-c", help="The project's config.")] = None,
    recipe: RecipeName = None,
    encoder: Encoder = None,
    epochs: Annotated[int | None, Option(help="In place of the recipe's.")] = None,
    seed: Annotated[int | None, Option(help="In place of the recipe's.")] = None,
    write_dialogues: Annotated[
        Path | None, Option(help="Also write an epoch of the project's synthesised turns here.")
    ] = None,
) -> None:
    """Train a model. Run it again after an interruption, and it resumes."""
    if bool(rasa_project) == bool(dataset) or bool(dataset) != bool(data):
        raise SettingsError("Give either --dataset and --data, or --rasa-project.")
    if not rasa_project and (write_dialogues or config):
        raise SettingsError("--write-dialogues and --config go with --rasa-project.")
    require_extra("train")
    overrides = {"encoder": encoder, "epochs": epochs, "seed": seed}
    if rasa_project:
        require_extra("rasa")
        from rasa_stn4dst.plugin.files import ProjectFiles
        from rasa_stn4dst.plugin.standalone import train_project

        train_project(ProjectFiles(rasa_project, config), out, recipe, overrides, write_dialogues)
    elif dataset and data:
        from stn4dst_training.recipe import load_recipe

        settings = load_recipe(recipe or "default", dataset, **overrides)
        from stn4dst_training.corpus_training import train_on_corpus

        train_on_corpus(dataset, data, out, settings)


def evaluate(
    model: Annotated[Path, Argument(help="A model folder.")],
    dataset: Annotated[str, Option(help=_DATASETS)],
    data: Annotated[Path, Option(help="The data set's folder.")],
    split: Annotated[str, Option(help="train, dev or test.")] = "test",
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    predictions: Annotated[Path | None, Option(help="Save every turn, as JSON lines.")] = None,
    threads: Annotated[int, Option(min=1)] = 1,
) -> None:
    """Score the exported model, on its own previous state."""
    from stn4dst_training import evaluation

    tracker = Tracker.load(model, threads=threads)
    scores = evaluation.evaluate(tracker, dataset, data, split, predictions)
    if as_json:
        typer.echo(msgspec.json.encode(scores))
        return
    figures = msgspec.structs.asdict(scores)
    figures |= {f"  {name}": x for name, x in (scores.joint_by_group | scores.by_slot).items()}
    typer.echo(f"{scores.n_turns} turns of {dataset} {split}")
    for name, figure in figures.items():
        if isinstance(figure, float):
            typer.echo(
                f"{name if name.startswith(' ') else name.replace('_', ' '):<44}{figure:.4f}"
            )


def pretrain(
    sgd: Annotated[Path, Option(help="The SGD corpus's folder.")],
    out: Annotated[Path, Option(help="The folder to write.")],
    recipe: Annotated[str, Option(help="starter, or a YAML file.")] = "starter",
    encoder: Encoder = None,
) -> None:
    """Rebuild the starter model that ships in the package."""
    require_extra("train")
    from stn4dst_training.recipe import load_recipe
    from stn4dst_training.starter import train_starter

    train_starter(sgd, out, load_recipe(recipe, encoder=encoder))
