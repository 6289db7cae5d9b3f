import json
import shutil

import pytest

from rasa_stn4dst import Stn4dstError, Tracker
from rasa_stn4dst.core.files import replacing
from tests.toys import FIXTURES, python


def test_an_update_returns_the_state_and_the_change_as_typed(toy_model):
    state = {"date": "friday"}
    result = Tracker.load(toy_model).update(
        state=state, bot="Which movie?", user="I want Night  TRAIN"
    )
    assert result.state == {"date": "friday", "movie": "Night  TRAIN"}
    [change] = result.changes
    assert (change.slot, change.old, change.new, change.source) == (
        "movie",
        None,
        "Night  TRAIN",
        "span",
    )
    assert type(change.confidence) is float
    assert state == {"date": "friday"}


def test_an_unknown_slot_is_named_with_the_nearest(toy_model):
    with pytest.raises(Stn4dstError, match="Did you mean 'movie'"):
        Tracker.load(toy_model).update({"movei": "x"}, "", "hi")


def test_serving_and_help_load_no_torch_tensorflow_or_rasa(toy_model, toy_corpus):
    data = ["--dataset", "sim-m", "--data", str(toy_corpus)]
    done = python(
        "import sys; from rasa_stn4dst.cli.app import app\n"
        "app(['--help'], standalone_mode=False)\n"
        f"app({['evaluate', str(toy_model), *data]}, standalone_mode=False)\n"
        "print({'torch', 'tensorflow', 'rasa', 'transformers'} & set(sys.modules))"
    )
    assert "joint goal accuracy" in done.stdout
    assert done.stdout.endswith("set()\n")


@pytest.mark.parametrize(
    ("setup", "code", "message"),
    [
        ("sys.modules['torch'] = None", "require_extra('train')", "pip install '.[train]'"),
        (
            "sys.modules['rasa'] = None; sys.version_info = (3, 10)",
            "rasa_stn4dst.SlotFiller",
            "pip install '.[rasa]'",
        ),
        (
            "sys.modules['rasa'] = None; sys.version_info = (3, 12)",
            "rasa_stn4dst.Importer",
            "python3.10 -m venv",
        ),
    ],
)
def test_a_missing_extra_says_what_to_run(setup, code, message):
    done = python(
        f"import sys, rasa_stn4dst; from rasa_stn4dst.core.extras import *; {setup}; {code}"
    )
    assert message in done.stderr


def _newer(folder):
    (folder / "stn4dst.json").write_text(json.dumps({"format_version": 99, "new": "thing"}))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (_newer, "has format 99.*Upgrade"),
        (shutil.rmtree, "not a model folder"),
        (lambda folder: (folder / "stn4dst.json").write_text("{"), "stn4dst.json is damaged"),
        (lambda folder: (folder / "tokenizer.json").unlink(), "tokenizer.json is missing"),
        (lambda folder: (folder / "model.int8.onnx").write_bytes(b"x"), "fails its checksum"),
    ],
)
def test_a_damaged_or_newer_folder_gets_a_clear_error(toy_model, tmp_path, damage, message):
    damage(folder := shutil.copytree(toy_model, tmp_path / "model"))
    with pytest.raises(Stn4dstError, match=message):
        Tracker.load(folder)


def test_a_failed_write_leaves_the_earlier_folder_and_no_litter(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "good").touch()
    with pytest.raises(OSError, match="No space"), replacing(tmp_path / "model") as staged:
        staged.mkdir()
        (staged / "half").touch()
        raise OSError("No space left on device")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["good", "model"]


def test_a_model_folder_of_format_1_still_opens():
    result = Tracker.load(FIXTURES / "format-1" / "model").update(
        {}, "which movie ?", "i want night train"
    )
    assert result.state == {"movie": "night train"}
