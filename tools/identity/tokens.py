"""Who is calling. A token is a JWT signed with HS256, so that a shop can sign one for its logged-in customer."""

import hmac
import os
import secrets
import time
from datetime import timedelta

import jwt

from shopper.domain.errors import SettingsError, ShopperError
from shopper.tools.storage.database import Database

ALGORITHM, AUDIENCE, OWNER = "HS256", "shopper", "owner"
ANONYMOUS = "anonymous:"  # no named user may start with this
LIFETIME = timedelta(days=365)
SHORTEST_SECRET, LONGEST_NAME, CLOCK_SKEW_SECONDS = 32, 200, 30


def anonymous_user(key: str | None = None) -> str:
    return ANONYMOUS + (key or secrets.token_hex(16))


def is_anonymous(user: str) -> bool:
    return user.startswith(ANONYMOUS)


def kept_secret(database: Database) -> str:
    return database.tables.secret(secrets.token_urlsafe(48))


class Tokens:
    def __init__(self, database: Database) -> None:
        self._secret = os.environ.get("SHOPPER_SECRET") or kept_secret(database)
        if len(self._secret) < SHORTEST_SECRET:
            raise SettingsError(
                f"SHOPPER_SECRET, or else the file `secret`, needs {SHORTEST_SECRET} characters or more."
            )

    def key_for(self, purpose: str) -> bytes:
        """A key that every worker shares, and that tells nothing of the secret."""
        return hmac.digest(self._secret.encode(), purpose.encode(), "sha256")

    def issue(self, user: str, lifetime: timedelta = LIFETIME) -> str:
        if not _is_name(user):
            raise ShopperError(f"A user's name has 1 to {LONGEST_NAME} printable characters.")
        claims = {"sub": user, "aud": AUDIENCE, "exp": int(time.time() + lifetime.total_seconds())}
        return jwt.encode(claims | ({"anonymous": True} if is_anonymous(user) else {}), self._secret, ALGORITHM)

    def issue_owners(self, lifetime: timedelta = LIFETIME) -> str:
        """It has a key of its own, so nothing that a shop signs for a customer can pass for it."""
        claims = {"aud": OWNER, "exp": int(time.time() + lifetime.total_seconds())}
        return jwt.encode(claims, self.key_for(OWNER), ALGORITHM)

    def is_owners(self, token: str) -> bool:
        try:
            jwt.decode(
                token.encode(errors="replace"), self.key_for(OWNER), [ALGORITHM], {"require": ["exp"]}, audience=OWNER
            )
        except jwt.InvalidTokenError:
            return False
        return True

    def user_of(self, token: str) -> str | None:
        """A customer who picks a visitor's id as their name at the host shop does not become that visitor."""
        if not token.isascii():
            return None
        try:
            claims = jwt.decode(
                token,
                self._secret,
                [ALGORITHM],
                {"require": ["sub", "exp"]},
                audience=AUDIENCE,
                leeway=CLOCK_SKEW_SECONDS,
            )
        except jwt.InvalidTokenError:
            return None
        user: str = claims["sub"]
        return user if _is_name(user) and is_anonymous(user) == (claims.get("anonymous") is True) else None


def _is_name(user: str) -> bool:
    return bool(user.strip()) and len(user) <= LONGEST_NAME and user.isprintable()
