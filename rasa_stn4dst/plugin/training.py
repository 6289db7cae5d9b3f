"""Training inside `rasa train`, with a cache keyed on what training really uses."""

import hashlib
import shutil
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
from rasa.engine.caching import LocalTrainingCache
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_stn4dst.core.console import console
from rasa_stn4dst.core.errors import ModelFolderError, SettingsError
from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.folder import MANIFEST
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.plugin.answer_rule import has_answer_rule
from rasa_stn4dst.plugin.nlu import annotated_entities
from rasa_stn4dst.plugin.options import Options
from rasa_stn4dst.plugin.plan import Plan, make_plan
from rasa_stn4dst.plugin.private import owners_domain
from rasa_stn4dst.plugin.project import (
    domain_schema,
    owners_dialogues,
    read_project,
    request_intents,
)
from stn4dst_training.project import Project
from stn4dst_training.recipe import Recipe, load_recipe

_N_CACHED = 3


def train_filler(
    domain: Domain,
    nlu: TrainingData,
    stories: StoryGraph,
    language: str,
    options: Options,
    start: Path | None,
) -> tuple[Plan, Path]:
    """The plan, and a model folder for it. `start` is the model to fine-tune."""
    plan, project = prepare(domain, nlu, stories, language, options)
    if options.model:
        _check_model(Path(options.model), plan, project)
        return plan, Path(options.model)
    recipe = bot_recipe(options)
    phrases = Path(options.phrases) if options.phrases else None
    inputs = [*_own_files(options), *([start / MANIFEST] if start else [])]
    key = hashlib.sha256(msgspec.json.encode([project, recipe, _digest(inputs)])).hexdigest()
    cache = LocalTrainingCache._get_cache_location() / "stn4dst"
    folder = cache / key[:16]
    if _is_whole(folder):
        console.print("The slot filler's inputs have not changed: using the cached model.")
        folder.touch()
    else:
        require_extra("train")
        from stn4dst_training.bot_training import train_on_project

        shutil.rmtree(folder, ignore_errors=True)
        train_on_project(project, recipe, folder, phrases, start)
        _prune(cache)
    print_left_to_rasa(plan)
    return plan, folder


def prepare(
    domain: Domain,
    nlu: TrainingData,
    stories: StoryGraph,
    language: str,
    options: Options,
    root: Path = Path(),
) -> tuple[Plan, Project]:
    owners = owners_domain(domain.as_dict())
    plan = make_plan(owners, annotated_entities(nlu), options)
    plan.check_has_work()
    plan.has_answer_rule = has_answer_rule(stories)
    plan.request_intents = request_intents(nlu, stories, plan)
    project = read_project(owners, nlu, stories, plan, options, language)
    schema = domain_schema(owners, plan, project.language)
    project.dialogues += owners_dialogues(root / options.dialogues, schema)
    return plan, project


def bot_recipe(
    options: Options, name: str | None = None, root: Path = Path(), **overrides: Any
) -> Recipe:
    encoder = options.encoder
    if encoder and (root / encoder).is_dir():
        encoder = str(root / encoder)
    own_recipe = name not in (None, "default")
    settings: dict[str, Any] = {"encoder": encoder} | (
        {} if own_recipe else {"epochs": options.epochs, "seed": options.seed}
    )
    settings |= {key: value for key, value in overrides.items() if value is not None}
    return load_recipe(name if name and own_recipe else "bot", **settings)


def print_left_to_rasa(plan: Plan) -> None:
    for slot in plan.slots.values():
        if not slot.managed:
            console.print(f"Left to Rasa: {slot.name} ({slot.reason}).")


def outside_inputs(options: Options) -> str:
    """A fingerprint of the files that training reads and that Rasa knows nothing of."""
    model = [Path(options.model) / MANIFEST] if options.model else []
    return _digest([*_own_files(options), Path(__file__).parent, Path(options.dialogues), *model])


def _own_files(options: Options) -> list[Path]:
    packages = [Path(str(files(name))) for name in ("rasa_stn4dst.core", "stn4dst_training")]
    return [*packages, *(Path(name) for name in (options.phrases, options.encoder) if name)]


def _digest(places: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()


def _is_whole(folder: Path) -> bool:
    try:
        Tracker.load(folder)
    except ModelFolderError:
        return False
    return True


def _prune(cache: Path) -> None:
    newest_first = sorted(cache.iterdir(), key=lambda path: -path.stat().st_mtime)
    for path in newest_first[_N_CACHED:]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _check_model(folder: Path, plan: Plan, project: Project) -> None:
    known = Tracker.load(folder).schema.by_name
    for wanted in (entry.slot for entry in project.slots if plan.slots[entry.slot.name].managed):
        slot = known.get(wanted.name)
        is_closed = wanted.type == "categorical"
        if not slot or slot.type != wanted.type or (is_closed and slot.values != wanted.values):
            raise SettingsError(
                f"The model in {folder} was not trained on the {wanted.type} slot '{wanted.name}'"
                " as the domain has it. Train it again, or give the slot `fill: never`."
            )
