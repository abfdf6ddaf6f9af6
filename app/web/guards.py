"""What holds for every request: headers that confine the page, a cap on bodies, and one shape for refusals."""

import logging

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shopper.app.web.limits import MOST_PHOTO_BYTES, network_of
from shopper.domain.errors import AgentDownError, PhotoError, ShopperError
from shopper.tools.shops.shop import CALLER_NETWORK

MOST_OTHER_BYTES = 64_000
PHOTO_TOO_LARGE = f"That is too large. A photo may be up to {MOST_PHOTO_BYTES // 10**6} MB."
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors {}"
)
OWNER_POLICY = POLICY.format("'none'").replace("form-action 'none'", "form-action 'self'")
HEADERS = {
    "Content-Security-Policy": POLICY.format("'none'"),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

log = logging.getLogger("shopper.web")


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        CALLER_NETWORK.set(network_of(scope))
        is_api = scope["type"] == "http" and scope["path"].startswith(("/api/", "/owner"))
        await self._app(scope, _capped(scope, receive) if is_api else receive, with_headers)


def _capped(scope: Scope, receive: Receive) -> Receive:
    """Refuses by the declared length before reading, and by the count where none was declared."""
    most, refusal = MOST_OTHER_BYTES, f"That is too large. The limit is {MOST_OTHER_BYTES // 1000} KB."
    if scope["path"].endswith("/messages"):
        most, refusal = most + MOST_PHOTO_BYTES * 4 // 3, PHOTO_TOO_LARGE
    declared, received = int(Headers(scope=scope).get("content-length", 0)), 0

    async def counted() -> Message:
        nonlocal received
        if declared <= most:
            message = await receive()
            if (received := received + len(message.get("body", b""))) <= most:
                return message
        raise HTTPException(413, refusal)

    return counted


def as_refusal(error: ShopperError) -> HTTPException:
    """Most of these are written for the owner and name the server's files, so a visitor does not get them."""
    if isinstance(error, PhotoError):
        return HTTPException(422, str(error))
    if isinstance(error, AgentDownError):
        return HTTPException(503, str(error))
    log.error("%s", error)
    return HTTPException(503, error.FOR_VISITORS)


def guard(app: FastAPI) -> None:
    app.add_middleware(Guards)

    @app.exception_handler(ShopperError)
    async def failed(request: Request, error: ShopperError) -> JSONResponse:
        refusal = as_refusal(error)
        return JSONResponse({"detail": refusal.detail}, refusal.status_code)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        problem = error.errors()[0]
        field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "body")
        detail = f"Check “{field}”: {problem['msg'].removeprefix('Value error, ')}."
        return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)
