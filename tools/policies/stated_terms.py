"""Puts shop.yaml's shipping and tax settings into sentences. Discount codes are never revealed."""

import re
from decimal import Decimal

from shopper.domain.address_parser import country_in_a_sentence
from shopper.domain.money import Money
from shopper.domain.shop_config import ShippingMethod, ShopConfig, TaxRule
from shopper.domain.words import listed, term, terms
from shopper.tools.policies.topics import PolicyQuestion

MAX_LISTED = 8

_IS_COLLECTED = re.compile(r"(?i)pick[ -]?up|collect")
_NAMES_ITSELF = re.compile(rf"{_IS_COLLECTED.pattern}|shipping|delivery")


def stated_terms(question: PolicyQuestion, topic: str, config: ShopConfig, currency: str, quoted: str) -> list[str]:
    """Checkout uses these prices and countries, so they are stated unless the `quoted` passages have them all."""
    is_limited = bool(config.destinations)
    is_wanted = {
        "shipping_cost": not _holds_the_prices(quoted, config) or (is_limited and bool(question.country)),
        "destinations": is_limited or not quoted,
        "shipping": not question.details and not _holds_the_prices(quoted, config),
        "express": len(config.shipping) > 1 and not quoted,
    }
    if is_wanted.get(topic):
        return _shipping(config, question.country, currency)
    return _tax(config, question.country) if topic == "tax" and not quoted else []


def _holds_the_prices(text: str, config: ShopConfig) -> bool:
    amounts = [amount for method in config.shipping for amount in (method.price, method.free_over) if amount]
    return bool(text) and set(terms(text)).issuperset(term(f"{amount:f}") for amount in amounts)


def _shipping(config: ShopConfig, country: str, currency: str) -> list[str]:
    if country and not config.ships_to(country):
        reached = _countries(config.destinations)
        return [f"The shop does not ship to {country_in_a_sentence(country)}. It ships to {reached}."]
    methods = [method for method in config.shipping if not country or method.reaches(country)]
    return _at_most([_method(method, country, currency) for method in methods])


def _method(method: ShippingMethod, country: str, currency: str) -> str:
    places = [country] if country else list(method.countries)
    where = f"to {_countries(places)}" if places else "to any country"
    name = method.name if _NAMES_ITSELF.search(method.name) else f"{method.name} shipping"
    if _IS_COLLECTED.search(method.name):
        return f"{name} costs {Money.of(method.price, currency)}." if method.price else f"{name} is free."
    if not method.price:
        return f"{name} {where} is free."
    free = f", and is free from {Money.of(method.free_over, currency)}" if method.free_over is not None else ""
    return f"{name} {where} costs {Money.of(method.price, currency)}{free}."


def _tax(config: ShopConfig, country: str) -> list[str]:
    rules = [rule for rule in config.tax if not country or rule.country in (None, country)] or config.tax
    if not rules:
        return ["Prices include tax."] if config.prices_include_tax else []
    how = "is included in the prices" if config.prices_include_tax else "is added at checkout"
    return _at_most([f"{rule.name} of {_percent(rule.percent)} {how}{_where(rule)}." for rule in rules])


def _where(rule: TaxRule) -> str:
    if not rule.country:
        return ""
    return f" for orders to {', '.join(filter(None, [rule.region, country_in_a_sentence(rule.country)]))}"


def _percent(percent: Decimal) -> str:
    return f"{percent.normalize():f}%"


def _at_most(sentences: list[str]) -> list[str]:
    if len(sentences) <= MAX_LISTED:
        return sentences
    return [*sentences[:MAX_LISTED], "There are more, and checkout shows those for your address."]


def _countries(codes: list[str]) -> str:
    names = [country_in_a_sentence(code) for code in codes]
    if len(names) > MAX_LISTED + 1:
        names[MAX_LISTED:] = [f"{len(codes) - MAX_LISTED} more countries"]
    return listed(names)
