"""What the server does unasked: it loads the models, follows imports, minds orders, and prunes."""

import logging
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse

from shopper.app.assistant import Assistant
from shopper.app.web.listener import SECONDS_TO_FINISH
from shopper.app.web.photos import prepare_photos
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.errors import ShopperError, StorageError
from shopper.tools.identity.sessions import Sessions
from shopper.tools.services import Services
from shopper.tools.storage.confirmations import Confirmations
from shopper.tools.storage.rate_limits import prune_calls

PRUNE_EVERY_SECONDS, FOLLOW_EVERY_SECONDS = 600, 5

Chore = Callable[[Services], None]

log = logging.getLogger("shopper.web")


def warm_up(assistant: Assistant) -> None:
    """The very first start downloads a model and trains on it. No visitor should wait for that."""
    try:
        assistant.conversations.graph.get_name()
        assistant.services.builtin.interpret("could you find me something to keep my hands warm", DialogueContext())
        assistant.services.needs.words_for("keep my hands warm")
    except ShopperError as error:
        log.warning("%s", error)


def upkeep(
    tools: Services, searches: bool = True, expires_visitors: bool = True
) -> Callable[[Starlette], AbstractAsyncContextManager[None]]:
    """A lifespan. It follows imports in the background, so that a search seldom has to wait for the index."""
    takes_photos = searches and expires_visitors  # the specialists meet no shopper

    def tidy(tools: Services) -> None:
        _prune(tools)
        if expires_visitors:
            from shopper.tools.erasing import expire_visitors  # loads LangGraph, which the specialists do without

            expire_visitors(tools)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        _attempt(tidy, tools)
        with (
            _every(PRUNE_EVERY_SECONDS, tidy, tools),
            _every(FOLLOW_EVERY_SECONDS, _mind_orders, tools),
            _every(FOLLOW_EVERY_SECONDS, _follow, tools) if searches else nullcontext(),
            _every(FOLLOW_EVERY_SECONDS, prepare_photos, tools, at_once=True) if takes_photos else nullcontext(),
        ):
            yield

    return lifespan


def health(assistant: Assistant) -> Callable[[Request], JSONResponse]:
    def answer(request: Request) -> JSONResponse:
        """Whether this worker can reach its database."""
        try:
            assistant.services.shops.store.live()
        except StorageError as error:
            log.error("%s", error)
            return JSONResponse({"status": "no database"}, 503)
        return JSONResponse({"status": "ok"})

    return answer


@contextmanager
def _every(seconds: float, chore: Chore, tools: Services, at_once: bool = False) -> Iterator[None]:
    stopped = threading.Event()

    def now_and_then() -> None:
        if at_once:
            _attempt(chore, tools)
        while not stopped.wait(seconds):
            _attempt(chore, tools)

    worker = threading.Thread(target=now_and_then, name="upkeep", daemon=True)
    worker.start()
    try:
        yield
    finally:
        stopped.set()
        worker.join(SECONDS_TO_FINISH)


def _attempt(chore: Chore, tools: Services) -> None:
    try:
        chore(tools)
    except ShopperError as error:
        log.warning("Upkeep is put off. %s", error)


def _follow(tools: Services) -> None:
    if tools.shops.store.live():
        tools.shops.view()


def _mind_orders(tools: Services) -> None:
    """Another process may have left notices in the outbox."""
    tools.fulfilment.expire()
    tools.courier.resume()


def _prune(tools: Services) -> None:
    for store in (tools.pages, tools.sign_ins, tools.photos.album, tools.tasks, tools.activity):
        store.prune()
    Sessions(tools.database).prune()
    Confirmations(tools.database).prune()
    prune_calls(tools.database)
