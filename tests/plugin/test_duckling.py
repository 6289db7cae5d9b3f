"""The filler beside Duckling, which a small server of our own stands in for."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

import pytest

from tests.bots import Chat, copy_project, editing, load_agent, train

NOON = "2027-01-04T12:00:00.000+00:00"


class Duckling(BaseHTTPRequestHandler):
    def do_POST(self):
        text = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["text"][0]
        start = text.find("at noon")
        match = {"dim": "time", "body": "at noon", "start": start, "end": start + 7}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps([match | {"value": {"value": NOON}}] * (start >= 0)).encode())


@pytest.fixture(scope="module")
def agent(shop, tmp_path_factory):
    project = copy_project(shop, tmp_path_factory.mktemp("duckling") / "bot")
    with HTTPServer(("127.0.0.1", 0), Duckling) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with editing(project / "config.yml") as config, editing(project / "domain.yml") as domain:
            url = f"http://127.0.0.1:{server.server_port}"
            config["pipeline"].append(
                {"name": "DucklingEntityExtractor", "url": url, "dimensions": ["time"]}
            )
            domain["entities"].append("time")
            domain["slots"]["when"] = {
                "type": "any",
                "mappings": [{"type": "from_entity", "entity": "time"}],
            }
            domain["forms"]["pay_form"]["required_slots"].insert(0, "when")
        train(project)
        yield load_agent(project)
        server.shutdown()


def test_ducklings_value_takes_the_place_of_the_span(agent):
    assert Chat(agent).say("pay").say("well, at noon", when="noon")["when"] == NOON


def test_a_span_that_duckling_cannot_read_is_not_written(agent):
    assert Chat(agent).say("pay").say("well, teatime", when="teatime")["when"] is None
