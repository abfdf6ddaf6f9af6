"""An OpenAI-compatible server on loopback that says what a test tells it to, in the protocol that was asked for."""

import json
import select
import threading
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from support import model_wire
from support.model_wire import TOKENS_CACHED, TOKENS_IN, TOKENS_OUT, Json, Says

__all__ = [
    "TOKENS_CACHED", "TOKENS_IN", "TOKENS_OUT", "Json", "ModelServer", "Raw", "Says",
    "calling", "completion", "failure", "model_in_use",
]  # fmt: skip

POLL_SECONDS = 0.02


@dataclass
class Raw:
    """A whole HTTP answer. With `drips` it sends a space now and then, and never ends."""

    status: int = 200
    body: str = ""
    drips: bool = False
    content_type: str = "application/json"


def failure(status: int, code: str | None = None, message: str = "It failed.", **fields: str) -> Raw:
    return Raw(status, json.dumps({"error": {"message": message, "code": code, **fields}}))


def completion(content: str | None, finish: str | None = None) -> Says:
    return Says(content or "", finish=finish)


def calling(name: str, arguments: Json, id: str = "1") -> Says:
    return Says(calls=[(name, arguments)], call_ids=[id])


class ModelServer(ThreadingHTTPServer):
    """Each of `requests` is a body, with its `path` and `authorization`. `hung_up` is set when a client leaves."""

    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        self.requests: list[Json] = []
        self.answer: Callable[[Json], Says | Raw] = lambda request: Says("Hello.")
        self.stopping, self.hung_up = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request |= {"path": self.path, "authorization": self.headers["Authorization"]}
        self.server.requests.append(request)
        answer = self._refusal(request) or self.server.answer(request)
        try:
            if isinstance(answer, Raw):
                self._send(answer)
            else:
                self._say(answer, request, len(self.server.requests))
        except ConnectionError:
            self.server.hung_up.set()

    def _refusal(self, request: Json) -> Raw | None:
        if self.path.endswith(("/chat/completions", "/responses")) and (found := model_wire.objection(request)):
            return failure(400, None, found[1], param=found[0], type="invalid_request_error")
        return None

    def _say(self, says: Says, request: Json, serial: int) -> None:
        is_chat = self.path.endswith("/chat/completions")
        if not request.get("stream"):
            whole = model_wire.chat_completion if is_chat else model_wire.response
            self._send(Raw(body=json.dumps(whole(says, request, serial))))
            return
        self._send(Raw(content_type="text/event-stream"))
        for event in (model_wire.chat_events if is_chat else model_wire.response_events)(says, request, serial):
            if isinstance(event, threading.Event):
                self._wait_for(event)
            else:
                name = "" if is_chat else f"event: {event['type']}\n"
                self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        if is_chat:
            self.wfile.write(b"data: [DONE]\n\n")

    def _send(self, raw: Raw) -> None:
        self.send_response(raw.status)
        self.send_header("Content-Type", raw.content_type)
        self.end_headers()
        self.wfile.write(raw.body.encode())
        while raw.drips and not self.server.stopping.wait(POLL_SECONDS):
            self.wfile.write(b" ")

    def _wait_for(self, release: threading.Event) -> None:
        while not release.wait(POLL_SECONDS):
            has_left = select.select([self.connection], [], [], 0)[0]  # a client sends nothing more but its close
            if has_left or self.server.stopping.is_set():
                raise ConnectionError

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def model_in_use(monkeypatch):
    """A running server, with the product pointed at it."""
    started = ModelServer()
    monkeypatch.setenv("OPENAI_BASE_URL", started.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("SHOPPER_MODEL_DEADLINE", "120")
    try:
        yield started
    finally:
        started.stop()
