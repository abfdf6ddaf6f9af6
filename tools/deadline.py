"""A time limit on a whole call. An HTTP timeout is per read, so a server that drips bytes never reaches it."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextvars import Context
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_starting = threading.Lock()


def within(seconds: float, work: Coroutine[Any, Any, T]) -> T:
    """Raises TimeoutError, and cancels the work, which closes its connection."""
    future = start(work)
    try:
        return future.result(seconds)
    finally:
        future.cancel()


def start(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Runs in an empty context, so that it inherits no callbacks and its output stays out of the graph's streams."""
    with _starting:
        loop = _background_loop()
    return Context().run(asyncio.run_coroutine_threadsafe, work, loop)


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """One for the process, because pooled connections belong to the loop that opened them."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="shopper-network", daemon=True).start()
    return loop
