"""Requests that are cheap to send and costly to parse, at a real server with little memory and time to spare."""

import json
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from support.caps import cap, linux_only
from support.processes import PATIENCE_SECONDS, run

pytestmark = linux_only

MESSAGES, JSON = "/api/threads/web/messages", {"Content-Type": "application/json", "A2A-Version": "1.0"}
ENDPOINTS = [MESSAGES, "/api/tokens", "/api/codes", "/a2a", "/agents/web/a2a", "/agents/personalization/a2a", "/mcp"]
LONG = "a" * 5_000_000


def rpc(part: dict[str, object]) -> str:
    message = {"messageId": "1", "role": "ROLE_USER", "parts": [part]}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}})


def costly_bodies() -> Iterator[str]:
    yield "{" + ",".join(f'"{number:x}":0' for number in range(1_000_000)) + "}"
    yield "[" + "[]," * 4_000_000 + "[]]"
    yield "[" * 3000 + "]" * 3000
    yield '{"a":' * 100 + "0" + "}" * 100
    line = {"do": "quantity", "product": {"shop": "shop", "id": "alder"}, "quantity": 1}
    yield json.dumps({"action": line | {"options": {"photo": LONG}}})
    inner = '{"skill": "save_preferences", "events": [' + "0;" * 1_500_000 + "0]}"
    yield rpc({"text": inner, "mediaType": "application/json"}).replace(";", "\\u002c")


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[httpx.Client]:
    shopper = [str(Path(sys.executable).with_name("shopper")), "--home", str(tmp_path_factory.mktemp("capped"))]
    token = run(*shopper, "token", "ana").strip()
    with subprocess.Popen([*shopper, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            [url] = re.findall(r"http://\S+", server.stdout.readline())
            headers = JSON | {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=url, headers=headers, timeout=PATIENCE_SECONDS, trust_env=False) as client:
                client.get("/health")
                cap(server.pid, megabytes=400, seconds=20)
                yield client
        finally:
            server.kill()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_costly_body_is_refused_at_every_endpoint(client: httpx.Client, chunked: bool) -> None:
    for body in map(str.encode, costly_bodies()):
        for path in ENDPOINTS:
            refusal = client.post(path, content=iter([body]) if chunked else body)
            assert (refusal.status_code, len(refusal.text) < 300) == (413, True), (path, body[:40])
    assert client.get("/health").is_success


@pytest.mark.parametrize("path", [MESSAGES, "/api/codes", "/a2a", "/mcp", "/owner", "/owner/undelivered"])
def test_a_stranger_is_refused_before_any_of_the_body_is_read(client: httpx.Client, path: str) -> None:
    kind = "application/x-www-form-urlencoded" if path.startswith("/owner") else "application/json"
    head = (
        f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer x\r\nContent-Type: {kind}\r\nContent-Length: 9\r\n"
    )
    with socket.create_connection((client.base_url.host, client.base_url.port), timeout=30) as connection:
        connection.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 401")


def test_a_large_form_is_refused(client: httpx.Client) -> None:
    headers = {"Origin": str(client.base_url).rstrip("/")}
    with httpx.Client(base_url=client.base_url, headers=headers, trust_env=False) as browser:
        for form in [{"data": {"token": LONG}}, {"files": {"token": LONG.encode()}}]:
            assert browser.post("/owner/sign-in", **form).status_code == 413


def test_an_endless_header_is_cut_off(client: httpx.Client) -> None:
    with socket.create_connection((client.base_url.host, client.base_url.port), timeout=30) as connection:
        answer = b""
        with suppress(ConnectionError):
            connection.sendall(f"GET /health HTTP/1.1\r\nHost: x\r\nX-Long: {LONG}\r\n\r\n".encode())
            answer = connection.recv(100)
    assert not answer.startswith(b"HTTP/1.1 200") and client.get("/health").is_success


def test_a_photo_has_room_in_every_protocol(client: httpx.Client) -> None:
    old_part = {"kind": "file", "file": {"bytes": LONG}}
    bodies = [
        (MESSAGES, json.dumps({"photo": LONG})),
        ("/a2a", rpc({"raw": LONG})),
        ("/a2a", rpc(old_part)),
        (
            "/mcp",
            json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"arguments": {"photo": LONG}}}),
        ),
    ]
    for path, body in bodies:
        assert client.post(path, content=body).status_code in (200, 400, 406, 422), path
