"""What langgraph.json points at. The dev server wants a graph with no checkpointer, and no I/O on its event loop."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from langgraph.config import get_config
from langgraph.runtime import get_runtime

from shopper.graph.browse import compile_browse_graph
from shopper.graph.build import compile_graph
from shopper.nodes.browsing.state import BrowserContext
from shopper.tools.browser.agent import Agent
from shopper.tools.services import Services
from shopper.tools.settings import read_settings
from shopper.tools.storage.checkpoints import Checkpoints

_opening = threading.Lock()


@cache
def _open() -> Services:
    return Services(read_settings())


def _services() -> Services:
    with _opening:
        return _open()


@cache
def _agent_for(services: Services) -> Agent:
    return Agent(services.settings, services.client)


def _agent() -> Agent:
    """For a node of a run. Its thread goes to the shopper, so that erasing finds it."""
    user = (get_runtime(BrowserContext).context or {}).get("user_id")
    _services().threads.open(str(get_config()["configurable"]["thread_id"]), user)
    with _opening:
        return _agent_for(_open())


@asynccontextmanager
async def checkpointer() -> AsyncIterator[Checkpoints]:
    yield await asyncio.to_thread(lambda: Checkpoints(_services().database))


graph = compile_graph(_services)
browser = compile_browse_graph(_agent)
