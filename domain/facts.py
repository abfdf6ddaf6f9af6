"""A listing cut into passages that can be quoted, in an order that stays the same from turn to turn."""

import re
from collections.abc import Container
from typing import NamedTuple

from shopper.domain.products import Listing
from shopper.domain.quantities import QuantityRule

MAX_LISTING_FACTS, MAX_REVIEWS = 80, 20
MAX_VARIANTS_NAMED = 8
MAX_SUMMARY_LENGTH = 200

CARE_LABEL = re.compile(r"(?i)^(?:(?:hand|machine) wash|wash |tumble dry|dry clean)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z0-9])|\n")


class Fact(NamedTuple):
    text: str
    is_review: bool = False
    rating: float | None = None  # the reviewer's


def facts_of(listing: Listing) -> list[Fact]:
    texts = [f"{name}: {fact}" for name, fact in labelled_facts(listing).items()]
    texts += [*quantity_facts(listing), *listing.features, *_SENTENCE_END.split(listing.description)]
    stated = [Fact(text) for text in dict.fromkeys(text.strip() for text in texts) if text]
    reviews = [Fact(review.text, True, review.rating) for review in listing.reviews[:MAX_REVIEWS]]
    return [*stated[:MAX_LISTING_FACTS], *reviews]


def labelled_facts(listing: Listing) -> dict[str, str]:
    facts = {"Material": listing.material, "Warranty": listing.warranty, "Certified": ", ".join(listing.certifications)}
    return {name: fact for name, fact in facts.items() if fact}


def quantity_facts(listing: Listing) -> list[str]:
    """Each rule on quantities, with the options that it holds for unless that is all of them."""
    names: dict[QuantityRule, list[str]] = {}
    for variant in listing.for_sale:
        names.setdefault(variant.quantities, []).append("/".join(variant.options.values()))
    facts = []
    for rule, own in names.items():
        which = ", ".join(own) if len(own) <= MAX_VARIANTS_NAMED else "some options"
        if rule != QuantityRule():
            facts.append(f"Sold {rule}" if len(names) == 1 else f"Sold {rule} ({which})")
    return facts


def summary_of(listing: Listing, boilerplate: Container[str]) -> str:
    """The short text that is embedded for search by meaning."""
    own = " ".join(line for line in listing.description.splitlines() if line not in boilerplate)
    features = [f"{feature}." for feature in listing.features[:3] if not CARE_LABEL.search(feature)]
    opening = " ".join([*own[:MAX_SUMMARY_LENGTH].split(), *features])
    return f"{listing.title[:80]}. {opening[:MAX_SUMMARY_LENGTH]}".strip()
