import random

import pytest
from support.chat import cart, ids

from shopper.tools.language.classifier import examples


@pytest.mark.parametrize(
    "message",
    [
        "should I buy it?",
        "how do I buy it",
        "show me how to buy the Birch Mug",
        "if I buy two is delivery free?",
        "I might get it next month",
        "don't add it yet",
        "can I buy it?",
        "got one in green?",
    ],
)
def test_a_question_or_a_doubt_about_buying_adds_nothing(chat, message):
    assert not chat.say("tell me about the Alder Mug", message).cart


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        ("oops, I meant blue", [("alder", 1), ("tundra", "M", "Blue", 1)]),
        ("large not medium", [("alder", 1), ("tundra", "L", "Black", 1)]),
        ("one more please", [("alder", 1), ("tundra", "M", "Black", 2)]),
        ("and one in small too", [("alder", 1), ("tundra", "M", "Black", 1), ("tundra", "S", "Black", 1)]),
        ("actually I need 3 mugs", [("alder", 3), ("tundra", "M", "Black", 1)]),
        ("lose the mug", [("tundra", "M", "Black", 1)]),
        ("just keep the mug", [("alder", 1)]),
        ("swap the Alder Mug for the Birch Mug", [("tundra", "M", "Black", 1), ("birch", 1)]),
        ("show me the Birch Mug instead", [("alder", 1), ("tundra", "M", "Black", 1)]),
        ("empty my basket", []),
    ],
)
def test_a_correction_changes_the_line_that_it_means(chat, message, lines):
    assert cart(chat.say("add the Alder Mug", "add the Tundra Gloves in black, medium", message)) == lines


def test_a_product_is_pointed_at_by_position_price_or_name(chat):
    shown = ids(chat.say("running shoes"))
    assert ids(chat.say("what about the last one")) == shown[-1:]
    assert ids(chat.say("no sorry I meant the second")) == shown[1:2]
    assert ids(chat.say("tell me about the Comet")) == ["comet"]
    assert cart(chat.say("add the cheapest one in a 9")) == [("breeze", "9", "White", 1)]


def test_one_message_may_hold_two_requests(chat):
    reply = chat.say("pop the Alder Mug in my basket and then show me skis")
    assert cart(reply) == [("alder", 1)]
    assert set(ids(reply)) == {"summit", "powder"}


def test_a_size_that_was_just_asked_about_is_not_asked_for(chat):
    reply = chat.say("tell me about the Ranch Gloves", "do they come in large?", "add them")
    assert cart(reply) == [("ranch", "L", "Brown", 1)]


def test_no_jumble_of_phrases_breaks_a_turn_or_buys(chat):
    chance, patterns = random.Random(7), [text for _, text in examples()]
    fillers = {
        "KIND": ["gloves", "mug", "sofa"],
        "BRAND": ["Norrow", "Kiln"],
        "COLOR": ["blue", "mauve"],
        "SIZE": ["XL", "size 9.5"],
        "PRICE": ["under $0", "10-20 bucks", "over 99999999999"],
        "SORT": ["cheapest", "top rated"],
        "SALE": ["on sale"],
        "N": ["0", "2", "1000000"],
        "IT": ["the 9th one", "the first 3", "the Tundra", "Alder Mug", "both"],
    }
    for _ in range(150):
        words = " and ".join(chance.sample(patterns, chance.randint(1, 3))).split()
        assert chat.say(" ".join([*(chance.choice(fillers.get(word, [word])) for word in words), "?!"])).text
    assert not chat.orders


def test_an_order_cannot_be_changed_and_cancel_it_then_offers_to_cancel_it(chat):
    chat.buy("buy the Alder Mug")
    assert not chat.say("where's my order?", "I ordered the wrong one, can I change it to blue?").products
    chat.say("cancel it", "yes")
    assert [order.status for order in chat.orders] == ["cancelled"]


def test_the_words_before_an_address_are_not_part_of_it(chat):
    chat.quote("buy the Alder Mug")
    reply = chat.say("ship it to my office instead: Bob Ray, 5 Oak Ave, Salem 97301")
    assert reply.quote.address == "Bob Ray, 5 Oak Ave, Salem 97301"


def test_a_colour_is_swapped_in_the_cart(chat):
    reply = chat.say("add the Tundra Gloves in black, medium", "swap them for the blue ones")
    assert cart(reply) == [("tundra", "M", "Blue", 1)]
