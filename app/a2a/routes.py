"""Puts each agent on the web: its card, and its JSON-RPC endpoint behind a door."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Literal

from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH
from starlette.applications import Starlette
from starlette.routing import Route

from shopper.app.a2a import cards
from shopper.app.a2a.callers import CallerContext
from shopper.app.a2a.door import Door, Rules
from shopper.app.a2a.personalization import PersonalizationAgent
from shopper.app.a2a.specialist import SpecialistHandler
from shopper.app.a2a.web_agent import WebAgent
from shopper.app.assistant import Assistant
from shopper.app.web.settings import read_web_settings
from shopper.app.web.upkeep import health, upkeep
from shopper.domain.errors import SettingsError
from shopper.tools.identity.tokens import Tokens
from shopper.tools.remote.calls import RPC_PATH
from shopper.tools.storage.rate_limits import RateLimit

Agent = Literal["personalization", "web"]


class ThreeAgents:
    """The orchestrator at the root, and under /agents/ whichever of the other two does not run elsewhere."""

    def __init__(self, assistant: Assistant, public_url: str) -> None:
        from shopper.app.a2a.handler import OrchestratorHandler  # loads LangGraph, which the other two do without

        settings, rules = assistant._tools.settings, _rules(assistant)
        self._handler = OrchestratorHandler(assistant, cards.orchestrator_card(public_url))
        self.routes = _routes(self._handler, "", replace(rules, admits_anonymous=True, service_token=None))
        if not settings.personalization_url:
            self.routes += _specialist("personalization", assistant, public_url, "/agents/personalization", rules)
        if not settings.web_agent_url:
            self.routes += _specialist("web", assistant, public_url, "/agents/web", rules)

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self._handler.aclose()


def agent_apart(agent: Agent, assistant: Assistant, public_url: str) -> Starlette:
    if not assistant._tools.settings.service_token:
        raise SettingsError("SHOPPER_SERVICE_TOKEN: an agent that runs apart needs the token of its orchestrator.")
    routes = [*_specialist(agent, assistant, public_url, "", _rules(assistant)), Route("/health", health(assistant))]
    return Starlette(routes=routes, lifespan=upkeep(assistant._tools, searches=agent == "web"))


def _specialist(agent: Agent, assistant: Assistant, public_url: str, path: str, rules: Rules) -> list[Route]:
    if agent == "web":
        handler = SpecialistHandler(WebAgent(assistant), cards.web_card(public_url + path))
    else:
        handler = SpecialistHandler(PersonalizationAgent(assistant), cards.personalization_card(public_url + path))
    return _routes(handler, path, replace(rules, admits_anonymous=agent == "web"))


def _routes(handler: DefaultRequestHandler, path: str, rules: Rules) -> list[Route]:
    [rpc] = create_jsonrpc_routes(handler, path + RPC_PATH, CallerContext(), enable_v0_3_compat=True)
    card_path = path + AGENT_CARD_WELL_KNOWN_PATH
    [card] = create_agent_card_routes(handler.agent_card, card_url=card_path, cache_control="public, max-age=300")
    return [card, Route(rpc.path, Door(rpc.app, rules), methods=["POST"])]


def _rules(assistant: Assistant) -> Rules:
    tools = assistant._tools
    limit = RateLimit(tools.database, "a2a", read_web_settings().rate_limit)
    return Rules(Tokens(tools.database), limit, service_token=tools.settings.service_token)
