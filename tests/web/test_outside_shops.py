"""Outside shops on the web page, which is the only place where a UCP order can be completed."""

import pytest
from playwright.sync_api import expect
from support.chat import EMAIL
from support.open_web import open_web
from support.shop import stock_the_shop
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import ADDRESS

from shopper import Assistant


@pytest.fixture
def merchant():
    with Merchant() as opened:
        yield opened


@pytest.fixture
def assistant(home, merchant, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "30")
    with open_web(), Assistant(home) as opened:
        stock_the_shop(opened)
        opened.add_shop(merchant.url, "fjell")
        yield opened


def on_page(visitor, url, **message):
    response = visitor.call("POST", "/api/threads/web/messages", message, Origin=url)
    return response.raise_for_status().json()["reply"]


def quoted(visitor, url):
    texts = [EMAIL, f"ship it to {ADDRESS}", "merino liner gloves", "buy it"]
    reply = [on_page(visitor, url, text=text) for text in texts][-1]
    assert reply["quote"]["shop"] == "fjell"
    return reply


def test_offers_of_a_catalog_a_ucp_merchant_and_the_web_are_compared_and_one_is_ordered(url, open_tab, merchant):
    tab = open_tab(url).ready()
    tab.say("cheapest gloves under $25")
    tab.click("Compare these")
    for seller in ("shop", "fjell", "127.0.0.1"):
        expect(tab.latest.get_by_role("row", name="Shop").get_by_text(seller, exact=True).first).to_be_visible()
    assert tab.accessibility_findings() == []

    tab.say("add the Merino Liner Gloves")
    tab.click("Checkout")
    tab.say(EMAIL, ADDRESS)
    expect(tab.latest.locator(".charge").first).to_be_visible()
    total = tab.latest.locator(".total strong").inner_text()
    assert not merchant.orders
    tab.click("Place order")

    expect(tab.latest).to_contain_text("is placed with fjell")
    expect(tab.latest.locator(".total strong")).to_have_text(total)
    assert len(merchant.orders) == 1
    expect(tab.open("Orders").get_by_role("button", name="Cancel this order")).to_have_count(0)
    assert tab.accessibility_findings() == []


def test_a_typed_yes_completes_no_ucp_checkout(ana, url, merchant):
    quoted(ana, url)
    for words in ("yes", "Place order"):
        reply = on_page(ana, url, text=words)
        assert (reply["order"], "only from the “Place order” button" in reply["text"]) == (None, True)
    assert not merchant.orders
    assert on_page(ana, url, button="Place order")["order"]["status"] == "placed"


def test_a_program_that_presses_the_button_gets_the_shops_link(ana, url, merchant, assistant):
    for press in (lambda: ana.turn(button="Place order")["reply"]["text"], lambda: _from_python(assistant)):
        quoted(ana, url)
        assert f"]({merchant.url}" in press()
    assert (len(merchant.orders), ana.orders) == (0, [])


def _from_python(assistant):
    return assistant.click("Place order", user="ana", thread="web").text


def test_a_new_price_brings_a_new_quote(ana, url, merchant):
    first = quoted(ana, url)["quote"]
    merchant.set_price("liner-gloves", 2600)
    reply = on_page(ana, url, button="Place order")
    assert (reply["order"], reply["quote"]["total"] != first["total"]) == (None, True)
    assert (len(merchant.orders), ana.orders) == (0, [])


@pytest.mark.parametrize("went_through", [True, False])
def test_a_lost_answer_leaves_the_order_unknown_until_it_is_looked_up(ana, url, merchant, went_through):
    quoted(ana, url)
    merchant.fail(504, on="complete_checkout", after=went_through)
    reply = on_page(ana, url, button="Place order")
    assert (reply["order"]["status"], reply["cart"]) == ("unknown", [])
    assert "is placed" not in reply["text"]
    merchant.mend()
    ana.say("my orders", "my orders")
    [order] = ana.orders
    assert len(merchant.orders) == (order["status"] == "placed")
    assert order["status"] == "placed" or (order["status"], went_through) == ("failed", False)


def test_only_the_shop_can_cancel_its_order(ana, url):
    quoted(ana, url)
    on_page(ana, url, button="Place order")
    assert "Only **fjell** can cancel" in ana.say("cancel my order")["reply"]["text"]
    ana.say("yes")
    assert [order["status"] for order in ana.orders] == ["placed"]
