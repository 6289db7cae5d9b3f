"""Training settings, read from YAML recipes."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rasa_stn4dst.core.documents import convert, read_yaml
from rasa_stn4dst.core.errors import SettingsError, unknown_name
from rasa_stn4dst.core.layout import LayoutSettings

STARTER = "starter"
STARTER_FOLDER = Path(__file__).parent / "starter_model"
_RECIPES = Path(__file__).parent / "recipes"

Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=1)]


class Recipe(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    encoder: str
    multilingual_encoder: str  # takes the place of `encoder` for a language other than English
    heads: Literal["paper", "computed"]
    layout: LayoutSettings
    epochs: Count
    patience: Count | None = None  # epochs without a better dev JGA; None trains them all
    batch_size: Count
    learning_rate: Annotated[float, Meta(gt=0)]
    new_weights_boost: float = 1.0  # multiplies the rate of all that is not the encoder's
    warmup: Share
    hold: Share = 0.0  # the share of training after which the rate starts to fall
    tagging_weight: Annotated[float, Meta(gt=0)] = 1.0  # of the tagging loss, beside the pointers'
    dropout: Share
    word_dropout: Share
    value_dropout: Share = 0.0
    value_swap: Share = 0.0
    state_noise: Share = 0.0  # of turns whose previous state gets a mistake to mend
    idle_turns: Share = 1.0  # of the turns that change nothing, drawn afresh for each epoch
    known_values: bool = False  # text slots snap to the values that are usual in training
    freeze_words: bool = False
    frozen_layers: Annotated[int, Meta(ge=0)] = 0
    dev_dialogues: Count = 1000  # how many are scored
    synthetic_turns: Annotated[int, Meta(ge=0)] = 0  # made afresh for each epoch
    seed: int = 0

    def encoder_for(self, language: str) -> str:
        return self.encoder if language == "en" else self.multilingual_encoder


def load_recipe(name: str, dataset: str = "", **overrides: Any) -> Recipe:
    """A built-in recipe or a file, with its section for `dataset` and then `overrides` applied."""
    given = {key: value for key, value in overrides.items() if value is not None}
    if "encoder" in given:
        given["multilingual_encoder"] = given["encoder"]
    return convert(_merge(_settings(name, dataset, ()), given), Recipe, f"Recipe {name}")


def _settings(name: str, dataset: str, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    built_in = {path.stem: path for path in sorted(_RECIPES.glob("*.yml"))}
    path = built_in.get(name) or (extended_by[-1].parent / name if extended_by else Path(name))
    if not path.is_file():
        raise SettingsError(unknown_name("recipe", name, built_in) + " Or give a YAML file.")
    if path in extended_by:
        raise SettingsError(f"The recipe {path} extends itself.")
    own = convert(read_yaml(path), dict[str, Any], path)
    base = own.pop("extends", None) or (None if name in built_in else "default")
    sections = convert(own.pop("datasets", {}), dict[str, dict[str, Any]], path)
    own = _merge(own, sections.get(dataset, {}))
    if "encoder" in own:
        own.setdefault("multilingual_encoder", own["encoder"])
    return _merge(_settings(str(base), dataset, (*extended_by, path)), own) if base else own


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    nested = {
        key: base[key] | value
        for key, value in changes.items()
        if isinstance(value, dict) and isinstance(base.get(key), dict)
    }
    return base | changes | nested
