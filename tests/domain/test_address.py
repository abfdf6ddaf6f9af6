import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper.domain.address import Address
from shopper.domain.address_parser import deliverable, parse_address

# name | street | unit | city | region | postcode | country
ADDRESSES = {
    "Ana Lind, 12 Elm Street, Portland 97201": "Ana Lind|12 Elm Street||Portland||97201|",
    "Ana Lind, 12 Elm St, Apt 4, Portland, OR 97201, USA": "Ana Lind|12 Elm St|Apt 4|Portland|OR|97201|US",
    "12345 Ventura Blvd, Fresno 93650, CA": "|12345 Ventura Blvd||Fresno|CA|93650|US",
    "5 Main St, New York, New York 10001-1234": "|5 Main St||New York|NY|10001-1234|US",
    "5 Main St, New York 10001, United States": "|5 Main St||New York||10001|US",
    "9 Peach Ave, Atlanta, Georgia 30301": "|9 Peach Ave||Atlanta|GA|30301|US",
    "Li Wu, 80 King St W, Toronto ON m5h 1j9": "Li Wu|80 King St W||Toronto|ON|M5H 1J9|CA",
    "Flat 2, 10 Mill Lane, Leeds LS1 4AB": "|10 Mill Lane|Flat 2|Leeds||LS1 4AB|GB",
    "Jo Day, 10 Mill Lane, Headingley, Leeds, LS6 2AB, UK": "Jo Day|10 Mill Lane|Headingley|Leeds||LS6 2AB|GB",
    "Max Roth, Hauptstraße 5, 10115 Berlin, Deutschland": "Max Roth|Hauptstraße 5||Berlin||10115|DE",
    "Hauptstraße 5, 10115 Berlin, DE": "|Hauptstraße 5||Berlin||10115|DE",
    "Damrak 1, 1012 LG Amsterdam, the Netherlands": "|Damrak 1||Amsterdam||1012 LG|NL",
    "3 George St, Sydney NSW 2000": "|3 George St||Sydney|NSW|2000|AU",
    "Storgatan 1, 114 55 Stockholm, Sweden": "|Storgatan 1||Stockholm||114 55|SE",
    "Ana Lind, 12345 Elm Street, Springfield": "Ana Lind|12345 Elm Street||Springfield|||",
    "Ana Lind, 12 Elm Street, Portland, OR": "Ana Lind|12 Elm Street||Portland|OR||",
    "12 Elm Street, Springfield, IL": "|12 Elm Street||Springfield|IL||",
    "12 Elm Street, Springfield, IL 10001": "|12 Elm Street||Springfield|IL|10001|",
    "12 Elm Street Portland OR 97201": "|12 Elm Street||Portland|OR|97201|US",
}


@pytest.mark.parametrize(("text", "fields"), ADDRESSES.items())
def test_an_address_is_split_into_what_it_says_and_no_more(text, fields):
    assert "|".join(parse_address(text).model_dump().values()) == fields


@pytest.mark.parametrize("text", ADDRESSES)
def test_an_address_that_is_written_out_again_has_the_same_parts(text):
    assert parse_address(str(parse_address(text))) == parse_address(text)


@pytest.mark.parametrize(
    ("text", "region", "country"),
    [
        ("12 Elm Street, Springfield 62701", "IL", "US"),
        ("80 King St W, Toronto M5H 1J9", "ON", "CA"),
        ("12 rue de la Paix, Paris 75002", "", ""),
        ("Hauptstraße 5, 10115 Berlin", "", ""),
    ],
)
def test_region_and_country_are_inferred_only_where_the_form_tells(text, region, country):
    assert (deliverable(text).region, deliverable(text).country) == (region, country)


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("12 Elm Street", ["name", "city", "postcode"]),
        ("Ana Lind, 12 Elm Street, Springfield", ["postcode"]),
        ("Aoife Ryan, 5 Main Street, Dublin, Ireland", []),
        ("Li Wei, 12 Nathan Road, Kowloon, Hong Kong", []),
    ],
)
def test_a_postcode_is_needed_where_the_country_has_them(text, missing):
    assert parse_address(text).missing == missing


def test_a_postcode_in_another_state_takes_the_old_state_away():
    moved = parse_address("12 Elm Street, Springfield, IL 62701").corrected(Address(postcode="01103"))
    assert moved.inferred().region == "MA"


@pytest.mark.parametrize("text", ["", ",,", "my office", "Ana Lind, 12 Elm Street", "Portland, Oregon, USA"])
def test_an_address_without_a_street_and_a_city_is_not_split(text):
    assert deliverable(text) is None


def test_the_last_word_of_a_name_is_the_last_name():
    postal = parse_address("Ana Maria Lind, 12 Elm Street, Portland")
    assert (postal.first_name, postal.last_name) == ("Ana Maria", "Lind")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["12", "Elm", "St", ",", ",", "CA", "AQ", "97201", "UK", "Apt", "Köln"]), max_size=9))
def test_no_street_or_city_is_made_up(words):
    postal = deliverable(" ".join(words))
    assert not postal or {*postal.street.split(), *postal.city.split()} <= set(words)
