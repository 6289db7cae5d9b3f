"""Real conversations, out of real stores, into dialogue files."""

import json
from contextlib import nullcontext

import pytest
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import SlotSet
from rasa.utils.endpoints import EndpointConfig
from ruamel.yaml import YAML

from benchmarks.processes import free_port
from tests import servers
from tests.bots import Chat, inside, run
from tests.toys import stn4dst


@pytest.fixture(scope="module")
def trackers(shop_agent):
    agreed = (
        Chat(shop_agent)
        .say("ship")
        .say("well Oslo", origin="Oslo")
        .say("well Lima", destination="Lima")
    )
    alone = Chat(shop_agent).say("ship").say("well Quito", origin="Quito")
    corrected = (
        Chat(shop_agent)
        .say("ship")
        .say("well Oslo", origin="Oslo")
        .say("well no, Cairo", origin="Cairo")
    )
    confirmed = Chat(shop_agent).say("pay").say("well twelve", amount=12).say("certainly")
    rejected = Chat(shop_agent).say("ship").say("well Cairo", origin="Cairo").tracker
    rejected.update(SlotSet("origin", None))  # as a validation action does
    return [agreed.tracker, alone.tracker, corrected.tracker, confirmed.tracker, rejected]


@pytest.fixture
def exported(trackers, tmp_path):
    from rasa.shared.core.trackers import EventVerbosity

    (path := tmp_path / "trackers.json").write_text(
        json.dumps([t.current_state(EventVerbosity.ALL) for t in trackers])
    )
    return path


def imported(shop, capsys, out, *arguments):
    with inside(shop):
        code, _, errors = stn4dst(capsys, "import", "--out", out, *arguments)
    assert code == 0, errors
    groups = {path.name[:-9]: YAML(typ="safe").load(path)["dialogues"] for path in out.iterdir()}
    return {
        name: sorted((d["turns"] for d in dialogues), key=repr)
        for name, dialogues in groups.items()
    }


def labels(dialogues):
    return sorted(
        [(t["user"], t.get("set", {}), t.get("unlabelled", [])) for t in turns[1:]]
        for turns in dialogues
    )


def test_only_trustworthy_values_become_labels_and_doubts_come_first(
    shop, exported, tmp_path, capsys
):
    groups = imported(shop, capsys, tmp_path / "out", exported)
    assert labels(groups["1-review-first"]) == [
        [("well Oslo", {}, ["origin"]), ("well no, Cairo", {}, ["origin", "destination"])],
        [("well Quito", {}, ["origin"])],
    ]
    assert labels(groups["2-the-rest"]) == [
        [("well Cairo", {}, ["origin"])],
        [("well Oslo", {"origin": "Oslo"}, []), ("well Lima", {"destination": "Lima"}, [])],
        [("well twelve", {"amount": 12}, []), ("certainly", {}, [])],
    ]
    assert (
        stn4dst(capsys, "test", tmp_path / "out", "-m", shop / "models", "--out", tmp_path / "r")[0]
        == 0
    )


def test_an_omitted_slots_values_appear_nowhere(shop, exported, tmp_path, capsys):
    text = repr(
        imported(shop, capsys, tmp_path / "out", exported, "--omit", "origin", "--omit", "amount")
    )
    assert "Pay …?" in text
    assert not any(value in text for value in ("Oslo", "Quito", "Cairo", "twelve", "12"))


def test_json_lines_of_events_give_the_same(shop, trackers, exported, tmp_path, capsys):
    lines = (
        json.dumps({"sender_id": t.sender_id, **e.as_dict()}) for t in trackers for e in t.events
    )
    (tmp_path / "events.jsonl").write_text("\r\n".join(lines) + "\r\n\r\n", "utf-8-sig")
    expected = imported(shop, capsys, tmp_path / "a", exported)
    assert imported(shop, capsys, tmp_path / "b", tmp_path / "events.jsonl") == expected


@pytest.mark.parametrize("kind", ["sqlite", "postgresql", "redis"])
def test_a_real_store_gives_the_same_and_is_only_read(
    shop, shop_agent, trackers, exported, tmp_path, capsys, kind
):
    database = tmp_path / "rasa.db"
    with getattr(
        servers, kind, lambda: nullcontext({"type": "SQL", "db": str(database)})
    )() as settings:
        store = TrackerStore.create(EndpointConfig.from_dict(dict(settings)), shop_agent.domain)
        for tracker in trackers:
            run(store.save(tracker))
        (endpoints := tmp_path / "endpoints.yml").write_text(
            json.dumps({"tracker_store": settings})
        )
        stored = database.exists() and database.read_bytes()
        from_store = imported(shop, capsys, tmp_path / "a", "--endpoints", endpoints)
    assert from_store == imported(shop, capsys, tmp_path / "b", exported)
    assert stored == (database.exists() and database.read_bytes())


def test_disagreements_are_summed_up(exported, capsys):
    code, output, _ = stn4dst(capsys, "disagreements", exported)
    origin = next(line for line in output.splitlines() if "origin" in line)
    assert (code, origin.replace("│", "").split()) == (0, ["origin", "3", "2", "0", "0", "0", "0"])
    assert "well Quito" in output


@pytest.mark.parametrize(
    ("store", "message"),
    [
        ({"type": "SQL", "db": "nowhere.db"}, "nowhere.db does not exist"),
        (
            {"type": "SQL", "dialect": "postgresql", "url": "127.0.0.1", "port": free_port()},
            "Cannot read the tracker store",
        ),
        (
            {"type": "redis", "url": "127.0.0.1", "port": free_port()},
            "Cannot read the tracker store",
        ),
        (None, "names no tracker_store"),
    ],
)
def test_an_unreachable_store_gets_one_message(shop, tmp_path, capsys, store, message):
    (endpoints := tmp_path / "endpoints.yml").write_text(
        json.dumps({"tracker_store": store} if store else {})
    )
    with inside(shop):
        code, _, errors = stn4dst(
            capsys, "import", "--endpoints", endpoints, "--out", tmp_path / "out"
        )
    assert (code, message in errors) == (1, True), errors
    assert not (tmp_path / "out").exists() and not (shop / "nowhere.db").exists()


def test_a_malformed_export_writes_nothing_and_reviews_are_not_overwritten(
    shop, exported, tmp_path, capsys
):
    (tmp_path / "bad.jsonl").write_text('{"event": "user", "text": "hi"}\n{"event": "slot"}\n')
    with inside(shop):
        assert (
            "bad.jsonl, line 2"
            in stn4dst(capsys, "import", tmp_path / "bad.jsonl", "--out", tmp_path / "out")[2]
        )
        assert "is not empty" in stn4dst(capsys, "import", exported, "--out", tmp_path)[2]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.jsonl", "trackers.json"]
