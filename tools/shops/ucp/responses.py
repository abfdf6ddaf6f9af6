"""The parts of a shop's answers that we use. Live shops depart from the schemas, so nothing else is demanded.

Money, quantities, stock, messages and statuses are strict. A field that only describes is dropped if it is unreadable.
"""

from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AwareDatetime,
    BeforeValidator,
    Field,
    OnErrorOmit,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from shopper.domain.base import Frozen

MAX_DETAILS = 100  # entries in a list that only describes; the rest are dropped
MAX_ROWS = 250  # entries in any other list; more are an error
MAX_VARIANTS = 2048  # Shopify's own limit
MAX_AMOUNT = 2**53

T = TypeVar("T")


def _or_default(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError as error:
        raise PydanticUseDefault from error


def _first_details(value: Any) -> Any:
    return value[:MAX_DETAILS] if isinstance(value, list) else []


def _without_info(messages: Any) -> Any:
    """They are never shown, so they need not be readable."""
    if not isinstance(messages, list):
        return messages
    return [one for one in messages if not isinstance(one, dict) or one.get("type") != "info"]


Lenient = Annotated[T, WrapValidator(_or_default)]
Details = Annotated[list[OnErrorOmit[T]], BeforeValidator(_first_details)]
Rows = Annotated[list[T], Field(max_length=MAX_ROWS, fail_fast=True)]
Amount = Annotated[int, Field(strict=True, ge=0, lt=MAX_AMOUNT)]  # in minor units, so "12.00" is no amount


class Response(Frozen):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {name: fields[name] for name in cls.model_fields if fields.get(name) is not None}


class UcpMessage(Response):
    type: str = "warning"
    code: str = ""
    content: str
    content_type: Lenient[str] = "plain"
    severity: str = ""
    path: Lenient[str] = ""
    presentation: str = ""
    url: Lenient[str] = ""
    image_url: str = ""


class WithMessages(Response):
    messages: Annotated[Rows[UcpMessage], BeforeValidator(_without_info)] = []

    @property
    def errors(self) -> list[UcpMessage]:
        return [message for message in self.messages if message.type == "error"]

    @property
    def warnings(self) -> list[UcpMessage]:
        """A message of a type that we do not know is shown too."""
        return [message for message in self.messages if message.type != "error"]


class UcpDescription(Response):
    plain: Lenient[str] = ""
    html: Lenient[str] = ""
    markdown: Lenient[str] = ""


Described = Lenient[UcpDescription | str]


class Price(Response):
    amount: Amount
    currency: str


class QuantityUnit(Response):
    unit: str
    scale: int = Field(default=0, ge=0, le=15)
    display_text: Lenient[str] = ""


class Availability(Response):
    available: bool | None = None
    status: str = ""


class Media(Response):
    type: str = "image"
    url: str


class Rating(Response):
    value: float = Field(ge=0)
    scale_max: float = Field(ge=1)
    count: int | None = Field(default=None, ge=0, lt=MAX_AMOUNT)


class Category(Response):
    value: str


class UcpOptionValue(Response):
    label: str


class SelectedOption(UcpOptionValue):
    name: str


class ProductOption(Response):
    name: str
    values: Annotated[list[UcpOptionValue], Field(max_length=MAX_VARIANTS, fail_fast=True)]


class UcpVariant(Response):
    id: str
    price: Price
    title: Lenient[str] = ""
    url: Lenient[str] = ""
    list_price: Lenient[Price | None] = None
    quantity_unit: QuantityUnit | None = None
    availability: Availability = Availability()
    options: Rows[SelectedOption] = []
    media: Details[Media] = []


class UcpProduct(Response):
    id: str
    title: str
    variants: list[UcpVariant] = Field(min_length=1, max_length=MAX_VARIANTS, fail_fast=True)
    description: Described = ""
    url: Lenient[str] = ""
    options: Details[ProductOption] = []
    categories: Details[Category] = []
    media: Details[Media] = []
    tags: Details[str] = []
    rating: Lenient[Rating | None] = None
    metadata: Lenient[dict[str, Any]] = {}


class Pagination(Response):
    has_next_page: bool = False
    cursor: str = ""


class SearchResponse(WithMessages):
    products: list[Any]  # validated one by one, so that a faulty product does not fail the page
    pagination: Lenient[Pagination] = Pagination()


class ProductResponse(WithMessages):
    product: UcpProduct


class Total(Response):
    type: str
    amount: int = Field(strict=True, gt=-MAX_AMOUNT, lt=MAX_AMOUNT)
    display_text: Lenient[str] = ""


class UcpItem(Response):
    id: str
    price: Amount
    title: Lenient[str] = ""
    quantity_unit: QuantityUnit | None = None


class LineItem(Response):
    id: str = ""
    item: UcpItem
    quantity: int = Field(ge=1, lt=MAX_AMOUNT)


class UcpLink(Response):
    url: str
    type: Lenient[str] = "terms"
    title: Lenient[str] = ""


class UcpBuyer(Response):
    email: str = ""


class Destination(Response):
    id: str = ""
    street_address: Lenient[str] = ""


class FulfillmentOption(Response):
    id: str
    totals: Rows[Total] = []
    title: Lenient[str] = ""
    description: Described = ""


class FulfillmentGroup(Response):
    id: str = ""
    options: Rows[FulfillmentOption] = []
    selected_option_id: str = ""


class FulfillmentMethod(Response):
    id: str = ""
    type: str = ""
    line_item_ids: Rows[str] = []
    destinations: Rows[Destination] = []
    selected_destination_id: str = ""
    groups: Rows[FulfillmentGroup] = []


class Fulfillment(Response):
    methods: Rows[FulfillmentMethod] = []


class OrderConfirmation(Response):
    id: str
    label: Lenient[str] = ""
    permalink_url: Lenient[str] = ""


class Envelope(Response):
    payment_handlers: dict[str, Any] = {}


class Cart(WithMessages):
    id: str = ""
    line_items: Rows[LineItem]
    currency: str
    totals: Rows[Total]
    continue_url: Lenient[str] = ""
    links: Details[UcpLink] = []
    buyer: Lenient[UcpBuyer] = UcpBuyer()
    fulfillment: Lenient[Fulfillment] = Fulfillment()  # without it, a checkout is handed over and never completed

    @model_validator(mode="after")
    def _has_one_total(self) -> Self:
        amounts = [row.amount for row in self.totals if row.type == "total"]
        if len(amounts) != 1 or amounts[0] < 0:
            raise ValueError("it states no single total")
        return self


class UcpCheckout(Cart):
    id: str
    ucp: Envelope
    status: str
    actions: Any = None
    order: OrderConfirmation | None = None


class OrderLine(Response):
    status: str


class FulfillmentEvent(Response):
    type: str
    occurred_at: AwareDatetime
    carrier: Lenient[str] = ""
    tracking_number: Lenient[str] = ""
    tracking_url: Lenient[str] = ""


class Expectation(Response):
    description: str


class OrderFulfillment(Response):
    events: Rows[FulfillmentEvent] = []
    expectations: Details[Expectation] = []


class Adjustment(Response):
    type: str
    status: str
    totals: Rows[Total] = []


class UcpOrder(Response):
    id: str
    currency: str
    line_items: Rows[OrderLine]
    label: Lenient[str] = ""
    permalink_url: Lenient[str] = ""
    fulfillment: OrderFulfillment = OrderFulfillment()
    adjustments: Rows[Adjustment] = []


class UcpService(Response):
    version: str
    transport: str
    endpoint: str


class Capability(Response):
    version: str
    extends: str | Rows[str] = []


class Offers(Envelope):
    services: dict[str, Details[UcpService]] = {}
    capabilities: dict[str, Details[Capability]] = {}


class UcpProfile(Response):
    ucp: Offers
