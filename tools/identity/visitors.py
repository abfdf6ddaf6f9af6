"""Anonymous visitors, and when each was last here."""

import hashlib
import secrets
import time
import uuid
from datetime import timedelta

from sqlalchemy import Connection, delete, exists, insert, select, update

from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import verified_emails, visitors

ANONYMOUS = "anonymous:"  # no named user may start with this
WRITES_PER_PERIOD = 2000  # how often a visit is recorded within the idle limit: about hourly, by default


def anonymous_user(key: str | None = None) -> str:
    return ANONYMOUS + (key or secrets.token_hex(16))


def is_anonymous(user: str) -> bool:
    return user.startswith(ANONYMOUS)


def visitor_of(context_id: str) -> str:
    """The context id is this visitor's only credential, so their name holds its hash and not the id."""
    return anonymous_user(f"a2a-{hashlib.sha256(context_id.encode()).hexdigest()[:32]}")


def record_visit(connection: Connection, user: str) -> None:
    """Call it in a transaction that locks `identity USER`."""
    if not connection.execute(update(visitors).where(visitors.c.id == user).values(seen_at=time.time())).rowcount:
        connection.execute(insert(visitors).values(id=user, seen_at=time.time(), needs_token=True))


def require_token(database: Database, user: str) -> None:
    """From now on, an A2A context id alone does not open this visitor."""
    with database.writing(f"identity {user}") as connection:
        connection.execute(update(visitors).where(visitors.c.id == user).values(needs_token=True))


class Visitors:
    def __init__(self, database: Database, max_idle: timedelta) -> None:
        self._database = database
        self._max_idle = max_idle.total_seconds()

    def new_context(self) -> str:
        context_id = str(uuid.uuid4())
        user = visitor_of(context_id)
        with self._database.writing(f"identity {user}") as connection:
            connection.execute(insert(visitors).values(id=user, seen_at=time.time(), needs_token=False))
        return context_id

    def enter_context(self, context_id: str) -> bool:
        """Whether we issued it and it has not expired. If so, this counts as a visit."""
        user = visitor_of(context_id)
        with self._database.reading() as connection:
            seen_at = connection.scalar(
                select(visitors.c.seen_at).where(visitors.c.id == user, ~visitors.c.needs_token)
            )
        if seen_at is None or (idle := time.time() - seen_at) > self._max_idle:
            return False
        if idle > self._max_idle / WRITES_PER_PERIOD:
            with self._database.writing(f"identity {user}", trivial=True) as connection:
                record_visit(connection, user)
        return True

    def idle(self, limit: int) -> list[str]:
        """Those who have expired, longest gone first. One who has confirmed an email can sign in again, and stays."""
        has_signed_in = exists().where(verified_emails.c.shopper == visitors.c.id)
        found = select(visitors.c.id).where(visitors.c.seen_at < time.time() - self._max_idle, ~has_signed_in)
        with self._database.reading() as connection:
            return list(connection.scalars(found.order_by(visitors.c.seen_at).limit(limit)))

    def drop(self, user: str) -> None:
        with self._database.writing(f"identity {user}") as connection:
            connection.execute(delete(visitors).where(visitors.c.id == user))
