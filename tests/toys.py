"""A tiny encoder, a toy corpus that it can learn in seconds, and the command line."""

import json
import random
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
MOVIES = ["the red door", "night train", "a quiet year", "jaws", "blue river", "old friends"]
DAYS = ["monday", "friday", "sunday", "tomorrow"]


def write_tiny_encoder(folder):
    import torch
    import transformers

    from stn4dst_training.recipe import STARTER_FOLDER

    torch.manual_seed(0)
    config = transformers.BertConfig(
        hidden_size=32, num_hidden_layers=2, num_attention_heads=2, intermediate_size=64
    )
    transformers.BertModel(config).save_pretrained(folder)
    tokenizer_file = str(STARTER_FOLDER / "tokenizer.json")
    transformers.PreTrainedTokenizerFast(tokenizer_file=tokenizer_file).save_pretrained(folder)
    return folder


def recipe(encoder, name="default", **overrides):
    from stn4dst_training.recipe import load_recipe

    settings = {"epochs": 6, "learning_rate": 4e-3, "freeze_words": False, "value_swap": 0.0}
    return load_recipe(name, encoder=str(encoder), **settings | overrides)


def write_corpus(folder):
    """In the layout of Sim-M."""
    rng = random.Random(0)
    for split, n_dialogues in (("train", 120), ("dev", 15), ("test", 15)):
        dialogues = [
            {"dialogue_id": f"{split}{i}", "turns": list(_turns(rng))} for i in range(n_dialogues)
        ]
        (folder / f"{split}.json").write_text(json.dumps(dialogues))
    return folder


def _turns(rng):
    movie, day = rng.choice(MOVIES), rng.choice([*DAYS, "dontcare"])
    script = [
        ("which movie ?", "i want ", "movie", movie),
        ("which day ?", "on ", "date", day),
        ("done .", "thanks", None, ""),
    ]
    state = {}
    for bot, lead, slot, value in script:
        state |= {slot: value} if slot else {}
        tokens = ("any day is fine" if value == "dontcare" else lead + value).split()
        span = {"slot": slot, "start": len(lead.split()), "exclusive_end": len(tokens)}
        spans = [span] if slot and value != "dontcare" else []
        yield {
            "system_utterance": {"tokens": bot.split(), "slots": []},
            "user_utterance": {"tokens": tokens, "slots": spans},
            "dialogue_state": [{"slot": name, "value": v} for name, v in state.items()],
        }


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)


def stn4dst(capsys, *arguments):
    """Run the command in this process. Returns its exit code, output and messages."""
    from unittest.mock import patch

    import pytest

    from rasa_stn4dst.cli.app import main

    capsys.readouterr()
    with (
        patch.object(sys, "argv", ["stn4dst", *map(str, arguments)]),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return stop.value.code, *capsys.readouterr()
