"""What a shopper states."""

from pathlib import Path

import pytest
from support.chat import ADDRESS, EMAIL, Chat, asks, cart, ids
from support.databases import traces
from support.shop import stock_the_shop

from shopper import Assistant
from shopper.domain.memory import Preferences

STATEMENTS = ["my shoe size is 9", "I like blue", "I love Oxbow", "my budget is $100", "I'm allergic to wool"]


def test_sizes_colours_brands_budget_and_things_to_avoid_outlive_a_restart(chat: Chat, home: Path) -> None:
    chat.say(*STATEMENTS)
    with Assistant(home) as restarted:
        stated = restarted.profile(chat.user).preferences.stated
        shown = Chat(restarted, thread="second").say("what do you know about me?").text
    kept = {"size": "9", "color": "blue", "brand": "Oxbow", "budget": "100", "avoid": "wool"}
    assert {one.topic: one.value for one in stated} == kept
    assert all(value in shown for value in kept.values())


@pytest.mark.parametrize(
    ("statement", "said_back", "fitting"),
    [
        ("my glove size is S", "is S", {"tundra", "pebble"}),
        ("my budget is $40", "$40", {"pebble", "drift"}),
        ("I'm allergic to wool", "wool", {"tundra", "ranch", "drift"}),
        ("I always avoid wool", "wool", {"tundra", "ranch", "drift"}),
    ],
)
def test_a_remembered_limit_shapes_a_later_search_and_the_reply_says_so(
    chat: Chat, statement: str, said_back: str, fitting: set[str]
) -> None:
    chat.say(statement)
    reply = chat.on("second").say("gloves")
    assert set(ids(reply)) == fitting
    assert "remember" in reply.text and said_back in reply.text


@pytest.mark.parametrize(("statement", "liked"), [("I like green", "green"), ("I love Vane", "Vane")])
def test_a_liked_colour_or_brand_comes_first_with_that_reason(chat: Chat, statement: str, liked: str) -> None:
    chat.say(statement)
    first, *others = chat.on("second").say("gloves").products
    assert (first.id, len(others)) == ("drift", 3)
    assert liked in first.why[0]


def test_a_size_holds_for_its_own_kind_of_product(chat: Chat) -> None:
    chat.say("my shoe size is 11", "my glove size is S")
    assert ids(chat.say("running shoes")) == ["ridge"]
    assert set(ids(chat.say("gloves"))) == {"tundra", "pebble"}
    assert "remember" not in chat.say("mugs").text


def test_what_is_asked_for_now_overrules_memory_without_changing_it(chat: Chat) -> None:
    chat.say("my shoe size is 11")
    assert ids(chat.say("running shoes in size 8")) == ["breeze"]
    assert list(chat.profile.preferences.sizes.values()) == ["11"]


def test_options_are_chosen_from_memory_and_the_reply_says_so(chat: Chat) -> None:
    chat.say("my glove size is M", "I like blue")
    reply = chat.on("second").say("add the Tundra Gloves")
    assert cart(reply) == [("tundra", "M", "Blue", 1)]
    assert "remember" in reply.text


def test_a_remembered_size_that_is_sold_out_is_never_swapped_unasked(chat: Chat) -> None:
    reply = chat.say("my glove size is M", "add the Drift Gloves")
    assert (reply.cart, reply.question.choices) == ([], ["L"])
    assert "your size is M" in reply.text
    assert cart(chat.say("yes")) == [("drift", "L", "Green", 1)]


def test_a_size_that_is_named_overrules_a_remembered_one_that_is_sold_out(chat: Chat) -> None:
    assert cart(chat.say("my glove size is M", "add the Drift Gloves in large")) == [("drift", "L", "Green", 1)]


def test_a_gift_neither_uses_nor_changes_what_is_remembered(chat: Chat) -> None:
    chat.say("my glove size is S", "my budget is $40")
    before = chat.profile.preferences
    assert "ranch" in ids(chat.say("gloves as a gift for my dad"))
    assert asks(chat.click("tundra", "Buy Now")) == "option"
    chat.buy("L")
    assert chat.profile.preferences == before


def test_a_new_size_replaces_the_old(chat: Chat) -> None:
    chat.say("my shoe size is 9", "actually my shoe size is 10")
    assert list(chat.profile.preferences.sizes.values()) == ["10"]


def test_one_preference_can_be_erased_and_the_rest_stay(chat: Chat) -> None:
    chat.say(*STATEMENTS, "forget my size")
    assert {one.topic for one in chat.profile.preferences.stated} == {"color", "brand", "budget", "avoid"}


def test_erasing_everything_asks_first_and_keeps_orders_and_other_shoppers(chat: Chat) -> None:
    other = Chat(chat.assistant, "bo")
    other.say("I like red", "add the Birch Mug")
    order = chat.buy("I'm a deal hunter", "I like blue", "buy the Alder Mug")
    chat.say("forget everything", "no")
    assert chat.profile.email == EMAIL

    chat.say("forget everything", "yes")

    profile = chat.profile
    assert (profile.email, profile.address, profile.persona, profile.status) == (None, None, None, "NEW")
    assert (profile.preferences, chat.orders) == (Preferences(), [order])
    assert (other.profile.preferences.colors, cart(other.say("show my cart"))) == (["red"], [("birch", 1)])


def test_erasing_everything_leaves_no_contact_detail_or_preference_in_any_conversation(home: Path) -> None:
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        chat = Chat(assistant)
        chat.quote("I'm allergic to latex", "buy the Alder Mug")
        chat.on("second").say("what do you know about me?", "forget everything", "yes")
        assert asks(chat.say("hi")) == "email"
    assert traces(home, EMAIL, ADDRESS, "latex") == set()
