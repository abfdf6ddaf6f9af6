"""The links that a shop hands over when it does not take the order."""

from collections.abc import Mapping

from shopper.domain.errors import ShopError
from shopper.domain.orders import Handoff, Line, Link
from shopper.domain.products import Listing


def as_of_now(shop: str, lines: list[Line], listings: Mapping[str, Listing]) -> Handoff:
    """The lines at the prices of these listings, with a link to each product's page."""
    now = [_line_now(line, listings.get(line.id)) for line in lines]
    changed = [(old, new) for old, new in zip(lines, now, strict=True) if old.price != new.price]
    pages = {url: line.title for line in now if (url := listings[line.id].url)}
    return Handoff(
        shop=shop,
        lines=now,
        links=[Link(label=title, url=url) for url, title in pages.items()],
        warnings=[f"{new.title} now costs {new.price}, not {old.price}." for old, new in changed],
    )


def not_rechecked(handoff: Handoff, failure: ShopError) -> Handoff:
    note = f"I could not recheck price and stock: {failure}. These are from before, so check them at the shop."
    return handoff.replace(warnings=[note, *handoff.warnings])


def _line_now(line: Line, listing: Listing | None) -> Line:
    if listing and not listing.variants:
        return line  # its page no longer shows a price that can be read, but the link is still good
    if not listing or not (variant := listing.variant(line.options)):
        raise ShopError(f"{line.title} is no longer sold")
    if variant.stock is not None and variant.stock < line.quantity:
        raise ShopError(
            f"{line.title} has only {variant.stock} left" if variant.stock else f"{line.title} has sold out"
        )
    if not variant.quantities.allows(line.quantity):
        raise ShopError(f"it sells {line.title} {variant.quantities}")
    return line.replace(price=variant.price, ref=variant.ref)
