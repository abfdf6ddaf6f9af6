"""What a shopper sees of a UCP shop."""

import pytest
from support.chat import EMAIL, Chat
from support.shop import stock_the_shop
from support.ucp_merchant.using import ADDRESS

from shopper import Assistant
from shopper.tools.request_origin import ON_PAGE

COMPLETE = "complete_checkout"


@pytest.fixture
def chat(assistant, merchant):
    assistant.add_shop(merchant.url, "fjell")
    return Chat(assistant)


@pytest.fixture
def on_page():
    token = ON_PAGE.set(True)
    yield
    ON_PAGE.reset(token)


def titles(reply, shop="fjell"):
    return {product.title for product in reply.products if product.shop == shop}


def quote(chat):
    return chat.quote(EMAIL, f"ship it to {ADDRESS}", "buy the Summit Gloves")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda shop: shop.fail(401), "it refused access (401)"),
        (lambda shop: shop.fail(429), "it has had too many requests (429)"),
        (lambda shop: shop.fail(500), "its server failed (500)"),
        (lambda shop: shop.fail(503), "its server failed (503)"),
        (lambda shop: shop.rename("products", "items"), "its answer could not be read: products is missing"),
    ],
    ids=["401", "429", "500", "503", "renamed"],
)
def test_a_failing_shop_is_named_and_the_catalog_still_answers(chat, merchant, fault, cause):
    fault(merchant)
    reply = chat.say("mugs")
    assert f"I could not search **fjell**: {cause}." in reply.text
    assert titles(reply, "shop") and not titles(reply)
    merchant.mend()
    assert titles(chat.say("mugs", "more")) == {"Camp Mug"}


def test_a_shop_that_does_not_answer_is_named_and_the_catalog_still_answers(home, merchant, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "0.3")
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        assistant.add_shop(merchant.url, "fjell")
        merchant.hang()
        reply = Chat(assistant).say("mugs")
    assert "I could not search **fjell**: it did not answer in time." in reply.text
    assert titles(reply, "shop")


def test_a_shop_with_no_match_is_no_outage(chat, merchant):
    reply = chat.say("kayaks")
    assert (reply.products, "fjell" in reply.text, bool(merchant.called("search_catalog"))) == ([], False, True)


def test_a_product_on_the_last_page_is_found(chat, merchant):
    merchant.page_size = 1
    assert titles(chat.say("gloves over $90")) == {"Summit Gloves"}


def test_a_size_that_the_shop_does_not_feature_is_found_and_bought(chat, merchant):
    merchant.variants_sent = "featured"
    assert "Trail Gloves" in titles(chat.say("trail gloves in size L"))
    chat.say("buy the Trail Gloves in size L")
    assert merchant.calls[-1].body["line_items"][0]["item"]["id"].endswith("trail-gloves/L")


def test_in_a_terminal_buying_ends_in_the_shops_totals_and_link(chat, merchant):
    merchant.discount = 900
    merchant.warn("Final sale.")
    reply = chat.say(EMAIL, f"ship it to {ADDRESS}", "buy the Summit Gloves")
    for shown in ("-$9.00", "**$104.00**", "Final sale.", f"({merchant.url}/checkout/", "I have not ordered anything"):
        assert shown in reply.text
    assert (reply.quote, chat.say("yes").order, merchant.orders) == (None, None, [])


@pytest.mark.parametrize("status", [429, 503])
def test_a_failing_checkout_keeps_the_cart(chat, merchant, status):
    merchant.fail(status, on="create_checkout")
    merchant.fail(status, on="create_cart")
    reply = chat.say("buy the Summit Gloves")
    assert "I could not check out at **fjell**" in reply.text and f"({status})" in reply.text
    assert [line.id for line in reply.cart] == ["summit-gloves"]


def test_only_the_button_orders(chat, merchant, on_page):
    quote(chat)
    assert (chat.say("yes").order, merchant.orders) == (None, [])
    order = chat.click("Place order").order
    assert (order.status, order.total.amount, len(merchant.orders)) == ("placed", 11390, 1)
    merchant.ship(*merchant.orders)
    assert "shipped (Postal ZX81)" in chat.say("my orders").text


def test_a_new_total_is_shown_before_anything_is_ordered(chat, merchant, on_page):
    quote(chat)
    merchant.shipping["Standard"] = 700
    reply = chat.click("Place order")
    assert "The shop's total is now $115.90. Nothing was ordered." in reply.text
    assert (reply.quote.total.amount, merchant.orders) == (11590, [])


def test_an_escalation_gives_the_reason_and_the_link(chat, merchant, on_page):
    quote(chat)
    merchant.on_complete = merchant.escalate
    reply = chat.click("Place order")
    assert "confirm your age" in reply.text and f"({merchant.url}/checkout/" in reply.text
    assert chat.orders == merchant.orders == []


def test_a_rate_limit_on_ordering_orders_nothing_and_says_so(chat, merchant, on_page):
    quote(chat)
    merchant.fail(429, on=COMPLETE)
    assert "too many requests (429). Nothing was ordered." in chat.click("Place order").text
    assert chat.orders == merchant.orders == []


@pytest.mark.parametrize("after", [False, True])
def test_a_lost_order_is_unconfirmed_until_the_shop_is_asked(chat, merchant, on_page, after):
    quote(chat)
    merchant.fail(504, on=COMPLETE, after=after)
    assert "has not confirmed it" in chat.click("Place order").text
    merchant.fail(503)
    assert "not confirmed yet" in chat.say("my orders").text
    merchant.mend()
    assert "placed at fjell" in chat.say("my orders").text
    assert ([order.status for order in chat.orders], len(merchant.orders)) == (["placed"], 1)
