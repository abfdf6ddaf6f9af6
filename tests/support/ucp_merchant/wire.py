"""The REST and MCP bindings, as the merchant sees them."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote
from uuid import UUID

from ucp_sdk.models.schemas.transports import jsonrpc, mcp_tool_call

from support.ucp_merchant.spec import OPERATIONS


@dataclass
class Call:
    operation: str
    body: dict | None
    id: str | None
    key: str | None
    profile: str


class Refused(Exception):
    """A protocol error."""

    def __init__(self, status, code, headers=None):
        self.status, self.code, self.headers = status, code, headers or {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        merchant = self.server.merchant
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            if self.path in merchant.documents:
                self._send(200, merchant.documents[self.path])
            elif (self.command, self.path) == ("POST", "/api/ucp/mcp"):
                self._mcp(merchant, json.loads(content))
            elif self.path.startswith("/ucp/v1/"):
                self._rest(merchant, json.loads(content) if content else None)
            else:
                self._send(404, {})
        except (ValueError, LookupError) as error:
            merchant.violations.append(f"{self.command} {self.path}: {error!r}")
            self._send(400, {"code": "invalid_request", "content": str(error)})

    do_POST = do_PUT = do_GET

    def _rest(self, merchant, body):
        line = f"{self.command} {self.path.removeprefix('/ucp/v1')}"
        [(operation, route)] = [
            (name, found) for name, row in OPERATIONS.items() if (found := re.fullmatch(row[1], line))
        ]
        [profile] = re.findall(r'^profile="([^"]+)"$', self.headers.get("UCP-Agent", ""))
        UUID(self.headers.get("Request-Id", "no Request-Id"))
        id = unquote(route[1]) if route.groups() else None
        try:
            answer = merchant.answer(Call(operation, body, id, self.headers["Idempotency-Key"], profile))
            self._send(201 if operation.startswith("create") and "id" in answer else 200, answer)
        except Refused as refusal:
            self._send(refusal.status, {"code": refusal.code, "content": refusal.code}, refusal.headers)

    def _mcp(self, merchant, message):
        params = mcp_tool_call.Request.model_validate(message).params
        arguments, holder = message["params"]["arguments"], OPERATIONS[params.name][0].partition(".")[0]
        meta, envelope = arguments["meta"], {"jsonrpc": "2.0", "id": message["id"]}
        key, profile = meta.get("idempotency-key"), meta["ucp-agent"]["profile"]
        try:
            answer = merchant.answer(Call(params.name, arguments.get(holder), arguments.get("id"), key, profile))
        except Refused as refusal:
            code = -32001 if "profile" in refusal.code else -32603 if refusal.status == 500 else -32000
            failure = envelope | {"error": {"code": code, "message": refusal.code, "data": {"code": refusal.code}}}
            jsonrpc.ErrorResponse.model_validate(failure)
            self._send(200 if merchant.errors_as_200 else refusal.status, failure, refusal.headers)
            return
        result = {"structuredContent": answer, "content": [{"type": "text", "text": json.dumps(answer)}]}
        result["isError"] = answer.get("ucp", {}).get("status") == "error"
        mcp_tool_call.Response.model_validate(envelope | {"result": result})
        self._send(200, envelope | {"result": result})

    def _send(self, status, body, headers=None):
        content = json.dumps(body).encode()
        with suppress(ConnectionError):  # the agent may have stopped waiting
            self.send_response(status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(content),
                **(headers or {}),
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *args):
        pass
