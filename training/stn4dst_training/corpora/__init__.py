"""Corpora by name, read from their publishers' layouts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rasa_stn4dst.core.errors import DataError, SettingsError, unknown_name
from stn4dst_training.corpora.dialogue_files import load_dialogue_corpus
from stn4dst_training.corpora.schema_guided import load_multiwoz, load_sgd
from stn4dst_training.corpora.sim import load_sim
from stn4dst_training.corpora.woz import load_woz
from stn4dst_training.dialogues import Corpus

SPLITS = ("train", "dev", "test")
LOADERS: dict[str, Callable[[Path, str], Corpus]] = {
    "sim-m": load_sim,
    "sim-r": load_sim,
    "woz": partial(load_woz, language="en"),
    "woz-de": partial(load_woz, language="de"),
    "woz-it": partial(load_woz, language="it"),
    "multiwoz": partial(load_multiwoz, all_slots=False),
    "multiwoz-all": partial(load_multiwoz, all_slots=True),
    "sgd": load_sgd,
    "dialogues": load_dialogue_corpus,
}


def load_corpus(dataset: str, folder: Path, split: str) -> Corpus:
    if dataset not in LOADERS:
        raise SettingsError(unknown_name("data set", dataset, LOADERS))
    if split not in SPLITS:
        raise SettingsError(unknown_name("split", split, SPLITS))
    if not folder.exists():
        raise DataError(f"{folder} does not exist.")
    corpus = LOADERS[dataset](folder, split)
    if not corpus.schema.slots or not any(dialogue.turns for dialogue in corpus.dialogues):
        raise DataError(f"The {split} split in {folder} has no turns with slots to learn from.")
    return corpus
