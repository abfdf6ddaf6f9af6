"""The server's background jobs: it loads the models, indexes imports, expires orders and prunes old rows."""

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

PRUNE_EVERY_SECONDS = 600
POLL_EVERY_SECONDS = 5

Job = Callable[[Services], None]

log = logging.getLogger("shopper.web")


def warm_up(assistant: Assistant) -> None:
    """The first start downloads a model and trains on it. Do that now, so that no visitor waits for it."""
    try:
        assistant.conversations.graph.get_name()
        assistant.services.builtin.interpret("could you find me something to keep my hands warm", DialogueContext())
        assistant.services.needs.words_for("keep my hands warm")
    except ShopperError as error:
        log.warning("%s", error)


def background_jobs(
    services: Services, searches: bool = True, expires_visitors: bool = True
) -> Callable[[Starlette], AbstractAsyncContextManager[None]]:
    """A lifespan that runs the jobs. New imports are indexed here, so that a search seldom waits for the index."""
    takes_photos = searches and expires_visitors  # the specialist agents get no photos

    def clean_up(services: Services) -> None:
        _prune(services)
        if expires_visitors:
            from shopper.tools.erasing import expire_visitors  # loads LangGraph, which the specialists do without

            expire_visitors(services)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        _attempt(clean_up, services)
        with (
            _every(PRUNE_EVERY_SECONDS, clean_up, services),
            _every(POLL_EVERY_SECONDS, _process_orders, services),
            _every(POLL_EVERY_SECONDS, _index_imports, services) if searches else nullcontext(),
            _every(POLL_EVERY_SECONDS, prepare_photos, services, at_once=True) if takes_photos else nullcontext(),
        ):
            yield

    return lifespan


def health(assistant: Assistant) -> Callable[[Request], JSONResponse]:
    def check(request: Request) -> JSONResponse:
        """Whether this worker can reach its database."""
        try:
            assistant.services.catalogs.store.live()
        except StorageError as error:
            log.error("%s", error)
            return JSONResponse({"status": "no database"}, 503)
        return JSONResponse({"status": "ok"})

    return check


@contextmanager
def _every(seconds: float, job: Job, services: Services, at_once: bool = False) -> Iterator[None]:
    stopped = threading.Event()

    def loop() -> None:
        if at_once:
            _attempt(job, services)
        while not stopped.wait(seconds):
            _attempt(job, services)

    worker = threading.Thread(target=loop, name="maintenance", daemon=True)
    worker.start()
    try:
        yield
    finally:
        stopped.set()
        worker.join(SECONDS_TO_FINISH)


def _attempt(job: Job, services: Services) -> None:
    try:
        job(services)
    except ShopperError as error:
        log.warning("Upkeep is put off. %s", error)


def _index_imports(services: Services) -> None:
    if services.catalogs.store.live():
        services.catalogs.view()


def _process_orders(services: Services) -> None:
    """Expires holds, and delivers the notices that another process may have left in the outbox."""
    services.fulfilment.expire()
    services.outbox_sender.resume()


def _prune(services: Services) -> None:
    for store in (services.pages, services.sign_ins, services.photos.store, services.tasks, services.activity):
        store.prune()
    Sessions(services.database).prune()
    Confirmations(services.database).prune()
    prune_calls(services.database)
