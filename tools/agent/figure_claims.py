"""Checks what a sentence says in words about price, rating, weight and stock against the figures."""

import re
from collections.abc import Callable

from shopper.domain.options import has_color, has_size
from shopper.domain.products import Product
from shopper.domain.signals import warranty_years
from shopper.domain.words import terms, tokens
from shopper.tools.agent.product_claims import Claim
from shopper.tools.agent.vocabulary import pattern, words_in

Figure = Callable[[Product], float | None]

# Each is higher for the product that the words hold for.
_FIGURES: dict[str, Figure] = {
    "cheap": lambda product: -product.price.amount if product.price else None,
    "pricey": lambda product: product.price.amount if product.price else None,
    "well_rated": lambda product: product.rating,
    "light": lambda product: -ounces if (ounces := _ounces(product)) else None,
    "heavy": lambda product: _ounces(product),
    "covered": lambda product: warranty_years(product.warranty) if product.warranty else None,
}
_WEIGHT = re.compile(r"(?i)\bweigh\w*:? (\d+(?:\.\d+)?) ?(oz|lb|g|kg)\b")
_OUNCES = {"oz": 1, "lb": 16, "g": 0.0353, "kg": 35.3}


def wrong_stock(claim: Claim) -> str:
    products = [product for _, product in claim.about]
    if pattern("scarcity").search(claim.text):
        return "only the shop says how many are left"
    if _affirms(claim.text, "on_sale") and not any(product.old_price for product in products):
        return "it is not reduced"
    if _affirms(claim.text, "in_stock") and all(product.in_stock is False or product.delay for product in products):
        return "it is sold out, or not yet on the shelf"
    if _affirms(claim.text, "sold_out") and all(p.in_stock for p in products) and not _names_a_sold_out_option(claim):
        return "it is in stock"
    return ""


def wrong_comparison(claim: Claim, following: list[Product], peers: list[Product]) -> str:
    """`following` are named next in the sentence, and `peers` are those that "the cheapest" is among."""
    if len(claim.about) > 1 and not pattern("of_two").search(claim.text):
        return ""
    for quality, figure in _FIGURES.items():
        own = figure(claim.about[0].product)
        others = map(figure, _compared_with(claim, quality, following, peers))
        if own is not None and any(other is not None and other > own for other in others):
            return "the figures say otherwise"
    return ""


def _compared_with(claim: Claim, quality: str, following: list[Product], peers: list[Product]) -> list[Product]:
    """The products that the claim says its own beats in that quality. Empty if it makes no such comparison."""
    own = claim.about[0].product
    if _affirms(claim.text, f"most_{quality}"):
        return [peer for peer in peers if peer.category == own.category and _can_be_had(peer, own)]
    if not _affirms(claim.text, f"more_{quality}"):
        return []
    if pattern("than").search(claim.text):
        return following
    if len(claim.about) == 2 and pattern("of_two").search(claim.text):
        return [claim.about[1].product]
    return peers if len({peer.key for peer in peers}) == 2 else []


def _can_be_had(peer: Product, own: Product) -> bool:
    """A claim such as "the cheapest" may ignore what is sold out."""
    return peer.in_stock is not False or own.in_stock is False


def _ounces(product: Product) -> float | None:
    found = _WEIGHT.search(" | ".join(product.features))
    return float(found[1]) * _OUNCES[found[2].lower()] if found else None


def _affirms(text: str, name: str) -> bool:
    found = pattern(name).search(text)
    return found is not None and words_in("denial").isdisjoint(terms(text[: found.start()])[-4:])


def _names_a_sold_out_option(claim: Claim) -> bool:
    """Whether it may be about one size or colour, of a product that is in stock in others."""
    gone = [v for listing, _ in claim.about for v in listing.variants if not v.in_stock]
    values = {value for variant in gone for value in variant.options.values()}
    words = tokens(claim.text)
    is_named = any(has_size(value, word) or has_color(value, word) for value in values for word in words)
    return is_named or bool(values and pattern("size_word").search(claim.text))
