"""Other people's projects, and how much the wiring loses with a model that knows every answer."""

import importlib.util
import json

import pytest

from tests import bots
from tests.bots import copy_project, editing, filler_entry, inside, load_agent, train
from tests.toys import stn4dst


def tool(shared, name):
    spec = importlib.util.spec_from_file_location(name, shared / "tools" / f"{name}.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_a_model_that_knows_every_answer_gets_95_percent_through_rasa(
    shared, tiny_starter, tmp_path
):
    project = copy_project(shared / "bots" / "travel", tmp_path / "bot")
    cases = [json.loads(line) for line in (project / "cases.jsonl").read_text("utf-8").splitlines()]
    opened = tool(shared, "with_plugin").slot_options(project / "cases.jsonl")
    with editing(project / "config.yml") as config:
        config["importers"] = [{"name": "rasa_stn4dst.Importer"}]
        options = {
            "answer_intent": "inform",
            "slots": opened,
            "encoder": str(tiny_starter),
            "epochs": 1,
        }
        config["pipeline"].append({"name": "rasa_stn4dst.SlotFiller", **options})
    answers = iter(case["expect"] for case in cases)
    model = train(project)
    with bots.stand_in(lambda _: next(answers)):
        scores = bots.run(tool(shared, "score_cases").score(model, cases, show_misses=True))
    print(scores)
    assert scores["right"] >= 95


@pytest.mark.parametrize("name", ["financial-demo", "helpdesk-assistant", "expense-tracker"])
def test_a_real_project_trains_after_init_and_its_stories_score_as_before(
    shared, tiny_starter, tmp_path, capsys, name
):
    from rasa.core.test import test as test_stories

    project = copy_project(shared / "bots" / name, tmp_path / "bot")
    with editing(project / "config.yml") as config:
        bots.lighten(config)
    train(project, "stock")
    with inside(project):
        assert stn4dst(capsys, "init")[0] == 0
    with editing(project / "config.yml") as config:
        filler_entry(config).update({"encoder": str(tiny_starter), "epochs": 1})
    train(project)
    agents = [load_agent(project, model) for model in ("stock", "bot")]
    assert "stn4dst" in agents[1].domain.entities
    for stories in project.glob("tests/*.yml"):
        before, after = (
            bots.run(test_stories(str(stories), a, e2e=True, disable_plotting=True)) for a in agents
        )
        assert after["report"] == before["report"]
        with inside(project):
            code, output, _ = stn4dst(capsys, "test", "-m", "models/bot.tar.gz")
        assert (code, "turn accuracy" in output) == (0, True)
