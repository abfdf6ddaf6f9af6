"""One-time codes. The first visitor to prove an email keeps it; whoever proves it later joins that visitor.

An email that was only typed proves nothing: anyone could prepare a profile for its real owner to sign in to.
"""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from shopper.domain.unicode import replace_surrogates
from shopper.tools.identity.visitors import anonymous_user
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import codes, verified_emails

DIGITS = 8
MAX_TRIES = 5
GOOD_FOR = timedelta(minutes=10)


class PendingCode(NamedTuple):
    email: str
    age: timedelta


class SignIns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def new_code(self, user: str, email: str, deliver: Callable[[str], None] | None = None) -> str:
        """Only `user` can redeem it. It replaces their last one, unless `deliver` raises."""
        code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        expires_at = (datetime.now(UTC) + GOOD_FOR).isoformat()
        row = {"shopper": user, "email": email.lower(), "digest": _digest(user, code), "expires_at": expires_at}
        if deliver:
            deliver(code)
        with self._database.writing("sign-ins") as connection:
            connection.execute(delete(codes).where(codes.c.shopper == user))
            connection.execute(insert(codes).values(row | {"tries": 0}))
        return code

    def pending(self, user: str) -> PendingCode | None:
        with self._database.reading() as connection:
            row = connection.execute(select(codes).where(_usable(user))).first()
        if not row:
            return None
        return PendingCode(row.email, datetime.now(UTC) - (datetime.fromisoformat(row.expires_at) - GOOD_FOR))

    def redeem(self, user: str, code: str) -> str | None:
        """The shopper whom `user` is from now on. None if the code is wrong, spent or too old."""
        own = codes.c.shopper == user
        with self._database.writing("sign-ins") as connection:
            row = connection.execute(select(codes).where(_usable(user))).first()
            if not row or not hmac.compare_digest(row.digest, _digest(user, code)):
                connection.execute(update(codes).where(own).values(tries=codes.c.tries + 1))
                return None
            connection.execute(delete(codes).where(own))
            return _owner(connection, row.email, user)

    def email_of(self, user: str) -> str | None:
        with self._database.reading() as connection:
            return verified_email(connection, user)

    def prune(self) -> None:
        with self._database.writing("sign-ins") as connection:
            connection.execute(delete(codes).where(codes.c.expires_at <= _now()))

    def erase(self, user: str) -> None:
        with self._database.writing("sign-ins") as connection:
            for table in (codes, verified_emails):
                connection.execute(delete(table).where(table.c.shopper == user))


def verified_email(connection: Connection, user: str) -> str | None:
    email = connection.scalar(select(verified_emails.c.email).where(verified_emails.c.shopper == user))
    return str(email) if email else None


def _usable(user: str) -> ColumnElement[bool]:
    return (codes.c.shopper == user) & (codes.c.tries < MAX_TRIES) & (codes.c.expires_at > _now())


def _owner(connection: Connection, email: str, claimant: str) -> str:
    """The email's shopper. A claimant with another verified email may share a computer, so a new one is made."""
    if known := connection.scalar(select(verified_emails.c.shopper).where(verified_emails.c.email == email)):
        return str(known)
    owner = anonymous_user() if verified_email(connection, claimant) else claimant
    connection.execute(insert(verified_emails).values(email=email, shopper=owner))
    return owner


def _digest(user: str, code: str) -> str:
    return hashlib.sha256(replace_surrogates(f"{user} {code}").encode()).hexdigest()


def _now() -> str:
    return datetime.now(UTC).isoformat()
