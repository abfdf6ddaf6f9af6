"""Several kinds of shop in one conversation."""

import threading

import pytest
from support.chat import EMAIL, Chat, asks, cart
from support.open_web import open_web
from support.shop import stock_the_shop
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import ADDRESS, source_of
from support.wares import Ware

from shopper import Assistant


@pytest.fixture
def web():
    with open_web() as search:
        yield search


@pytest.fixture
def merchant():
    with Merchant() as opened:
        yield opened


@pytest.fixture
def opened(web, merchant, home, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "4")
    with Assistant(home) as assistant:
        assistant.services.sources.keep(source_of(merchant))
        yield assistant


@pytest.fixture
def chat(opened):
    stock_the_shop(opened)
    return Chat(opened)


def shops(*replies):
    return {product.shop for reply in replies for product in reply.products}


def titles(reply):
    return [product.title for product in reply.products]


def test_one_search_ranks_the_offers_of_every_shop_under_the_same_limits(chat):
    reply = chat.say("cheapest gloves under $25")
    prices = [product.price.amount for product in reply.products]
    assert shops(reply) == {"shop", "fjell", "web"}
    assert prices == sorted(prices)
    assert max(prices) <= 2500


def test_a_search_with_no_conversation_covers_every_shop(chat):
    assert {product.shop for product in chat.assistant.search("gloves", 20)} == {"shop", "fjell", "web"}


def test_shops_are_asked_at_the_same_time(chat, web, merchant):
    meeting, answer = threading.Barrier(2, timeout=3), web.answer
    web.routes["/search"] = lambda request: (meeting.wait(), answer(request))[1]
    merchant.edit = lambda operation, found: (meeting.wait(), found)[1]
    assert shops(chat.say("cheapest gloves")) == {"shop", "fjell", "web"}


def test_a_slow_shop_is_named_and_waited_for_once_while_the_others_answer(chat, merchant):
    merchant.hang()
    reply = chat.say("gloves under $3")
    assert reply.text.count("I could not search **fjell**: it did not answer in time.") == 1
    assert "start at" in reply.text
    assert len(merchant.called("search_catalog")) == 1


def test_a_shop_that_was_down_is_asked_again_on_the_next_turn(chat, merchant):
    merchant.fail(503)
    assert shops(chat.say("cheapest gloves")) == {"shop", "web"}
    merchant.mend()
    assert "fjell" in shops(chat.say("cheapest gloves"))


def test_turning_a_page_asks_no_shop_again(chat, web, merchant):
    chat.say("gloves", "more")
    assert (len(web.queries), len(merchant.called("search_catalog"))) == (1, 1)


def test_the_persona_shapes_the_web_query(chat, web):
    chat.assistant.set_persona(chat.user, "ETHICAL_SHOPPER")
    chat.say("gloves")
    assert web.queries == ["gloves sustainable certified"]


def test_the_fictional_demo_gives_way_to_real_shops(opened):
    chat = Chat(opened)
    assert shops(chat.say("gloves"), chat.say("more")) == {"fjell", "web"}
    assert not chat.say("running shoes").products


@pytest.mark.parametrize("message", ["baratza encore", "buy me a baratza encore", "how much is a baratza encore"])
def test_a_name_that_no_catalog_knows_is_searched_for_and_not_taken_for_the_product_in_view(chat, web, message):
    web.site.wares.append(Ware("Baratza Encore", "149.00", brand="Baratza"))
    reply = chat.say("show me the Alder Mug", message)
    assert (titles(reply), reply.cart) == (["Baratza Encore"], [])


def test_a_page_titled_by_its_model_counts_as_what_its_description_calls_it(chat, web):
    web.site.wares += [
        Ware("Pegasus 41", "130.00", description="Road running shoes for every day."),
        Ware("Flat Laces", "5.00", description="Spare laces for running shoes."),
    ]
    assert [product.title for product in chat.say("running shoes").products if product.shop == "web"] == ["Pegasus 41"]


def test_a_product_with_no_readable_price_says_so_and_is_never_within_a_budget(opened, web):
    web.site.wares.append(Ware("Storm Lantern", None))
    chat = Chat(opened)
    listed = chat.say("lanterns")
    assert (listed.products[-1].title, listed.products[-1].price) == ("Storm Lantern", None)
    assert "price could not be read" in listed.text
    assert not chat.say("add the Storm Lantern").cart
    limited = chat.say("lanterns under $500")
    assert titles(limited) == ["Lykt Camping Lantern"]
    assert "could not read the price of **Storm Lantern**" in limited.text


def test_a_mixed_cart_hands_over_what_it_must_and_quotes_the_rest(chat, web, merchant):
    chat.say("lanterns", "add the Lykt", "add the Alder Mug", "merino liner gloves", "add it")
    asking = chat.say("checkout")
    assert web.site.link(web.site["Lykt"]) in asking.text
    quoted = chat.say(EMAIL, ADDRESS)
    assert ([line.id for line in quoted.quote.lines], asks(quoted)) == (["alder"], "confirm")
    assert "Lykt" not in quoted.text
    assert "This leaves out **Merino Liner Gloves**" in quoted.text
    ordered = chat.say("yes")
    assert ([line.id for line in ordered.order.lines], len(ordered.cart)) == (["alder"], 2)
    rest = chat.say("checkout")
    assert (rest.quote, rest.order, len(merchant.orders)) == (None, None, 0)
    assert merchant.url in rest.text
    assert len(chat.orders) == 1


def test_what_was_handed_over_leaves_the_cart_when_the_shopper_moves_on(chat):
    reply = chat.say("lanterns", "buy the Lykt", "add the Alder Mug")
    assert cart(reply) == [("alder", 1)]
    assert "Lykt Camping Lantern" in reply.text


def test_a_shop_that_is_down_at_checkout_keeps_its_lines_and_its_link(chat, web):
    chat.say("lanterns", "add the Lykt")
    web.site.fail(503)
    reply = chat.say("checkout")
    assert "I could not recheck" in reply.text and web.site.link(web.site["Lykt"]) in reply.text
    assert len(reply.cart) == 1
