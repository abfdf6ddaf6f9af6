"""What applies to every request: security headers, a limit on the body, and one format for errors."""

import logging
import re

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException as AnyHTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shopper.app.web.body_limits import MESSAGE_BODY, PLAIN_BODY
from shopper.app.web.error_responses import error_response, validation_response
from shopper.app.web.limits import network_of
from shopper.app.web.site import authenticate
from shopper.domain.errors import AgentDownError, PhotoError, ShopperError
from shopper.tools.request_origin import CALLER_NETWORK

AGENT_PATHS = re.compile(r"(?:(?:/agents/\w+)?/a2a|/mcp)/?")  # AuthMiddleware checks their caller and body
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


class SecurityMiddleware:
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
        is_ours = scope["type"] == "http" and not AGENT_PATHS.fullmatch(scope["path"])
        await self._app(scope, _checked_receive(Request(scope, receive)) if is_ours else receive, with_headers)


def _checked_receive(request: Request) -> Receive:
    """FastAPI parses a body before it runs a route's dependencies, so authenticate when the body is first read."""
    path = request.scope["path"]
    is_read = False

    async def receive() -> Message:
        nonlocal is_read
        if is_read:
            return await request.receive()
        is_read = True
        if path.startswith("/api/") and path != "/api/tokens":
            try:
                await authenticate(request, request.app.state.site, await HTTPBearer(auto_error=False)(request))
            except ShopperError as error:  # FastAPI would report it as an unreadable body
                raise as_http_error(error) from error
        limit = MESSAGE_BODY if path.endswith("/messages") else PLAIN_BODY
        return {"type": "http.request", "body": await limit.read(request)}

    return receive


def as_http_error(error: ShopperError) -> HTTPException:
    """Most errors are written for the owner and may name the server's files, so a visitor gets a general message."""
    if isinstance(error, PhotoError):
        return HTTPException(422, str(error))
    if isinstance(error, AgentDownError):
        return HTTPException(503, str(error))
    log.error("%s", error)
    return HTTPException(503, error.FOR_VISITORS)


def add_middleware(app: FastAPI) -> None:
    app.add_middleware(SecurityMiddleware)

    @app.exception_handler(AnyHTTPException)
    async def refused(request: Request, error: AnyHTTPException) -> Response:
        return error_response(request, error.status_code, error.detail, error.headers)

    @app.exception_handler(ShopperError)
    async def failed(request: Request, error: ShopperError) -> Response:
        return await refused(request, as_http_error(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return validation_response(request, error)
