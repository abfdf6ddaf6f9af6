"""Notices wait here from the moment that their order is written until their receiver has taken them."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from shopper.domain.base import Frozen
from shopper.domain.notices import Notice
from shopper.domain.render.markdown import counted
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import outbox

MAX_ATTEMPTS = 80  # over about three days
MAX_WAIT_SECONDS = 3600
WITHHELD = "Not sent: that email is unverified, and over the limit of mails a day."

_ANY_SCHEDULED = select(outbox.c.number).where(outbox.c.due_at.is_not(None)).limit(1)


class Undelivered(Frozen):
    number: int
    notice: Notice
    attempts: int
    due_at: float | None  # None: only the owner can have it tried again
    error: str

    @property
    def outlook(self) -> str:
        if self.due_at is None:
            return "It is not tried again unless you ask."
        return f"Tried {counted(self.attempts, 'time')}, and it will be again." if self.attempts else ""


def enqueue(connection: Connection, notice: Notice, withheld: bool = False) -> None:
    state = {"due_at": None, "error": WITHHELD} if withheld else {"due_at": time.time(), "error": ""}
    connection.execute(insert(outbox).values(message=notice.model_dump_json(), withheld=withheld, attempts=0, **state))


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def undelivered(self) -> list[Undelivered]:
        """Oldest first."""
        with self._database.reading() as connection:
            rows = connection.execute(select(outbox).order_by(outbox.c.number)).mappings()
            return [Undelivered(**row, notice=Notice.model_validate_json(row["message"])) for row in rows]

    def has_work(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(_ANY_SCHEDULED) is not None

    def remove(self, numbers: Collection[int]) -> None:
        with self._database.writing("outbox") as connection:
            connection.execute(delete(outbox).where(outbox.c.number.in_(numbers)))

    def postpone(self, failed: Undelivered, error: str) -> float | None:
        """Returns when it is due again."""
        attempts = failed.attempts + 1
        due_at = time.time() + min(2**attempts, MAX_WAIT_SECONDS) if attempts < MAX_ATTEMPTS else None
        changed = update(outbox).values(attempts=attempts, due_at=due_at, error=error)
        with self._database.writing("outbox", trivial=True) as connection:
            connection.execute(changed.where(outbox.c.number == failed.number))
        return due_at

    def make_due(self, numbers: Collection[int] = ()) -> None:
        """With no numbers, all but the withheld."""
        chosen = outbox.c.number.in_(numbers) if numbers else ~outbox.c.withheld
        with self._database.writing("outbox") as connection:
            connection.execute(update(outbox).where(chosen).values(due_at=time.time(), withheld=False))
