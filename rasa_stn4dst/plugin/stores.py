"""Conversations from a tracker store or from exported trackers, one at a time. It only reads."""

import asyncio
import logging
import os
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import sqlalchemy
from rasa.core.tracker_store import (
    AwaitableTrackerStore,
    SQLTrackerStore,
    _create_from_endpoint_config,
)
from rasa.shared.core.domain import Domain
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config

from rasa_stn4dst.core.documents import convert, read_json
from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.plugin.files import reading_with_rasa

Event = dict[str, Any]


class Conversations(NamedTuple):
    events: Iterator[list[Event]]
    total: int | None


class _Exported(msgspec.Struct):
    events: list[Event]


class _Logged(msgspec.Struct):
    """The fields of an event that are read later."""

    event: str
    name: str | None = None
    text: str | None = None
    parse_data: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        if self.event == "slot" and self.name is None:
            raise ValueError("A slot event has no name")


def from_store(endpoints: Path) -> Conversations:
    if not endpoints.is_file():
        raise DataError(f"{endpoints} does not exist. Give --endpoints, or exported trackers.")
    with reading_with_rasa():
        config = read_endpoint_config(str(endpoints), "tracker_store")
    if config is None or config.type is None:
        raise DataError(f"{endpoints} names no tracker_store, so Rasa has kept no conversations.")
    loop = asyncio.new_event_loop()
    try:
        if config.type.lower() == "sql":
            _check_database(config)
        store = AwaitableTrackerStore(_create_from_endpoint_config(config, Domain.empty()))
        keys = loop.run_until_complete(store.keys())
    except DataError:
        raise
    except Exception as error:  # each store's driver has errors of its own
        reason = str(error).strip().splitlines()[0] if str(error).strip() else type(error).__name__
        raise DataError(f"Cannot read the tracker store in {endpoints}: {reason}") from error
    # Redis gives its keys back as bytes, with their prefix.
    prefix = getattr(store._tracker_store, "key_prefix", "")
    senders = sorted((k.decode() if isinstance(k, bytes) else k).removeprefix(prefix) for k in keys)

    def conversations() -> Iterator[list[Event]]:
        # Only the events are wanted, and a tracker would log each slot that its domain lacks.
        logging.getLogger("rasa.shared.core.trackers").setLevel(logging.CRITICAL)
        for sender in senders:
            if tracker := loop.run_until_complete(store.retrieve_full_tracker(sender)):
                yield [event.as_dict() for event in tracker.events]

    return Conversations(conversations(), len(senders))


def from_export(path: Path) -> Conversations:
    """A folder or file: `.json` with a tracker or a list, or JSON lines of trackers or events."""
    if not path.exists():
        raise DataError(f"{path} does not exist.")
    paths = sorted(path.glob("*.json*")) if path.is_dir() else [path]
    return Conversations((events for file in paths for events in _read_export(file)), None)


def _read_export(path: Path) -> Iterator[list[Event]]:
    if path.suffix.lower() == ".json":
        content: Any = read_json(path, _Exported | list[_Exported])  # type: ignore[arg-type]
        for number, tracker in enumerate(content if isinstance(content, list) else [content], 1):
            convert(tracker.events, list[_Logged], f"{path}, tracker {number}")
            yield tracker.events
        return
    for _, group in groupby(_json_lines(path), lambda record: record.get("sender_id")):
        records = list(group)
        yield from (record["events"] for record in records if "events" in record)
        if loose := [record for record in records if "events" not in record]:
            yield loose


def _json_lines(path: Path) -> Iterator[dict[str, Any]]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                text = line.decode("utf-8-sig").strip()
                record = msgspec.json.decode(text or "{}", type=dict[str, Any])
                msgspec.convert(record.get("events", [record] if text else []), list[_Logged])
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                raise DataError(f"{path}, line {number}: {error}.") from error
            if text:
                yield record


def _check_database(config: EndpointConfig) -> None:
    """Rasa's store would create a missing database or table, and retry a dead server for ever."""
    config.kwargs.pop("login_db", None)
    names = ("dialect", "port", "db", "username", "password", "query")
    settings = {name: config.kwargs[name] for name in names if name in config.kwargs}
    url = sqlalchemy.engine.make_url(SQLTrackerStore.get_db_url(host=config.url, **settings))
    backend = url.get_backend_name()
    if backend == "sqlite" and not Path(url.database or "").is_file():
        raise DataError(f"The SQLite file {url.database} does not exist.")
    patience = {"connect_timeout": 10} if backend == "postgresql" else {}
    engine = sqlalchemy.create_engine(url, connect_args=patience)
    try:
        schema = os.environ.get("POSTGRESQL_SCHEMA") if backend == "postgresql" else None
        if not sqlalchemy.inspect(engine).has_table("events", schema=schema):
            raise DataError(f"The database {url.database} has no table of Rasa events.")
    finally:
        engine.dispose()
