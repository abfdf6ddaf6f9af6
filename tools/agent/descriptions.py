"""Products as a model sees them. A shop's text is always in quotes, so that it reads as data."""

import json

from shopper.domain.facts import Fact, facts_of
from shopper.domain.products import Listing, Product
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import shortened
from shopper.domain.words import terms

FACTS_IN_A_LIST, MAX_FACTS = 8, 40
BRIEF_LENGTH, FULL_LENGTH, TITLE_LENGTH = 160, 400, 120
MAX_OPTION_VALUES, MAX_TAGS = 16, 6


def as_data(text: str, length: int = FULL_LENGTH) -> str:
    """With no angle brackets, it cannot close the block that it stands in."""
    text = shortened(" ".join(text.split()), length).replace("<", "(").replace(">", ")")
    return json.dumps(text, ensure_ascii=False)


def headline(handle: str, product: Product) -> str:
    price = f"{product.price or 'price unknown'}" + (f" was {product.old_price}" if product.old_price else "")
    rating = f"{product.rating:g}/5 ({product.review_count or '?'})" if product.rating is not None else "unrated"
    parts = [f"{handle} {as_data(product.title, TITLE_LENGTH)}", price, rating]
    return " | ".join([*parts, "SOLD OUT"] if product.in_stock is False else parts)


def with_options(handle: str, product: Product, listing: Listing) -> str:
    labels = [listing.brand, listing.category, *listing.tags[:MAX_TAGS]]
    parts = [", ".join(filter(None, labels)), options(product.options, MAX_OPTION_VALUES)]
    return f"{headline(handle, product)} | {as_data('; '.join(filter(None, parts)))}"


def summary(handle: str, product: Product, listing: Listing, wanted: str = "") -> str:
    """The facts that share most words with what is wanted, and otherwise the listing's first."""
    words = set(terms(wanted)) - set(terms(listing.title))
    facts = [(number, fact, len(words & set(terms(fact.text)))) for number, fact in enumerate(facts_of(listing), 1)]
    telling = sorted((entry for entry in facts if entry[2] or not entry[1].is_review), key=lambda entry: -entry[2])
    lines = [_fact(handle, number, fact, BRIEF_LENGTH) for number, fact, _ in sorted(telling[:FACTS_IN_A_LIST])]
    return "\n".join([with_options(handle, product, listing), *lines])


def in_full(handle: str, product: Product, listing: Listing) -> str:
    facts = list(enumerate(facts_of(listing), 1))
    reviews = [(number, fact) for number, fact in facts if fact.is_review]
    stated = [(number, fact) for number, fact in facts if not fact.is_review][:MAX_FACTS]
    lines = [_fact(handle, number, fact, FULL_LENGTH) for number, fact in [*stated, *reviews]]
    return "\n".join([with_options(handle, product, listing), *lines, *([] if reviews else [" no written reviews"])])


def _fact(handle: str, number: int, fact: Fact, length: int) -> str:
    stars = f" {fact.rating:g}/5" if fact.rating is not None else ""
    return f" {handle}.{number} {f'review{stars} ' if fact.is_review else ''}{as_data(fact.text, length)}"
