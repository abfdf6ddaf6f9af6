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
    cells = [_cells(product, columns, with_shop) for product in products]
    titles = [title for title in cells[0] if any(own[title] for own in cells)]
    rows = []
    for place, (product, own) in enumerate(zip(products, cells, strict=True), 1):
        heading = [str(place), named(product), f"{price(product)}{_sold_out(product)}"]
        if product.in_stock and not product.options:
            own[COLUMNS["options"][0]] = "Yes"
        rows.append(heading + [own[title] or UNKNOWN for title in titles])
    return table(["#", "Product", "Price", *titles], rows)


def _facts(product: Product, columns: Sequence[Column]) -> dict[str, str]:
    """By column title. Empty where the product has no such fact."""
    chosen = [COLUMNS[column] for column in columns]
    return {title: fact(product) or "" for title, fact in chosen}


def _cells(product: Product, columns: Sequence[Column], with_shop: bool) -> dict[str, str]:
    """The product's row of a table as Markdown, by column title."""
    facts = _facts(product, columns)
    facts["Shop"] = _shop(product, with_shop)
    facts["Read"] = moment(product.read_at) if product.read_at else ""
    facts["Why"] = _unsaid(product.why, list(facts.values()))
    return {title: fact if title == "Shop" else plain(fact) for title, fact in facts.items()}  # the shop may be a link


def _shop(product: Product, with_shop: bool) -> str:
    """What was read from outside always comes with its link."""
    if product.read_at:
        return linked_seller(product)
    return plain(seller(product)) if with_shop else ""


def _sold_out(product: Product) -> str:
    return " (sold out)" if product.in_stock is False else ""


def _unsaid(reasons: list[str], facts: list[str]) -> str:
    """The reasons that the other cells of the row do not already give."""
    said, unsaid = " ".join(filter(None, facts)), []
    for reason in reasons:
        if reason.removeprefix("rated ") in said:
            continue
        old_price_is_shown = reason.rpartition(", was ")[2] in said
        unsaid.append(shortened(reason.partition(",")[0] if old_price_is_shown else reason, 80))
    return "; ".join(unsaid)


def _details(product: Product, columns: Sequence[Column]) -> str:
    reasons = [shortened(why, 160) for why in product.why]
    facts = _facts(product, columns).items()
    more = [f"{title.lower()}: {fact}" for title, fact in facts if fact and not any(fact in why for why in reasons)]
    if product.read_at:
        more.append(f"read {moment(product.read_at)}")
    is_said = any(fact.startswith("in stock") for fact in more)
    return plain(" · ".join([*(why for why in reasons if why != "in stock" or not is_said), *more]))
