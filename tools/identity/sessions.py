"""Which validly signed tokens still count. A session is one token with its renewals, recorded at first use."""

import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from shopper.tools.identity.refusals import Cause, TokenRefusedError
from shopper.tools.identity.visitors import ANONYMOUS, WRITES_PER_PERIOD, is_anonymous, record_visit
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import sessions, token_cutoffs, visitors

THE_OWNER = ""  # no shopper has this name
LIFETIME = timedelta(days=365)  # the default, and the longest that a visitor's token has
# A token with no `iat` is assumed to be a shop's one-hour token, unless it has over a day left.
UNDATED_SECONDS = 3600
MAX_UNDATED_SECONDS = 86_400
SLACK_SECONDS = 3600  # for clocks that disagree

_OF_SESSION = sessions.c.id == bindparam("session")
_TOKEN_STATUS = select(
    select(sessions.c.used_at).where(_OF_SESSION).scalar_subquery().label("used_at"),
    select(sessions.c.ended).where(_OF_SESSION).scalar_subquery().label("ended"),
    select(token_cutoffs.c.ended_at)
    .where(token_cutoffs.c.shopper == bindparam("user"))
    .scalar_subquery()
    .label("cutoff"),
    select(visitors.c.seen_at).where(visitors.c.id == bindparam("user")).scalar_subquery().label("seen_at"),
)


class Grant(NamedTuple):
    """The claims of a validly signed token."""

    user: str
    session: str
    issued_at: float | None
    expires_at: float
    read_at: float

    def is_older_than(self, cutoff: float) -> bool:
        if self.issued_at is not None:
            return self.issued_at < cutoff
        may_be_shop_issued = not is_anonymous(self.user) and self.expires_at - self.read_at <= MAX_UNDATED_SECONDS
        return not may_be_shop_issued or self.expires_at - UNDATED_SECONDS < cutoff


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def admit(self, grant: Grant, max_idle: timedelta) -> None:
        """Raises TokenRefusedError. `max_idle` holds for visitors alone: a named user cannot get a new token."""
        with self._database.reading() as connection:
            found = connection.execute(_TOKEN_STATUS, {"session": grant.session, "user": grant.user}).one()
        if found.ended:
            raise TokenRefusedError(Cause.ENDED)
        if found.cutoff and grant.is_older_than(found.cutoff):
            if grant.issued_at is None:  # or it would pass for a new one on its last day
                self.end(grant)
            raise TokenRefusedError(Cause.ENDED)
        last_used = found.used_at or grant.issued_at or found.seen_at or grant.read_at
        idle = grant.read_at - last_used
        if is_anonymous(grant.user) and idle > max_idle.total_seconds():
            raise TokenRefusedError(Cause.IDLE)
        if not found.used_at or idle > max_idle.total_seconds() / WRITES_PER_PERIOD:
            self._record_use(grant)

    def _record_use(self, grant: Grant) -> None:
        with self._database.writing(f"identity {grant.user}", trivial=True) as connection:
            _upsert_session(connection, grant)
            if is_anonymous(grant.user):
                record_visit(connection, grant.user)

    def end(self, grant: Grant) -> None:
        with self._database.writing(f"identity {grant.user}") as connection:
            _upsert_session(connection, grant)
            connection.execute(update(sessions).where(sessions.c.id == grant.session).values(ended=True))

    def end_all(self, user: str, *, by_owner: bool = False) -> int:
        """Returns how many sessions of theirs are on record."""
        with self._database.writing(f"identity {user}") as connection:
            times = dict.fromkeys(["ended_at", "revoked_at"] if by_owner else ["ended_at"], time.time())
            updated = connection.execute(update(token_cutoffs).where(token_cutoffs.c.shopper == user).values(times))
            if not updated.rowcount:
                connection.execute(insert(token_cutoffs).values({"shopper": user, "revoked_at": 0.0} | times))
            return connection.execute(update(sessions).where(sessions.c.shopper == user).values(ended=True)).rowcount

    def was_erased_since(self, grant: Grant) -> bool:
        """Whether an erasure, and not the owner, has ended the token since it was read."""
        cutoff = token_cutoffs.c
        erased = select(cutoff.shopper).where(cutoff.ended_at >= grant.read_at, cutoff.revoked_at < grant.read_at)
        with self._database.reading() as connection:
            return bool(connection.execute(erased.where(cutoff.shopper == grant.user)).first())

    def prune(self) -> None:
        """A named user's cutoff stays, as their tokens may run for a century."""
        now = time.time() - SLACK_SECONDS
        cutoff = token_cutoffs.c
        outlived = cutoff.shopper.startswith(ANONYMOUS) & (cutoff.ended_at < now - LIFETIME.total_seconds())
        with self._database.writing("pruning", trivial=True) as connection:
            connection.execute(delete(sessions).where(sessions.c.expires_at < now))
            connection.execute(delete(token_cutoffs).where(outlived))


def _upsert_session(connection: Connection, grant: Grant) -> None:
    now = time.time()
    last_renewal_ends = now + LIFETIME.total_seconds() if is_anonymous(grant.user) else grant.expires_at
    times = {"used_at": now, "expires_at": last_renewal_ends}
    if not connection.execute(update(sessions).where(sessions.c.id == grant.session).values(times)).rowcount:
        connection.execute(insert(sessions).values(id=grant.session, shopper=grant.user, ended=False, **times))
