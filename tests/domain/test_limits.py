from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper import Listing, Money, Query, Variant
from shopper.domain.limits import fitting
from shopper.domain.options import has_color, has_size
from shopper.domain.polarity import affirms
from shopper.tools.lexicon import read_lexicon

LEXICON = read_lexicon()
sizes, colors = st.sampled_from(["S", "M", "L", "XL"]), st.sampled_from(["Red", "Blue", "Black"])
variants = st.builds(
    Variant,
    options=st.fixed_dictionaries({"Size": sizes, "Color": colors}),
    price=st.builds(Money, amount=st.integers(998, 1002), currency=st.just("USD")),
    stock=st.sampled_from([None, 0, 1]),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(variants, min_size=1, max_size=12), sizes, colors)
def test_exactly_the_variants_that_meet_every_limit_fit(offered: list[Variant], size: str, unwanted: str) -> None:
    query = Query(max_price=Decimal(10), sizes=(size,), avoid=(unwanted.lower(),))
    assert fitting(Listing(id="a", title="Shirt", variants=tuple(offered)), query, LEXICON) == [
        variant
        for variant in offered
        if variant.stock != 0 and variant.price.amount <= 1000
        if variant.options["Size"] == size and variant.options["Color"] != unwanted
    ]


@pytest.mark.parametrize(
    ("value", "wanted", "same"),
    [
        ("Large", "L", True),
        ("X-Large", "extra large", True),
        ("2XL", "XXL", True),
        ("Small/Medium", "M", True),
        ("158cm", "158", True),
        ("XLarge", "large", False),
        ("10.5", "10", False),
        ("10", "1", False),
    ],
)
def test_a_size_is_known_however_it_is_written_and_never_taken_for_another(value: str, wanted: str, same: bool) -> None:
    assert has_size(value, wanted) == same


def test_a_shade_counts_as_its_colour_but_not_the_other_way_round() -> None:
    assert has_color("Navy", "blue") and not has_color("Blue", "navy")


@pytest.mark.parametrize("text", ["Faux leather", "Made with no leather", "Leather-free", "A pleather strap"])
def test_a_listing_that_denies_a_material_does_not_have_it(text: str) -> None:
    assert affirms("A leather strap", "leather") and not affirms(text, "leather")
