"""The price that a product's structured offers give."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from shopper.domain.money import Money, decimals
from shopper.tools.catalog.importers.amounts import ambiguous_mark, number
from shopper.tools.pages.currency import Currencies, amount, positive, sign_pattern
from shopper.tools.pages.document import Document
from shopper.tools.pages.markup import Thing, local_name

_AVAILABLE = {"instock", "limitedavailability", "onlineonly", "instoreonly", "madetoorder", "available"}
_UNAVAILABLE = {"outofstock", "soldout", "discontinued", "oos", "notavailable", "unavailable"}
_FORMER = {"listprice", "strikethroughprice", "msrp", "srp", "regularprice"}
_CONDITIONAL = ("validformembertier", "billingduration", "billingincrement", "pricecomponenttype")
_NUMBER = re.compile(r"-?\d(?:[\d.,'’ ]*\d)?")


@dataclass(frozen=True)
class Offer:
    price: Money | None = None
    old_price: Money | None = None
    in_stock: bool | None = None


def availability(term: str) -> bool | None:
    if term in _AVAILABLE:
        return True
    return False if term in _UNAVAILABLE else None


def best_offer(product: Thing, document: Document, currencies: Currencies) -> Offer:
    """The variant that the address names; else the cheapest that is not sold out, in the first currency."""
    things = list(dict.fromkeys(_offer_things(product)))
    named = [thing for thing in things if "?" in document.url and document.link(thing.text("url")) == document.url]
    offers = [_offer(thing, currencies) for thing in named or things]
    priced = [(offer.price, offer) for offer in offers if offer.price]
    if not priced:
        known = [offer.in_stock for offer in offers if offer.in_stock is not None]
        return Offer(in_stock=any(known) if known else None)
    alike = [(price, offer) for price, offer in priced if price.currency == priced[0][0].currency]
    return min(alike, key=lambda pair: (pair[1].in_stock is False, pair[0].amount))[1]


def _offer_things(product: Thing) -> Iterator[Thing]:
    for variant in (product, *product.things("hasvariant", "model")):
        for offer in variant.things("offers", "offer") or [variant]:
            parts = [part for part in offer.things("offers") if part.values.keys() & {"price", "pricespecification"}]
            yield from (Thing(part.types, _inherited(offer) | part.values) for part in parts)
            if not parts:
                yield offer


def _inherited(aggregate: Thing) -> dict[str, list[Thing | str | Decimal]]:
    return {name: values for name, values in aggregate.values.items() if name in ("pricecurrency", "availability")}


def _offer(offer: Thing, currencies: Currencies) -> Offer:
    def prices(things: list[Thing]) -> list[Money]:
        return list(filter(None, (_price(thing, offer.text("pricecurrency"), currencies) for thing in things)))

    specifications = offer.things("pricespecification")
    current = prices([offer]) or prices([thing for thing in specifications if _is_for_anyone_today(thing)])
    former = prices([thing for thing in specifications if thing.term("pricetype") in _FORMER])
    sale = prices([thing for thing in specifications if thing.term("pricetype") == "saleprice"])
    price = next(iter(sale or current), None)
    old = next((old for old in former + current[:1] if price and is_above(old, price)), None)
    return Offer(price, old, availability(offer.term("availability")))


def is_above(old: Money, price: Money) -> bool:
    return old.currency == price.currency and old.amount > price.amount


def _is_for_anyone_today(specification: Thing) -> bool:
    return (
        specification.term("pricetype") in ("", "saleprice")
        and not specification.types & {"deliverychargespecification", "paymentchargespecification"}
        and not specification.values.keys() & set(_CONDITIONAL)
    )


def _price(thing: Thing, offer_currency: str, currencies: Currencies) -> Money | None:
    currency = thing.text("pricecurrency", "currency") or offer_currency
    return next(filter(None, (stated_price(v, currency, currencies) for v in thing.plain("price", "lowprice"))), None)


def stated_price(value: str | Decimal, currency: str, currencies: Currencies) -> Money | None:
    text = unicodedata.normalize("NFKC", str(value))[:80]
    signs = (found[0] for found in sign_pattern().finditer(text))
    sign = currency.upper() if len(currency) == 3 and currency.isascii() else currency
    code = currencies.meant_by(sign or next(signs, ""))
    numbers = _NUMBER.findall(text)
    if not code or len(numbers) != 1:
        return None
    # schema.org prescribes a decimal point, but where there are no cents 229.990 can only be thousands.
    is_exact = ambiguous_mark(text) == "." and text.endswith("0") and decimals(code) > 0
    return positive(number(text), code) if is_exact else amount(numbers[0], code)


def open_graph_offer(document: Document, currencies: Currencies) -> Offer:
    def price(name: str) -> Money | None:
        currency = meta.get(f"{name}:currency") or meta.get("product:price:currency", "")
        return stated_price(meta.get(f"{name}:amount", ""), currency, currencies)

    meta = document.meta
    sale, regular = price("product:sale_price"), price("product:price") or price("og:price")
    old = regular if sale and regular and is_above(regular, sale) else None
    term = local_name(meta.get("product:availability") or meta.get("og:availability", ""))
    return Offer(sale if old else regular or sale, old, availability(term))
