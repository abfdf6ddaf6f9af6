"""Puts together all that `shopper serve` serves."""

from importlib.metadata import version

from fastapi import APIRouter, FastAPI

from shopper.app.a2a.routes import A2AOverHttp
from shopper.app.assistant import Assistant
from shopper.app.mcp.routes import McpOverHttp
from shopper.app.web.maintenance import background_jobs, health
from shopper.app.web.middleware import add_middleware
from shopper.app.web.routes import add_routes
from shopper.app.web.site import Site


def create_app(assistant: Assistant, public_url: str, workers: int = 1) -> FastAPI:
    """`public_url` is where callers reach the server, such as https://shopper.example.com."""
    lifespan = background_jobs(assistant.services)
    app = FastAPI(
        title="Personal Shopper", version=version("personal-shopper"), lifespan=lifespan, docs_url=None, redoc_url=None
    )

    app.state.site = Site(assistant, public_url)
    add_middleware(app)
    add_routes(app)
    app.add_api_route("/health", health(assistant), name="health")
    _add_agent_protocols(app, assistant, public_url, workers)
    return app


def _add_agent_protocols(app: FastAPI, assistant: Assistant, public_url: str, workers: int) -> None:
    for served in (A2AOverHttp(assistant, public_url), McpOverHttp(assistant, public_url, sessions=workers == 1)):
        app.router.routes.extend(served.routes)
        app.include_router(APIRouter(lifespan=served.lifespan))
