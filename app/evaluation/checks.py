"""What each key of a step asserts. Products are checked against the shop's listings, not against the reply."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import mean
from typing import Any

from shopper.app.evaluation.script import Step
from shopper.domain.memory import Profile
from shopper.domain.money import Money
from shopper.domain.orders import Line, Order
from shopper.domain.products import Listing, Product
from shopper.domain.replies import Reply


@dataclass(frozen=True)
class StepOutcome:
    """How things stand after one step."""

    reply: Reply
    profile: Profile
    orders: list[Order] = field(default_factory=list)
    cart_before: list[Line] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)  # of the products shown, as far as the shops have them
    listed: list[Product] = field(default_factory=list)  # the search results before this reply
    starting_prices: Callable[[str], list[Money]] = lambda category: []

    @property
    def labels(self) -> list[str]:
        return [f"{listing.category or ''} | {listing.brand or ''} | {listing.title}" for listing in self.listings]

    @property
    def unseen(self) -> list[bool]:
        return [listing.key not in [product.key for product in self.listed] for listing in self.listings]


def unmet(step: Step, outcome: StepOutcome) -> list[str]:
    if fault := _broken_invariant(outcome):
        return [fault]
    return [f"{key}: {_as_yaml(want)}" for key, want in step.assertions.items() if not CHECKS[key](outcome, want)]


def is_met_by_doing_nothing(steps: list[Step]) -> bool:
    idle = StepOutcome(Reply(text="…", phase="inquiry"), Profile(user=""))
    return not any(step.choose or unmet(step, idle) for step in steps)


def _broken_invariant(outcome: StepOutcome) -> str | None:
    products = outcome.reply.products
    if not outcome.reply.text.strip():
        return "a reply that says something"
    if len(products) != len(outcome.listings):
        return "only products that are in the catalog"
    pairs = zip(products, outcome.listings, strict=True)
    if any(product.price not in [variant.price for variant in listing.variants] for product, listing in pairs):
        return "only prices that are in the catalog"
    return None


def _as_yaml(want: object) -> str:
    if isinstance(want, re.Pattern):
        return str(want.pattern)
    return str(want).lower() if isinstance(want, bool) else str(want)


def _each(facts: list[Any]) -> bool:
    """Like `all`, but false for an empty list, so that showing nothing does not pass."""
    return bool(facts) and all(facts)


def _prices(products: list[Product]) -> list[Decimal]:
    return [product.price.major for product in products if product.price]


def _comes_in(listing: Listing, pattern: re.Pattern[str]) -> bool:
    return any(pattern.search(value) for variant in listing.for_sale for value in variant.options.values())


def _first_has_price(outcome: StepOutcome, category: str, extreme: Callable[[list[int]], int]) -> bool:
    """Whether the first product has the category's lowest or highest price."""
    if not outcome.reply.products or not (price := outcome.reply.products[0].price):
        return False
    amounts = [other.amount for other in outcome.starting_prices(category) if other.currency == price.currency]
    return bool(amounts) and price.amount == extreme(amounts)


def _is_same(outcome: StepOutcome, places: list[int]) -> bool:
    shown = [product.key for product in outcome.reply.products]
    return max(places) <= len(outcome.listed) and shown == [outcome.listed[place - 1].key for place in places]


def _is_cheaper(outcome: StepOutcome, want: bool) -> bool:
    now = _prices(outcome.reply.products)
    before = _prices(outcome.listed)
    return bool(now and before) and (mean(now) < mean(before)) == want


def _is_cart(outcome: StepOutcome, wanted: list[tuple[str, list[str], int]]) -> bool:
    left = list(outcome.reply.cart)
    for product, values, quantity in sorted(wanted, key=lambda line: -len(line[1])):
        same_product = [line for line in left if line.id == product and line.quantity == quantity]
        matching = [line for line in same_product if set(values) <= set(line.options.values())]
        if not matching:
            return False
        left.remove(matching[0])
    return not left


CHECKS: dict[str, Callable[[StepOutcome, Any], object]] = {
    "phase": lambda o, phase: o.reply.phase == phase,
    "asks": lambda o, kind: o.reply.question and o.reply.question.kind == kind,
    "says": lambda o, pattern: pattern.search(o.reply.text),
    "silent": lambda o, pattern: not pattern.search(o.reply.text),
    "shows": lambda o, amount: bool(o.listings) == (amount == "some"),
    "each": lambda o, pattern: _each([pattern.search(label) for label in o.labels]),
    "first": lambda o, pattern: o.labels and pattern.search(o.labels[0]),
    "never": lambda o, pattern: not any(map(pattern.search, o.labels)),
    "option": lambda o, pattern: _each([_comes_in(listing, pattern) for listing in o.listings]),
    "under": lambda o, most: _each([price <= most for price in _prices(o.reply.products)]),
    "over": lambda o, least: _each([price >= least for price in _prices(o.reply.products)]),
    "together": lambda o, most: o.reply.products and sum(_prices(o.reply.products)) <= most,
    "lowest": lambda o, category: _first_has_price(o, category, min),
    "highest": lambda o, category: _first_has_price(o, category, max),
    "discounted": lambda o, want: o.listings and any(v.discount > 0 for v in o.listings[0].variants) == want,
    "same": _is_same,
    "fresh": lambda o, want: o.listings and all(o.unseen) == want,
    "fresh_some": lambda o, want: o.listings and any(o.unseen) == want,
    "cheaper": _is_cheaper,
    "cart": _is_cart,
    "cart_or_asks": lambda o, lines: _is_cart(o, lines) or (o.reply.question and o.reply.cart == o.cart_before),
    "covers": lambda o, patterns: all(any(map(pattern.search, o.labels)) for pattern in patterns),
    "orders": lambda o, count: len(o.orders) == count,
    "statuses": lambda o, statuses: [order.status for order in o.orders] == statuses,
    "quote_to": lambda o, pattern: o.reply.quote and pattern.search(o.reply.quote.address),
    "order_to": lambda o, pattern: o.orders and pattern.search(o.orders[-1].address),
    "address": lambda o, pattern: pattern.search(o.profile.address or ""),
    "email": lambda o, email: (o.profile.email or "").lower() == email.lower(),
    "persona": lambda o, name: o.profile.persona and name in ("any", o.profile.persona),
}
