"""What a persona can weigh. A signal is a strength from 0 to 1 and the true fact behind it, or nothing."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import log1p

from shopper.domain.limits import is_brand
from shopper.domain.memory import Preferences
from shopper.domain.personas import Signal
from shopper.domain.polarity import affirms
from shopper.domain.queries import Match
from shopper.domain.render.markdown import counted

Evidence = tuple[float, str | None] | None

_WARRANTY = re.compile(r"lifetime|(\d+)[\s-]*(year|month)", re.IGNORECASE)
_LIFETIME_YEARS = 15


@dataclass
class RankingContext:
    """The matches that compete for a place, and who they are ranked for."""

    matches: list[Match]
    preferences: Preferences
    ethical_words: list[str]

    @cached_property
    def prices(self) -> dict[str, list[int]]:
        by_currency: dict[str, list[int]] = {}
        for match in self.matches:
            by_currency.setdefault(match.variant.price.currency, []).append(match.variant.price.amount)
        return by_currency

    def price_rank(self, match: Match) -> float:
        price = match.variant.price
        prices = self.prices[price.currency]
        return sum(other < price.amount for other in prices) / max(len(prices) - 1, 1)


def _discount(match: Match, context: RankingContext) -> Evidence:
    variant = match.variant
    if not variant.old_price:
        return None
    return 0.5 + min(variant.discount, 0.5), f"{int(round(variant.discount * 100, 6))}% off, was {variant.old_price}"


def _low_price(match: Match, context: RankingContext) -> Evidence:
    return 1 - context.price_rank(match), None


def _high_price(match: Match, context: RankingContext) -> Evidence:
    return context.price_rank(match), None


def _rating(match: Match, context: RankingContext) -> Evidence:
    listing = match.listing
    if listing.rating is None:
        return None
    count = listing.review_count or 1
    trusted = (listing.rating * count + 3.5 * 5) / (count + 5)  # a few reviews say little
    return max(trusted - 3.5, 0) / 1.5, f"rated {listing.rating:g} of 5"


def _popularity(match: Match, context: RankingContext) -> Evidence:
    count = match.listing.review_count
    return (min(log1p(count) / log1p(3000), 1), counted(count, "review")) if count else None


def _detail(match: Match, context: RankingContext) -> Evidence:
    listing = match.listing
    facts = [*listing.features, *listing.reviews, *filter(None, [listing.material, listing.warranty])]
    if not facts:
        return None
    return min(len(facts) / 12, 1), next(iter(listing.features), None)


def warranty_years(warranty: str) -> float | None:
    if not (found := _WARRANTY.search(warranty)):
        return None
    if not found[1]:
        return _LIFETIME_YEARS
    return float(found[1]) / 12 if found[2].lower() == "month" else float(found[1])


def _warranty(match: Match, context: RankingContext) -> Evidence:
    if (years := warranty_years(match.listing.warranty or "")) is None:
        return None
    return min(log1p(years) / log1p(_LIFETIME_YEARS), 1), f"warranty: {match.listing.warranty}"


def _ethics(match: Match, context: RankingContext) -> Evidence:
    listing = match.listing
    texts = [
        listing.material or "",
        listing.title,
        *listing.features,
        *re.split(r"(?<=[.!\n])\s*", listing.description),
    ]
    claims = [
        text
        for text in texts
        if any(word[:4] in text.lower() and affirms(text, word) for word in context.ethical_words)
    ]
    facts = [f"certified: {', '.join(listing.certifications)}"] if listing.certifications else []
    strength = 0.3 * len(listing.certifications)
    if claims:
        facts.append(f"listing says “{claims[0]}”")
        strength += 0.3
    return (min(strength, 1), "; ".join(facts)) if facts else None


def _brand(match: Match, context: RankingContext) -> Evidence:
    liked = next((brand for brand in context.preferences.brands if is_brand(match.listing, brand)), None)
    return (1, f"{liked}, a brand you like") if liked else None


SIGNALS: dict[Signal, Callable[[Match, RankingContext], Evidence]] = {
    "discount": _discount,
    "low_price": _low_price,
    "high_price": _high_price,
    "rating": _rating,
    "popularity": _popularity,
    "detail": _detail,
    "warranty": _warranty,
    "ethics": _ethics,
    "brand": _brand,
}
