from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict

from shopper.domain.base import Frozen
from shopper.domain.money import Money
from shopper.domain.options import in_order, is_color, names_a_color
from shopper.domain.quantities import QuantityRule

WEB = "web"  # the shop of every product that was read from a page on the open web

Delay = Literal["preorder", "backorder"]


class Key(Frozen):
    """Names one product of one shop."""

    shop: str
    id: str


class Review(Frozen):
    text: str
    rating: float | None = None


class Variant(Frozen):
    """One thing that can be bought. Within a listing its options identify it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # a shop's own ids are often numbers

    options: dict[str, str] = {}
    price: Money
    old_price: Money | None = None
    stock: int | None = None  # None: the shop does not count it, or sells past zero
    ref: str = ""  # how an outside shop names it in a cart
    sku: str = ""
    barcode: str = ""
    mpn: str = ""  # the maker's part number
    delay: Delay | None = None  # it can be ordered, but is not on the shelf
    image: str | None = None  # its own picture, if not the product's
    stock_pool: str = ""  # variants of one listing with the same pool draw on one stock figure, which each shows whole
    sold: int = 0  # what our orders took of the file's figure
    quantities: QuantityRule = QuantityRule()

    @property
    def in_stock(self) -> bool:
        """Whether it can be ordered."""
        return self.stock is None or self.stock > 0

    @property
    def stock_in_file(self) -> int | None:
        return None if self.stock is None else self.stock + self.sold

    @property
    def least_cost(self) -> Money:
        """What the smallest allowed quantity comes to."""
        return self.price * self.quantities.minimum

    @property
    def discount(self) -> float:
        return 1 - self.price.amount / self.old_price.amount if self.old_price else 0.0


class Facts(Frozen):
    """What a shop says of a product as a whole, as plain text. An unknown fact is None or empty."""

    id: str
    shop: str = ""
    title: str
    brand: str | None = None
    category: str | None = None  # a path is written "Clothing > Shirts"
    url: str | None = None
    image: str | None = None
    rating: float | None = None  # out of 5
    review_count: int | None = None
    material: str | None = None
    warranty: str | None = None
    certifications: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    read_at: datetime | None = None  # when it was read from a web page

    @property
    def key(self) -> Key:
        return Key(shop=self.shop, id=self.id)


class Listing(Facts):
    """A product as its shop holds it. Its variants have one currency. It has none if its price could not be read."""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # a shop's own ids are often numbers

    description: Annotated[str, BeforeValidator(lambda text: text or "")] = ""  # a database may give None
    tags: tuple[str, ...] = ()
    reviews: tuple[Review, ...] = ()
    variants: tuple[Variant, ...]
    states_stock: bool = True  # a web page may not say whether it is in stock
    external: bool = False  # another site sells it, at `url`, so it can only be linked to

    @property
    def for_sale(self) -> list[Variant]:
        return [variant for variant in self.variants if variant.in_stock]

    @property
    def currency(self) -> str:
        return self.variants[0].price.currency

    def variant(self, options: dict[str, str]) -> Variant | None:
        return next((variant for variant in self.variants if variant.options == options), None)


class Product(Facts):
    """A product as one reply shows it."""

    price: Money | None = None
    price_varies: bool = False  # some options cost more than `price`
    old_price: Money | None = None
    in_stock: bool | None = None  # whether it can be ordered
    delay: Delay | None = None
    options: dict[str, list[str]] = {}
    why: list[str] = []


def is_web_link(link: str | None) -> bool:
    return bool(link and link.lower().startswith(("https://", "http://")))


def option_values(variants: list[Variant] | tuple[Variant, ...]) -> dict[str, list[str]]:
    values: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {name: in_order(list(seen)) for name, seen in values.items()}


def cheapest(variants: list[Variant] | tuple[Variant, ...]) -> Variant:
    return min(variants, key=lambda variant: (variant.price.amount, bool(variant.delay), -variant.discount))


def picture_of(listing: Listing, options: Mapping[str, str]) -> str | None:
    """Shops often give a picture to only one size of each colour, so the others borrow it."""
    colors = {name: value for name, value in options.items() if is_color(name)}
    colors = colors or {name: value for name, value in options.items() if names_a_color(value)}
    for wanted in filter(None, (options, colors)):
        for variant in listing.variants:
            if variant.image and wanted.items() <= variant.options.items():
                return variant.image
    return listing.image


def as_product(
    listing: Listing, variant: Variant | None = None, why: list[str] | None = None, among: list[Variant] | None = None
) -> Product:
    """`among` are the variants that are still in question, where that is not all of them."""
    facts = {name: getattr(listing, name) for name in Facts.model_fields}
    if not listing.variants:
        return Product(**facts, why=why or [])
    variant = variant or cheapest(listing.for_sale or listing.variants)
    return Product(
        **facts | {"image": picture_of(listing, variant.options)},
        price=variant.price,
        price_varies=any(other.price.amount > variant.price.amount for other in among or listing.for_sale),
        old_price=variant.old_price,
        in_stock=variant.in_stock if listing.states_stock else None,
        delay=variant.delay,
        options=option_values(listing.for_sale),
        why=why or [],
    )


def as_shown_before(listing: Listing, before: Product | None) -> Product:
    """The product at the price and in the colour that a list gave, where that variant is still for sale."""
    if not before or not (priced := [variant for variant in listing.for_sale if variant.price == before.price]):
        return as_product(listing)
    variant = next((one for one in priced if picture_of(listing, one.options) == before.image), priced[0])
    return as_product(listing, variant, before.why)


def as_listing(product: Product, description: str = "") -> Listing:
    """What was read from a web page, in the shape that every shop gives."""
    facts = {name: getattr(product, name) for name in Facts.model_fields}
    stock = 0 if product.in_stock is False else None
    price, delay = product.price, product.delay
    variants = (Variant(price=price, old_price=product.old_price, stock=stock, delay=delay),) if price else ()
    return Listing(**facts, description=description, variants=variants, states_stock=product.in_stock is not None)
