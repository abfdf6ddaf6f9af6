import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError


@pytest.mark.parametrize(
    ("written", "price"),
    [
        ("19.99", "$19.99"), ("139,99", "$139.99"), ("1,299.50", "$1,299.50"), ("1.299,50 €", "€1,299.50"),
        ("1\u00a0299,5 EUR", "€1,299.50"), ("CHF 1'299.50", "1,299.50 CHF"), ("$1,299", "$1,299.00"),
        ("£.50", "£0.50"), ("12,- €", "€12.00"), ("1,200 JPY", "¥1,200"), ("₹1,23,456.00", "₹123,456.00"),
        ("1.250 KWD", "1.250 KWD"), ("R$ 59,90", "59.90 BRL"), ("1.25E+01", "$12.50"), ("19.989999", "$19.99"),
        ("US $5", "$5.00"), ("$5 CAD", "5.00 CAD"), ("1.234.567 IDR", "1,234,567.00 IDR"),
    ],
)  # fmt: skip
def test_a_price_is_read_as_people_write_it(read: Read, written: str, price: str) -> None:
    assert read(f"id;title;price\n1;Mug;{written}\n").prices == {"1": [price]}


@pytest.mark.parametrize(
    "written",
    ["", "call us", "10-20", "from 5", "-5", "(5.00)", "0", "1.2.3", "12 50", "5%", "2 for $5", "1.299", "1,299 €",
     "12k", "inf", "¥500", "5 € USD", "9" * 30],
)  # fmt: skip
def test_a_price_is_never_guessed(read: Read, written: str) -> None:
    outcome = read(f"id;title;price\n1;Mug;{written}\n")
    assert not outcome.listings
    assert list(outcome.rejected) == [2]


def test_the_other_prices_settle_a_doubtful_one(read: Read) -> None:
    outcome = read("id;title;price\n1;Desk;1.299\n2;Mug;9,50\n", currency="eur")
    assert outcome.prices == {"1": ["€1,299.00"], "2": ["€9.50"]}


def test_a_doubtful_price_is_never_rounded_away(read: Read) -> None:
    outcome = read("id,title,price\n1,Desk,1.299\n2,Mug,9.50\n")
    assert "1299" in outcome.rejected[2]


def test_a_stored_number_is_never_doubtful(read: Read) -> None:
    assert read('{"id": 1, "title": "Mug", "price": 17.991}').prices == {"1": ["$17.99"]}


def test_the_files_currency_comes_before_the_given_one(read: Read) -> None:
    outcome = read("id,title,price,currency\n1,A,5,gbp\n2,B,5,\n3,C,$5,\n4,D,5,XYZ\n", currency="CAD")
    assert outcome.prices == {"1": ["£5.00"], "2": ["5.00 CAD"], "3": ["5.00 CAD"]}
    assert "XYZ" in outcome.rejected[5]


@pytest.mark.parametrize("column", ["Price (EUR)", "price_eur", "Preis in €", "Price €"])
def test_a_columns_name_may_state_the_currency(read: Read, column: str) -> None:
    assert read(f"id,title,{column}\n1,Mug,5\n", currency="USD").only.currency == "EUR"


def test_dollars_are_assumed_aloud(read: Read) -> None:
    assert "USD" in read("id,title,price\n1,Mug,5\n").notes
    assert not read("id,title,price\n1,Mug,5\n", currency="USD").notes


def test_a_bare_price_takes_the_currency_of_its_neighbours_only_if_they_agree(read: Read) -> None:
    assert read("id,title,price\n1,A,5\n2,B,6 €\n").listings["1"].currency == "EUR"
    assert "no currency" in read("id,title,price\n1,A,5\n2,B,6 €\n3,C,£7\n").rejected[2]


def test_a_product_has_one_currency(read: Read) -> None:
    assert "EUR" in read("id,title,size,price\n1,Tee,S,5 USD\n1,Tee,M,5 EUR\n").rejected[3]


def test_an_unknown_currency_is_refused(read: Read) -> None:
    with pytest.raises(CatalogError, match="ISO 4217"):
        read("id,title,price\n1,Mug,5\n", currency="dollars")


@pytest.mark.parametrize(
    ("columns", "cells", "price", "old"),
    [
        ("price,compare_at_price", "8,10", 800, 1000),
        ("price,compare_at_price", "8,8", 800, None),
        ("initial_price,final_price", "10,8", 800, 1000),
        ("regular price,sale price", "10,8", 800, 1000),
        ("regular price,sale price", "10,", 1000, None),
        ("price,sale price", "10,0", 1000, None),
        ("price,sale price", "10,12", 1000, None),
        ("price,sale price,sale end", "10,8,01/02/2001", 1000, None),
        ("price,sale price,sale end", "10,8,31.12.2099", 800, 1000),
    ],
)
def test_the_price_is_what_is_paid_today(read: Read, columns: str, cells: str, price: int, old: int | None) -> None:
    (variant,) = read(f"id,title,{columns}\n1,Mug,{cells}\n").only.variants
    assert (variant.price.amount, variant.old_price and variant.old_price.amount) == (price, old)


def test_a_sale_with_an_unreadable_date_is_rejected(read: Read) -> None:
    assert "soon" in read("id,title,price,sale price,sale end\n1,Mug,10,8,soon\n").rejected[2]
