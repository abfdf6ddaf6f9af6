"""Brings a cart's lines up to what their shops now say, and names each difference."""

from collections.abc import Mapping

from shopper.domain.orders import Line
from shopper.domain.products import Listing, Variant
from shopper.domain.render.carts import item, sold_elsewhere, sold_in
from shopper.domain.render.markdown import plain


def repriced(cart: list[Line], listings: Mapping[int, Listing | None]) -> tuple[dict[int, Line | None], list[str]]:
    """For each place in `listings`, the line as it is now, or None if it must go. And the differences, in Markdown."""
    lines: dict[int, Line | None] = {}
    news: list[str] = []
    for place, listing in listings.items():
        earlier = list(filter(None, lines.values()))
        lines[place], differences = _updated(cart[place], listing, earlier)
        news += differences
    return lines, news


def with_lines(cart: list[Line], lines: Mapping[int, Line | None]) -> list[Line]:
    return list(filter(None, (lines.get(place, line) for place, line in enumerate(cart))))


def units_left(listing: Listing, variant: Variant, others: list[Line]) -> int | None:
    """What remains for this variant beside other lines that draw on the same stock. None if it is not counted."""
    if variant.stock is None or not variant.stock_pool:
        return variant.stock
    sharing = [other.options for other in listing.variants if other.stock_pool == variant.stock_pool]
    taken = sum(line.quantity for line in others if line.key == listing.key and line.options in sharing)
    return max(0, variant.stock - taken)


def _updated(line: Line, listing: Listing | None, others: list[Line]) -> tuple[Line | None, list[str]]:
    if listing and listing.external:
        return None, [f"{sold_elsewhere(listing)} I took it out of your cart."]
    if listing and not listing.variants:
        return line, [f"I can no longer read the price of {item(line)}, so check it at the shop."]
    variant = listing.variant(line.options) if listing else None
    if listing and variant and variant.price.currency == line.price.currency:
        left = units_left(listing, variant, others)
        if left is None or left > 0:
            return _as_sold_now(line, listing.title, variant, left)
    return None, [f"{item(line)} is no longer available, so I took it out."]


def _as_sold_now(line: Line, title: str, variant: Variant, left: int | None) -> tuple[Line | None, list[str]]:
    if not (quantity := variant.quantities.nearest(line.quantity, left)):
        return None, [f"{sold_in(line, variant.quantities)}, and has too few, so I took it out."]
    news = []
    if variant.price != line.price:
        news.append(f"The price of {item(line)} changed from {line.price} to {variant.price}.")
    if quantity < line.quantity and quantity == left:
        news.append(f"Only {quantity} of **{plain(line.title)}** can still be had, so I lowered the quantity.")
    elif quantity != line.quantity:
        few = f" and has only {left} left" if left and left < line.quantity else ""
        news.append(f"{sold_in(line, variant.quantities)}{few}, so I made it {quantity:,}, not {line.quantity:,}.")
    return line.replace(title=title, price=variant.price, quantity=quantity, ref=variant.ref, sku=variant.sku), news
