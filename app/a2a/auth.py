"""Who may come in, how often and with how much. It refuses before any of the body is read."""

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
    """With neither field set, an anonymous one."""

    user: str | None = None
    is_service: bool = False


@dataclass(frozen=True)
class AccessRules:
    tokens: Tokens
    limit: RateLimit
    admits_anonymous: bool = False
    service_token: SecretStr | None = None


class Door:
    def __init__(self, app: ASGIApp, rules: AccessRules) -> None:
        self._app, self._rules = app, rules

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            scope[CALLER] = caller = await to_thread.run_sync(self._caller, request.headers.get("authorization"))
            refusal = await to_thread.run_sync(self._refusal, request, caller)
            if caller and not refusal:
                receive = replaying(await (SERVICE_BODY if caller.is_service else RPC_BODY).read(request), receive)
        except HTTPException as error:
            refusal = _error(error.status_code, error.detail)
        except ClientDisconnect:
            return
        except StorageError as error:
            logging.getLogger(__name__).error("%s", error)
            refusal = _error(503, error.FOR_VISITORS)
        await (refusal or self._app)(scope, receive, send)

    def _caller(self, authorization: str | None) -> Caller | None:
        """A token that does not hold is nobody: taken as anonymous, it would lose its shopper's limits unnoticed."""
        if authorization is None:
            return Caller() if self._rules.admits_anonymous else None
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            return None
        token, service = token.strip(), self._rules.service_token
        if service and secrets.compare_digest(token.encode(), service.get_secret_value().encode()):
            return Caller(is_service=True)
        return Caller(user) if (user := self._rules.tokens.user_of(token)) else None

    def _refusal(self, request: Request, caller: Caller | None) -> JSONResponse | None:
        if not caller:
            why = "A valid bearer token is needed. The shop's owner makes one with `shopper token USER`."
            return _error(401, why, {"WWW-Authenticate": 'Bearer realm="shopper"'})
        limit, address = self._rules.limit, network_of(request.scope)
        if not caller.is_service and not limit.allow(f"user {caller.user}" if caller.user else f"address {address}"):
            why = f"Too many requests. The limit is {limit.calls} in {limit.seconds:g} seconds."
            return _error(429, why, {"Retry-After": str(math.ceil(limit.seconds))})
        return None


def _error(status: int, message: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}, status, headers)
