"""What the route that edits a profile takes and gives."""

from typing import Annotated

from pydantic import Discriminator, Field, Tag

from shopper.app.web.addresses import AddressParts
from shopper.app.web.contact_fields import Address, Email
from shopper.app.web.strict import StrictModel
from shopper.domain.memory import Preference, Profile
from shopper.domain.products import Key

MAX_EDITS = 20

LineOrParts = Annotated[
    Annotated[Address, Tag("Line")] | Annotated[AddressParts, Tag("Parts")],
    Discriminator(lambda given: "Parts" if isinstance(given, dict | AddressParts) else "Line"),
]


class ProfileEdit(StrictModel):
    """A field that is left out stays as it is, and null clears it."""

    email: Email | None = None
    address: LineOrParts | None = Field(default=None, description="One line, or the parts that are to change.")
    persona: str | None = Field(default=None, max_length=100)
    remember: list[Preference] = Field(default=[], max_length=MAX_EDITS, description="As a shopper would type them.")
    forget: list[Preference] = Field(default=[], max_length=MAX_EDITS)
    unsave: list[Key] = Field(default=[], max_length=MAX_EDITS, description="Favourites to remove.")
    unwatch: list[Key] = Field(default=[], max_length=MAX_EDITS, description="Products to stop watching.")
    forget_history: bool = Field(default=False, description="Forgets what was learned from acts. Favourites stay.")


class EditedProfile(Profile):
    understood: str = Field(description="How `remember` was read, in words for the shopper.")
