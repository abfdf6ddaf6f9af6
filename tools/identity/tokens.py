"""Who is calling. A token is a JWT signed with HS256, so that a shop can sign one for its logged-in customer."""

import hashlib
import hmac
import os
import secrets
import time
from datetime import timedelta
from typing import Any

import jwt

from shopper.domain.errors import SettingsError, ShopperError
from shopper.tools.identity.refusals import Cause, TokenRefusedError, cause_of
from shopper.tools.identity.sessions import LIFETIME, THE_OWNER, Grant, Sessions
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.settings import VISITOR_DAYS
from shopper.tools.storage.database import Database

ALGORITHM = "HS256"
AUDIENCE = "shopper"
OWNER = "owner"
SESSION = "shopper_session"  # a claim; `sid` and `jti` may mean something else to a shop
MIN_SECRET_LENGTH = 32
MAX_NAME_LENGTH = 200
CLOCK_SKEW_SECONDS = 30


def stored_secret(database: Database) -> str:
    return database.tables.secret(secrets.token_urlsafe(48))


class Tokens:
    def __init__(self, database: Database, max_idle: timedelta = timedelta(days=VISITOR_DAYS)) -> None:
        """A visitor's token lapses once it has gone unused for `max_idle`."""
        self._secret = os.environ.get("SHOPPER_SECRET") or stored_secret(database)
        if len(self._secret) < MIN_SECRET_LENGTH:
            raise SettingsError(
                f"SHOPPER_SECRET, or else the file `secret`, needs {MIN_SECRET_LENGTH} characters or more."
            )
        self.sessions = Sessions(database)
        self._max_idle = max_idle

    def key_for(self, purpose: str) -> bytes:
        """A key that every worker shares, and that tells nothing of the secret."""
        return hmac.digest(self._secret.encode(), purpose.encode(), "sha256")

    def issue(self, user: str, lifetime: timedelta = LIFETIME) -> str:
        if not _is_name(user):
            raise ShopperError(f"A user's name has 1 to {MAX_NAME_LENGTH} printable characters.")
        return self._signed(user, _fresh_claims(lifetime))

    def renew(self, grant: Grant) -> str:
        """In the same session, so that signing out ends the copies of every earlier one too."""
        return self._signed(grant.user, _fresh_claims(LIFETIME) | {SESSION: grant.session})

    def after_erasure(self, grant: Grant) -> str | None:
        """Replaces a token that an erasure has just ended, with the same expiry."""
        # Dated before the check, so that a revocation that comes in between still ends it.
        claims = _fresh_claims(LIFETIME) | {"exp": int(grant.expires_at)}
        return self._signed(grant.user, claims) if self.sessions.was_erased_since(grant) else None

    def issue_owners(self, lifetime: timedelta = LIFETIME) -> str:
        """An owner's token has its own key, so that no token that a shop signs for a customer can pass for it."""
        return jwt.encode({"aud": OWNER} | _fresh_claims(lifetime), self.key_for(OWNER), ALGORITHM)

    def owners_grant(self, token: str) -> Grant | None:
        try:
            grant = _grant(THE_OWNER, token, _claims(token, self.key_for(OWNER), OWNER))
            self.sessions.admit(grant, self._max_idle)
        except TokenRefusedError:
            return None
        return grant

    def admit(self, token: str) -> Grant:
        """Raises TokenRefusedError."""
        grant = self._read(token)
        self.sessions.admit(grant, self._max_idle)
        return grant

    def still_admits(self, grant: Grant) -> bool:
        try:
            self.sessions.admit(grant, self._max_idle)
        except TokenRefusedError:
            return False
        return True

    def grant_of(self, token: str) -> Grant | None:
        try:
            return self.admit(token)
        except TokenRefusedError:
            return None

    def session_of(self, token: str) -> str:
        """The session of a token that was just issued."""
        return self._read(token).session

    def user_of(self, token: str) -> str | None:
        return grant.user if (grant := self.grant_of(token)) else None

    def _signed(self, user: str, claims: dict[str, Any]) -> str:
        kind = {"anonymous": True} if is_anonymous(user) else {}
        return jwt.encode({"sub": user, "aud": AUDIENCE} | kind | claims, self._secret, ALGORITHM)

    def _read(self, token: str) -> Grant:
        """A customer who picks a visitor's id as their name at the host shop does not become that visitor."""
        claims = _claims(token, self._secret, AUDIENCE)
        user = claims.get("sub", "")
        if not _is_name(user) or is_anonymous(user) != (claims.get("anonymous") is True):
            raise TokenRefusedError(Cause.SUBJECT)
        return _grant(user, token, claims)


def _grant(user: str, token: str, claims: dict[str, Any]) -> Grant:
    signed_part = token.rpartition(".")[0]  # base64 can spell one signature in several ways
    session = str(claims.get(SESSION) or hashlib.sha256(signed_part.encode()).hexdigest()[:32])
    issued_at = float(claims["iat"]) if "iat" in claims else None
    return Grant(user, session, issued_at, float(claims["exp"]), time.time())


def _fresh_claims(lifetime: timedelta) -> dict[str, Any]:
    now = time.time()
    return {"iat": now, "exp": int(now + lifetime.total_seconds()), SESSION: secrets.token_hex(16)}


def _claims(token: str, key: str | bytes, audience: str) -> dict[str, Any]:
    """Raises TokenRefusedError unless the token is well signed and in date."""
    if not token.isascii():
        raise TokenRefusedError(Cause.MALFORMED)
    try:
        return jwt.decode(token, key, [ALGORITHM], {"require": ["exp"]}, audience=audience, leeway=CLOCK_SKEW_SECONDS)
    except jwt.InvalidTokenError as error:
        raise TokenRefusedError(cause_of(error)) from None


def _is_name(user: str) -> bool:
    return bool(user.strip()) and len(user) <= MAX_NAME_LENGTH and user.isprintable()
