"""What holds for every request: headers that confine the page, a cap on bodies, and one shape for refusals."""

import logging
import re

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException as AnyHTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shopper.app.web.body_limits import MESSAGE_BODY, PLAIN_BODY
from shopper.app.web.error_responses import refusal, refusal_of_invalid
from shopper.app.web.limits import network_of
from shopper.app.web.site import authenticate
from shopper.domain.errors import AgentDownError, PhotoError, ShopperError
from shopper.tools.shops.shop import CALLER_NETWORK

BEHIND_A_DOOR = re.compile(r"(?:(?:/agents/\w+)?/a2a|/mcp)/?")  # these check the caller and the body by themselves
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
        is_ours = scope["type"] == "http" and not BEHIND_A_DOOR.fullmatch(scope["path"])
        await self._app(scope, _admitting(Request(scope, receive)) if is_ours else receive, with_headers)


def _admitting(request: Request) -> Receive:
    """FastAPI parses a body before it runs a route's dependencies, so the caller is checked when it asks for one."""
    path, is_read = request.scope["path"], False

    async def receive() -> Message:
        nonlocal is_read
        if is_read:
            return await request.receive()
        is_read = True
        if path.startswith("/api/") and path != "/api/tokens":
            try:
                await authenticate(request, request.app.state.site, await HTTPBearer(auto_error=False)(request))
            except ShopperError as error:  # FastAPI would blame the body for it
                raise as_refusal(error) from error
        limit = MESSAGE_BODY if path.endswith("/messages") else PLAIN_BODY
        return {"type": "http.request", "body": await limit.read(request)}

    return receive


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

    @app.exception_handler(AnyHTTPException)
    async def refused(request: Request, error: AnyHTTPException) -> Response:
        return refusal(request, error.status_code, error.detail, error.headers)

    @app.exception_handler(ShopperError)
    async def failed(request: Request, error: ShopperError) -> Response:
        return await refused(request, as_refusal(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refusal_of_invalid(request, error)
