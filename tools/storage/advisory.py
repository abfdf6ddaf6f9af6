"""PostgreSQL's advisory locks. One connection holds all of a process's, so a slow turn ties up none of the pool."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psycopg

POLL_SECONDS = 0.02


def lock_number(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


class AdvisoryLocks:
    def __init__(self, connect: Callable[[], psycopg.Connection]) -> None:
        self._connect = connect
        self._connection: psycopg.Connection | None = None
        self._held: set[int] = set()  # the server would grant a session the same lock twice
        self._mutex = threading.Lock()

    @contextmanager
    def hold(self, name: str) -> Iterator[None]:
        number = lock_number(name)
        while not (holder := self._acquire(number)):
            time.sleep(POLL_SECONDS)
        try:
            yield
        finally:
            with self._mutex, suppress(psycopg.OperationalError):  # a lost connection has released its locks
                self._held.remove(number)
                holder.execute("SELECT pg_advisory_unlock(%s)", [number])

    def close(self) -> None:
        with self._mutex:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _acquire(self, number: int) -> psycopg.Connection | None:
        with self._mutex:
            if number in self._held:
                return None
            if self._connection:
                with suppress(psycopg.OperationalError):  # the server may have restarted since
                    return self._try_on(self._connection, number)
                self._connection.close()
            self._connection = self._connect()
            return self._try_on(self._connection, number)

    def _try_on(self, connection: psycopg.Connection, number: int) -> psycopg.Connection | None:
        if connection.execute("SELECT pg_try_advisory_lock(%s)", [number]).fetchone() != (True,):
            return None
        self._held.add(number)
        return connection
