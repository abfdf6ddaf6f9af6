"""What the routes for a shopper's own data take and give."""

from typing import Annotated

from pydantic import AfterValidator, Field

from shopper.app.web.actions import Strict
from shopper.app.web.shapes import Address, Email, Turn
from shopper.domain.base import Frozen
from shopper.domain.errors import ShopperError
from shopper.domain.memory import Preference, Profile
from shopper.domain.orders import Order
from shopper.domain.stating import checked

MOST_EDITS = 20


def _preference(stated: Preference) -> Preference:
    try:
        return checked([stated])[0]
    except ShopperError as error:
        raise ValueError(str(error)) from error


class Export(Frozen):
    profile: Profile
    verified_email: str | None
    orders: list[Order]
    turns: list[Turn]


class ProfileEdit(Strict):
    """A field that is left out stays as it is, and null clears it."""

    email: Email | None = None
    address: Address | None = None
    persona: str | None = Field(default=None, max_length=100)
    remember: list[Annotated[Preference, AfterValidator(_preference)]] = Field(default=[], max_length=MOST_EDITS)
    forget: list[Preference] = Field(default=[], max_length=MOST_EDITS)
    forget_history: bool = Field(default=False, description="Forgets what was learned from acts. Favourites stay.")
