import hashlib
import time
from collections.abc import Callable

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import calls

DAY = 86_400

_RECENT = select(func.count()).where(calls.c.key == bindparam("key"), calls.c.expires_at > bindparam("now"))
_RECORD = insert(calls)


class RateLimit:
    """At most `most` calls in any `seconds`, for each key. Limits of one name count together, on every worker."""

    def __init__(
        self, database: Database, name: str, most: int, seconds: float = 60, clock: Callable[[], float] = time.time
    ) -> None:
        self.calls, self.seconds = most, seconds
        self._database, self._name, self._clock = database, name, clock

    def allow(self, key: str) -> bool:
        hashed = digest(self._name, key)
        with self._database.writing(f"calls {hashed}", trivial=True) as connection:
            return spend_call(connection, hashed, self.calls, self.seconds, self._clock())

    def refund(self, key: str) -> None:
        """Stops counting the latest call, for one that failed."""
        hashed = digest(self._name, key)
        own = calls.c.key == hashed
        with self._database.writing(f"calls {hashed}", trivial=True) as connection:
            latest = connection.scalar(select(func.max(calls.c.expires_at)).where(own))
            connection.execute(delete(calls).where(own, calls.c.expires_at == latest))


def spend_call(connection: Connection, key: str, most: int, seconds: float, now: float) -> bool:
    """Counts one call within the caller's transaction. False, and nothing counted, if `most` are used up."""
    if connection.execute(_RECENT, {"key": key, "now": now}).scalar_one() >= most:
        return False
    connection.execute(_RECORD, {"key": key, "expires_at": now + seconds})
    return True


def digest(name: str, key: str) -> str:
    """A key may be an email or a network address, which need not be stored."""
    return hashlib.sha256(repr((name, key)).encode()).hexdigest()[:32]


def prune_calls(database: Database) -> None:
    with database.writing("pruning", trivial=True) as connection:
        connection.execute(delete(calls).where(calls.c.expires_at < time.time()))
