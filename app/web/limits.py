import hashlib
import time
from collections.abc import Callable

from sqlalchemy import bindparam, delete, func, insert, select

from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import calls

MOST_PHOTO_BYTES = 10_000_000  # on the web, A2A and MCP alike

_RECENT = select(func.count()).where(calls.c.key == bindparam("key"), calls.c.expires_at > bindparam("now"))
_NOTE = insert(calls)


class RateLimit:
    """At most `most` calls in any `seconds`, for each key. Limits of one name count together, on every worker."""

    def __init__(
        self, database: Database, name: str, most: int, seconds: float = 60, clock: Callable[[], float] = time.time
    ) -> None:
        self.calls, self.seconds = most, seconds
        self._database, self._name, self._clock = database, name, clock

    def allow(self, key: str) -> bool:
        digest = hashlib.sha256(repr((self._name, key)).encode()).hexdigest()[:32]  # a key may be an email
        with self._database.writing(f"calls {digest}", trivial=True) as connection:
            now = self._clock()
            if connection.execute(_RECENT, {"key": digest, "now": now}).scalar_one() >= self.calls:
                return False
            connection.execute(_NOTE, {"key": digest, "expires_at": now + self.seconds})
        return True


def prune_calls(database: Database) -> None:
    with database.writing("pruning", trivial=True) as connection:
        connection.execute(delete(calls).where(calls.c.expires_at < time.time()))
