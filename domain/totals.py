"""The one calculator of what an order of ours comes to: goods, less a discount, plus shipping and tax."""

from datetime import UTC, datetime
from decimal import Decimal

from shopper.domain.address import Address
from shopper.domain.address_parser import country_in_a_sentence, parse_address
from shopper.domain.base import Frozen
from shopper.domain.errors import OrderRefusedError
from shopper.domain.money import Money
from shopper.domain.orders import Charge, Line, Missing, total
from shopper.domain.shop_config import Discount, ShippingMethod, ShopConfig, TaxRule
from shopper.domain.words import listed

NO_SHIPPING = "Shipping is not included."
MAX_COUNTRIES_NAMED = 8


class Totals(Frozen):
    total: Money
    charges: list[Charge]
    warnings: list[str]
    shipping: str  # the method's name


def calculate(lines: list[Line], terms: ShopConfig, address: str, shipping: str, discount: Charge | None) -> Totals:
    """With no `shipping` that reaches the address, the first method that does is taken. Raises OrderRefusedError."""
    place = _place(address)
    goods = _goods(lines, discount)
    charges = [discount] if discount else []
    warnings = []

    rates = _shipping_rates(goods, terms, place.country)
    if not terms.ships_to(place.country):
        raise OrderRefusedError(_not_shipped(terms, place.country))
    method = shipping if shipping in rates else next(iter(rates), "")
    if method:
        charges.append(Charge(kind="shipping", label=f"Shipping ({method})", amount=rates[method]))
    else:
        warnings.append(NO_SHIPPING)

    if rule := _tax_rule(terms, place):
        taxed = goods + rates[method] if method and rule.on_shipping else goods
        label = f"{rule.name} ({rule.percent.normalize():f}%)"
        if terms.prices_include_tax:
            warnings.append(f"{label} of {_share(taxed, rule.percent, 100 + rule.percent)} is included.")
        else:
            charges.append(Charge(kind="tax", label=label, amount=_share(taxed, rule.percent)))

    owed = sum((charge.amount for charge in charges), total(lines))
    return Totals(total=owed, charges=charges, warnings=warnings, shipping=method)


def shipping_choices(lines: list[Line], terms: ShopConfig, address: str, discount: Charge | None) -> dict[str, Money]:
    return _shipping_rates(_goods(lines, discount), terms, _place(address).country)


def _shipping_rates(goods: Money, terms: ShopConfig, country: str) -> dict[str, Money]:
    """Each method that reaches the country, with its price. Of two with one name, the first counts."""
    rates: dict[str, Money] = {}
    for method in terms.shipping:
        if terms.charges_shipping and method.reaches(country):
            rates.setdefault(method.name, _shipping_price(method, goods))
    return rates


def why_not_valid(discount: Discount, lines: list[Line]) -> str:
    """Empty if the code applies to these lines."""
    if discount.until and discount.until < datetime.now(UTC).date():
        return f"ended on {discount.until:%d %b %Y}"
    if lines and discount.min_total and (goods := total(lines)).major < discount.min_total:
        return f"needs goods of {Money.of(discount.min_total, goods.currency)} or more"
    return ""


def discount_on(lines: list[Line], terms: ShopConfig, code: str) -> Charge | None:
    discount, goods = terms.discount(code), total(lines)
    if not discount or why_not_valid(discount, lines):
        return None
    if discount.percent is not None:
        off = _share(goods, discount.percent)
    else:
        off = Money.of(min(discount.amount or Decimal(), goods.major), goods.currency)
    return Charge(kind="discount", label=f"Discount ({discount.code})", amount=off * -1)


def needs_country(terms: ShopConfig, address: str) -> bool:
    """Whether the total, or the delivery itself, hangs on a country that the address does not show."""
    return bool(countries_named(terms)) and not _place(address).country


def missing_place(terms: ShopConfig, address: str) -> Missing | None:
    """The part that the address must still be given before it has a total."""
    if needs_country(terms, address):
        return "country"
    place = _place(address)
    is_taxed_by_region = any(rule.region and rule.country == place.country for rule in terms.tax)
    return "region" if is_taxed_by_region and not place.region else None


def countries_named(terms: ShopConfig) -> list[str]:
    return list(dict.fromkeys([*terms.destinations, *(rule.country for rule in terms.tax if rule.country)]))


def _goods(lines: list[Line], discount: Charge | None) -> Money:
    return total(lines) + discount.amount if discount else total(lines)


def _place(address: str) -> Address:
    return parse_address(address).inferred()


def _shipping_price(method: ShippingMethod, goods: Money) -> Money:
    is_free = method.free_over is not None and goods.major >= method.free_over
    return Money.of(Decimal() if is_free else method.price, goods.currency)


def _tax_rule(terms: ShopConfig, place: Address) -> TaxRule | None:
    """The most exact rule counts: a region's, else a country's, else the one for anywhere."""
    rules = {(rule.country, rule.region): rule for rule in terms.tax}
    return rules.get((place.country, place.region)) or rules.get((place.country, None)) or rules.get((None, None))


def _share(money: Money, parts: Decimal, of: Decimal = Decimal(100)) -> Money:
    return Money.of(money.major * parts / of, money.currency)


def _not_shipped(terms: ShopConfig, country: str) -> str:
    refusal = f"The shop does not ship to {country_in_a_sentence(country) if country else 'that address'}."
    if len(terms.destinations) > MAX_COUNTRIES_NAMED:
        return refusal
    return f"{refusal} It ships to {listed(list(map(country_in_a_sentence, terms.destinations)))}."
