"""One-time pages that ask a person for a yes. A thread has one at a time."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select

from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import confirmations

TTL_SECONDS = 900


class Confirmation(NamedTuple):
    id: str  # the secret in the page's address
    shopper: str
    thread: str
    fingerprint: str  # of the question that it asks
    quote_id: str
    cookie: str
    expires_at: float
    agreed: bool = False
    reply: str | None = None  # as JSON, once the person has answered


class Confirmations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, user: str, thread: str, fingerprint: str, quote_id: str) -> Confirmation:
        id, cookie = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        new = Confirmation(id, user, thread, fingerprint, quote_id, cookie, time.time() + TTL_SECONDS)
        self._save(new)
        return new

    def settle(self, asked: Confirmation, agreed: bool, reply: str) -> None:
        """Inserts the row again, because a yes to erasing has just deleted it."""
        self._save(asked._replace(agreed=agreed, reply=reply, expires_at=time.time() + TTL_SECONDS))

    def get(self, id: str) -> Confirmation | None:
        return self._find(confirmations.c.id == id)

    def latest(self, user: str, thread: str) -> Confirmation | None:
        return self._find(confirmations.c.shopper == user, confirmations.c.thread == thread)

    def erase(self, user: str) -> None:
        with self._database.writing(f"confirmations {user}") as connection:
            connection.execute(delete(confirmations).where(confirmations.c.shopper == user))

    def prune(self) -> None:
        with self._database.writing("pruning") as connection:
            connection.execute(delete(confirmations).where(confirmations.c.expires_at < time.time()))

    def _save(self, row: Confirmation) -> None:
        of_the_thread = (confirmations.c.shopper == row.shopper) & (confirmations.c.thread == row.thread)
        with self._database.writing(f"confirmations {row.shopper}") as connection:
            connection.execute(delete(confirmations).where(of_the_thread))
            connection.execute(insert(confirmations).values(row._asdict()))

    def _find(self, *conditions: ColumnElement[bool]) -> Confirmation | None:
        unexpired = select(confirmations).where(*conditions, confirmations.c.expires_at >= time.time())
        with self._database.reading() as connection:
            row = connection.execute(unexpired).mappings().first()
        return Confirmation(**row) if row else None
