"""Do `stn4dst test` and `stn4dst import` grow no faster than their input?"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.record import DEFAULT_WORK, Work, record
from rasa_stn4dst.core.documents import read_yaml
from rasa_stn4dst.core.errors import Stn4dstError
from rasa_stn4dst.core.files import write_text


def review_scale(bot: Path, dialogue_file: Path, work: Work = DEFAULT_WORK) -> None:
    """Repeat DIALOGUE_FILE's first dialogue for a trained BOT: as tests, and in an SQLite store."""
    work = work.resolve() / "review-scale"
    shutil.rmtree(work, ignore_errors=True)
    turns = read_yaml(dialogue_file)["dialogues"][0]["turns"]
    rows = []
    for n_turns in (100, 1000):
        dialogues = [{"turns": turns[: n_turns - first]} for first in range(0, n_turns, len(turns))]
        write_text(tests := work / f"{n_turns}.yml", json.dumps({"dialogues": dialogues}))
        rows.append([f"test, {n_turns} turns", *_measure(bot, "test", tests, "--out", work)])
    for n_conversations in (1000, 10_000):
        endpoints = _fill_store(work / f"{n_conversations}.db", turns, n_conversations)
        arguments = ("import", "--endpoints", endpoints, "--out", work / str(n_conversations))
        rows.append([f"import, {n_conversations} conversations", *_measure(bot, *arguments)])
    record(work.with_suffix(".md"), ["command", "seconds", "peak MB"], rows)


def _measure(folder: Path, *arguments: object) -> list[str]:
    start = time.monotonic()
    command = [sys.executable, "-m", "rasa_stn4dst", *map(str, arguments)]
    _, status, usage = os.wait4(
        subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL).pid, 0
    )
    if status:
        raise Stn4dstError(f"{' '.join(command)} failed.")
    return [f"{time.monotonic() - start:.1f}", f"{usage.ru_maxrss / 1000:.0f}"]


def _fill_store(database: Path, turns: list[dict[str, Any]], n_conversations: int) -> Path:
    from rasa.core.tracker_store import SQLTrackerStore

    SQLTrackerStore(db=str(database))  # makes Rasa's tables
    events: list[dict[str, Any]] = []
    for turn in turns[:5]:
        events += [
            {"event": "bot", "text": turn.get("bot", "")},
            {"event": "action", "name": "action_listen"},
        ]
        events.append(
            {"event": "user", "text": turn["user"], "parse_data": {"intent": {"name": "inform"}}}
        )
        events += [
            {"event": "slot", "name": name, "value": v} for name, v in turn.get("set", {}).items()
        ]
    rows = (
        (f"user {number}", event["event"], index, json.dumps(event))
        for number in range(n_conversations)
        for index, event in enumerate(events)
    )
    with sqlite3.connect(database) as connection:
        connection.executemany(
            "INSERT INTO events (sender_id, type_name, timestamp, data) VALUES (?, ?, ?, ?)", rows
        )
    write_text(
        endpoints := database.with_suffix(".yml"),
        json.dumps({"tracker_store": {"type": "SQL", "db": str(database)}}),
    )
    return endpoints
