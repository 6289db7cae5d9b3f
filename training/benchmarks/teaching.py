"""Does correcting missed turns help on other sentences of the same kinds?"""

import random
import shutil
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.projects import Project, Tools
from benchmarks.record import DEFAULT_WORK, Work, record
from rasa_stn4dst.core.files import write_text
from stn4dst_training.corpora.dialogue_files import WrittenDialogue, WrittenTurn, dialogues_yaml

N_CORRECTIONS = 30
N_TAUGHT_KINDS = 4


def teaching(bot: Path, lessons: Path, tools: Tools, work: Work = DEFAULT_WORK) -> None:
    """Correct 30 missed LESSONS of the weakest kinds, and score the cases of BOT again."""
    project = Project(bot, work, tools)
    shutil.copyfile(lessons, project.folder / "lessons.jsonl")
    shutil.rmtree(project.folder / "dialogues", ignore_errors=True)
    config = project.add_plugin("opened", opened=True)
    project.train("untaught", config)
    _, before = project.score("untaught")
    _, missed_lines = project.score("untaught", "lessons.jsonl")

    missed = [
        case
        for case in project.cases("lessons.jsonl")
        if f"{case['kind']}: {case['user']!r} wanted {case['expect']}" in missed_lines
    ]
    kinds = {
        kind for kind, _ in Counter(case["kind"] for case in missed).most_common(N_TAUGHT_KINDS)
    }
    candidates = [case for case in missed if case["kind"] in kinds]
    corrected = random.Random(0).sample(candidates, min(N_CORRECTIONS, len(candidates)))
    write_text(
        project.folder / "dialogues" / "corrected.yml", dialogues_yaml(map(_dialogue, corrected))
    )
    project.train("taught", config)
    _, after = project.score("taught")
    shutil.rmtree(project.folder / "dialogues")

    groups = {
        f"taught by {len(corrected)} corrections: {', '.join(sorted(kinds))}": True,
        "other kinds": False,
    }
    rows = [
        [
            name,
            *(
                sum((line.partition(":")[0] in kinds) == taught for line in misses)
                for misses in (before, after)
            ),
        ]
        for name, taught in groups.items()
    ]
    record(work / f"teaching-{bot.name}.md", ["misses on other sentences", "before", "after"], rows)


def _dialogue(case: dict[str, Any]) -> WrittenDialogue:
    asked = case["requested_slot"] or ""
    turn = WrittenTurn(
        before=case["state"], bot=case["bot"], asked=asked, user=case["user"], set=case["expect"]
    )
    return WrittenDialogue(turns=[turn])
