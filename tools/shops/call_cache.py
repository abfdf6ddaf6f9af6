"""Runs calls to outside shops in parallel, and caches the results: one turn may repeat a search several times."""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from shopper.domain.errors import ShopTimeoutError

T = TypeVar("T")

KEPT_SECONDS, MAX_KEPT, MAX_AT_ONCE = 120, 200, 32


class CallCache:
    def __init__(self) -> None:
        self._workers = ThreadPoolExecutor(MAX_AT_ONCE, "shopper-shops")
        self._kept: dict[Hashable, tuple[float, Future[Any]]] = {}
        self._lock = threading.Lock()

    def start(self, key: Hashable, call: Callable[[], T]) -> Future[T]:
        """A call that missed its deadline runs on, so asking again may find it done. A failure is not remembered."""
        with self._lock:
            now = time.monotonic()
            self._kept = {old: (end, run) for old, (end, run) in self._kept.items() if end > now and not _failed(run)}
            if key not in self._kept:
                if len(self._kept) >= MAX_KEPT:
                    del self._kept[next(iter(self._kept))]
                self._kept[key] = now + KEPT_SECONDS, self._workers.submit(call)
            return self._kept[key][1]

    def close(self) -> None:
        self._workers.shutdown(wait=False, cancel_futures=True)


def result_by(deadline: float, answer: Future[T]) -> T:
    """`deadline` is a reading of time.monotonic()."""
    try:
        return answer.result(max(deadline - time.monotonic(), 0))
    except TimeoutError as error:
        raise ShopTimeoutError("it did not answer in time") from error


def _failed(answer: Future[Any]) -> bool:
    return answer.done() and (answer.cancelled() or answer.exception() is not None)
