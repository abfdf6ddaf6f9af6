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
    services: Services, searches: bool = True, expires_visitors: bool = True
) -> Callable[[Starlette], AbstractAsyncContextManager[None]]:
    """A lifespan. It follows imports in the background, so that a search seldom has to wait for the index."""
    takes_photos = searches and expires_visitors  # the specialists meet no shopper

    def tidy(services: Services) -> None:
        _prune(services)
        if expires_visitors:
            from shopper.tools.erasing import expire_visitors  # loads LangGraph, which the specialists do without

            expire_visitors(services)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        _attempt(tidy, services)
        with (
            _every(PRUNE_EVERY_SECONDS, tidy, services),
            _every(FOLLOW_EVERY_SECONDS, _mind_orders, services),
            _every(FOLLOW_EVERY_SECONDS, _follow, services) if searches else nullcontext(),
            _every(FOLLOW_EVERY_SECONDS, prepare_photos, services, at_once=True) if takes_photos else nullcontext(),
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
def _every(seconds: float, chore: Chore, services: Services, at_once: bool = False) -> Iterator[None]:
    stopped = threading.Event()

    def now_and_then() -> None:
        if at_once:
            _attempt(chore, services)
        while not stopped.wait(seconds):
            _attempt(chore, services)

    worker = threading.Thread(target=now_and_then, name="upkeep", daemon=True)
    worker.start()
    try:
        yield
    finally:
        stopped.set()
        worker.join(SECONDS_TO_FINISH)


def _attempt(chore: Chore, services: Services) -> None:
    try:
        chore(services)
    except ShopperError as error:
        log.warning("Upkeep is put off. %s", error)


def _follow(services: Services) -> None:
    if services.shops.store.live():
        services.shops.view()


def _mind_orders(services: Services) -> None:
    """Another process may have left notices in the outbox."""
    services.fulfilment.expire()
    services.courier.resume()


def _prune(services: Services) -> None:
    for store in (services.pages, services.sign_ins, services.photos.album, services.tasks, services.activity):
        store.prune()
    Sessions(services.database).prune()
    Confirmations(services.database).prune()
    prune_calls(services.database)
