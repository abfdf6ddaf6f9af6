"""Requests that name no thing, such as "anything under $30"."""

import pytest
from support.chat import Chat, asks
from support.open_web import open_web
from support.scripted_model import ScriptedModel, call
from support.shop import stock_the_shop
from support.stores import ShopifyStore, WooStore
from support.ucp_merchant import ShopifyMerchant

from shopper import Assistant

CHEAPEST = {ShopifyMerchant: "Camp Mug", ShopifyStore: "Tundra Fleece Gloves", WooStore: "Tundra Fleece Gloves"}


@pytest.fixture(params=CHEAPEST)
def shop(request):
    with request.param() as opened:
        yield opened


@pytest.fixture
def merchant():
    with ShopifyMerchant() as opened:
        yield opened


def titles(reply):
    return [product.title for product in reply.products]


def test_a_limit_or_an_order_alone_is_enough(shop):
    with Assistant() as assistant:
        assistant.add_shop(shop.url, "fjell")
        under, cheapest = Chat(assistant).say("Anything under $30"), Chat(assistant).on("next").say("what's cheapest")
    assert CHEAPEST[type(shop)] in titles(under) and all(product.price.major <= 30 for product in under.products)
    assert titles(cheapest)[0] == CHEAPEST[type(shop)]


def test_a_model_may_search_by_a_limit_alone(shop):
    model, title = ScriptedModel(), CHEAPEST[type(shop)]
    model.will(call("search", max_price=30), f"How about [@{title.split()[0]}]?")
    with Assistant(model=model) as assistant:
        assistant.add_shop(shop.url, "fjell")
        assert titles(Chat(assistant).say("Anything under $30")) == [title]


@pytest.mark.parametrize("script", [None, [call("offer_departments")]])
def test_a_live_shop_shows_a_sample_of_what_it_has(merchant, script):
    with Assistant(model=script and ScriptedModel(answers=script)) as assistant:
        assistant.add_shop(merchant.url, "fjell")
        reply = Chat(assistant).say("show me what you have")
    assert ([product.shop for product in reply.products], asks(reply)) == (["fjell"] * 3, "clarify")


def test_the_budget_goes_to_a_shop_with_more_than_is_read(merchant):
    merchant.clear()
    for number in range(120):
        merchant.add(f"sock-{number}", f"Sock {number}", 5000 if number < 119 else 500)
    with Assistant() as assistant:
        assistant.add_shop(merchant.url, "fjell")
        assert titles(Chat(assistant).say("anything under $10")) == ["Sock 119"]
    assert {"price": {"max": 1000}} in [call.body["filters"] for call in merchant.calls]


def test_the_web_needs_words_so_they_are_asked_for_and_the_budget_holds():
    with open_web() as web, Assistant() as assistant:
        chat = Chat(assistant)
        asking = chat.say("Anything under $30")
        assert (asks(asking), "found nothing" in asking.text, web.queries) == ("clarify", False, [])
        assert titles(chat.say("gloves")) == ["Tundra Fleece Gloves"]


def test_a_list_says_which_shops_it_leaves_out():
    with open_web(), Assistant() as assistant:
        stock_the_shop(assistant)
        reply = Chat(assistant).say("Anything under $30")
    assert reply.products and "To search the web, I need to know what kind of thing you want." in reply.text
