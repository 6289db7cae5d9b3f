"""Rasa's own commands on a bot with the filler, and what bad input does to them."""

import errno
import json
import shutil
import subprocess
from unittest.mock import patch

import pytest
from rasa.shared.exceptions import RasaException

from benchmarks.processes import call, free_port, running, wait_for
from rasa_stn4dst.core.tracker import Tracker
from tests import bots
from tests.bots import Chat, copy_project, editing, filler_entry, inside, load_agent, train
from tests.toys import FIXTURES, python, stn4dst

TRAINING_LIBRARIES = ("torch", "transformers", "accelerate", "onnx", "faker")


@pytest.fixture
def project(shop, tmp_path):
    """A copy with Rasa's cache and the filler's, so that training again is quick."""
    copy = copy_project(shop, tmp_path / "bot")
    shutil.copytree(shop / "models", copy / "models")
    return copy


@pytest.fixture
def fits():
    from stn4dst_training import bot_training

    with patch.object(bot_training, "train_on_project", wraps=bot_training.train_on_project) as spy:
        yield spy


def test_rasa_run_holds_a_conversation_with_only_the_archive_and_no_torch(shop, tmp_path):
    shutil.copy(shop / "models" / "bot.tar.gz", tmp_path)
    port = free_port()
    arguments = ("run", "-m", "bot.tar.gz", "-i", "127.0.0.1", "-p", port, "--enable-api")
    with running(bots.rasa_command(*arguments, without=TRAINING_LIBRARIES), cwd=tmp_path) as server:
        wait_for(f"http://127.0.0.1:{port}/status", server)
        said = ["pay", '/inform{"number": 20}', "/affirm"]
        replies = [
            call(port, "/webhooks/rest/webhook", {"sender": "ann", "message": m}) for m in said
        ]
        parsed = call(port, "/model/parse", {"text": "well, Oslo"})
    assert [reply[0]["text"] for reply in replies] == ["How much?", "Pay 20?", "Done."]
    assert "stn4dst" in parsed


def test_the_owners_tools_and_the_option_model_need_no_training_library():
    code = f"import sys; sys.modules.update(dict.fromkeys({TRAINING_LIBRARIES}))"
    for module in ("review.replay", "review.importing", "plugin.training"):
        code += f"; import rasa_stn4dst.{module}"
    done = python(code)
    assert done.returncode == 0, done.stderr


def test_an_archive_names_only_the_public_class(shop):
    import tarfile

    with tarfile.open(shop / "models" / "bot.tar.gz") as archive:
        metadata = archive.extractfile("metadata.json").read().decode()
    schemas = (
        json.loads(metadata)[name]["nodes"].values() for name in ("train_schema", "predict_schema")
    )
    used = {node["uses"] for nodes in schemas for node in nodes if "stn4dst" in node["uses"]}
    assert used == {"rasa_stn4dst.SlotFiller"}


def test_an_edit_that_the_filler_does_not_use_does_not_refit_it(project, fits):
    with editing(project / "domain.yml") as domain:
        domain["responses"]["utter_greet"] = [{"text": "Good day."}]
    train(project)
    assert not fits.called
    assert Chat(load_agent(project)).send("hello").replies == ["Good day."]


@pytest.mark.parametrize("policy_options", [{}, {"core_fallback_threshold": 0.2}])
def test_training_again_restores_the_filler_from_rasas_cache(project, fits, policy_options):
    with editing(project / "config.yml") as config:
        config["policies"][-1].update(policy_options)
    train(project, "again")
    chat = Chat(load_agent(project, "again")).at("origin").say("well, Quito", origin="Quito")
    assert (chat["origin"], fits.called) == ("Quito", False)


def test_answers_join_the_examples_unless_those_are_keywords(project):
    from rasa_stn4dst import Importer

    def n_answers():
        with inside(project):
            data = Importer("config.yml", "domain.yml", ["data"]).get_nlu_data()
        return data.number_of_examples_per_intent["inform"]

    n_own = n_answers()
    with editing(project / "config.yml") as config:
        config["pipeline"] = [{"name": "LogisticRegressionClassifier"}, filler_entry(config)]
    assert n_own < 20 < 100 < n_answers()


