"""Why a token is refused. The wording is fixed, so that no part of a token reaches the log."""

from enum import Enum

import jwt


class Cause(Enum):
    MALFORMED = "it is not a JWT with numbers for `exp` and `iat`"
    ALGORITHM = "it is not signed with HS256"
    SIGNATURE = "it is signed with another key than SHOPPER_SECRET"
    AUDIENCE = 'its `aud` is not "shopper"'
    SUBJECT = "its `sub` is not a string of 1 to 200 printable characters, or starts with `anonymous:`"
    NO_EXPIRY = "it has no `exp`"
    EARLY = "its `iat` or `nbf` is in the future; give seconds, and check the signer's clock"
    EXPIRED = "its `exp` has passed"
    ENDED = "it was signed out or revoked, or its shopper was erased after it was signed"
    IDLE = "its visitor was away for longer than SHOPPER_VISITOR_DAYS"

    @property
    def is_routine(self) -> bool:
        return self is Cause.IDLE

    @property
    def for_shoppers(self) -> str:
        if self in (Cause.EXPIRED, Cause.IDLE):
            return "Your login has expired. Please log in at the shop again."
        if self is Cause.ENDED:
            return "You were signed out. Please log in at the shop again."
        return "I can't confirm your login, which is the shop's fault. Tell the shop, or log out to go on as a guest."


class TokenRefusedError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(f"A token was refused: {cause.value}.")
        self.cause = cause


_CAUSES: dict[type[jwt.InvalidTokenError], Cause] = {
    jwt.InvalidAlgorithmError: Cause.ALGORITHM,
    jwt.InvalidSignatureError: Cause.SIGNATURE,
    jwt.InvalidAudienceError: Cause.AUDIENCE,
    jwt.exceptions.InvalidSubjectError: Cause.SUBJECT,
    jwt.ImmatureSignatureError: Cause.EARLY,
    jwt.ExpiredSignatureError: Cause.EXPIRED,
}


def cause_of(error: jwt.InvalidTokenError) -> Cause:
    if isinstance(error, jwt.MissingRequiredClaimError):
        return Cause.AUDIENCE if error.claim == "aud" else Cause.NO_EXPIRY
    return _CAUSES.get(type(error), Cause.MALFORMED)
