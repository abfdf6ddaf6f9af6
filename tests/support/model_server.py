"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import threading
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
TOKENS_IN, TOKENS_OUT = 100, 10


@dataclass
class Raw:
    """A whole HTTP answer. With `drips` it sends a space now and then, and never ends."""

    status: int = 200
    body: str = ""
    drips: bool = False


def failure(status: int, code: str | None = None, message: str = "It failed.") -> Raw:
    return Raw(status, json.dumps({"error": {"message": message, "code": code}}))


def completion(content: str | None, finish: str = "stop") -> Raw:
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content}}
    usage = {"prompt_tokens": TOKENS_IN, "completion_tokens": TOKENS_OUT, "total_tokens": TOKENS_IN + TOKENS_OUT}
    return Raw(body=json.dumps({"id": "1", "object": "chat.completion", "choices": [choice], "usage": usage}))


def calling(name: str, arguments: Json, id: str = "1") -> Raw:
    body = json.loads(completion(None, "tool_calls").body)
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    body["choices"][0]["message"]["tool_calls"] = [call]
    return Raw(body=json.dumps(body))


def form_of(request: Json) -> str:
    return str(request["response_format"]["json_schema"]["name"])


class ModelServer(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Json] = []
        self.answers: dict[str, Json | Raw] = {
            "Reading": {"steps": []},
            "ProfileReading": {"action": "unclear"},
            "Wording": {"opening": "Take a look at these for {request}:"},
        }
        self.answer: Callable[[Json], Json | Raw] = lambda request: self.answers[form_of(request)]
        self.stopping, self.hung_up = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reads(self, *steps: Json) -> None:
        self.answers["Reading"] = {"steps": list(steps)}

    def words(self, opening: str) -> None:
        self.answers["Wording"] = {"opening": opening}

    def asked_for(self, form: str) -> list[Json]:
        return [request for request in self.requests if form_of(request) == form]

    def stop(self) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        answer = self.server.answer(request)
        raw = answer if isinstance(answer, Raw) else completion(json.dumps(answer))
        with suppress(ConnectionError):
            self.send_response(raw.status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(raw.body.encode())
            while raw.drips and not self.server.stopping.wait(0.02):
                self.wfile.write(b" ")
        if raw.drips:
            self.server.hung_up.set()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def model_in_use(monkeypatch):
    """A running server, with the product pointed at it."""
    started = ModelServer()
    monkeypatch.setenv("OPENAI_BASE_URL", started.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("SHOPPER_MODEL_DEADLINE", "120")
    yield started
    started.stop()
