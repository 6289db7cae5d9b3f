"""Several servers, a swapped model, old archives and large projects."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from rasa.core.agent import Agent
from rasa.shared.exceptions import RasaException

from benchmarks.growth import write_project
from benchmarks.processes import call, free_port, running, wait_for
from rasa_stn4dst.core.decoding import Decoder
from rasa_stn4dst.plugin.bot import NoActionServer
from tests import bots, servers
from tests.toys import FIXTURES

N_CONVERSATIONS = 50


def script(number):
    return [
        "pay",
        f'/inform{{"number": {number + 1}}}',
        "well, put it on savings" if number % 2 else "weather",
        "certainly",
    ]


def test_two_servers_on_one_redis_survive_a_kill_and_a_model_swap(shop, tmp_path):
    archive = shutil.copy(shop / "models" / "bot.tar.gz", tmp_path)
    ports = [free_port(), free_port()]
    with (
        servers.redis() as redis,
        ExitStack() as stack,
        ThreadPoolExecutor(N_CONVERSATIONS + 1) as pool,
    ):
        stores = {"tracker_store": redis | {"db": 0}, "lock_store": redis | {"db": 1}}
        (tmp_path / "endpoints.yml").write_text(json.dumps(stores))
        commands = (
            bots.rasa_command("run", "-m", archive, "-i", "127.0.0.1", "-p", port, "--enable-api")
            for port in ports
        )
        processes = [
            stack.enter_context(running(c, cwd=tmp_path, stderr=subprocess.DEVNULL))
            for c in commands
        ]
        for port, process in zip(ports, processes, strict=True):
            wait_for(f"http://127.0.0.1:{port}/status", process)

        def play(run, step, choose_port):
            def say(number):
                message = {"sender": f"{run}-{number}", "message": script(number)[step]}
                return call(choose_port(number), "/webhooks/rest/webhook", message)

            return [
                [reply["text"] for reply in replies]
                for replies in pool.map(say, range(N_CONVERSATIONS))
            ]

        def final_slots(run):
            return [
                call(ports[0], f"/conversations/{run}-{n}/tracker")["slots"]
                for n in range(N_CONVERSATIONS)
            ]

        alone = [play("alone", step, lambda _: ports[0]) for step in range(4)]
        shared = [
            play("shared", step, lambda n, step=step: ports[(n + step) % 2]) for step in range(2)
        ]
        processes[1].kill()
        swap = pool.submit(call, ports[0], "/model", {"model_file": archive}, "PUT")
        shared += [play("shared", step, lambda _: ports[0]) for step in (2, 3)]
        swap.result()
        assert shared == alone
        assert final_slots("shared") == final_slots("alone")
        assert any(slots["amount"] for slots in final_slots("shared"))


def test_an_archive_of_format_1_still_opens():
    agent = Agent.load(FIXTURES / "format-1" / "shop.tar.gz", action_endpoint=NoActionServer())
    chat = bots.Chat(agent).at("origin").say("well, Quito", origin="Quito")
    assert (chat["origin"], chat.replies) == ("Quito", ["Where to?"])


def test_a_damaged_model_inside_an_archive_gets_a_clear_error(shop, tmp_path):
    shutil.unpack_archive(shop / "models" / "bot.tar.gz", tmp_path / "unpacked")
    next(tmp_path.rglob("*.onnx")).write_bytes(b"")
    archive = shutil.make_archive(tmp_path / "damaged", "gztar", tmp_path / "unpacked")
    with pytest.raises(RasaException, match="fails its checksum"):
        Agent.load(archive)


def test_a_large_project_trains_and_a_turn_takes_one_pass(tiny_starter, tmp_path):
    write_project(tmp_path, n_forms=40, encoder=str(tiny_starter), epochs=1)
    bots.train(tmp_path)

    chat = bots.Chat(bots.load_agent(tmp_path)).say("start")
    assert chat.say("inform Quito", city_0_0="Quito")["city_0_0"] == "Quito"
    with patch("rasa_stn4dst.core.tracker.Decoder", wraps=Decoder) as passes:
        chat.send("inform")
    assert passes.call_count == 1
