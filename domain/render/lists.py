"""Several products at once: a list, a single pick, or a table."""

from collections.abc import Callable, Sequence

from shopper.domain.personas import Column
from shopper.domain.products import Facts, Product
from shopper.domain.render.markdown import counted, named, plain, shortened, table
from shopper.domain.render.sources import linked_seller, moment, seller

MAX_VALUES = 8
UNKNOWN, UNPRICED = "–", "price could not be read"


def rating(product: Facts) -> str | None:
    count = f" ({counted(product.review_count, 'review')})" if product.review_count else ""
    return None if product.rating is None else f"{product.rating:g} of 5{count}"


def price(product: Product) -> str:
    if not product.price:
        return UNPRICED
    return f"from {product.price}" if product.price_varies else str(product.price)


def options(values: dict[str, list[str]], most: int = MAX_VALUES) -> str:
    def some(entries: list[str]) -> str:
        hidden = len(entries) - most
        return f"{', '.join(entries[:most])} and {hidden} more" if hidden > 1 else ", ".join(entries)

    return "; ".join(f"{name}: {some(entries)}" for name, entries in values.items())


def _saving(product: Product) -> str | None:
    now, old = product.price, product.old_price
    return str(old.replace(amount=old.amount - now.amount)) if now and old else None


COLUMNS: dict[Column, tuple[str, Callable[[Product], str | None]]] = {
    "old_price": ("Was", lambda product: str(product.old_price) if product.old_price else None),
    "saving": ("You save", _saving),
    "brand": ("Brand", lambda product: product.brand),
    "rating": ("Rating", rating),
    "features": ("Features", lambda product: "; ".join(shortened(one, 60) for one in product.features[:4])),
    "material": ("Material", lambda product: product.material),
    "warranty": ("Warranty", lambda product: product.warranty),
    "certifications": ("Certified", lambda product: ", ".join(product.certifications)),
    "options": ("In stock", lambda product: options(product.options, 5)),
}


def headline(product: Product, with_shop: bool = False) -> str:
    shop = _shop(product, with_shop)
    return f"{named(product)}, {price(product)}{f' at {shop}' if shop else ''}{_sold_out(product)}"


def numbered(products: list[Product], columns: Sequence[Column] = (), with_shop: bool = False) -> str:
    def entry(place: int, product: Product) -> str:
        details = _details(product, columns)
        return f"{place}. {headline(product, with_shop)}" + (f"  \n   {details}" if details else "")

    return "\n".join(entry(place, product) for place, product in enumerate(products, 1))


def pick(product: Product, columns: Sequence[Column], with_shop: bool) -> str:
    return f"{headline(product, with_shop)}  \n{_details(product, columns)}"


def side_by_side(products: list[Product], columns: Sequence[Column], with_shop: bool) -> str:
    """A column in which no product has a fact is left out."""
    cells = {title: [fact(product) for product in products] for title, fact in map(COLUMNS.__getitem__, columns)}
    cells["Shop"] = [_shop(product, with_shop) for product in products]
    cells["Read"] = [moment(product.read_at) if product.read_at else None for product in products]
    cells["Why"] = [_unsaid(product.why, [facts[n] for facts in cells.values()]) for n, product in enumerate(products)]
    cells = {title: facts for title, facts in cells.items() if any(facts)}
    rows = [
        [str(n + 1), named(product), f"{price(product)}{_sold_out(product)}"]
        + [(str if title == "Shop" else plain)(facts[n] or UNKNOWN) for title, facts in cells.items()]
        for n, product in enumerate(products)
    ]
    return table(["#", "Product", "Price", *cells], rows)


def _shop(product: Product, with_shop: bool) -> str:
    """What was read from outside always comes with its link."""
    return linked_seller(product) if product.read_at else plain(seller(product)) * with_shop


def _sold_out(product: Product) -> str:
    return " (sold out)" * (product.in_stock is False)


def _unsaid(reasons: list[str], facts: list[str | None]) -> str:
    """The reasons that the other cells of the row do not already give."""
    said = " ".join(filter(None, facts))
    unsaid = [why for why in reasons if why.removeprefix("rated ") not in said]
    return "; ".join(
        shortened(why if why.rpartition(", was ")[2] not in said else why.partition(",")[0], 80) for why in unsaid
    )


def _details(product: Product, columns: Sequence[Column]) -> str:
    reasons = [shortened(why, 160) for why in product.why]
    facts = [(title, fact(product)) for title, fact in map(COLUMNS.__getitem__, columns)]
    more = [f"{title.lower()}: {fact}" for title, fact in facts if fact and not any(fact in why for why in reasons)]
    more += [f"read {moment(product.read_at)}"] if product.read_at else []
    is_said = any(fact.startswith("in stock") for fact in more)
    return plain(" · ".join([*(why for why in reasons if why != "in stock" or not is_said), *more]))
