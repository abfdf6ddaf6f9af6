"""The actions that the page's controls send. Each names its target, so a control on an old card still works."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shopper.app.web.addresses import AddressForm
from shopper.app.web.contact_fields import Email
from shopper.app.web.strict import StrictModel
from shopper.domain import commands as c
from shopper.domain.filters import LimitChange, label
from shopper.domain.orders import MAX_LINES, MAX_QUANTITY
from shopper.domain.products import Key
from shopper.domain.queries import OptionChoice
from shopper.domain.replies import ADD_ALL
from shopper.nodes.near_miss import LIFT_BUTTONS
from shopper.nodes.references import MAX_CANDIDATES
from shopper.tools.services import Services

TextAndCommands = tuple[str, list[c.Command]]  # the text shown as the shopper's message, and the commands to run
Options = Annotated[dict[str, Annotated[str, Field(max_length=500)]], Field(max_length=20)]


class CartItem(StrictModel):
    product: Key
    options: Options = Field(default={}, description="Those that are left out are asked for.")
    quantity: int | None = Field(default=None, ge=1, le=MAX_QUANTITY)

    def as_add(self, buying: bool = False) -> c.Add:
        add = c.Add(ref=c.Ref(key=self.product), values=self.options, quantity=self.quantity, buying=buying)
        return add.replace(anew=bool(self.options) or not buying)


class ProductAction(CartItem):
    do: Literal["show", "add", "buy"]

    def to_commands(self, services: Services) -> TextAndCommands:
        title = _title(self.product, self.options, services)
        if self.do == "show":
            choice = OptionChoice(words=" ".join(self.options.values()))
            return f"Show me {title}", [c.Show(ref=c.Ref(key=self.product), wish=choice)]
        if self.do == "add":
            return f"Add {title} to my cart", [self.as_add()]
        return f"Check out with {title}", [self.as_add(buying=True), c.Checkout()]


class AddAllAction(StrictModel):
    do: Literal["add_all"]
    items: list[CartItem] = Field(min_length=1, max_length=MAX_LINES)

    def to_commands(self, services: Services) -> TextAndCommands:
        return ADD_ALL, [item.as_add() for item in self.items]


class CompareAction(StrictModel):
    do: Literal["compare"]
    products: list[Key] = Field(min_length=2, max_length=MAX_CANDIDATES)

    def to_commands(self, services: Services) -> TextAndCommands:
        return "Compare these", [c.Compare(refs=tuple(c.Ref(key=key) for key in self.products))]


class RefineAction(StrictModel):
    do: Literal["refine"]
    change: LimitChange = Field(description="That of one of a reply's `limits` or `narrowings`.")

    def to_commands(self, services: Services) -> TextAndCommands:
        change = self.change
        currency = services.market.currency
        if not change.limit:
            return f"It need not be {change.without_words}", [change.command]
        text = label(change.query, change.limit, currency) if change.values else LIFT_BUTTONS[change.limit]
        return text, [change.command]


class QuantityAction(StrictModel):
    """Changes one line of the cart. A quantity of 0 removes it."""

    do: Literal["quantity"]
    product: Key
    options: Options = {}
    quantity: int = Field(ge=0, le=MAX_QUANTITY)
    new_options: Options = {}

    def to_commands(self, services: Services) -> TextAndCommands:
        ref = c.Ref(key=self.product, options=self.options)
        title = _title(self.product, self.options | self.new_options, services)
        if not self.quantity:
            return f"Remove {title}", [c.Remove(ref=ref)]
        change = c.Change(ref=ref, quantity=self.quantity, values=self.new_options)
        return f"Make it {self.quantity} × {title}", [change]


class CheckoutAction(StrictModel):
    do: Literal["checkout"]

    def to_commands(self, services: Services) -> TextAndCommands:
        return "Checkout", [c.Checkout()]


class ShippingAction(StrictModel):
    do: Literal["shipping"]
    method: str = Field(min_length=1, max_length=100)

    def to_commands(self, services: Services) -> TextAndCommands:
        return f"Ship by {self.method}", [c.ChooseShipping(method=self.method)]


class DiscountAction(StrictModel):
    do: Literal["discount"]
    code: str = Field(max_length=100, description="An empty one takes the code off.")

    def to_commands(self, services: Services) -> TextAndCommands:
        code = self.code.strip()
        return f"Use code {code}" if code else "Take the code off", [c.ApplyCode(code=code)]


class CancelAction(StrictModel):
    """Asks whether to cancel the order. The answer is a message of its own."""

    do: Literal["cancel"]
    order: str = Field(max_length=100)

    def to_commands(self, services: Services) -> TextAndCommands:
        return f"Cancel order {self.order}", [c.CancelOrder(order=c.OrderRef(ids=(self.order,)))]


class ContactAction(StrictModel):
    do: Literal["contact"]
    email: Email | None = None
    address: AddressForm | None = None

    @model_validator(mode="after")
    def _has_a_detail(self) -> Self:
        if not self.email and not self.address:
            raise ValueError("give an email or an address")
        return self

    def to_commands(self, services: Services) -> TextAndCommands:
        """The text leaves the details out, because a model may read it later."""
        address = self.address.line() if self.address else None
        return "Here are my details", [c.Contact(email=self.email, address=address)]


Action = Annotated[
    ProductAction | AddAllAction | CompareAction | RefineAction | QuantityAction
    | CheckoutAction | ShippingAction | DiscountAction | CancelAction | ContactAction,
    Field(discriminator="do"),
]  # fmt: skip


def _title(key: Key, options: dict[str, str], services: Services) -> str:
    listing = services.market.lookup(key)
    title = listing.title if listing else "that product"
    return f"{title} ({', '.join(options.values())})" if options else title
