"""A website as a shop of the conversation: from a request to the shop's own order, through the yes."""

import pytest
from support.chat import ADDRESS, EMAIL, Chat, asks
from support.little_shop import LittleShop
from support.loopback import Answer, Loopback

from shopper import Assistant, ShopperError
from shopper.tools.browser.folders import folder_of

pytestmark = pytest.mark.slow

WHOLE_ADDRESS = "Ana Lind, 12 Elm Street, Portland, OR 97201"


@pytest.fixture
def chat(home, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "90")  # a busy machine must not make an outage
    with Assistant(home) as assistant:
        yield Chat(assistant)


@pytest.fixture
def shop(request, chat):
    with LittleShop(*getattr(request, "param", ())) as opened:
        assert chat.assistant.add_shop(opened.url, "little").kind == "site"
        yield opened


def with_habit(*habits):
    return pytest.mark.parametrize("shop", [[habit] for habit in habits], indirect=True, ids=habits)


def test_the_chat_goes_from_a_request_to_a_guest_order_on_oscar(chat, oscar):
    chat.assistant.add_shop(oscar.url, "oscar")
    assert {product.title for product in chat.say("I need a t-shirt").products} == {"Harbor T-Shirt", "Meadow T-Shirt"}
    assert asks(chat.say("buy 2 of the Harbor T-Shirt in blue, size M")) == "email"
    reply = chat.say(EMAIL, WHOLE_ADDRESS)
    assert str(reply.quote.total) == "$48.00" and not oscar.ordered
    assert ("Harbor T-Shirt", "M Blue", 2) in oscar.baskets
    reply = chat.say("yes")
    [(number, email, total)] = oscar.rows("select number, guest_email, total_incl_tax from order_order")
    assert (reply.order.status, oscar.ordered, email, total) == ("placed", [("Harbor T-Shirt", "M Blue", 2)], EMAIL, 48)
    assert number in reply.text
    address = oscar.rows("select first_name, last_name, line1, line4, postcode, country_id from order_shippingaddress")
    assert address[-1] == ("Ana", "Lind", "12 Elm Street", "Portland", "97201", "US")
    chat.say("yes")
    assert len(oscar.ordered) == len(chat.orders) == 1


def test_a_country_that_is_not_implied_is_never_guessed_and_each_variant_has_its_own_price(chat, oscar):
    chat.assistant.add_shop(oscar.url, "oscar")
    reply = chat.say("buy the Summit Hoodie in large", EMAIL, "Max Roth, Hauptstraße 5, 10115 Berlin")
    assert (reply.quote, str(reply.cart[0].price)) == (None, "$62.00")
    assert "asks for “Country”" in reply.text and not oscar.ordered


def test_the_quote_is_the_pages_own_total_and_the_order_leaves_a_report(chat, shop, home):
    reply = chat.quote("buy the Harbor Sweater in navy, size S")
    assert (str(reply.quote.total), [str(one.amount) for one in reply.quote.charges]) == ("$64.00", ["$4.00"])
    assert "L1001" in chat.say("yes").text
    assert [(order["lines"], order["city"]) for order in shop.orders] == [({("harbor", "S", "Navy"): 1}, "Portland")]
    assert len([*folder_of(home, chat.user).glob("reports/*/report.html")]) == 3
    chat.say("forget everything", "yes")
    assert not folder_of(home, chat.user).exists()


def test_a_price_that_changes_before_the_yes_brings_a_new_quote(chat, shop):
    chat.quote("buy the Alder Mug")
    shop.wares["alder"].price = "15.00"
    reply = chat.say("yes")
    assert (reply.order, str(reply.quote.total), shop.orders) == (None, "$19.00", [])


@with_habit("login", "card")
def test_a_checkout_that_wants_a_password_or_a_card_is_handed_over_with_no_details_asked(chat, shop):
    reply = chat.say("buy the Alder Mug")
    assert (reply.quote, reply.question, shop.orders) == (None, None, [])
    assert f"{shop.url}/item/alder" in reply.text and "not ordered" in reply.text


def test_a_last_button_that_does_not_say_what_it_does_is_left_to_the_shopper(chat, shop):
    shop.button = "Continue"
    reply = chat.say("buy the Alder Mug", EMAIL, ADDRESS)
    assert (reply.quote, shop.orders) == (None, []) and "which of its buttons" in reply.text


@with_habit("mute")
def test_an_order_that_the_page_does_not_confirm_is_unknown_and_not_sent_again(chat, shop):
    assert chat.buy("buy the Alder Mug").status == "unknown"
    assert "not confirmed" in chat.say("yes", "my orders").text and len(shop.orders) == 1


@with_habit("priceless")
def test_where_a_list_shows_no_prices_the_products_are_opened(chat, shop):
    assert {product.title for product in chat.say("mugs under $15").products} == {"Alder Mug", "Birch Mug"}


@with_habit("dead")
def test_a_dead_button_is_no_quote(chat, shop):
    reply = chat.say("buy the Alder Mug")
    assert reply.quote is None and "added nothing" in reply.text


def test_a_page_that_is_no_shop_is_not_added(chat):
    with Loopback() as site, pytest.raises(ShopperError, match="Website: its page shows no products"):
        site.routes["/"] = Answer("<title>Diary</title><p>It rained.</p>")
        chat.assistant.add_shop(site.url)


def test_without_chromium_the_owner_is_told_what_a_website_needs(home, monkeypatch):
    monkeypatch.setenv("SHOPPER_CHROMIUM", "no-such-program")
    with LittleShop() as shop, Assistant(home) as assistant, pytest.raises(ShopperError, match="SHOPPER_CHROMIUM"):
        assistant.add_shop(shop.url)
