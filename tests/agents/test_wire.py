"""What the makers' conformance kit sends, and an SDK's client never would."""

import httpx
import pytest
from agents.calling import bearer
from support.server import Server

AGENTS = ["/a2a", "/agents/web/a2a", "/agents/personalization/a2a"]
MESSAGE = {"role": "ROLE_USER", "parts": [{"text": "gloves"}], "messageId": "m1"}


def post(server: Server, path: str, method: str, params: dict, **headers: str) -> httpx.Response:
    headers |= bearer(server.token("bob")) | {"A2A-Version": "1.0", "Accept": "application/json, text/event-stream"}
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return httpx.post(server.url + path, json=body, headers=headers, timeout=60, trust_env=False)


@pytest.mark.parametrize("path", AGENTS)
def test_an_agent_is_served_with_a_trailing_slash(server: Server, path: str) -> None:
    assert post(server, f"{path}/", "GetTask", {"id": "none"}).json()["error"]["code"] == -32001


def test_mcp_is_served_with_a_trailing_slash(server: Server) -> None:
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    assert "serverInfo" in post(server, "/mcp/", "initialize", hello).text


@pytest.mark.parametrize("path", AGENTS)
def test_a_wrong_content_type_has_its_own_error(server: Server, path: str) -> None:
    kinds = ["text/plain", "application/x-www-form-urlencoded", "Application/JSON; charset=utf-8"]
    errors = [post(server, path, "GetTask", {"id": "none"}, **{"Content-Type": one}).json()["error"] for one in kinds]
    assert [error["code"] for error in errors] == [-32005, -32005, -32001]
    assert errors[0]["data"][0]["reason"] == "CONTENT_TYPE_NOT_SUPPORTED"


@pytest.mark.parametrize(
    ("path", "fields", "code"), [("/a2a", {"parts": []}, -32602), ("/agents/web/a2a", {"taskId": "none"}, -32001)]
)
def test_a_message_needs_a_part_and_no_unknown_task(server: Server, path: str, fields: dict, code: int) -> None:
    assert post(server, path, "SendMessage", {"message": MESSAGE | fields}).json()["error"]["code"] == code
