"""The HTTP routes of each agent: its card, and its authenticated JSON-RPC endpoint."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Literal

from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.request_handlers.response_helpers import build_error_response
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH
from a2a.utils.errors import ContentTypeNotSupportedError
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from shopper.app.a2a import cards
from shopper.app.a2a.auth import AccessRules, AuthMiddleware
from shopper.app.a2a.identity import CallerContext
from shopper.app.a2a.personalization import PersonalizationAgent
from shopper.app.a2a.specialist import SpecialistHandler
from shopper.app.a2a.web_agent import WebAgent
from shopper.app.assistant import Assistant
from shopper.app.web.maintenance import background_jobs, health
from shopper.app.web.settings import read_web_settings
from shopper.domain.errors import SettingsError
from shopper.tools.identity.tokens import Tokens
from shopper.tools.remote.calls import JSON, RPC_PATH
from shopper.tools.storage.rate_limits import RateLimit

Agent = Literal["personalization", "web"]


class A2AOverHttp:
    """The orchestrator at the root, and under /agents/ each specialist agent that does not run elsewhere."""

    def __init__(self, assistant: Assistant, public_url: str) -> None:
        from shopper.app.a2a.handler import OrchestratorHandler  # loads LangGraph, which the other two do without

        settings = assistant.services.settings
        rules = _access_rules(assistant)
        self._handler = OrchestratorHandler(assistant, cards.orchestrator_card(public_url))
        self.routes = _routes(self._handler, "", replace(rules, admits_anonymous=True, service_token=None))
        if not settings.personalization_url:
            self.routes += _specialist_routes(
                "personalization", assistant, public_url, "/agents/personalization", rules
            )
        if not settings.web_agent_url:
            self.routes += _specialist_routes("web", assistant, public_url, "/agents/web", rules)

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self._handler.aclose()


def standalone_agent_app(agent: Agent, assistant: Assistant, public_url: str) -> Starlette:
    if not assistant.services.settings.service_token:
        raise SettingsError("SHOPPER_SERVICE_TOKEN: an agent that runs apart needs the token of its orchestrator.")
    routes = [
        *_specialist_routes(agent, assistant, public_url, "", _access_rules(assistant)),
        Route("/health", health(assistant)),
    ]
    # Only the orchestrator sees every visit, and knows where each profile is.
    return Starlette(
        routes=routes, lifespan=background_jobs(assistant.services, searches=agent == "web", expires_visitors=False)
    )


def _specialist_routes(
    agent: Agent, assistant: Assistant, public_url: str, path: str, rules: AccessRules
) -> list[Route]:
    if agent == "web":
        handler = SpecialistHandler(WebAgent(assistant), cards.web_card(public_url + path))
    else:
        handler = SpecialistHandler(PersonalizationAgent(assistant), cards.personalization_card(public_url + path))
    return _routes(handler, path, replace(rules, admits_anonymous=agent == "web"))


def _routes(handler: DefaultRequestHandler, path: str, rules: AccessRules) -> list[Route]:
    [rpc] = create_jsonrpc_routes(handler, path + RPC_PATH, CallerContext(), enable_v0_3_compat=True)
    card_path = path + AGENT_CARD_WELL_KNOWN_PATH
    [card] = create_agent_card_routes(handler.agent_card, card_url=card_path, cache_control="public, max-age=300")
    endpoint = AuthMiddleware(_json_only(rpc.app), rules)
    # Both spellings, because clients do not follow a 307 redirect.
    return [card, Route(rpc.path, endpoint, methods=["POST"]), Route(f"{rpc.path}/", endpoint, methods=["POST"])]


def _json_only(app: ASGIApp) -> ASGIApp:
    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        media_type = Headers(scope=scope).get("content-type", JSON).partition(";")[0].strip().lower()
        if media_type in (JSON, "application/a2a+json"):
            await app(scope, receive, send)
        else:
            error = ContentTypeNotSupportedError(f"Send the request with Content-Type: {JSON}.")
            await JSONResponse(build_error_response(None, error))(scope, receive, send)

    return checked


def _access_rules(assistant: Assistant) -> AccessRules:
    services = assistant.services
    limit = RateLimit(services.database, "a2a", read_web_settings().rate_limit)
    return AccessRules(
        Tokens(services.database, services.settings.max_visitor_idle),
        limit,
        service_token=services.settings.service_token,
    )
