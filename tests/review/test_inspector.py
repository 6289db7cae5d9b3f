"""The inspector, in headless Chromium. Set STN4DST_SCREENSHOTS to a folder to see it."""

import json
import os
import shutil
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from rasa_stn4dst.plugin.bot import Bot
from rasa_stn4dst.review.bot_chat import BotChat
from rasa_stn4dst.review.chats import ModelChat
from rasa_stn4dst.review.inspector import Inspector
from stn4dst_training.corpora.dialogue_files import read_dialogues
from tests.bots import stand_in
from tests.toys import python

HTML = "<img src=x onerror=alert(1)> 🙂"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@contextmanager
def serving(chat, folder):
    with Inspector(chat, 0, folder / "dialogues", folder / "tests") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(request):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        problems = []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda sent: "127.0.0.1" in sent.url or problems.append(sent.url))
        yield page
        if folder := os.environ.get("STN4DST_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"))
        assert not problems


def send(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#log .shown")).to_have_text(text)


def edit(page, label, text):
    with page.expect_response("**/value"):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Tab")


def test_a_bare_model_shows_its_work_and_a_corrected_turn_is_saved(page, toy_model, tmp_path):
    chat = ModelChat(toy_model)
    with serving(chat, tmp_path) as server:
        page.goto(server.url)
        edit(page, "date after", "friday")
        page.get_by_label("What the bot says").fill("🙂 which movie ?")
        send(page, "i want night train")
        expect(page.locator("mark.hit")).to_have_text("night trainmovie")
        expect(page.locator("#memory")).to_contain_text("[SLOT] date - friday")
        expect(page.locator("[data-slot=movie] .outcome")).to_have_text("written")
        edit(page, "movie after", "Night Train 2")
        send(page, HTML)
        assert page.locator("img").count() == 0
        page.get_by_role("button", name="Save for training").click()
        expect(page.get_by_role("status")).to_contain_text("inspector-001.yml")
    first, second = read_dialogues(tmp_path / "dialogues" / "inspector-001.yml", chat.schema)[
        0
    ].turns
    assert (first.before, first.state) == (
        {"date": "friday"},
        {"date": "friday", "movie": "Night Train 2"},
    )
    assert (second.before, second.user.text) == (first.state, HTML)


def test_a_bot_replies_and_the_page_names_the_guard(page, shop, tmp_path):
    def answers(user):
        return {"origin": "Quito", "destination": "Lagos"} if "Quito" in user else {}

    with serving(BotChat(Bot(shop / "models")), tmp_path) as server, stand_in(answers):
        page.goto(server.url)
        send(page, "ship")
        send(page, "well, Quito to Lagos")
        expect(page.locator("#log")).to_contain_text("Where to?")
        expect(page.locator("[data-slot=destination] .outcome")).to_have_text(
            "barred by its mapping's conditions"
        )
        edit(page, "parcels after", "lots")
        expect(page.get_by_role("status")).to_contain_text("does not fit the float slot")
        edit(page, "parcels before", "3")
        expect(page.get_by_label("parcels after")).to_have_value("3")
        expect(page.get_by_label("origin after")).to_have_value("Quito")
        page.get_by_role("button", name="Save as a test").click()
        expect(page.get_by_role("status")).to_contain_text("Saved")
    assert "asked: origin" in (tmp_path / "tests" / "inspector-001.yml").read_text()


@pytest.mark.parametrize("own_token_and_host", [(False, True), (True, False)])
def test_another_site_cannot_make_it_write(toy_model, tmp_path, own_token_and_host):
    turn = {"bot": "", "user": "hi", "asked": None, "form": None, "before": {}, "state": {}}
    body = json.dumps({"conversation": "c", "use": "training", "turns": [turn]}).encode()
    with serving(ModelChat(toy_model), tmp_path) as server:
        has_token, has_host = own_token_and_host
        headers = {
            "X-Token": server.token if has_token else "",
            "Host": "127.0.0.1" if has_host else "other.example",
        }
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(urllib.request.Request(server.url + "save", body, headers))
    assert not any(tmp_path.iterdir())


def test_a_bare_model_opens_without_rasa(toy_model):
    done = python(
        "import sys, pathlib; sys.modules['rasa'] = sys.modules['torch'] = None\n"
        "from rasa_stn4dst.cli.owners import _chat; import rasa_stn4dst.review.inspector\n"
        f"print(_chat(pathlib.Path(r'{toy_model}'), None).speaks)"
    )
    assert done.stdout == "False\n", done.stderr
