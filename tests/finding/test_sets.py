import pytest
from support.chat import asks, ids

KIT = "a jacket, a backpack and a bottle, $200 for everything"


def total(reply):
    return sum(product.price.major for product in reply.products)


def kinds(reply):
    return [product.category for product in reply.products]


def test_a_set_fits_its_total_and_can_be_added_at_once(demo):
    reply = demo.say("a yoga mat, a backpack and lip balm, $60 for everything")
    assert kinds(reply) == ["Yoga Mats", "Backpacks", "Skincare"] and total(reply) <= 60
    assert f"Together they come to ${total(reply)}" in reply.text
    wanted, added = ids(reply), demo.click("Add all")
    while asks(added) == "option":
        added = demo.say(added.question.choices[0])
    assert sorted(line.id for line in added.cart) == sorted(wanted)


def test_follow_ups_change_the_whole_set(demo):
    first = demo.say(KIT)
    cheaper, other, tighter = demo.say("cheaper"), demo.say("more"), demo.say("make it 100")
    assert total(cheaper) < total(first) and set(ids(other)).isdisjoint(ids(cheaper)) and total(tighter) <= 100
    assert kinds(cheaper) == kinds(other) == kinds(tighter) == kinds(first)


@pytest.mark.parametrize(
    ("change", "wanted"),
    [
        ("drop the bottle", ["Jackets", "Backpacks"]),
        ("no bottle after all", ["Jackets", "Backpacks"]),
        ("plus gloves", ["Jackets", "Backpacks", "Water Bottles", "Gloves"]),
        ("add a yoga mat too", ["Jackets", "Backpacks", "Water Bottles", "Yoga Mats"]),
        ("swap the bottle for a tee", ["Jackets", "Backpacks", "T-Shirts"]),
        ("gloves instead of the backpack", ["Jackets", "Water Bottles", "Gloves"]),
    ],
)
def test_things_join_and_leave_a_set_under_the_same_total(demo, change, wanted):
    reply = demo.say(KIT, change)
    assert kinds(reply) == wanted and total(reply) <= 200 and not reply.cart


@pytest.mark.parametrize("change", ["a different jacket", "keep the backpack but make the jacket waterproof"])
def test_a_change_to_one_thing_leaves_the_others(demo, change):
    before, after = ids(demo.say(KIT.replace("200", "600"))), ids(demo.say(change))
    assert before[0] != after[0] and before[1:] == after[1:]


@pytest.mark.parametrize(
    "message", ["jeans and a jacket for my husband, 150 for both", "jacket, jeans and tee under 150"]
)
def test_a_bare_figure_after_the_list_is_its_total(demo, message):
    assert 0 < total(demo.say(message)) <= 150


def test_adding_one_thing_of_the_set_is_still_a_change_to_the_cart(demo):
    backpack = ids(demo.say(KIT))[1]
    reply = demo.say("add the backpack")
    reply = demo.say(reply.question.choices[0]) if asks(reply) == "option" else reply
    assert [line.id for line in reply.cart] == [backpack]


def test_an_impossible_total_shows_nothing_and_offers_the_cheapest_set(demo):
    reply = demo.say(KIT.replace("200", "40"))
    assert not reply.products and "The cheapest comes to $66.00" in reply.text
    assert total(demo.click("Show the cheapest set")) == 66


def test_each_thing_keeps_its_own_limit(demo):
    jacket, bottle = demo.say("a jacket under $50 and a bottle over $100").products
    assert jacket.price.major < 50 and bottle.price.major > 100


def test_a_thing_that_is_not_sold_is_named_and_the_rest_is_shown(demo):
    reply = demo.say("I need a tent and a backpack")
    assert "I found nothing for tent" in reply.text and set(kinds(reply)) == {"Backpacks"}


@pytest.mark.parametrize(
    "message",
    [
        "a backpack for my laptop and camera",
        "I have a jacket and gloves already, I need a backpack",
        "a backpack with a laptop sleeve and bottle pockets",
    ],
)
def test_kinds_that_are_only_spoken_of_make_no_set(demo, message):
    assert set(kinds(demo.say(message))) == {"Backpacks"}
