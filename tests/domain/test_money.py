from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper import Line, Money
from shopper.domain.orders import MAX_QUANTITY, total

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
amounts = st.integers(0, 10**15)
currencies = st.sampled_from(["USD", "EUR", "JPY", "KWD", "SEK"])


@pytest.mark.parametrize(
    ("major", "currency", "amount", "shown"),
    [
        ("1234.5", "USD", 123450, "$1,234.50"),
        ("0.005", "EUR", 1, "€0.01"),
        ("1500", "JPY", 1500, "¥1,500"),
        ("1.234", "KWD", 1234, "1.234 KWD"),
    ],
)
def test_each_currency_has_its_own_minor_unit(major: str, currency: str, amount: int, shown: str) -> None:
    money = Money.of(Decimal(major), currency)
    assert (money.amount, str(money)) == (amount, shown)


@seeded
@given(amounts, currencies)
def test_an_amount_survives_major_units_json_and_print(amount: int, currency: str) -> None:
    money = Money(amount=amount, currency=currency)
    assert Money.of(money.major, currency) == Money.model_validate_json(money.model_dump_json()) == money
    assert int("".join(filter(str.isdigit, str(money)))) == amount


@seeded
@given(st.lists(st.tuples(amounts, st.integers(1, MAX_QUANTITY)), min_size=1, max_size=10), currencies)
def test_a_total_is_exact(priced: list[tuple[int, int]], currency: str) -> None:
    facts = {"id": "a", "shop": "shop", "title": "A", "options": {}}
    lines = [Line(**facts, quantity=count, price=Money(amount=each, currency=currency)) for each, count in priced]
    assert total(lines) == Money(amount=sum(each * count for each, count in priced), currency=currency)


def test_two_currencies_cannot_be_added() -> None:
    with pytest.raises(ValueError, match="EUR"):
        Money(amount=1, currency="USD") + Money(amount=1, currency="EUR")


def test_a_fraction_of_a_minor_unit_is_refused() -> None:
    with pytest.raises(ValueError, match="amount"):
        Money(amount=19.99, currency="USD")
