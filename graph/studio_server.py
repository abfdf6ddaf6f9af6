"""The app that `langgraph dev` adds its routes to. It keeps other web pages out, and erased messages erased."""

import asyncio
import ipaddress
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from langgraph_api import config
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from shopper.graph.studio import checkpointer
from shopper.graph.studio_copies import ServerCopies

SWEEP_SECONDS = 1
IN_PROCESS = "/noauth"  # the root path of the server's calls to itself, which no request from outside can have
REFUSAL = "Only Studio, and programs that call this server by its own address, may use it. See docs/extending.md."


class StudioOnly:
    """CORS hides an answer from another page. It does not stop a plain POST, or a page whose name now points here."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._studio_origins = app, (config.CORS_CONFIG or {}).get("allow_origins", [])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope.get("root_path") != IN_PROCESS:
            if not self._admits(Headers(scope=scope)):
                await JSONResponse({"detail": REFUSAL}, 403)(scope, receive, send)
                return
            # The server means to grant this, but its CORS layer would refuse the preflight first.
            del MutableHeaders(scope=scope)["access-control-request-private-network"]
        await self._app(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        host = headers.get("host", "")
        origins = (None, f"http://{host}", f"https://{host}", *self._studio_origins)
        return _is_own_address(host) and headers.get("origin") in origins


def _is_own_address(host: str) -> bool:
    """An IP address is safe from DNS rebinding. The other names allowed are localhost and --host or --tunnel."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        own_names = ("localhost", urlsplit(os.environ.get("LANGGRAPH_API_URL", "")).hostname)
        return name in own_names or bool(ipaddress.ip_address(name))
    return False


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    async with checkpointer() as checkpoints:
        copies = ServerCopies(checkpoints)
        await asyncio.to_thread(copies.keep_off_disk)
        sweeping = asyncio.create_task(_sweep_now_and_then(copies))
        try:
            yield
        finally:
            sweeping.cancel()


async def _sweep_now_and_then(copies: ServerCopies) -> None:
    while True:
        await copies.sweep()
        await asyncio.sleep(SWEEP_SECONDS)


app = Starlette(middleware=[Middleware(StudioOnly)], lifespan=_lifespan)
