"""What is typed into the address form is what a shop reads from the stored line."""

from pathlib import Path

import pycountry
import pytest
from pydantic import ValidationError

from shopper import Assistant
from shopper.app.web.addresses import AddressForm
from shopper.app.web.drawing.address import address_form
from shopper.domain.address import Address, postal_rules
from shopper.domain.address_parser import parse_address


def parts(written: str) -> dict[str, str]:
    return dict(zip(AddressForm.model_fields, written.split("|"), strict=True))


@pytest.mark.parametrize(
    "written",
    [
        "Ana Ruiz|12 Oak St|Apt 4|Springfield|IL|62704|US",
        "3M Receiving|One Infinite Loop|Building C, Dock 2|New York|NY|10001-1234|US",
        "Ana Ruiz|100 Avenue of the Americas||Washington|DC|20001|US",
        "Jo Lane|Rose Cottage|Mill Lane|Stoke-on-Trent||ST4 1AA|GB",
        "Jörg Weiß|Unter den Linden 5|Hinterhaus|Berlin||10117|DE",
        "Léa Roy|290 Bremner Blvd||Toronto|ON|M5V 3L9|CA",
        "Jan Novák|Na Příkopě 28||Praha 1||110 00|CZ",
        "Siobhán O'Neill|The Old Forge||Dublin 2|||IE",
        "Chan Tai Man|88 Queensway|Tower 2|Admiralty|||HK",
        "Luis Díaz|Calle 50|Torre Global|Ciudad de Panamá|||PA",
        "Noa Levi|Dizengoff 50||Tel Aviv||61000|IL",
        "山田 太郎|丸の内1-1-1||千代田区|東京都|100-0005|JP",
    ],
)
def test_the_line_reads_back_to_the_same_parts(written: str) -> None:
    assert parse_address(AddressForm(**parts(written)).line()) == Address(**parts(written))


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Al Roy, Jr.|12, Oak St||Salem,|oregon|97301|USA", "Al Roy Jr.|12 Oak St||Salem|OR|97301|US"),
        ("Al Roy|12 Oak St Apt 4||Salem||97301|US", "Al Roy|12 Oak St|Apt 4|Salem|OR|97301|US"),
        ("Al Roy|Flat 2|9 Mill Road|Leeds|England|ls1 4ap|GB", "Al Roy|9 Mill Road|Flat 2|Leeds||LS1 4AP|GB"),
        ("Al Roy|Via Roma 1||Roma|Lazio|00184|IT", "Al Roy|Via Roma 1||Roma (Lazio)||00184|IT"),
        ("Al Roy|9 MG Road|Karol Bagh|Delhi||110005|IN", "Al Roy|9 MG Road|Karol Bagh|Delhi|Delhi|110005|IN"),
        ("Al Roy|Villa 3||Doha||00000|QA", "Al Roy|Villa 3||Doha|||QA"),
    ],
)
def test_parts_are_tidied(written: str, read: str) -> None:
    assert parse_address(AddressForm(**parts(written)).line()) == Address(**parts(read))


def test_every_country_can_be_given() -> None:
    for code in (country.alpha_2 for country in pycountry.countries):
        rules = postal_rules(code)
        postcode, region = next(iter(rules.postal_code_examples), ""), next(iter(dict(rules.country_area_choices)), "")
        form = AddressForm(**parts(f"Al Roy|Long Barn|East Wing|Newtown|{region}|{postcode}|{code}"))
        read = parse_address(form.line())
        assert (read.street, read.unit, read.city, read.country) == ("Long Barn", "East Wing", "Newtown", code)


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("|12 Oak St|||||US", "Fill in the name, city and postcode."),
        ("Al Roy|12 Oak St||Salem||97301|", "Choose the country."),
        ("Al Roy|12 Oak St||Salem||973|US", "“973” is not a postcode in the United States. They look like 95014."),
        ("Al Roy|12 Oak St||Salem|Oregano|97301|US", "“Oregano” is not a state of the United States."),
        ("12 Oak St|Al Roy||Salem|OR|97301|US", "I can't make out that address."),
        (f"Al Roy|{'a' * 200}|{'b' * 200}|Salem|OR|97301|US", "That address is too long."),
    ],
)
def test_a_refusal_says_what_to_put_right(written: str, reason: str) -> None:
    with pytest.raises(ValidationError, match=reason):
        AddressForm(**parts(written))


def test_the_form_offers_the_countries_shipped_to_and_the_saved_one(assistant: Assistant, tmp_path: Path) -> None:
    assert len(address_form(assistant.services, None).countries) == len(pycountry.countries)
    (tmp_path / "shop.yaml").write_text("shipping:\n  - {name: Post, price: 5, countries: [US]}\n")
    assistant.configure_shop(tmp_path / "shop.yaml")
    blank, abroad = (address_form(assistant.services, one) for one in (None, "Al Roy, 9 Mill Road, Leeds LS1 4AP"))
    assert (blank.address.country, list(blank.countries)) == ("US", ["US"])
    assert (abroad.address.country, list(abroad.countries)) == ("GB", ["US", "GB"])
