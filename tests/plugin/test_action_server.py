"""The filler beside a real rasa-sdk action server."""

import shutil
import sys

import pytest
from rasa.utils.endpoints import EndpointConfig

from benchmarks.processes import free_port, running, wait_for
from tests import bots
from tests.toys import FIXTURES


@pytest.fixture(scope="module")
def server(shop, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("actions"), free_port()
    shutil.copy(FIXTURES / "shop_actions.py", folder / "actions.py")
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", port]
    with running(command, cwd=folder, env={"SANIC_HOST": "127.0.0.1"}) as process:
        wait_for(f"http://127.0.0.1:{port}/health", process)
        endpoint = EndpointConfig(f"http://127.0.0.1:{port}/webhook")
        yield bots.load_agent(shop, action_endpoint=endpoint), folder / "requests.jsonl"


@pytest.fixture
def chat(server):
    return bots.Chat(server[0])


def test_form_validation_sees_a_written_value_and_a_rejected_one_is_asked_again(chat):
    chat.at("origin").say("well, Atlantis", origin="Atlantis")
    assert (chat["origin"], chat.replies) == (None, ["Where from?"])
    assert chat.say("well, Quito", origin="Quito")["origin"] == "QUITO"


def test_a_correction_is_validated_too(chat):
    chat.at("parcels").say("well, from Atlantis", origin="Atlantis")
    assert (chat["origin"], chat.asked) == (None, "origin")


def test_global_validation_sees_a_written_value(chat):
    assert chat.say("balance of joint", account="joint")["account"] == "checked joint"


def test_a_slot_that_validation_adds_to_the_form_is_filled(chat):
    chat.at("origin").say("well, overnight", speed="Express")
    assert chat.asked == "account"
    chat.say("well, joint", account="joint")
    assert (chat["account"], chat.asked) == ("checked joint", "origin")


def test_nothing_private_reaches_the_server(chat, server):
    chat.say("well, add foam", extras=["foam"])
    chat.at("destination").say("well, from Oslo really", origin="Oslo").say(
        "well, Quito", destination="Quito"
    )
    sent = server[1].read_text()
    assert '"from_text"' in sent and "from Oslo really" in sent
    assert "stn4dst" not in sent
