"""What every stand-in shares: a server on a free loopback port, a log of its requests, and faults to inject."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import inf
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]  # names in lower case
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    body: object = ""  # bytes, text (sent as HTML), or anything else (sent as JSON)
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Fault:
    answer: Answer | None  # None: never answer
    where: str
    times: float


NOT_FOUND = Answer("<!doctype html><title>Not found</title>", 404)


def redirect(to):
    return Answer(status=302, headers={"Location": to})


class Loopback:
    """`routes` maps a path to an Answer, or to a function of the request. A subclass answers the rest."""

    def __init__(self):
        self.routes, self.requests, self.renamed = {}, [], {}
        self._faults, self._closing, self._lock = [], threading.Event(), threading.Lock()
        self.server = _Server(("127.0.0.1", 0), _Handler)
        self.server.respond, self.server.renamed = self._respond, self.renamed
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self.server.shutdown()
        self.server.server_close()

    def fail(self, status, where="", times=inf, headers=None):
        """`where` is a part of the path and query. Without it, every request but the one for robots.txt fails."""
        self._faults.append(Fault(Answer({"error": "injected"}, status, headers or {}), where, times))

    def hang(self, where="", times=inf):
        self._faults.append(Fault(None, where, times))

    def rename(self, old, new):
        """Changes a field's name in every JSON answer."""
        self.renamed[f'"{old}":'] = f'"{new}":'

    def recover(self):
        self._faults.clear()
        self.renamed.clear()

    def asked(self, path):
        return [request for request in self.requests if request.path == path]

    def answer(self, request):
        return NOT_FOUND

    def _respond(self, request, target):
        self.requests.append(request)
        if fault := self._fault(target):
            if not fault.answer:
                self._closing.wait()
            return fault.answer
        route = self.routes.get(request.path, self.answer)
        return route(request) if callable(route) else route

    def _fault(self, target):
        with self._lock:
            for fault in self._faults:
                if fault.times and fault.where in target and (fault.where or target != "/robots.txt"):
                    fault.times -= 1
                    return fault
        return None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts, headers = urlsplit(self.path), {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        request = Request(self.command, parts.path, dict(parse_qsl(parts.query)), headers, body)
        if answer := self.server.respond(request, self.path):
            with suppress(ConnectionError):  # the client may hang up on an answer that is too long
                self._send(answer)

    do_POST = do_GET

    def _send(self, answer):
        body, kind = self._encoded(answer.body)
        self.send_response(answer.status)
        for name, value in ({"Content-Type": kind, "Content-Length": str(len(body))} | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def _encoded(self, body):
        if isinstance(body, bytes):
            return body, "application/octet-stream"
        if isinstance(body, str):
            return body.encode(), "text/html; charset=utf-8"
        text = json.dumps(body)
        for old, new in self.server.renamed.items():
            text = text.replace(old, new)
        return text.encode(), "application/json"

    def log_message(self, *_):
        pass
