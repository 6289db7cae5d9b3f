"""Trains this bot with and without the slot filler, and plays one conversation with both."""

import asyncio
import logging
import subprocess
import sys
import warnings
from pathlib import Path
from typing import Any

import structlog
from rich.console import Console
from ruamel.yaml import YAML

MODELS = Path("models")
CONVERSATION = Path("tests/dialogues/demo.yml")
screen = Console(markup=False, highlight=False)


def train(name: str, config: Path) -> Path:
    log = MODELS / f"{name}.log"
    command = [sys.executable, "-m", "rasa", "train", "-c", str(config), "--fixed-model-name", name]
    with screen.status(f"Training the {name} bot (a few minutes at first)"), log.open("w") as out:
        if subprocess.run(command, stdout=out, stderr=out, check=False).returncode:
            sys.exit(f"Training failed. See {log.resolve()}.")
    return MODELS / f"{name}.tar.gz"


def stock_config() -> Path:
    config = YAML().load(Path("config.yml"))
    del config["importers"]
    config["pipeline"] = [step for step in config["pipeline"] if "SlotFiller" not in step["name"]]
    YAML().dump(config, path := MODELS / "stock.yml")
    return path


async def play(filler_model: Path, stock_model: Path) -> None:
    from rasa.core.agent import Agent

    from rasa_stn4dst.core.values import same_value

    agents = {"filler": Agent.load(filler_model), "stock": Agent.load(stock_model)}
    turns = YAML(typ="safe").load(CONVERSATION)["dialogues"][0]["turns"]
    options = YAML(typ="safe").load(Path("config.yml"))["pipeline"][-1]["slots"]
    wanted: dict[str, Any] = {}
    n_right = dict.fromkeys(agents, 0)
    for turn in turns:
        for slot, value in turn.get("set", {}).items():
            wanted[slot] = options[slot]["no_preference"] if value == "dontcare" else value
        note = f"   ({turn['note']})" if "note" in turn else ""
        screen.print(f"\nYou:  {turn['user']}{note}", style="bold")
        said = {}
        for name, agent in agents.items():
            said[name] = await agent.handle_text(turn["user"])
            tracker = await agent.tracker_store.retrieve("default")
            values = tracker.current_slot_values().items()
            slots = {k: v for k, v in values if v is not None and k != "requested_slot"}
            is_right = all(same_value(slots.get(k), wanted.get(k)) for k in slots | wanted)
            n_right[name] += is_right
            line = f"  {name:<7}{'right' if is_right else 'WRONG'}  {slots}"
            screen.print(line, style="green" if is_right else "red")
        screen.print("Bot:  " + " ".join(reply["text"] for reply in said["filler"]))
    screen.print(
        f"\nAll slots right after {n_right['filler']} of {len(turns)} turns with the filler,"
        f" and after {n_right['stock']} with stock Rasa.",
        style="bold",
    )


if __name__ == "__main__":
    warnings.showwarning = lambda *args, **kwargs: None
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    MODELS.mkdir(exist_ok=True)
    stock = train("stock", stock_config())  # first, so that the latest model is the real bot
    asyncio.run(play(train("bakery", Path("config.yml")), stock))
