"""Authentication, rate limits and body limits for the A2A and MCP endpoints."""

import logging
import math
import secrets
from dataclasses import dataclass

from anyio import to_thread
from pydantic import SecretStr
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from shopper.app.web.body_limits import RPC_BODY, SERVICE_BODY, replaying
from shopper.app.web.limits import network_of
from shopper.domain.errors import StorageError
from shopper.tools.identity.tokens import Tokens
from shopper.tools.storage.rate_limits import RateLimit

CALLER = "shopper.caller"  # the key in the ASGI scope


@dataclass(frozen=True)
class Caller:
    """An anonymous caller has neither field set."""

    user: str | None = None
    is_service: bool = False


@dataclass(frozen=True)
class AccessRules:
    tokens: Tokens
    limit: RateLimit
    admits_anonymous: bool = False
    service_token: SecretStr | None = None


class AuthMiddleware:
    """ASGI middleware. It checks the token and the rate limit before it reads any of the body."""

    def __init__(self, app: ASGIApp, rules: AccessRules) -> None:
        self._app = app
        self._rules = rules

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            scope[CALLER] = caller = await to_thread.run_sync(self._authenticate, request.headers.get("authorization"))
            refusal = await to_thread.run_sync(self._refusal, request, caller)
            if caller and not refusal:
                body_limit = SERVICE_BODY if caller.is_service else RPC_BODY
                receive = replaying(await body_limit.read(request), receive)
        except HTTPException as error:
            refusal = _error(error.status_code, error.detail)
        except ClientDisconnect:
            return
        except StorageError as error:
            logging.getLogger(__name__).error("%s", error)
            refusal = _error(503, error.FOR_VISITORS)
        await (refusal or self._app)(scope, receive, send)

    def _authenticate(self, authorization: str | None) -> Caller | None:
        """None for a bad token. Treating it as anonymous would silently drop the shopper's saved limits."""
        if authorization is None:
            return Caller() if self._rules.admits_anonymous else None
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            return None
        token = token.strip()
        service = self._rules.service_token
        if service and secrets.compare_digest(token.encode(), service.get_secret_value().encode()):
            return Caller(is_service=True)
        user = self._rules.tokens.user_of(token)
        return Caller(user) if user else None

    def _refusal(self, request: Request, caller: Caller | None) -> JSONResponse | None:
        if not caller:
            message = "A valid bearer token is needed. The shop's owner makes one with `shopper token USER`."
            return _error(401, message, {"WWW-Authenticate": 'Bearer realm="shopper"'})
        limit = self._rules.limit
        key = f"user {caller.user}" if caller.user else f"address {network_of(request.scope)}"
        if not caller.is_service and not limit.allow(key):
            message = f"Too many requests. The limit is {limit.calls} in {limit.seconds:g} seconds."
            return _error(429, message, {"Retry-After": str(math.ceil(limit.seconds))})
        return None


def _error(status: int, message: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}, status, headers)
