"""Each interface's time beside its baseline, in one run."""

import json
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from ruamel.yaml import YAML

from benchmarks.projects import Project, Tools
from benchmarks.record import DEFAULT_WORK, Work, record
from rasa_stn4dst.core.tracker import Tracker
from stn4dst_training.corpora import load_corpus
from stn4dst_training.dialogues import Example

_LIGHT_CLASSIFIER = {"name": "LogisticRegressionClassifier", "max_iter": 300}


def tracker_speed(
    model: Path,
    dataset: str,
    data: Path,
    threads: int = 1,
    n_turns: int = 200,
    work: Work = DEFAULT_WORK,
) -> None:
    """`Tracker.update` beside the paper recipe's BERT-base in torch, on the same dev turns."""
    import torch

    from stn4dst_training.recipe import load_recipe
    from stn4dst_training.training_run import TrainingRun

    torch.set_num_threads(threads)
    small = Tracker.load(model, threads=threads)
    dev = load_corpus(dataset, data, "dev")
    examples = list(dev.examples(1))[:n_turns]
    baseline = TrainingRun(load_recipe("paper", dataset), small.schema)  # its weights do not matter
    baseline.network.eval()
    long = [
        replace(
            e, turn=replace(e.turn, user=replace(e.turn.user, text=(e.turn.user.text + " ") * 3))
        )
        for e in examples
    ]
    rows = []
    for name, turns in (("as they are", examples), ("three times as long", long)):
        ours, theirs = (_milliseconds(tracker, turns) for tracker in (small, baseline.tracker()))
        for label, rank in (("median", 50), ("p99", 99)):
            a, b = np.percentile(ours, rank), np.percentile(theirs, rank)
            rows.append([name, label, f"{a:.2f}", f"{b:.1f}", f"{b / a:.1f}"])
    record(
        work / f"tracker-speed-{dataset}.md",
        ["messages", "", "ms", "BERT-base ms", "times faster"],
        rows,
    )


def rasa_speed(bot: Path, tools: Tools, work: Work = DEFAULT_WORK) -> None:
    """Training, a turn, REST under load and memory: stock, with the filler, without DIET."""
    project = Project(bot, work / "speed", tools)
    beside = project.add_plugin("beside-diet", opened=True)
    config = YAML().load(beside)
    slow = (
        "ResponseSelector",
        "RegexFeaturizer",
        "LexicalSyntacticFeaturizer",
        "EntitySynonymMapper",
    )
    steps = (step for step in config["pipeline"] if step["name"] not in slow)
    config["pipeline"] = [_LIGHT_CLASSIFIER if s["name"] == "DIETClassifier" else s for s in steps]
    YAML().dump(config, light := project.folder / "without-diet.yml")

    rows = []
    for name, path in (
        ("stock", Path("config.yml")),
        ("beside-diet", beside),
        ("without-diet", light),
    ):
        training = project.train(name, path, afresh=True)
        domain = YAML().load(project.folder / "domain.yml")
        domain["responses"]["utter_greet"][0]["text"] += "!"
        YAML().dump(domain, project.folder / "domain.yml")
        retraining = project.train(name, path)
        figures, _ = project.score(name)
        per_second, megabytes = _under_load(project, name)
        slots = f"{figures['right']} / {figures['wrote_a_wrong_value']}"
        rows.append(
            [
                name,
                f"{training:.0f}",
                f"{retraining:.0f}",
                figures["median_ms"],
                f"{per_second:.0f}",
                f"{megabytes:.0f}",
                slots,
            ]
        )
    heading = [
        "pipeline",
        "train s",
        "retrain s",
        "turn ms",
        "REST turns/s",
        "server MB",
        "right / wrong",
    ]
    record(work / f"rasa-speed-{bot.name}.md", heading, rows)


def _milliseconds(tracker: Tracker, examples: Sequence[Example]) -> list[float]:
    times = []
    for example in [*examples[:5], *examples]:
        turn = example.situation
        start = time.perf_counter()
        tracker.update(
            turn.state, turn.bot, turn.user, history=turn.history, only=example.turn.slots
        )
        times.append(1000 * (time.perf_counter() - start))
    return times[5:]


def _under_load(project: Project, name: str) -> tuple[float, float]:
    """Turns a second over 20 concurrent conversations, and the server's memory afterwards."""
    import psutil

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "rasa",
        "run",
        "-m",
        str(project.archive(name)),
        "-i",
        "127.0.0.1",
        "-p",
        str(port),
    ]
    texts = [
        json.loads(line)["user"]
        for line in (project.folder / "cases.jsonl").read_text("utf-8").splitlines()
    ]

    def converse(number: int) -> None:
        for text in texts[number::20][:8]:
            body = json.dumps({"sender": str(number), "message": text}).encode()
            urllib.request.urlopen(
                f"http://127.0.0.1:{port}/webhooks/rest/webhook", body, timeout=120
            ).read()

    with subprocess.Popen(
        command, cwd=project.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            for _ in range(600):
                with suppress(OSError):
                    converse(20)  # also warms it up
                    break
                time.sleep(0.5)
            start = time.perf_counter()
            with ThreadPoolExecutor(20) as pool:
                list(pool.map(converse, range(20)))
            n_turns = sum(len(texts[number::20][:8]) for number in range(20))
            return n_turns / (time.perf_counter() - start), psutil.Process(
                server.pid
            ).memory_info().rss / 1e6
        finally:
            server.kill()
