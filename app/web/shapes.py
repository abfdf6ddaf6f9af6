"""What the HTTP API takes and gives."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Base64Bytes, Field, model_validator

from shopper.app.web import actions
from shopper.app.web.addresses import AddressForm
from shopper.app.web.strict import Strict
from shopper.domain.address import MAX_ADDRESS_LENGTH
from shopper.domain.address_parser import parse_address
from shopper.domain.base import Frozen
from shopper.domain.commands import Contact
from shopper.domain.contact import find_email
from shopper.domain.orders import Line
from shopper.domain.replies import Reply
from shopper.domain.words import listed
from shopper.tools.services import Services
from shopper.tools.storage.pages import Page

MAX_PICKED = 20


def _email(text: str) -> str:
    if not (email := find_email(text)) or email.lower() != text.strip().lower():
        raise ValueError("it should be like name@example.com")
    return email


def _address(text: str) -> str:
    if missing := parse_address(text).missing:
        raise ValueError(
            f"give a name, street, city and postcode, with commas between; I see no {listed(missing, 'or')}"
        )
    return " ".join(text.strip().replace("\n", ", ").split())


Email = Annotated[str, Field(max_length=254), AfterValidator(_email)]
Address = Annotated[str, Field(max_length=MAX_ADDRESS_LENGTH), AfterValidator(_address)]


class ContactAction(Strict):
    do: Literal["contact"]
    email: Email | None = None
    address: AddressForm | None = None

    @model_validator(mode="after")
    def _has_a_detail(self) -> Self:
        if not self.email and not self.address:
            raise ValueError("give an email or an address")
        return self

    def meaning(self, tools: Services) -> actions.Meaning:
        """The words hold no details, as a model may read them later."""
        return "Here are my details", [Contact(email=self.email, address=self.address.line() if self.address else None)]


Action = Annotated[
    actions.ProductAction | actions.AddAllAction | actions.CompareAction | actions.RefineAction | actions.QuantityAction
    | actions.CheckoutAction | actions.ShippingAction | actions.DiscountAction | actions.CancelAction | ContactAction,
    Field(discriminator="do"),
]  # fmt: skip


class Message(Strict):
    """One of: text, a photo with or without text, a button, or an action."""

    text: str = ""
    photo: Base64Bytes | None = Field(default=None, description="A picture to search by, in base64.")
    button: str = Field(default="", description="One of the last reply's `buttons`.")
    action: Action | None = None
    picked: list[actions.Item] = Field(
        default=[], max_length=MAX_PICKED, description="Options chosen on the screen, for a typed add to take."
    )
    seen: str | None = Field(
        default=None,
        max_length=100,
        description="The id of the turn that this answers. A button or a yes is refused if another has come since.",
    )

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(map(bool, [self.text.strip() or self.photo, self.button.strip(), self.action])) != 1:
            raise ValueError("send one of text (or a photo), button and action")
        return self


class Turn(Frozen):
    id: str
    thread: str
    shown_at: datetime
    said: str
    reply: Reply
    html: str = Field(description="The turn as the page draws it. The markup may change in any release.")

    @classmethod
    def of(cls, page: Page) -> "Turn":
        return cls(**dict(page))


class NewTurn(Turn):
    follows: str | None = Field(description="The id of the turn before it, if that one is still kept.")


class Thread(Frozen):
    turns: list[Turn]
    cart: list[Line]


class Problem(Frozen):
    detail: str
    field: str | None = Field(default=None, description="With a 422, the part of the request that is wrong.")
    reason: str | None = Field(default=None, description="With a 422, what is wrong with it, for a programmer.")
