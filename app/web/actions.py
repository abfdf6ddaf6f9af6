"""Controls that name what they act on, and so do the right thing however old the card that carries them."""

import json
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, model_validator

from shopper.domain import commands as c
from shopper.domain.base import Frozen
from shopper.domain.orders import MAX_QUANTITY
from shopper.domain.products import Key
from shopper.nodes.references import MAX_CANDIDATES
from shopper.tools.shops.market import Market

Meaning = tuple[str, list[c.Command]]  # what the shopper is shown to have said, and what it does


class Strict(Frozen):
    model_config = ConfigDict(extra="forbid", defer_build=False)  # FastAPI warns of a body that is built late

    @model_validator(mode="before")
    @classmethod
    def _is_unicode(cls, given: object) -> object:
        """JSON can spell half of a surrogate pair, which no database will store."""
        try:
            json.dumps(given, ensure_ascii=False, default=repr).encode()
        except UnicodeEncodeError as error:
            raise ValueError("it holds a broken character") from error
        return given


class ProductAction(Strict):
    do: Literal["show", "add", "buy"]
    product: Key


class CompareAction(Strict):
    do: Literal["compare"]
    products: list[Key] = Field(min_length=2, max_length=MAX_CANDIDATES)


class QuantityAction(Strict):
    """Sets the quantity of one line of the cart. 0 removes it."""

    do: Literal["quantity"]
    product: Key
    options: dict[str, str] = {}
    quantity: int = Field(ge=0, le=MAX_QUANTITY)


class CheckoutAction(Strict):
    do: Literal["checkout"]


class CancelAction(Strict):
    """Asks whether to cancel the order. The answer is a message of its own."""

    do: Literal["cancel"]
    order: str = Field(max_length=100)


Action = Annotated[
    ProductAction | CompareAction | QuantityAction | CheckoutAction | CancelAction, Field(discriminator="do")
]


def meaning(action: Action, market: Market) -> Meaning:
    match action:
        case ProductAction():
            return _of_product(action, _title(action.product, market))
        case CompareAction():
            return "Compare these", [c.Compare(refs=tuple(c.Ref(key=key) for key in action.products))]
        case QuantityAction():
            return _of_quantity(action, _title(action.product, market))
        case CheckoutAction():
            return "Checkout", [c.Checkout()]
        case CancelAction():
            return f"Cancel order {action.order}", [c.CancelOrder(order=c.OrderRef(ids=(action.order,)))]


def _of_product(action: ProductAction, title: str) -> Meaning:
    ref = c.Ref(key=action.product)
    if action.do == "show":
        return f"Show me {title}", [c.Show(ref=ref)]
    if action.do == "add":
        return f"Add {title} to my cart", [c.Add(ref=ref)]
    return f"Check out with {title}", [c.Add(ref=ref, buying=True), c.Checkout()]


def _of_quantity(action: QuantityAction, title: str) -> Meaning:
    ref = c.Ref(key=action.product, options=action.options)
    if not action.quantity:
        return f"Remove {title}", [c.Remove(ref=ref)]
    return f"Make it {action.quantity} × {title}", [c.Change(ref=ref, quantity=action.quantity)]


def _title(key: Key, market: Market) -> str:
    listing = market.lookup(key)
    return listing.title if listing else "that product"
