"""Watches: set in the chat, checked by `shopper watch`, and told on the next visit."""

import json

import pytest
from support.chat import ids
from support.command import run_shopper
from support.stores import ShopifyStore

NEWS = "You asked to hear"


@pytest.fixture
def store(assistant):
    with ShopifyStore() as opened:
        assistant.add_shop(opened.address, "nordic")
        yield opened


def held(chat):
    return [(w.product.id, str(w.price), w.or_equal) for w in chat.assistant.services.watches.of(chat.user)]


def test_a_drop_is_found_by_the_command_and_told_once_on_any_thread(chat, store, capsys):
    chat.say("show me the Varde Leather Gloves", "tell me if it drops below $80")
    store["Varde"].price = "80.00"
    assert (run_shopper("watch"), capsys.readouterr().out) == (0, "")
    assert NEWS not in chat.say("mugs").text

    store["Varde"].price = "79.00"
    assert run_shopper("watch") == 0
    assert "$79.00" in capsys.readouterr().out
    visit = chat.on("next week")
    reply = visit.say("mugs")
    assert NEWS in reply.text
    assert "$79.00" in reply.text
    assert ids(visit.click("Show Varde Leather Gloves")) == ["varde-leather-gloves"]
    assert NEWS not in visit.say("mugs").text
    assert held(chat) == []


def test_a_price_that_rose_again_is_no_news(chat, store):
    chat.say("tell me if the Varde Leather Gloves drop below $80")
    for store["Varde"].price in ("70.00", "95.00"):
        run_shopper("watch")
    assert NEWS not in chat.say("mugs").text
    assert len(held(chat)) == 1


def test_a_size_is_watched_until_it_is_back(chat, store):
    chat.say("show me the Fjell Ski Gloves", "let me know when XL is back in stock")
    run_shopper("watch")
    assert NEWS not in chat.say("mugs").text
    store["Fjell"].size("XL").in_stock = True
    run_shopper("watch")
    assert "(XL) is back in stock" in chat.say("mugs").text


def test_a_shop_that_is_down_fails_the_command_and_loses_no_watch(chat, store, capsys):
    chat.say("tell me if the Varde Leather Gloves drop below $80", "tell me if the Alder Mug drops below $5")
    store.fail(503)
    assert run_shopper("watch", "--json") == 1
    assert [json.loads(line)["problem"] for line in capsys.readouterr().out.splitlines()] == [
        "its server failed (503)",
        "",
    ]
    assert len(held(chat)) == 2


@pytest.mark.parametrize(
    ("message", "price", "or_equal"),
    [
        ("if it goes under ten dollars, ping me", "$10.00", False),
        ("notify me when it hits 9.50", "$9.50", True),
        ("set a price alert at $8", "$8.00", True),
        ("let me know when it gets cheaper", "$14.00", False),
        ("keep an eye on the price for me", "$14.00", False),
    ],
)
def test_a_watch_is_asked_for_in_many_ways(chat, message, price, or_equal):
    chat.say("show me the Birch Mug", message)
    assert held(chat) == [("birch", price, or_equal)]


@pytest.mark.parametrize(
    "message",
    [
        "tell me if it is under $10",
        "tell me if it's in stock",
        "tell me if it would survive a drop",
        "I want a watch under $10",
        "something for watching birds under $10",
        "tell me if it drops below $20",  # it is there already
        "tell me if it drops below €10",
    ],
)
def test_these_set_no_watch(chat, message):
    chat.say("show me the Birch Mug", message)
    assert held(chat) == []


def test_watches_are_listed_ended_and_erased_for_their_shopper_alone(chat):
    other = type(chat)(chat.assistant, "bo")
    for one in (chat, other):
        one.say("tell me if the Birch Mug drops below $5", "tell me if the Alder Mug drops below $6")
    assert "$6.00" in chat.say("what are you watching for me?").text
    chat.say("stop watching the Alder Mug")
    assert held(chat) == [("birch", "$5.00", False)]
    chat.say("forget everything", "yes")
    assert (held(chat), len(held(other))) == ([], 2)
