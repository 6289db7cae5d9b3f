"""The inspector's web server. It listens on loopback, and answers only its own page."""

import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rasa_stn4dst.core.errors import Stn4dstError
from rasa_stn4dst.core.files import write_text
from rasa_stn4dst.core.state import State
from rasa_stn4dst.review.chats import Chat, Message
from stn4dst_training.corpora.dialogue_files import as_written, dialogues_yaml, typed_value
from stn4dst_training.dialogues import Dialogue, Turn, Utterance

_MAX_BODY = 1_000_000
_PAGES = {
    "/": ("inspector.html", "text/html"),
    "/inspector.js": ("inspector.js", "text/javascript"),
    "/style.css": ("style.css", "text/css"),
}


class _SavedTurn(Struct, kw_only=True):
    bot: str
    user: str
    asked: str | None
    form: str | None
    before: State
    state: State


class _Save(Struct):
    conversation: str
    use: Literal["training", "test"]
    turns: list[_SavedTurn]


class _Edit(Struct):
    slot: str
    text: str


class Inspector(ThreadingHTTPServer):
    def __init__(self, chat: Chat, port: int, training_folder: Path, test_folder: Path) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.chat, self.lock = chat, threading.Lock()
        self.token = secrets.token_urlsafe()
        self._folders = {"training": training_folder, "test": test_folder}
        self._saved: dict[tuple[str, str], Path] = {}

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def answer(self, path: str, body: bytes) -> Any:
        schema = self.chat.schema
        if path == "/start":
            return {"slots": schema.slots, "speaks": self.chat.speaks}
        if path == "/say":
            return self.chat.say(msgspec.json.decode(body, type=Message))
        if path == "/value":
            edit = msgspec.json.decode(body, type=_Edit)
            schema.check_names([edit.slot])
            slot, text = schema.by_name[edit.slot], edit.text.strip()
            items = [item.strip() for item in text.split(",") if item.strip()]
            return typed_value(slot, items if slot.type == "list" else text, schema.language)
        if path == "/save":
            return str(self._save(msgspec.json.decode(body, type=_Save)))
        raise Stn4dstError(f"There is nothing at {path}.")

    def _save(self, save: _Save) -> Path:
        """Each conversation gets a file of its own, so no file that a person wrote is rewritten."""
        turns = [
            Turn(
                bot=Utterance(t.bot),
                user=Utterance(t.user),
                asked=t.asked,
                form=t.form,
                before=t.before,
                state=t.state,
            )
            for t in save.turns
            if not t.user.startswith("/")
        ]
        if not turns:
            raise Stn4dstError("There is no typed message to save yet.")
        self.chat.schema.check_names(name for t in save.turns for name in t.before | t.state)
        names = (self._folders[save.use] / f"inspector-{number:03}.yml" for number in count(1))
        path = self._saved.get((save.conversation, save.use)) or next(
            p for p in names if not p.exists()
        )
        write_text(path, dialogues_yaml([as_written(Dialogue("from the inspector", turns))]))
        self._saved[save.conversation, save.use] = path
        return path


class _Handler(BaseHTTPRequestHandler):
    server: Inspector

    def do_GET(self) -> None:
        if not self._is_own_host() or self.path not in _PAGES:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        name, kind = _PAGES[self.path]
        page = (files(__package__) / "pages" / name).read_text("utf-8")
        self._send(HTTPStatus.OK, kind, page.replace("{{ token }}", self.server.token).encode())

    def do_POST(self) -> None:
        # Another site cannot read the page, so it cannot know the token.
        token = self.headers.get("X-Token", "").encode()
        if not (self._is_own_host() and secrets.compare_digest(token, self.server.token.encode())):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        length = self.headers.get("Content-Length", "0")
        try:
            if not length.isdecimal() or int(length) > _MAX_BODY:
                raise Stn4dstError(f"A request may have at most {_MAX_BODY} bytes.")
            body = self.rfile.read(int(length))
            with self.server.lock:
                status, answer = HTTPStatus.OK, self.server.answer(self.path, body)
        except (Stn4dstError, msgspec.DecodeError, OSError) as error:
            status, answer = HTTPStatus.BAD_REQUEST, str(error)
        self._send(status, "application/json", msgspec.json.encode(answer))

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""

    def _is_own_host(self) -> bool:
        """A site that points its own name at 127.0.0.1 still sends that name."""
        return self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
