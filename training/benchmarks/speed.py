"""Each interface's time beside its baseline, in one run."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.projects import Project, Tools
from benchmarks.record import DEFAULT_WORK, Work


class Part(str, Enum):
    TRACKER = "tracker"
    RASA = "rasa"
    INTENTS = "intents"
    GROWTH = "growth"


def speed(
    bot: Path,
    corpora: Annotated[Path, typer.Argument(help="The folder that holds sim-M and multiwoz.")],
    tools: Tools,
    only: Annotated[list[Part] | None, typer.Option(help="Run this part; all by default.")] = None,
    work: Work = DEFAULT_WORK,
) -> None:
    """Time the library, `rasa train`, a Rasa turn and REST, on small and large inputs."""
    from benchmarks.growth import growth
    from benchmarks.rasa_speed import intent_accuracy, rasa_speed
    from benchmarks.tracker_speed import tracker_speed

    project = Project(bot, work / "speed", tools)
    parts = {
        Part.TRACKER: lambda: tracker_speed(corpora, work),
        Part.RASA: lambda: rasa_speed(project, work),
        Part.INTENTS: lambda: intent_accuracy(project, work),
        Part.GROWTH: lambda: growth(tools, work),
    }
    for part in only or Part:
        parts[part]()
