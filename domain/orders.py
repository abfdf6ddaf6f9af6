import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import reduce
from operator import add
from typing import Literal

from pydantic import ConfigDict

from shopper.domain.base import Frozen
from shopper.domain.money import Money
from shopper.domain.products import Key

MAX_LINES = 50
MAX_QUANTITY = 999
RECENT = timedelta(days=30)

_ID_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

Missing = Literal["email", "address", "country", "region"]  # what a shop must be told before it can quote
OrderStatus = Literal["placed", "paid", "shipped", "cancelled", "unknown", "failed"]  # the last two at outside shops
NEXT_STATUSES: dict[OrderStatus, tuple[OrderStatus, ...]] = {
    "unknown": ("placed", "failed", "cancelled"),
    "placed": ("paid", "shipped", "cancelled"),
    "paid": ("shipped", "cancelled"),
    "shipped": (),
    "cancelled": (),
    "failed": (),
}
OPEN_STATUSES: tuple[OrderStatus, ...] = ("placed", "paid")
CancelledBy = Literal["buyer", "shop", "timeout"]
ChargeKind = Literal["discount", "shipping", "tax"]


class Line(Frozen):
    id: str
    shop: str
    title: str
    options: dict[str, str]
    quantity: int
    price: Money
    sku: str = ""
    gift: bool = False
    ref: str = ""  # the variant, as an outside shop names it
    handed_over: bool = False  # the shopper was given a link to buy it at its shop

    @property
    def key(self) -> Key:
        return Key(shop=self.shop, id=self.id)

    @property
    def described(self) -> str:
        """As plain text, for mail and exports."""
        details = [f"{name}: {value}" for name, value in self.options.items()]
        if self.sku:
            details.append(f"SKU {self.sku}")
        return f"{self.quantity} × {self.title}" + (f" ({', '.join(details)})" if details else "")

    def is_same_item(self, other: "Line") -> bool:
        return (self.key, self.options) == (other.key, other.options)


class Buyer(Frozen):
    user: str
    thread: str
    email: str | None = None
    address: str | None = None
    on_page: bool = False  # they are on our own web page, the only interface that UCP would call trusted
    network: str = ""  # the address that they call from, if they came over HTTP
    shipping: str = ""  # the method that they chose
    discount_code: str = ""

    @property
    def missing(self) -> Missing | None:
        if not self.email:
            return "email"
        return None if self.address else "address"


class Charge(Frozen):
    """One row of a shop's own totals, such as shipping or tax. A discount is negative."""

    label: str
    amount: Money
    kind: ChargeKind | None = None  # None at outside shops


class Link(Frozen):
    label: str
    url: str


class Handoff(Frozen):
    """The shopper finishes at the shop itself. Nothing was ordered."""

    shop: str = ""
    lines: list[Line]
    links: list[Link]
    filled: bool = False  # the links open the shop's cart with these lines in it, and not a product's page
    adds: bool = False  # each link adds one line to that cart, and does not open it
    charges: list[Charge] = []
    total: Money | None = None  # the shop's own, if it gave one
    warnings: list[str] = []


class Quote(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)  # a shop's own ids are often numbers

    id: str
    lines: list[Line]
    total: Money  # what the shopper will owe, charges included
    name: str = ""  # as the address has it
    email: str
    address: str
    shop: str = ""  # the outside shop that takes the order; empty for the imported ones
    charges: list[Charge] = []
    warnings: list[str] = []
    links: list[Link] = []  # the shop's terms; for an order, its page at the shop
    ref: str = ""  # what that shop knows the checkout or the order by
    needs_button: bool = False  # only the web page's "Place order" button may accept it
    shipping: str = ""  # the method's name
    discount_code: str = ""
    payment: str = ""  # how to pay, in the owner's words

    @classmethod
    def of(cls, lines: list[Line], buyer: Buyer, charges: Sequence[Charge] = ()) -> "Quote":
        """A quote whose total is the lines plus the charges."""
        return cls(
            id=new_quote_id(),
            lines=lines,
            charges=list(charges),
            total=reduce(add, (charge.amount for charge in charges), total(lines)),
            email=buyer.email or "",
            address=buyer.address or "",
        )

    @property
    def itemised(self) -> list[str]:
        """Each line and each charge with its amount, as plain text."""
        goods = [f"{line.described}: {line.price * line.quantity}" for line in self.lines]
        return [*goods, *(f"{charge.label}: {charge.amount}" for charge in self.charges)]

    def charge(self, kind: ChargeKind) -> Charge | None:
        return next((charge for charge in self.charges if charge.kind == kind), None)

    def as_order(self, status: OrderStatus = "placed") -> "Order":
        return Order(**dict(self), status=status, placed_at=datetime.now(UTC).replace(microsecond=0))


class Order(Quote):
    """An accepted quote. It keeps the quote's id, which is why one quote can never become two orders."""

    status: OrderStatus
    placed_at: datetime
    progress: str = ""  # an outside shop's own number for it, and how far along it is
    asked_to_pay: bool = False  # the buyer was given the owner's words or link
    paid: bool = False
    tracking: str | None = None
    awaits_shop: bool = False  # a visitor's order that the owner has not accepted yet
    held_until: datetime | None = None  # it is cancelled if the owner has not accepted it by then
    cancelled_by: CancelledBy | None = None

    @property
    def can_be_changed(self) -> bool:
        """Whether the shopper can still cancel or readdress it here."""
        return not self.shop and self.status in OPEN_STATUSES

    @property
    def is_recent(self) -> bool:
        """Whether "it" may still mean this order."""
        return datetime.now(UTC) - self.placed_at < RECENT

    @property
    def may_have_news(self) -> bool:
        """Whether to ask its outside shop about it. A tracking number can follow the shipping."""
        return bool(self.shop) and (bool(NEXT_STATUSES[self.status]) or (self.status == "shipped" and self.is_recent))

    @property
    def is_owed(self) -> bool:
        return not self.shop and not self.paid and self.status != "cancelled"

    @property
    def needs_refund(self) -> bool:
        return self.paid and self.status == "cancelled"

    def taken_from(self, cart: list[Line]) -> list[Line]:
        return [line for line in cart if not any(map(line.is_same_item, self.lines))]


def new_quote_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


def total(lines: list[Line]) -> Money:
    return reduce(add, (line.price * line.quantity for line in lines))
