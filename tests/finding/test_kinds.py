import pytest
from support.chat import cart, ids

SNOW = [
    ("ski1", "Crest Skis", "Skis", 400, "151cm"),
    ("ski2", "Ridge Skis", "Skis", 450, "178cm"),
    ("board", "Womens Drift", "Snowboards", 380, "155cm"),
    ("boot", "Womens Clasp", "Ski Boots", 200, ""),
    ("soft", "Slipper", "Snowboard Boots", 170, ""),
    ("clamp", "Clamp", "Ski Bindings", 90, ""),
    ("strap", "Cradle", "Snowboard Bindings", 150, ""),
    ("glove", "Storm Glove", "Gloves", 60, ""),
    ("mitt", "Storm Mitt", "Gloves", 50, ""),
]


@pytest.fixture
def snow(shop_of):
    return shop_of("id title category price size", SNOW)


def test_a_size_never_brings_in_another_kind(snow):
    assert set(ids(snow.say("womens skis", "155cm"))) <= {"ski1", "ski2"}


def test_around_a_measure_allows_a_little_either_way(snow):
    assert ids(snow.say("skis", "around 155cm")) == ["ski1"]


def test_a_refused_kind_goes_under_its_short_name_too(snow):
    assert ids(snow.say("gloves", "not mittens")) == ["glove"]


def test_a_set_keeps_to_one_sport_and_is_added_whole(snow):
    assert ids(snow.say("snowboard boots and bindings under 700 all in")) == ["soft", "strap"]
    assert cart(snow.say("add them")) == [("soft", 1), ("strap", 1)]


def test_a_model_name_is_no_weight(shop_of):
    chat = shop_of("id title price description", [("laptop", "Corvo V15 G4 Laptop", 700, "The Corvo V15 G4 is quick.")])
    assert "does not say" in chat.say("laptops", "how much does it weigh?").text


def test_small_is_a_size_and_no_sort_where_the_sizes_are_not_measures(shop_of):
    rows = [("parka", "Storm Parka", 90, "M", "Weighs 900 g. Pocket holds 2 liters."), ("parka", "", 90, "L", "")]
    reply = shop_of("id title price size description", rows).say("a parka in size small")
    assert not reply.products and "in size small" in reply.text
