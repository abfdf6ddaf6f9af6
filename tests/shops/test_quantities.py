"""A WooCommerce store's bounds on a quantity hold however the quantity is set."""

import re

import pytest
from support.chat import Chat
from support.mirrors import BUYER, NAME, copied, line, mirrored
from support.stores import WooStore

from shopper import Assistant
from shopper.domain.errors import ShopError
from shopper.domain.quantities import QuantityRule

SIXES = "in multiples of 6, at least 12 and at most 24 to an order"


@pytest.fixture
def store():
    with WooStore() as opened:
        opened["Varde"].sold_individually = True
        opened["Tundra"].bounds = {"minimum": 12, "maximum": 24, "multiple_of": 6}
        opened["Fjell"].size("L").bounds = {"maximum": 2}
        yield opened


@pytest.fixture
def chat(store):
    with Assistant() as assistant:
        assistant.add_shop(store.url, NAME)
        yield Chat(assistant)


def quantities(reply):
    return [line.quantity for line in reply.cart]


def filled(store, reply):
    return [quantity for *_, quantity in store.cart(*re.findall(r"\]\((http[^)]+)\)", reply.text))]


@pytest.mark.parametrize(
    ("messages", "left", "why"),
    [
        (["add 2 of the Varde"], [], "only one to an order, so I can't make it 2"),
        (["add the Varde", "add another one"], [1], "only one to an order"),
        (["add the Varde", "make it 3"], [1], "only one to an order"),
        (["add the Tundra"], [12], SIXES),
        (["add 6 of the Tundra"], [], SIXES),
        (["add the Tundra", "make it 20"], [12], SIXES),
        (["add the Tundra", "make it 30"], [12], SIXES),
        (["add the Tundra", "make it 18"], [18], "now has 18"),
        (["add the Tundra", "remove 2 of the Tundra"], [12], SIXES),
        (["add 3 of the Fjell in M", "change it to L"], [3], "at most 2 to an order"),
        (["add 3 of the Fjell in M", "swap the Fjell for the Varde"], [3], "only one to an order"),
    ],
)
def test_a_quantity_outside_the_bounds_is_refused_with_the_reason(chat, messages, left, why):
    reply = chat.say("gloves", *messages)
    assert (quantities(reply), why in reply.text) == (left, True), reply.text


@pytest.mark.parametrize(("bounds", "now"), [({"maximum": 3}, 3), ({"multiple_of": 2}, 4), ({"minimum": 8}, 8)])
def test_bounds_that_changed_since_the_copy_are_met_at_checkout_and_said(store, chat, bounds, now):
    chat.say("lanterns", "add 5 of the Lykt")
    store["Lykt"].bounds = {"minimum": bounds.get("multiple_of", 1)} | bounds
    reply = chat.say("checkout")
    assert (filled(store, reply), f"so I made it {now}, not 5" in reply.text) == ([now], True)
    assert "empties any cart" in reply.text


def test_undo_brings_back_no_quantity_that_is_no_longer_sold(store, chat):
    chat.say("lanterns", "add 5 of the Lykt", "remove it")
    store["Lykt"].sold_individually = True
    chat.assistant.refresh_shop(NAME)
    assert quantities(chat.say("undo")) == [1]


def test_no_link_is_made_for_a_quantity_that_the_store_would_refuse(assistant, store):
    shop = mirrored(assistant, store)
    with pytest.raises(ShopError, match="only one to an order"):
        shop.quote([line(copied(assistant, store.id_of("Varde")), 2)], BUYER)


def test_fractional_bounds_are_met_in_whole_units(assistant, store):
    store["Lykt"].bounds = {"minimum": 0.5, "maximum": 10.5, "multiple_of": 1.5}
    [variant] = mirrored(assistant, store).lookup(store.id_of("Lykt")).variants
    assert variant.quantities == QuantityRule(minimum=3, maximum=10, step=3)


def test_too_little_stock_for_the_minimum_allows_nothing():
    assert [QuantityRule(minimum=6, step=6).nearest(12, stock) for stock in (5, 11)] == [None, 6]
