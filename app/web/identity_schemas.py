"""What the routes for codes and tokens take and give."""

from pydantic import Field

from shopper.app.web.contact_fields import Email
from shopper.app.web.strict import StrictModel
from shopper.domain.base import Frozen


class CodeRequest(StrictModel):
    email: Email


class TokenRequest(StrictModel):
    code: str | None = Field(default=None, max_length=40, description="Without one, a new visitor is made.")


class MergeRequest(StrictModel):
    guest: str = Field(max_length=2000, description="The token that the caller had as a visitor.")


class Token(Frozen):
    token: str | None = Field(description="Null for a caller with a cookie, who gets a new cookie instead.")
