"""Turns similarity scores into search results. As in text search, the cut-off is set before limits are applied."""

from collections import Counter

from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import fitting
from shopper.domain.products import Listing, cheapest
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.words import terms
from shopper.tools.vision.similarity import Likeness

Candidate = tuple[Listing, Likeness]

MAX_MATCHES = 150
ALIKE_WITHIN = 0.15  # of the best score
TIER_WIDTH = 0.05
WORDS_WEIGHT = 0.1
NOT_COMPARED = Likeness(row=-1, score=0, sure=False, near=False)


def candidates(by_photo: list[Candidate], by_words: list[Listing], words: str, lexicon: Lexicon) -> list[Candidate]:
    """Words that name a kind of product decide which are shown. Other words only raise their matches' scores."""
    if by_words and not lexicon.kind_terms.isdisjoint(terms(words)):
        likeness = {listing.key: found for listing, found in by_photo}
        return _best_first([(listing, likeness.get(listing.key, NOT_COMPARED)) for listing in by_words])
    keys = {listing.key for listing in by_words}
    favoured = [
        (listing, found._replace(score=found.score + WORDS_WEIGHT) if listing.key in keys else found)
        for listing, found in by_photo
    ]
    return _alike(_best_first(favoured))


def within_limits(chosen: list[Candidate], query: Query, lexicon: Lexicon) -> Findings:
    currency = _main_currency(chosen, query)
    query = query.replace(currency=query.currency or currency)
    matches: list[Match] = []
    for place, (listing, found) in enumerate(chosen):
        if len(matches) < MAX_MATCHES and (variants := fitting(listing, query, lexicon)):
            tier = 1 + int((matches[0].relevance - found.score) / TIER_WIDTH) if matches else 0
            match = Match(listing=listing, variant=cheapest(variants), relevance=found.score, tier=tier)
            matches.append(match.replace(named=found.sure and not place))
    sold_out = [listing for listing, found in chosen[:1] if found.sure and not listing.for_sale]
    return Findings(matches=matches, sold_out=sold_out, currency=currency)


def _best_first(by_photo: list[Candidate]) -> list[Candidate]:
    return sorted(by_photo, key=lambda entry: -entry[1].score)


def _alike(by_photo: list[Candidate]) -> list[Candidate]:
    if not by_photo or not by_photo[0][1].near:
        return []
    nearest, best = by_photo[0]
    return [
        (listing, found)
        for listing, found in by_photo
        if (found.near and found.score >= best.score - ALIKE_WITHIN)
        or (listing.category and listing.category == nearest.category)
    ]


def _main_currency(chosen: list[Candidate], query: Query) -> str | None:
    """Set where prices in different currencies would be compared."""
    currencies = Counter(listing.currency for listing, _ in chosen)
    priced = "price" in query.limits or query.sort in ("cheapest", "priciest")
    return currencies.most_common(1)[0][0] if priced and len(currencies) > 1 and not query.currency else None
