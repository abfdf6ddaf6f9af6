"""UCP's operations over its two bindings. Both send and return the same JSON."""

import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import NamedTuple, Protocol
from urllib.parse import quote
from uuid import uuid4

import httpx

from shopper.domain.errors import ShopError
from shopper.tools.network.client import GONE, Client, raise_for_status
from shopper.tools.shops.ucp.profile import profile_url_for
from shopper.tools.shops.ucp.reading import Json, dig, json_object, label
from shopper.tools.shops.ucp.refusals import raise_for_failure, raise_for_rpc_error, unwrap


class Operation(NamedTuple):
    method: str  # in REST
    path: str
    argument: str  # that holds the body in MCP


OPERATIONS = {  # by the name of the MCP tool
    "search_catalog": Operation("POST", "/catalog/search", "catalog"),
    "get_product": Operation("POST", "/catalog/product", "catalog"),
    "create_cart": Operation("POST", "/carts", "cart"),
    "create_checkout": Operation("POST", "/checkout-sessions", "checkout"),
    "get_checkout": Operation("GET", "/checkout-sessions/{}", ""),
    "update_checkout": Operation("PUT", "/checkout-sessions/{}", "checkout"),
    "complete_checkout": Operation("POST", "/checkout-sessions/{}/complete", "checkout"),
    "cancel_checkout": Operation("POST", "/checkout-sessions/{}/cancel", ""),
    "get_order": Operation("GET", "/orders/{}", ""),
}
MCP_VERSION = "2025-11-25"
MAX_EVENTS = 1000  # before the answer, in an event stream

_NO_SESSION = re.compile(r"session.?id|not initialized", re.IGNORECASE)
_DATA = re.compile(rb"^data:(.*)", re.MULTILINE)
_sessions: dict[str, dict[str, str]] = {}  # for each endpoint that keeps one, the headers that continue it


class Transport(Protocol):
    def call(self, operation: str, body: Json | None = None, id: str = "", key: str = "") -> Json:
        """A write that is given no idempotency key gets a new one."""


@dataclass(frozen=True)
class Rest:
    endpoint: str
    client: Client
    profile_url: str | None

    def call(self, operation: str, body: Json | None = None, id: str = "", key: str = "") -> Json:
        method, path, _ = OPERATIONS[operation]
        profile = profile_url_for(self.endpoint, self.profile_url)
        headers = {"UCP-Agent": f'profile="{profile}"', "Request-Id": str(uuid4()), "Accept": "application/json"}
        if _writes(operation):
            headers["Idempotency-Key"] = key or str(uuid4())
        url = self.endpoint.rstrip("/") + path.format(quote(id, safe=""))
        response = self.client.call(method, url, headers=headers, json=body)
        answer = json_object(response.content)
        _raise_if_moved(operation, response, answer)
        if dig(answer, "ucp", "status") != "error" or response.status_code not in (404, 422):
            raise_for_failure(response, answer)
        return unwrap(answer)


@dataclass(frozen=True)
class Mcp:
    endpoint: str
    client: Client
    profile_url: str | None

    def call(self, operation: str, body: Json | None = None, id: str = "", key: str = "") -> Json:
        meta: Json = {"ucp-agent": {"profile": profile_url_for(self.endpoint, self.profile_url)}}
        if _writes(operation):
            meta["idempotency-key"] = key or str(uuid4())
        arguments: Json = {"meta": meta}
        if id:
            arguments["id"] = id
        if body:
            arguments[OPERATIONS[operation].argument] = body
        response = self._call_tool({"name": operation, "arguments": arguments})
        message = _rpc_message(response)
        _raise_if_moved(operation, response, message)
        raise_for_rpc_error(response, dig(message, "error"))
        return unwrap(_payload(dig(message, "result")))

    def _call_tool(self, params: Json) -> httpx.Response:
        """Shops mostly keep no sessions, so the handshake waits until one asks for it."""
        request = {"id": str(uuid4()), "method": "tools/call", "params": params}
        session = _sessions.get(self.endpoint, {})
        response = self._post(request, session)
        has_ended = session and response.status_code == 404
        if has_ended or (response.status_code == 400 and _NO_SESSION.search(response.text)):
            session = _sessions[self.endpoint] = self._handshake()
            return self._post(request, session)
        return response

    def _handshake(self) -> dict[str, str]:
        agent = {"name": "personal-shopper", "version": version("personal-shopper")}
        params = {"protocolVersion": MCP_VERSION, "capabilities": {}, "clientInfo": agent}
        response = raise_for_status(self._post({"id": str(uuid4()), "method": "initialize", "params": params}, {}))
        agreed = str(dig(_rpc_message(response), "result", "protocolVersion") or MCP_VERSION)
        session = {"Mcp-Session-Id": response.headers.get("mcp-session-id", ""), "MCP-Protocol-Version": agreed}
        session = {name: value for name, value in session.items() if value and value.isascii() and value.isprintable()}
        self._post({"method": "notifications/initialized"}, session)
        return session

    def _post(self, message: Json, session: dict[str, str]) -> httpx.Response:
        headers = {"Accept": "application/json, text/event-stream", **session}
        return self.client.call("POST", self.endpoint, headers=headers, json={"jsonrpc": "2.0", **message})


def _raise_if_moved(operation: str, response: httpx.Response, answer: Json | None) -> None:
    """A web server's own "not found" says nothing about a product."""
    if response.status_code in GONE and not answer and OPERATIONS[operation].argument == "catalog":
        raise ShopError(f"its UCP service is not at its address ({response.status_code}), so run shopper shops refresh")


def _writes(operation: str) -> bool:
    return not operation.startswith(("get_", "search_"))


def _rpc_message(response: httpx.Response) -> Json | None:
    if not response.headers.get("content-type", "").startswith("text/event-stream"):
        return json_object(response.content)
    events = response.content.replace(b"\r\n", b"\n").split(b"\n\n", MAX_EVENTS)[:MAX_EVENTS]
    messages = (json_object(b"\n".join(_DATA.findall(event))) for event in events)
    return next((message for message in messages if message and message.keys() & {"result", "error"}), None)


def _payload(result: object) -> Json | None:
    if isinstance(structured := dig(result, "structuredContent"), dict):
        return structured
    parts = dig(result, "content")
    text = str(dig(parts[0], "text") or "") if isinstance(parts, list) and parts else ""
    found = json_object(text.encode())
    if dig(result, "isError") and not dig(found, "ucp"):
        raise ShopError(f"it answered with the error “{label(text)}”")
    return found
