import json
import re
import shlex
import socket
import subprocess

import pytest

from tests import bots
from tests.bots import copy_project, editing, filler_entry, inside, stand_in
from tests.toys import ROOT, stn4dst

DIALOGUES = """\
dialogues:
  - name: <b>parcel</b>
    turns:
      - {bot: "Where from?", asked: origin, user: well Quito, set: {origin: Quito}}
      - bot: Where to?
        asked: destination
        user: well Oslo <script>alert()</script>
        set: {destination: Oslo}
      - {bot: "How many?", asked: parcels, user: well 4, set: {parcels: 4}}
"""
STORIES = """\
stories:
  - story: balance
    steps:
      - {user: "balance of my [savings](account)", intent: check_balance}
      - action: utter_balance
"""
ANSWERS = {"well Quito": {"origin": "Quito"}, "well 4": {"parcels": 4}}


def model(user):
    return {"destination": "alert"} if "script" in user else ANSWERS.get(user, {})


def test_the_figures_and_the_report(shop, tmp_path, capsys):
    (tmp_path / "mine.yml").write_text(DIALOGUES)
    (tmp_path / "test_stories.yml").write_text(STORIES)
    arguments = ("test", tmp_path, "-m", shop / "models", "--out", tmp_path / "out")
    with stand_in(model):
        assert stn4dst(capsys, *arguments, "--fail-under", 0.8)[0] == 1
        assert stn4dst(capsys, *arguments, "--fail-under", 0.75)[0] == 0
    report = json.loads((tmp_path / "out" / "stn4dst_report.json").read_text())
    filler, stock = report["filler"], report["stock"]
    assert (report["n_turns"], report["gained"], report["lost"]) == (4, 1, 1)
    assert (filler["turn_accuracy"], filler["joint_accuracy"], filler["wrong_writes"]) == (
        0.75,
        0.5,
        1,
    )
    assert (stock["turn_accuracy"], stock["joint_accuracy"], stock["wrong_writes"]) == (
        0.75,
        0.25,
        0,
    )
    assert filler["slots"]["destination"] == {"precision": 0, "recall": 0, "n_changes": 1}
    page = (tmp_path / "out" / "stn4dst_report.html").read_text()
    assert "&lt;script&gt;" in page and "&lt;b&gt;parcel" in page
    assert not re.search("<script|<link|https?:", page)


def test_replaying_never_calls_the_action_server(shop, tmp_path, capsys):
    (tmp_path / "mine.yml").write_text(DIALOGUES)
    with socket.create_server(("127.0.0.1", 0)) as server, inside(tmp_path):
        (tmp_path / "endpoints.yml").write_text(
            f"action_endpoint: {{url: 'http://127.0.0.1:{server.getsockname()[1]}'}}"
        )
        assert stn4dst(capsys, "test", "mine.yml", "-m", shop / "models")[0] == 0
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_bad_input(shop, tmp_path, capsys):
    (tmp_path / "broken.tar.gz").write_bytes((shop / "models" / "bot.tar.gz").read_bytes()[:5000])
    (tmp_path / "empty").mkdir()
    for arguments, message in [
        (("-m", tmp_path / "nowhere"), "no trained model"),
        (("-m", tmp_path / "broken.tar.gz"), "not a whole Rasa model"),
        (("-m", shop / "models", tmp_path / "nowhere.yml"), "Cannot read"),
        (("-m", shop / "models", tmp_path / "empty"), "no dialogue files"),
    ]:
        code, _, errors = stn4dst(capsys, "test", *arguments)
        assert (code, message in errors) == (1, True), errors


def test_the_tutorial_runs_on_the_example_bot(tiny_starter, tmp_path, capsys):
    project = copy_project(ROOT / "example_bot", tmp_path / "bot")
    with editing(project / "config.yml") as config:
        del config["importers"]
        config["pipeline"].remove(filler_entry(config))
        bots.lighten(config)
    bots.train(project, "stock")
    code, _, errors = stn4dst(capsys, "test", "-m", project / "models")
    assert (code, "has no slot filler" in errors) == (1, True)

    tutorial = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    commands = [
        shlex.split(line, comments=True)
        for line in tutorial.split("```sh")[1].split("```")[0].strip().splitlines()
    ]
    assert [command[0] for command in commands] == ["stn4dst", "rasa", "stn4dst"]
    with inside(project):
        for program, *arguments in commands:
            if program == "stn4dst":
                code, _, errors = stn4dst(capsys, *arguments)
                assert code == 0, errors
                continue
            with editing(project / "config.yml") as config:  # only so that the test is quick
                filler_entry(config).update({"encoder": str(tiny_starter), "epochs": 1})
            subprocess.run(bots.rasa_command(*arguments), check=True)
    assert "retirement party" in (project / "results" / "stn4dst_report.html").read_text("utf-8")