@pytest.mark.parametrize("name", ["bot", "next"])
def test_a_disk_that_fills_while_the_archive_is_written_leaves_the_models(project, name):
    models = {path: path.read_bytes() for path in (project / "models").iterdir()}
    full = OSError(errno.ENOSPC, "No space left on device")
    with (
        patch("tarfile.copyfileobj", side_effect=full),
        pytest.raises(RasaException, match="No space left"),
    ):
        train(project, name)
    assert {path: path.read_bytes() for path in (project / "models").iterdir()} == models


def test_training_and_talking_need_no_network(project, fits):
    with editing(project / "config.yml") as config:
        filler_entry(config)["seed"] = 1
    with patch("socket.socket.connect", side_effect=OSError("no network")) as connect:
        train(project)
        chat = Chat(load_agent(project)).at("origin").send("well, Oslo")
    assert fits.called and not connect.called
    assert "stn4dst" in chat.tracker.latest_message.parse_data


def test_a_new_dialogue_file_refits_it(project, fits):
    (project / "dialogues").mkdir()
    turn = "{bot: 'Where to?', asked: destination, user: up to Tromsø, set: {destination: Tromsø}}"
    (project / "dialogues" / "mine.yml").write_text(f"dialogues: [{{turns: [{turn}]}}]", "utf-8")
    train(project)
    assert fits.call_args.args[0].dialogues[0].turns[0].state == {"destination": "Tromsø"}


def test_finetuning_starts_from_the_earlier_model(project, fits):
    train(project, "tuned", model_to_finetune="models/bot.tar.gz", finetuning_epoch_fraction=0.5)
    assert fits.call_args.args[-1] is not None
    assert (
        Chat(load_agent(project, "tuned")).at("origin").say("well Rome", origin="Rome")["origin"]
        == "Rome"
    )


def test_an_nlu_only_model_trains_and_parses(project):
    from rasa.model_training import train_nlu

    with inside(project):
        train_nlu("config.yml", "data/nlu.yml", "models", fixed_model_name="nlu")
    parsed = bots.run(load_agent(project, "nlu").parse_message("hello from Oslo"))
    assert (parsed["intent"]["name"], parsed["entities"][0]["value"]) == ("greet", "Oslo")


def test_rasa_test_and_data_validate_pass(project):
    from rasa.core.test import test as test_stories
    from rasa.shared.importers.importer import TrainingDataImporter
    from rasa.validator import Validator

    steps = "[{user: 'balance [savings](account)', intent: check_balance}, {action: utter_balance}]"
    (project / "test_stories.yml").write_text(f"stories: [{{story: one, steps: {steps}}}]")
    with inside(project), bots.stand_in(lambda _: {"speed": "Express"}):
        result = bots.run(
            test_stories("test_stories.yml", load_agent(project), e2e=True, disable_plotting=True)
        )
        validator = Validator.from_importer(
            TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
        )
    assert result["accuracy"] == 1
    assert validator.verify_domain_validity() and validator.verify_slot_mappings()
    assert validator.verify_example_repetition_in_intents(ignore_warnings=False)


def test_a_model_trained_elsewhere_is_used_as_it_is(project, fits, capsys):
    out, written = project / "elsewhere", project / "turns.yml"
    code, _, _ = stn4dst(
        capsys, "train", "--rasa-project", project, "--out", out, "--write-dialogues", written
    )
    assert code == 0
    assert "Where to?" in written.read_text("utf-8")
    with editing(project / "config.yml") as config:
        filler_entry(config)["model"] = "elsewhere"
    fits.reset_mock()
    train(project)
    assert not fits.called
    assert Tracker.load(out).schema.by_name["speed"].synonyms["Overnight"] == "Express"


def test_observing_changes_no_slot_and_no_reply(project):
    with editing(project / "config.yml") as config:
        filler_entry(config)["observe"] = True
    train(project, "observing")
    with editing(project / "config.yml") as config:
        del config["importers"]
        config["pipeline"].remove(filler_entry(config))
    train(project, "stock")
    observing, stock = (Chat(load_agent(project, name)) for name in ("observing", "stock"))
    for text in (
        "ship 3",
        "qwzx",
        "well Oslo",
        "weather",
        "well, from Lima",
        "well, Ann",
        "balance of checking",
    ):
        for chat in (observing, stock):
            chat.say(text, origin="Quito", extras=["foam"], recipient=None)
        assert observing.replies == stock.replies
        assert observing.tracker.current_slot_values() == stock.tracker.current_slot_values()
    assert observing.report["extras"]["new"] == ["foam"]


