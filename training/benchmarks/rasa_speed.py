"""A stock bot, the same with the filler, and the filler without DIET."""

import asyncio
import json
import runpy
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import psutil
from rasa.core.agent import Agent
from ruamel.yaml import YAML

from benchmarks.processes import call, free_port, running, wait_for
from benchmarks.projects import Project
from benchmarks.record import percent, record
from rasa_stn4dst.plugin.files import reading_with_rasa

_LIGHT_PIPELINE = Path(__file__).with_name("without_diet.yml")
_N_CONVERSATIONS, _N_MESSAGES = 20, 8
# Rasa draws its folds from numpy's global generator, and both pipelines need the same ones.
_SEEDED_RASA = "import numpy; from rasa.__main__ import main; numpy.random.seed(0); main()"


def rasa_speed(project: Project, work: Path) -> None:
    beside = project.add_plugin("beside-diet", opened=True)
    configs = {
        "stock": Path("config.yml"),
        "beside-diet": beside,
        "without-diet": _without_diet(project, YAML().load(beside)["pipeline"][-1:], beside),
    }
    seconds = {}
    for name, config in configs.items():
        training = project.train(name, config, afresh=True)
        _edit_a_response(project)
        seconds[name] = training, project.train(name, config)
    rows = []
    for name, milliseconds in asyncio.run(_turns(project, configs)).items():
        row = [*seconds[name], median(milliseconds), *_under_load(project, name)]
        figures, _ = project.score(name)
        slots = f"{figures['right']} / {figures['wrote_a_wrong_value']}"
        rows.append([name, *(f"{figure:.1f}" for figure in row), slots])
    heading = ["train s", "retrain s", "turn ms", "REST turns/s", "server MB", "right / wrong"]
    record(work / f"speed-{project.folder.name}.md", ["pipeline", *heading], rows)


def intent_accuracy(project: Project, work: Path) -> None:
    """Of the two classifiers alone, by cross-validation on the owner's examples."""
    stock = project.folder / "config.yml"
    rows = []
    for name, config in (("stock", stock), ("without-diet", _without_diet(project, [], stock))):
        options = ("--cross-validation", "--folds", 3, "--no-plot", "--out", f"results/{name}")
        project.python("-c", _SEEDED_RASA, "test", "nlu", "-c", config, *options)
        report = json.loads((project.folder / "results" / name / "intent_report.json").read_bytes())
        average = report["weighted avg"]
        rows.append([name, average["support"], percent(average["recall"])])
    record(work / f"intents-{project.folder.name}.md", ["pipeline", "examples", "accuracy"], rows)


def _without_diet(project: Project, last_steps: list[object], source: Path) -> Path:
    config = YAML().load(source)
    config["pipeline"] = [*YAML().load(_LIGHT_PIPELINE), *last_steps]
    YAML().dump(config, path := project.folder / "without-diet.yml")
    return path


def _edit_a_response(project: Project) -> None:
    domain = YAML().load(project.folder / "domain.yml")
    name = next(name for name in domain["responses"] if not name.startswith("utter_ask_"))
    domain["responses"][name][0]["text"] += "!"
    YAML().dump(domain, project.folder / "domain.yml")


async def _turns(project: Project, names: Iterable[str]) -> dict[str, list[float]]:
    """The bots take turns, so that the machine's other work slows them alike."""
    play = runpy.run_path(str(project.tools / "score_cases.py"))["play"]
    with reading_with_rasa():
        agents = {name: Agent.load(project.archive(name)) for name in names}
    times = defaultdict(list)
    for number, case in enumerate(project.cases() * 3):
        for name, agent in agents.items():
            times[name].append(1000 * (await play(agent, str(number), case))[1])
    return times


def _under_load(project: Project, name: str) -> tuple[float, float]:
    """Turns a second over concurrent conversations, and the server's megabytes afterwards."""
    texts, port = [case["user"] for case in project.cases()], free_port()

    def converse(number: int) -> None:
        for index in range(number * _N_MESSAGES, (number + 1) * _N_MESSAGES):
            message = {"sender": str(number), "message": texts[index % len(texts)]}
            call(port, "/webhooks/rest/webhook", message)

    command = [sys.executable, "-m", "rasa", "run", "-m", project.archive(name)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running([*command, "-i", "127.0.0.1", "-p", port], cwd=project.folder, **quiet) as server:
        wait_for(f"http://127.0.0.1:{port}/", server)
        converse(_N_CONVERSATIONS)  # warms it up
        start = time.perf_counter()
        with ThreadPoolExecutor(_N_CONVERSATIONS) as pool:
            list(pool.map(converse, range(_N_CONVERSATIONS)))
        per_second = _N_CONVERSATIONS * _N_MESSAGES / (time.perf_counter() - start)
        return per_second, psutil.Process(server.pid).memory_info().rss / 1e6
