import os
from pathlib import Path

import pytest
from hypothesis import Phase, settings

from tests import toys

os.environ |= {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "OMP_NUM_THREADS": "1",  # tiny models only lose time to threads
    "COLUMNS": "200",
}
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=150,
    database=None,
    phases=[Phase.generate],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("STN4DST_SHARED", toys.ROOT.parent / "shared"))
    if not folder.is_dir():
        pytest.skip("Set STN4DST_SHARED to the folder of corpora, bots and tools.")
    return folder


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return toys.write_tiny_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def tiny_starter(tmp_path_factory, tiny_encoder):
    from stn4dst_training.weights import load_start, save_network

    folder = tmp_path_factory.mktemp("starter")
    save_network(folder, *load_start(str(tiny_encoder), None))
    return folder


@pytest.fixture(scope="session")
def toy_corpus(tmp_path_factory):
    return toys.write_corpus(tmp_path_factory.mktemp("corpus"))


@pytest.fixture(scope="session")
def toy_model(tmp_path_factory, tiny_encoder, toy_corpus):
    from stn4dst_training.corpus_training import train_on_corpus

    folder = tmp_path_factory.mktemp("toy") / "model"
    train_on_corpus("sim-m", toy_corpus, folder, toys.recipe(tiny_encoder))
    return folder


@pytest.fixture(scope="session")
def vocabulary():
    from rasa_stn4dst.core.words import Vocabulary
    from stn4dst_training.recipe import STARTER_FOLDER

    return Vocabulary((STARTER_FOLDER / "tokenizer.json").read_text("utf-8"))


@pytest.fixture(scope="session")
def shop(tmp_path_factory, tiny_starter):
    """The fixture bot, trained, with a tiny model."""
    from tests.bots import copy_project, train

    project = copy_project(
        toys.FIXTURES / "shop", tmp_path_factory.mktemp("shop") / "bot", encoder=tiny_starter
    )
    train(project)
    return project


@pytest.fixture(scope="session")
def shop_agent(shop):
    from tests.bots import load_agent

    return load_agent(shop)
