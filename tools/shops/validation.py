"""What makes a shop or a listing unusable. The assistant and `shopper.testing` apply the same rules."""

from inspect import iscoroutinefunction

from shopper.domain.money import decimals
from shopper.domain.products import WEB, Listing
from shopper.tools.catalog.shops import DEMO

MAX_NAME_LENGTH = 100
MAX_SEARCH_RESULTS = 1000

_METHODS = ("search", "lookup", "quote", "place_order", "follow")


def name_problem(name: object) -> str | None:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        return f"A shop's name has 1 to {MAX_NAME_LENGTH} printable characters."
    if name.lower() in (WEB, DEMO):
        return f'The name "{name}" is reserved. Choose another.'
    return None


def shop_problem(shop: object) -> str | None:
    if isinstance(shop, type):
        return f"{shop.__name__} is a class. Pass an instance of it."
    label = type(shop).__name__
    if not hasattr(shop, "name") or not callable(getattr(shop, "search", None)):
        return f"{label} is no shop: it needs a `name` and a `search(query)` method."
    for method in _METHODS:
        if iscoroutinefunction(getattr(shop, method, None)):
            return f"{label}.{method} is async. A shop's methods are plain functions, and run in worker threads."
    if hasattr(shop, "place_order") and not (hasattr(shop, "lookup") and hasattr(shop, "quote")):
        return f"{label} has `place_order`, so it needs `lookup` and `quote` too."
    return None


def listing_problem(listing: object) -> str | None:
    """A clause that follows the word "it", meaning the shop."""
    if not isinstance(listing, Listing):
        return f"gave a {type(listing).__name__} in place of a Listing"
    if not listing.id.strip() or not listing.title.strip():
        return "gave a product with no id or no title"
    if any(variant.price.amount < 0 for variant in listing.variants):
        return f"gave {listing.title} a negative price"
    currencies = {variant.price.currency for variant in listing.variants}
    if len(currencies) > 1 or not all(map(_is_currency, currencies)):
        return f"did not price {listing.title} in one ISO 4217 currency"
    if len({frozenset(variant.options.items()) for variant in listing.variants}) < len(listing.variants):
        return f"gave {listing.title} two variants with the same options"
    return None


def _is_currency(code: str) -> bool:
    try:
        decimals(code)
    except ValueError:
        return False
    return True
