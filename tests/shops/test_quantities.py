"""A WooCommerce store's bounds on a quantity hold however the quantity is set."""

import re

import pytest
from support.chat import Chat
from support.mirrors import BUYER, NAME, copied, line, mirrored
from support.scripted_model import ScriptedModel, call
from support.stores import WooStore

from shopper import Assistant, ShopError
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


@pytest.fixture
def sixes(store):
    store["Lykt"].bounds = {"minimum": 6, "multiple_of": 6}


@pytest.mark.parametrize(
    ("messages", "choices"),
    [
        (["add 4 of the Lykt"], ["6"]),
        (["add 8 of the Lykt"], ["6", "12"]),
        (["add the Lykt", "add one more"], ["12"]),
        (["add the Lykt", "remove one"], ["Take it out"]),
        (["add the Lykt", "make it 14"], ["12", "18"]),
        (["gloves", "add 40 of the Tundra"], ["24"]),
        (["gloves", "add 3 of the Fjell in M", "change it to L"], ["2"]),
    ],
)
def test_a_refusal_offers_the_nearest_allowed_quantities(sixes, chat, messages, choices):
    reply = chat.say("lanterns", *messages)
    assert reply.question.choices == reply.buttons == [*choices, "No"]
    assert quantities(chat.click(choices[-1])) == [int(label) for label in choices[-1:] if label.isdigit()]


@pytest.mark.parametrize(
    ("messages", "left"),
    [
        *[(["add 4 of the Lykt", yes], [6]) for yes in ("6", "ok 6", "ok make it 6", "six then", "ok fine", "yes")],
        (["add 4 of the Lykt", "add 12"], [12]),
        (["add 4 of the Lykt", "18"], [18]),
        (["add 4 of the Lykt", "7", "12"], [12]),
        (["add 4 of the Lykt", "what is the price?", "6"], [6]),
        (["add 4 of the Lykt", "-6"], []),
        (["add 4 of the Lykt", "no"], []),
        (["add 4 of the Lykt", "tell me about the first one"], []),
        (["add 8 of the Lykt", "yes"], []),
        (["add 8 of the Lykt", "yes", "12"], [12]),
        (["add the Lykt", "add one more", "yes"], [12]),
        (["add the Lykt", "add one more", "add 6 more"], [12]),
        (["add the Lykt", "remove one", "yes"], []),
        (["add the Lykt", "remove one", "no"], [6]),
        (["gloves", "add 3 of the Fjell in M", "swap the Fjell for the Varde", "yes"], [1]),
        (["gloves", "add 4 of the Lykt and 2 of the Varde", "6", "yes"], [6, 1]),
    ],
)
def test_the_offer_is_answered_in_words_and_never_guessed(sixes, chat, messages, left):
    reply = chat.say("lanterns", *messages)
    assert quantities(reply) == left, reply.text


@pytest.mark.parametrize("retries", [False, True])
def test_a_model_hears_the_refusal_and_the_offer_stands_unless_it_is_met(sixes, store, retries):
    model = ScriptedModel()
    then = call("add_to_cart", product="@Lykt", quantity=6, done=True) if retries else "That is up to you."
    model.will(call("search", words="lantern"), call("add_to_cart", product="@Lykt", quantity=4, done=True), then)
    with Assistant(model=model) as assistant:
        assistant.add_shop(store.url, NAME)
        reply = Chat(assistant).say("I need 4 lanterns")
        assert "so I can't make it 4" in model.last_result
        assert ("6" in reply.buttons, "Shall I" in reply.text) == (not retries, not retries)
        assert quantities(reply if retries else Chat(assistant).say("ok 6")) == [6]


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("tell me about the Lykt", "Sold in multiples of 6"),
        ("tell me about the Fjell", "Sold at most 2 to an order"),
        ("whats the minimum order", "in multiples of 6"),
        ("can i buy just one?", "in multiples of 6"),
        ("is there a limit on how many I can buy?", "in multiples of 6"),
        ("how many do I have to order?", "in multiples of 6"),
        ("how many lumens?", "does not"),
        ("buy it", "6 come to $210.00"),
        ("lanterns under $250", "minimum order 6 for $210.00 · within your budget"),
    ],
)
def test_the_rule_is_told_before_adding(sixes, chat, message, said):
    assert said in chat.say("lanterns", "tell me about the Lykt", message).text


def test_a_minimum_over_the_budget_is_not_called_within_it(sixes, chat):
    assert chat.say("lanterns under $50").products[0].why == ["minimum order 6 for $210.00, over your budget"]
    assert "No set of" in chat.say("a lantern and leather gloves for under $200 total").text


def test_an_older_stores_links_say_what_they_add(sixes, store, assistant):
    store.version = 9
    assistant.add_shop(store.url, NAME)
    text = Chat(assistant).say("lanterns", "add the Lykt", "gloves", "add the Varde", "checkout").text
    assert ("[Add 6 × Lykt" in text, "Each link adds what it names" in text, "filled" in text) == (True, True, False)
