"""Infers tastes from what a shopper did. Nothing here overrides what they stated."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from math import tanh
from typing import TypeVar

from shopper.domain.memory import Act, Event, Tastes
from shopper.domain.options import COLORS, is_color, is_size
from shopper.domain.products import Facts, Product
from shopper.domain.words import term, tokens

EVIDENCE: dict[Act, float] = {"search": 0.15, "view": 0.15, "cart": 0.35, "order": 0.6, "save": 0.6, "reject": -0.2}
FADING = 0.985  # for each later event, so that a taste can change
MAX_PRODUCTS, MAX_SEARCHES = 30, 5

T = TypeVar("T", bound=Hashable)


def event_for(act: Act, product: Facts, options: dict[str, str], beside: list[Product]) -> Event:
    """`beside` is the list that the product was chosen from."""
    colors = [word for name, value in options.items() if is_color(name) for word in tokens(value)]
    return Event(
        act=act,
        product=product.key,
        title=product.title,
        category=product.category,
        brand=product.brand,
        color=next((word for word in colors if term(word) in COLORS), None),
        size=next((value for name, value in options.items() if is_size(name)), None),
        price_rank=_price_rank(product, beside),
    )


def _price_rank(product: Facts, beside: list[Product]) -> float | None:
    prices = {shown.key: shown.price.amount for shown in beside if shown.price}
    if product.key not in prices or len(prices) < 3:
        return None
    own = prices.pop(product.key)
    cheaper = sum(price < own for price in prices.values())
    equal = sum(price == own for price in prices.values())
    return (cheaper + equal / 2) / len(prices)


def learn(events: list[Event]) -> Tastes:
    """`events` are oldest first."""
    weighed = [(event, EVIDENCE[event.act] * FADING**age) for age, event in enumerate(reversed(events))]
    price = sum(weight * (2 * event.price_rank - 1) for event, weight in weighed if event.price_rank is not None)
    products = _leanings(weighed, lambda event: event.product if event.act != "order" else None)
    return Tastes(
        brands=_leanings(weighed, lambda event: event.brand),
        colors=_leanings(weighed, lambda event: event.color),
        price=round(tanh(price), 2),
        sizes={e.category or e.title: e.size for e in events if e.act == "order" and e.size},
        products=list(products.items())[:MAX_PRODUCTS],
        saved=_standing(events, "save", overruled_by=("reject",)),
        rejected=_standing(events, "reject", overruled_by=("save", "cart", "order")),
        searches=list(dict.fromkeys(event.title for event in reversed(events) if event.act == "search"))[:MAX_SEARCHES],
    )


def _leanings(weighed: list[tuple[Event, float]], trait: Callable[[Event], T | None]) -> dict[T, float]:
    sums: dict[T, float] = defaultdict(float)
    for event, weight in weighed:
        if (value := trait(event)) is not None:
            sums[value] += weight
    return {value: round(tanh(weight), 2) for value, weight in sums.items()}


def _standing(events: list[Event], act: Act, overruled_by: tuple[Act, ...]) -> list[Event]:
    """For each product, its last event of that act, unless a later one overrules it."""
    latest = {event.product: event for event in events if event.act in (act, *overruled_by)}
    return [event for event in latest.values() if event.act == act]
