"""A Shopify store over UCP, as it is recorded to answer."""

import re

import pytest
from support.chat import EMAIL, Chat
from support.ucp_merchant import ShopifyMerchant
from support.ucp_merchant.shopify import EXTENSION
from support.ucp_merchant.using import ADDRESS, ON_PAGE, line, shop_at

from shopper import ShopError


@pytest.fixture
def merchant():
    with ShopifyMerchant() as opened:
        yield opened


@pytest.fixture
def chat(assistant, merchant):
    assistant.add_shop(merchant.url, "fjell")
    return Chat(assistant)


def links(reply):
    return re.findall(r"\]\((http[^)]+)\)", reply.text)


def test_a_search_leads_to_the_stores_checkout_with_its_total(chat, merchant):
    reply = chat.say(EMAIL, f"ship it to {ADDRESS}", "trail gloves", "buy the Trail Gloves in L")
    assert (links(reply), reply.quote) == ([f"{merchant.url}/checkout/1"], None)
    assert "$54.50" in reply.text and EXTENSION in reply.text


@pytest.mark.parametrize("buyer", [ON_PAGE, ON_PAGE.replace(email=None, address=None)])
def test_even_a_ready_checkout_is_handed_over_and_nothing_is_asked(merchant, buyer):
    merchant.messages.clear()
    shop = shop_at(merchant)
    handoff = shop.quote([line(shop, "camp-mug")], buyer)
    assert (handoff.links[0].url, handoff.warnings) == (f"{merchant.url}/checkout/1", [])


@pytest.mark.parametrize(
    ("failing", "missed"),
    [([None], "recheck price and stock"), (["create_checkout", "create_cart"], "open the shop's checkout")],
)
def test_a_rate_limit_leaves_the_cart_link_that_needs_no_request(chat, merchant, failing, missed):
    chat.say("trail gloves", "add 2 of the Trail Gloves in M")
    for operation in failing:
        merchant.fail(429, on=operation)
    reply = chat.say("checkout")
    assert merchant.cart(*links(reply)) == [("Trail Gloves", "M", 2)]
    assert f"could not {missed}: it has had too many requests" in reply.text


def test_goods_that_the_store_declines_get_no_link(merchant):
    shop = shop_at(merchant)
    lines = [line(shop, "camp-mug")]
    merchant.remove("camp-mug")
    with pytest.raises(ShopError, match="There is no merchandise"):
        shop.quote(lines, ON_PAGE)
