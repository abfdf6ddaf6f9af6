import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper import Listing, Money, Query, Variant
from shopper.domain.cards import card_of
from shopper.domain.limits import fitting
from shopper.domain.measure_limits import parse_measure_limit
from shopper.domain.polarity import affirms
from shopper.tools.lexicon import read_lexicon

LEXICON = read_lexicon()
PRICE = Money(amount=1000, currency="USD")


def listing(title="Thing", **facts):
    return Listing(id="a", title=title, **{"variants": (Variant(price=PRICE),), **facts})


def fits(one, **limits):
    return bool(fitting(one, Query(**limits), LEXICON))


@pytest.mark.parametrize(
    ("text", "affirmed", "denied"),
    [
        ("Windproof but not waterproof", "windproof", "waterproof"),
        ("Not dishwasher safe. Oven safe", "oven safe", "dishwasher safe"),
        ("No parabens, sulfates or dyes; with aloe", "aloe", "dyes"),
        ("No laptop sleeve, padded back", "padded", "sleeve"),
        ("Free of nuts and soy", "free", "soy"),
        ("Elastic no-tie laces", "laces", "tie"),
        ("Not only warm, it isn't heavy", "warm", "heavy"),
        ("Cotton free shipping, not suited to pavement", "cotton", "pavement"),
    ],
)
def test_a_denial_reaches_as_far_as_it_should(text, affirmed, denied):
    assert affirms(text, affirmed) and not affirms(text, denied)


@pytest.mark.parametrize("title", ["Never Summer Snowboard", "Nike Free Snowboard", "No Limits Snowboard"])
def test_a_name_that_sounds_like_a_denial_denies_nothing(title):
    assert "!" not in card_of(listing(title), LEXICON).title


@pytest.mark.parametrize(
    ("facts", "unwanted", "is_kept"),
    [
        ({"material": "Nylon, goatskin palm"}, "leather", False),
        ({"material": "Synthetic suede"}, "leather", True),
        ({"features": ("Cashmere lining",)}, "wool", False),
        ({"features": ("Latex and phthalate free",)}, "latex", True),
        ({"description": "Packs down small."}, "down", True),
        ({"description": "Filled with goose down."}, "down", False),
        ({"material": "Steel", "description": "Skip the plastic."}, "plastic", True),
        ({"features": ("Bluetooth 5.4",)}, "wireless", False),
    ],
)
def test_an_exclusion_takes_in_the_family_and_spares_a_denial(facts, unwanted, is_kept):
    assert fits(listing(**facts), avoid=(unwanted,)) == is_kept


@pytest.mark.parametrize(
    ("title", "suited"),
    [
        ("Men's Parka", {"men"}),
        ("Ladies Parka", {"women"}),
        ("Unisex Parka", {"men", "women"}),
        ("Parka", {"men", "women"}),
        ("Girls Parka", {"children"}),
    ],
)
def test_a_listing_is_for_those_it_names_or_else_for_any_adult(title, suited):
    assert {one for one in ("men", "women", "children") if fits(listing(title), audience=one)} == suited


@pytest.mark.parametrize(
    ("feature", "met", "unmet"),
    [
        ("Weighs 2.2 lb", "under 1.1 kg", "under 900 g"),
        ("Holds 24 oz and weighs 13.1 oz", "weight under 1 lb", "capacity under 0.5 l"),
        ("Holds 24 oz and weighs 13.1 oz", "at least 700 ml", "over 400 grams"),
        ("28 L capacity, takes a 3 L reservoir", "at least 25 litres", "under 10 l"),
        ("36 mm heel stack with a 6 mm drop", "drop at most 6 mm", "drop over 8 mm"),
        ("72 x 24 in", "length at least 180 cm", "width over 30 inches"),
        ("Broad spectrum SPF 30", "at least spf 30", "spf 50+"),
        ("13 oz denim", None, "weight under 5 kg"),
        ("Rated to -25 F", None, "at least 20 f"),
    ],
)
def test_a_limit_is_held_against_the_measure_that_it_means(feature, met, unmet):
    one = listing(features=(feature,))
    assert (met is None or fits(one, measures=(met,))) and not fits(one, measures=(unmet,))


def test_a_variants_own_size_decides():
    bags = tuple(Variant(options={"Size": size}, price=PRICE) for size in ("12 oz", "2 lb", "5 lb"))
    assert fitting(listing(variants=bags), Query(measures=("at least 2 kg",)), LEXICON) == [bags[2]]


PIECES = [
    "no",
    "not",
    "free",
    "of",
    "non",
    "x",
    "in",
    "oz",
    "fl",
    "0",
    "1/0",
    "3/4",
    "²",
    "9" * 400,
    "-",
    ",",
    "at least",
    "gb",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_any_text_can_be_read_and_a_limit_means_the_same_when_read_back(text):
    card_of(listing(f"{text} thing", description=text, features=(text,)), LEXICON)
    if limit := parse_measure_limit(text, LEXICON.units):
        assert parse_measure_limit(limit.text, LEXICON.units).dimensions == limit.dimensions
