from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.owning import IN_ILLINOIS, TERMS

from shopper import Line, Money, OrderRefusedError
from shopper.domain.shop_config import ShopConfig
from shopper.domain.totals import NO_SHIPPING, calculate, discount_on, needs_country

IN_OREGON, IN_BERLIN = "Bo Ek, 5 Oak Road, Portland 97201", "Bo Ek, Hauptstrasse 5, 10115 Berlin, Germany"


def totals(cents, address=IN_ILLINOIS, code="", shipping="", currency="USD", **changes):
    lines = [Line(id="a", shop="s", title="A", options={}, quantity=1, price=Money(amount=cents, currency=currency))]
    terms = ShopConfig.model_validate(TERMS | changes)
    return calculate(lines, terms, address, shipping, discount_on(lines, terms, code))


def amounts(found):
    return {charge.kind: charge.amount.amount for charge in found.charges} | {"total": found.total.amount}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((1200,), {"shipping": 500, "tax": 75, "total": 1775}),
        ((1200, "Ana Lind, 12 Elm St, Chicago 60601 IL"), {"shipping": 500, "tax": 75, "total": 1775}),
        ((1200, IN_OREGON), {"shipping": 500, "total": 1700}),
        ((1200, "Ana Lind, 12 Elm Street, Springfield 62704"), {"shipping": 500, "tax": 75, "total": 1775}),
        ((1200, IN_ILLINOIS, "welcome10"), {"discount": -120, "shipping": 500, "tax": 68, "total": 1648}),
        ((7500, IN_OREGON), {"shipping": 0, "total": 7500}),
        ((7499, IN_OREGON), {"shipping": 500, "total": 7999}),
        ((8000, IN_OREGON, "WELCOME10"), {"discount": -800, "shipping": 500, "total": 7700}),
        ((2999, IN_OREGON, "SUMMER"), {"shipping": 500, "total": 3499}),
        ((3000, IN_OREGON, "SUMMER", "Next day"), {"discount": -500, "shipping": 1500, "total": 4000}),
        ((1000, "Bo Ek, 5 King Street, Toronto M5H 1A1", "", "Next day"), {"shipping": 500, "total": 1500}),
    ],
)
def test_the_total_is_exact(arguments, expected):
    assert amounts(totals(*arguments)) == expected


def test_tax_that_prices_include_is_shown_and_not_added():
    rule = {"name": "VAT", "country": "Germany", "percent": "19%", "on_shipping": True}
    terms = ShopConfig.model_validate({"prices_include_tax": True, "tax": rule, "shipping": {"price": "5.95"}})
    line = Line(id="a", shop="s", title="A", options={}, quantity=1, price=Money(amount=11305, currency="EUR"))
    found = calculate([line], terms, IN_BERLIN, "", None)
    assert (amounts(found), found.warnings) == ({"shipping": 595, "total": 11900}, ["VAT (19%) of €19.00 is included."])


def test_the_most_exact_tax_rule_counts_alone():
    rules = [{"percent": 1}, {"country": "US", "percent": 2}, {"country": "US", "region": "Illinois", "percent": 3}]
    places = (IN_ILLINOIS, IN_OREGON, "Bo Ek, 5 King Street, Toronto M5H 1A1")
    assert [amounts(totals(1000, place, tax=rules))["tax"] for place in places] == [30, 20, 10]


def test_yen_have_no_fractions():
    assert amounts(totals(55, currency="JPY")) == {"shipping": 5, "tax": 3, "total": 63}


def test_a_discount_stops_at_the_goods_and_at_its_last_day():
    codes = [{"code": "BIG", "amount": 50}, {"code": "OLD", "percent": 50, "until": "2020-01-31"}]
    assert amounts(totals(1200, IN_OREGON, "BIG", discounts=codes))["total"] == 500
    assert amounts(totals(1200, IN_OREGON, "OLD", discounts=codes))["total"] == 1700


def test_a_country_that_no_method_reaches_is_refused():
    with pytest.raises(OrderRefusedError, match=r"does not ship to Germany\. It ships to the United States and Canada"):
        totals(1200, IN_BERLIN)


def test_with_no_terms_the_total_is_the_goods_and_says_so():
    line = Line(id="a", shop="s", title="A", options={}, quantity=2, price=Money(amount=150, currency="USD"))
    found = calculate([line], ShopConfig(), "the blue house", "", None)
    assert (amounts(found), found.warnings) == ({"total": 300}, [NO_SHIPPING])
    assert not needs_country(ShopConfig(), "the blue house") and needs_country(ShopConfig(**TERMS), "the blue house")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 10**7), st.decimals(0, 100, places=3), st.decimals(0, 100, places=1))
def test_the_charges_add_up_and_each_is_within_half_a_cent(cents, tax, off):
    found = amounts(totals(cents, code="XX", tax={"percent": tax}, discounts={"code": "XX", "percent": off}))
    goods = cents + found["discount"]
    assert found["total"] == goods + found["shipping"] + found["tax"] and goods >= 0
    assert abs(found["discount"] + cents * off / 100) <= Decimal("0.5") >= abs(found["tax"] - goods * tax / 100)
