"""A search's limits as buttons: those in force, and a few that would narrow its results."""

from collections import Counter
from decimal import Decimal
from typing import Self

from pydantic import Field, model_validator

from shopper.domain.base import Frozen
from shopper.domain.commands import Refine
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import variant_fits
from shopper.domain.options import COLORS, is_color
from shopper.domain.queries import Limit, Match, Query
from shopper.domain.render import requests
from shopper.domain.render.profiles import sentence
from shopper.domain.words import phrase, term, tokens

MIN_MATCHES, MAX_LOOKED_AT = 4, 200
MAX_SHARE = 0.75  # a narrowing that keeps more than this is not worth a button
MAX_COLORS = 2
GOOD_RATING = 4.5
ROUND_FIGURES = (10, 15, 20, 25, 30, 40, 50, 60, 75, 80)  # times a power of ten

_LISTS = ("sizes", "colors", "brands", "avoid", "measures")


class LimitChange(Frozen):
    """Gives one limit of the last search new values, or takes a feature's words out of it."""

    limit: Limit | None = None
    values: tuple[str, ...] = Field(default=(), max_length=20, description="With none, the limit is lifted.")
    without_words: str = Field(default="", max_length=100)

    @model_validator(mode="after")
    def _is_a_change(self) -> Self:
        if not self.limit and not self.without_words.strip():
            raise ValueError("name a limit, or words to leave out")
        if any(not value.strip() or len(value) > 100 for value in self.values):
            raise ValueError("a value has 1 to 100 characters")
        _ = self.query  # a price must be a number, and so on
        return self

    @property
    def query(self) -> Query:
        if not self.limit or not self.values:
            return Query()
        field = "max_price" if self.limit == "price" else self.limit
        query = Query.model_validate({field: self.values if self.limit in _LISTS else self.values[0]})
        if not all(0 <= figure < 10**12 for figure in (query.max_price or 0, query.min_rating or 0)):
            raise ValueError("that figure is out of range")
        return query

    @property
    def command(self) -> Refine:
        """Exclusions and measures add up, so the old ones must go first."""
        is_dropped = not self.values or self.limit in ("avoid", "measures")
        drop = (self.limit,) if self.limit and is_dropped else ()
        return Refine(change=self.query, drop=drop, drop_words=tuple(self.without_words.split()))


class Filter(Frozen):
    label: str
    change: LimitChange  # what pressing it does


def in_force(query: Query, currency: str, lexicon: Lexicon) -> list[Filter]:
    """Pressing one takes that limit off."""
    filters = [Filter(label=sentence(one), change=LimitChange(without_words=one)) for one in _features(query, lexicon)]
    for limit in query.limits:
        if limit not in _LISTS:
            words = _audience_words(query, lexicon) if limit == "audience" else ""
            change = LimitChange(limit=limit, without_words=words)
            filters.append(Filter(label=label(query, limit, currency), change=change))
            continue
        values = getattr(query, limit)
        for value in dict.fromkeys(values):
            change = LimitChange.model_construct(limit=limit, values=tuple(x for x in values if x != value))
            filters.append(Filter(label=label(query.replace(**{limit: (value,)}), limit, currency), change=change))
    return filters


def narrowings(matches: list[Match], query: Query, lexicon: Lexicon) -> list[Filter]:
    """Each keeps some of these matches, and drops a good part."""
    matches = matches[:MAX_LOOKED_AT]
    if len(matches) < MIN_MATCHES:
        return []
    filters = []
    for limit, counted in _facet_counts(matches, query, lexicon).items():
        if limit in query.limits:
            continue
        useful = [value for value, count in counted.most_common() if 2 <= count <= MAX_SHARE * len(matches)]
        for value in useful[: MAX_COLORS if limit == "colors" else 1]:
            change = LimitChange.model_construct(limit=limit, values=(value,))
            filters.append(Filter(label=label(change.query, limit, matches[0].variant.price.currency), change=change))
    return filters


def _facet_counts(matches: list[Match], query: Query, lexicon: Lexicon) -> dict[Limit, Counter[str]]:
    """For each limit, how many of the matches each value would keep."""
    return {
        "price": _under_a_round_price(matches),
        "colors": Counter(color for match in matches for color in _colors(match, query, lexicon)),
        "brands": Counter(match.listing.brand for match in matches if match.listing.brand),
        "on_sale": Counter("true" for match in matches if match.variant.old_price),
        "min_rating": Counter(str(GOOD_RATING) for match in matches if (match.listing.rating or 0) >= GOOD_RATING),
    }


def label(query: Query, limit: Limit, currency: str) -> str:
    """As plain text."""
    if limit in ("colors", "brands"):
        return sentence(" or ".join(getattr(query, limit)))
    said = requests.limit(query, limit, currency).replace("\\", "")
    return sentence(said.removeprefix("in ").removeprefix("of ").replace("for less", "less"))


def _features(query: Query, lexicon: Lexicon) -> list[str]:
    """Those among the search's words, such as "waterproof". The last word is the thing itself."""
    thing, _, traits = query.words.partition(" with ")
    found = []
    for words in (thing.split()[:-1], traits.split()):
        while words:
            length = next((n for n in (3, 2, 1) if lexicon.feature(phrase(" ".join(words[:n])))), 0)
            if length:
                found.append(" ".join(words[:length]))
            words = words[length or 1 :]
    return list(dict.fromkeys(found))


def _audience_words(query: Query, lexicon: Lexicon) -> str:
    return " ".join(word for word in query.words.split() if not lexicon.terms("audience").isdisjoint(phrase(word)))


def _under_a_round_price(matches: list[Match]) -> Counter[str]:
    """The round figure that comes nearest to halving them."""
    if len({match.variant.price.currency for match in matches}) > 1:
        return Counter()
    prices = sorted(match.variant.price.major for match in matches)
    scale = prices[len(prices) // 2].adjusted()
    figures = [Decimal(figure).scaleb(power) for power in (scale - 1, scale) for figure in ROUND_FIGURES]
    counts = {f"{figure:f}": sum(price <= figure for price in prices) for figure in figures}
    best = min(counts, key=lambda figure: abs(counts[figure] - len(prices) / 2))
    return Counter({best: counts[best]})


def _colors(match: Match, query: Query, lexicon: Lexicon) -> list[str]:
    listing = match.listing
    variants = [variant for variant in listing.for_sale if variant_fits(listing, variant, query, lexicon)]
    values = dict.fromkeys(value for variant in variants for name, value in variant.options.items() if is_color(name))
    return list(dict.fromkeys(word for value in values for word in tokens(value) if term(word) in COLORS))
