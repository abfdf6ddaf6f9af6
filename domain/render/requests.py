"""Says back what was searched for, so that the shopper sees how they were understood."""

from decimal import Decimal

from shopper.domain.money import written
from shopper.domain.queries import Limit, Query
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.words import listed, phrase

_ASPECTS = {"weight": "weighing", "capacity": "holding", "laptop": "for a laptop of", "tablet": "for a tablet of"}
_SORTS = {
    "cheapest": "cheapest first",
    "priciest": "most expensive first",
    "best_rated": "best rated first",
    "popular": "most reviewed first",
}


def subject(query: Query) -> str:
    words = f"products {query.words}" if not query.words or query.words.startswith("with ") else query.words
    thing, tie, traits = words.partition(" with ")
    words = thing + tie + traits.replace(" with ", " and ")
    return plain(shortened(words, 80)) + (" like your photo" if query.photo else "")


def limit(query: Query, which: Limit, currency: str) -> str:
    if which == "price":
        return _price(query, query.currency or currency)
    if which == "on_sale":
        return "on sale"
    if which == "audience":
        return f"for {query.audience}"
    if which == "min_rating":
        return _rating(query.min_rating or Decimal(0))
    if which == "measures":
        return plain(listed([_measure(text) for text in query.measures]))
    lead = {"sizes": "in size", "colors": "in", "brands": "by", "avoid": "without"}[which]
    return f"{lead} {plain(listed(getattr(query, which), 'or'))}"


def request(query: Query, currency: str) -> str:
    shown = [which for which in query.limits if which != "audience" or not _names_its_audience(query)]
    limits = ", ".join(limit(query, which, currency) for which in shown)
    order = f"{query.superlative} first" if query.superlative else _SORTS.get(query.sort or "")
    return f"{subject(query)} {limits}".strip(", ") + (f", {plain(order)}" if order else "")


def unmentioned(words: list[str], subject: str = "") -> str:
    lead = f"For {subject}, none" if subject else "None of these"
    return f"{lead} mentions {listed([quoted(word) for word in words], 'or')}."


def _names_its_audience(query: Query) -> bool:
    return not {"men", "women", "kid"}.isdisjoint(phrase(query.words))


def _measure(text: str) -> str:
    aspect, _, figure = text.partition(" ")
    if aspect in ("at", "under", "over", "between", "around"):
        return f"of {text}"
    return _ASPECTS.get(aspect, f"with {aspect} of") + f" {figure}"


def _rating(least: Decimal) -> str:
    """A limit of 4.51 stands for "over 4.5"."""
    rounded = least.quantize(Decimal("0.1"))
    return f"rated over {float(rounded):g}" if least - rounded == Decimal("0.01") else f"rated {float(least):g} or more"


def amount(major: Decimal, currency: str) -> str:
    return written(major.quantize(Decimal(1 if major == major.to_integral() else "0.01")), currency)


def _price(query: Query, currency: str) -> str:
    if query.relative and query.max_price is not None and query.min_price is None:
        return f"for less than {amount(query.max_price + Decimal('0.01'), currency)}"
    low, high = (None if bound is None else amount(bound, currency) for bound in (query.min_price, query.max_price))
    if low and high:
        return f"from {low} to {high}"
    return f"up to {high}" if high else f"from {low}"
