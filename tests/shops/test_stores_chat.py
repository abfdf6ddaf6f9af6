"""What the shopper sees of a copied store: the hand-over at checkout, and each way in which the store fails."""

import re

import pytest
from support.chat import Chat, cart
from support.mirrors import NAME
from support.stores import STORES, ShopifyStore, WooStore

from shopper import Assistant

FAULTS = {
    "401": (lambda store: store.fail(401), "refused access (401)"),
    "429": (lambda store: store.fail(429, headers={"Retry-After": "60"}), "too many requests"),
    "500": (lambda store: store.fail(500), "server failed (500)"),
    "renamed": (lambda store: store.rename("price", "betrag_neu"), "price"),
}

with_a_cart = pytest.mark.parametrize("store", [ShopifyStore, WooStore], indirect=True)


@pytest.fixture(params=STORES)
def store(request):
    with request.param() as opened:
        opened.page_size = 2
        yield opened


@pytest.fixture
def chat(store):
    with Assistant() as assistant:
        assistant.add_shop(store.address, NAME)
        yield Chat(assistant)


def links(reply):
    return re.findall(r"\]\((http[^)]+)\)", reply.text)


def test_every_page_is_searched_even_while_the_store_is_down(store, chat):
    store.fail(503)
    assert len(chat.say("gloves").products) == 3
    assert [product.title for product in chat.say("lanterns").products] == ["Lykt Camping Lantern"]
    assert chat.say("snowboards").products == []


@with_a_cart
def test_checkout_opens_the_stores_cart_with_the_right_variants_and_orders_nothing(store, chat):
    reply = chat.say("gloves", "add 2 of the Fjell in L", "add the Varde", "checkout")
    assert store.cart(*links(reply)) == [("Fjell Ski Gloves", "L", 2), ("Varde Leather Gloves", "", 1)]
    assert "I have not ordered anything" in reply.text
    assert (reply.quote, reply.question, chat.say("yes").order, chat.orders) == (None, None, None, [])


def test_checkout_tells_of_a_new_price_and_of_what_sold_out(store, chat):
    chat.say("gloves", "add the Fjell in M", "add the Varde")
    store["Fjell"].size("M").in_stock, store["Varde"].price = False, "95.00"
    reply = chat.say("checkout")
    assert "no longer available" in reply.text and "from $89.00 to $95.00" in reply.text
    assert (cart(reply), len(links(reply))) == ([(store.id_of("Varde"), 1)], 1)


def test_a_product_that_was_withdrawn_leaves_the_cart_and_the_results(store, chat):
    chat.say("gloves", "add the Varde")
    store.withdraw("Varde")
    reply = chat.say("checkout")
    assert ("no longer available" in reply.text, reply.cart, links(reply)) == (True, [], [])
    assert len(chat.say("gloves").products) == 2


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_at_checkout_is_named_and_withholds_no_link(store, chat, fault):
    inject, cause = FAULTS[fault]
    before = chat.say("gloves", "add the Varde").cart
    inject(store)
    reply = chat.say("checkout")
    assert "I could not recheck price and stock" in reply.text and cause in reply.text.replace("\\", "")
    assert [line.replace(handed_over=False) for line in reply.cart] == before
    store.recover()
    again = chat.say("checkout")
    assert (links(again), len(links(reply)), "recheck" in again.text) == (links(reply), 1, False)


def test_a_silent_store_is_named_at_checkout(store, chat, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "0.3")
    chat.say("gloves", "add the Varde")
    store.hang()
    with Assistant() as hasty:
        reply = Chat(hasty).say("checkout")
    assert ("did not answer in time" in reply.text, len(reply.cart), len(links(reply))) == (True, 1, 1)


@pytest.mark.parametrize("store", [ShopifyStore], indirect=True)
def test_a_store_that_limits_bots_still_gets_its_cart_filled(store, chat):
    store.limit_bots()
    reply = chat.say("gloves", "add 2 of the Fjell in L", "add the Varde", "checkout")
    assert store.cart(*links(reply)) == [("Fjell Ski Gloves", "L", 2), ("Varde Leather Gloves", "", 1)]
    assert "could not recheck price and stock: it has had too many requests" in reply.text


@pytest.mark.parametrize("store", [ShopifyStore], indirect=True)
def test_what_was_read_before_the_rate_limit_still_counts(store, chat):
    chat.say("gloves", "add the Tundra", "add the Varde")
    store.withdraw("Tundra")
    store.fail(429, store.id_of("Varde"))
    reply = chat.say("checkout")
    assert ("no longer available" in reply.text, store.cart(*links(reply))) == (True, [("Varde Leather Gloves", "", 1)])