def test_split_domains_and_imported_projects_get_the_mappings(project):
    from rasa_stn4dst import Importer

    (project / "part").mkdir()
    (project / "domain.yml").rename(project / "part" / "domain.yml")
    with inside(project):
        from_folder = Importer("config.yml", "part", ["data"]).get_domain()
        with editing(project / "config.yml") as config:
            config["imports"] = ["part"]
        imported = Importer(str(project / "config.yml"), None, ["data"]).get_domain()
    assert "stn4dst" in from_folder.entities
    assert imported.as_dict()["slots"] == from_folder.as_dict()["slots"]


def test_a_pipeline_of_only_the_filler_gets_rasas_default_one(project):
    from rasa_stn4dst import Importer

    with editing(project / "config.yml") as config:
        config["pipeline"] = [{"name": "rasa_stn4dst.SlotFiller"}]
    names = [
        step["name"] for step in Importer(str(project / "config.yml")).get_config()["pipeline"]
    ]
    assert "DIETClassifier" in names
    assert names[-1] == "rasa_stn4dst.SlotFiller"


def test_interactive_exports_have_nothing_private(shop, tmp_path):
    from rasa.core.training import interactive

    chat = Chat(load_agent(shop)).at("destination").say("well, from Oslo really", origin="Oslo")
    events = [event.as_dict() for event in chat.tracker.events]
    interactive._write_domain_to_file(str(tmp_path / "domain.yml"), events, chat.agent.domain)
    interactive._write_stories_to_file(str(tmp_path / "stories.yml"), events, chat.agent.domain)
    interactive._write_nlu_to_file(str(tmp_path / "nlu.yml"), events)
    exported = "".join(path.read_text("utf-8") for path in tmp_path.glob("*.yml"))
    assert "from_text" in exported and "[Oslo](city)" in exported
    assert "stn4dst" not in exported


def _options(**options):
    return lambda config, _: filler_entry(config).update(options)


def _importers(*names):
    return lambda config, _: config.update(importers=[{"name": name} for name in names])


def _no_mappings(config, domain):
    filler_entry(config)["slots"] = {}
    for slot in domain["slots"].values():
        slot["mappings"] = [{"type": "custom"}]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (_options(epoch=2), "Unknown key 'epoch'. Did you mean 'epochs'?"),
        (_options(slots={"orign": {"fill": "never"}}), "Did you mean 'origin'?"),
        (_options(slots={"origin": {"fill": "inform"}}), "Did you mean 'in_form'?"),
        (_options(slots={"origin": {"holds": "cty"}}), "Did you mean 'city'?"),
        (_options(answer_intent="infrom"), "Did you mean 'inform'?"),
        (_options(model="nowhere"), "nowhere is not a model folder"),
        (_options(dialogues="data/rules.yml"), "data/rules.yml: Unknown key 'version'"),
        (_importers(), "importers:\n  - name: rasa_stn4dst.Importer"),
        (_importers("rasa_stn4dst.Importr"), "in place of 'rasa_stn4dst.Importr'"),
        (_importers("rasa_stn4dst.Importer", "RasaFileImporter"), "reads the project twice"),
        (_no_mappings, "nothing to learn"),
    ],
)
def test_bad_input_stops_training_with_a_clear_message(project, edit, message):
    earlier = (project / "models" / "bot.tar.gz").read_bytes()
    with editing(project / "config.yml") as config, editing(project / "domain.yml") as domain:
        edit(config, domain)
    with pytest.raises(RasaException) as raised:
        train(project)
    assert message in str(raised.value)
    assert (project / "models" / "bot.tar.gz").read_bytes() == earlier


def test_a_fresh_process_reports_a_missing_importer_without_a_traceback(tmp_path):
    project = copy_project(FIXTURES / "shop", tmp_path / "bot")
    with editing(project / "config.yml") as config:
        del config["importers"]
    done = subprocess.run(bots.rasa_command("train"), cwd=project, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs its importer" in done.stdout
    assert "Traceback" not in done.stderr
