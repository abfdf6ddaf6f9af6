"""What this agent speaks, and the profile in which a shop reads it."""

import json
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from shopper.domain.errors import ShopError
from shopper.tools.network.addresses import web_url

VERSION = "2026-08-25"
SERVICE = "dev.ucp.shopping"
SEARCH = f"{SERVICE}.catalog.search"
LOOKUP = f"{SERVICE}.catalog.lookup"
CART, CHECKOUT, FULFILLMENT, ORDER = (f"{SERVICE}.{name}" for name in ("cart", "checkout", "fulfillment", "order"))
CAPABILITIES = {  # with the page that specifies each
    SEARCH: "catalog/search",
    LOOKUP: "catalog/lookup",
    CART: "cart",
    CHECKOUT: "checkout",
    FULFILLMENT: "extensions/fulfillment",
    ORDER: "order",
}
PATH = "/ucp/profile.json"
HEADERS = {"Cache-Control": "public, max-age=3600"}  # shops refuse a profile that they may not keep

_SITE = f"https://ucp.dev/{VERSION}"
_TRANSPORTS = {"rest": "rest.openapi.json", "mcp": "mcp.openrpc.json"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def agent_profile() -> dict[str, Any]:
    """It lists no payment handler, because this agent collects no way to pay."""
    services = [
        _entity("overview", f"services/shopping/{file}") | {"transport": name} for name, file in _TRANSPORTS.items()
    ]
    capabilities = {name: [_capability(name, page)] for name, page in CAPABILITIES.items()}
    ucp = {"version": VERSION, "services": {SERVICE: services}, "capabilities": capabilities, "payment_handlers": {}}
    return {"ucp": ucp}


def profile_url_for(endpoint: str, configured: str | None) -> str:
    """A shop on this machine can read the profile from this process. Any other needs a public address."""
    if configured:
        return configured
    if is_on_this_machine(endpoint):
        return _served_here()
    raise ShopError(
        "it answers only an agent whose profile it can read: set SHOPPER_UCP_PROFILE_URL to a public https address "
        f"of the file that shopper serve has at {PATH}"
    )


def is_on_this_machine(url: str) -> bool:
    return web_url(url).host in _LOOPBACK


def _capability(name: str, page: str) -> dict[str, str]:
    file = name.removeprefix(f"{SERVICE}.").replace(".", "_")
    parent = {"extends": CHECKOUT} if name == FULFILLMENT else {}
    return _entity(f"shopping/{page}", f"schemas/shopping/{file}.json") | parent


def _entity(page: str, schema: str) -> dict[str, str]:
    return {"version": VERSION, "spec": f"{_SITE}/specification/{page}", "schema": f"{_SITE}/{schema}"}


class _ProfileHandler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        body = json.dumps(agent_profile()).encode()
        self.send_response(200)
        for name, value in (HEADERS | {"Content-Type": "application/json", "Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The default would write into the shopper's terminal."""


@cache
def _served_here() -> str:
    server = ThreadingHTTPServer(("127.0.0.1", 0), _ProfileHandler)
    threading.Thread(target=server.serve_forever, name="shopper-ucp-profile", daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}{PATH}"
