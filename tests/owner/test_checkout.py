"""Charges, payment and links out, as a shopper meets them."""

import pytest
from support.chat import EMAIL, Chat, asks, cart
from support.owning import IN_ILLINOIS, TERMS, configure

from shopper import Assistant

pytestmark = pytest.mark.only("sqlite")


@pytest.fixture
def quoted(harbor, chat):
    assert chat.say(EMAIL, f"ship it to {IN_ILLINOIS}", "buy the Alder Mug").quote.total.amount == 1775
    return chat


def test_with_no_shipping_set_up_the_quote_says_so(chat):
    reply = chat.quote("buy the Alder Mug")
    assert (reply.quote.total.amount, reply.quote.charges) == (1200, []) and "Shipping is not included" in reply.text


@pytest.mark.parametrize(
    "message",
    [
        *["WELCOME10", "use code welcome10", "I have a coupon, welcome10", "promo: WELCOME10 pls", "welcome 10"],
        *["yes, use WELCOME10", "oops can u add WELCOME10 as well", "i have WELCOME10 from ur newsletter"],
        "before i forget my voucher is WELCOME10",
    ],
)
def test_a_code_brings_a_new_quote_and_orders_nothing(quoted, message):
    reply = quoted.say(message)
    assert (reply.quote.total.amount, quoted.orders) == (1648, [])
    order = quoted.say("yes").order
    assert (order.total.amount, order.discount_code) == (1648, "WELCOME10")
    assert quoted.quote("buy the Alder Mug").quote.total.amount == 1775


@pytest.mark.parametrize("message", ["use code FOO", "is WELCOME10 still valid?", "don't use WELCOME10"])
def test_other_talk_of_codes_changes_no_total_and_gives_none_away(quoted, message):
    assert "SUMMER" not in quoted.say(message).text
    assert quoted.say("checkout").quote.total.amount == 1775


def test_a_code_can_be_asked_for_taken_off_and_undone(quoted):
    assert "What is the code?" in quoted.say("I've got a discount code").text
    assert quoted.say("welcome10").quote.total.amount == 1648
    assert quoted.say("remove the coupon").quote.total.amount == 1775
    assert quoted.say("undo").quote.total.amount == 1648


def test_a_code_that_works_is_not_given_up_for_one_that_does_not(quoted):
    assert quoted.say("WELCOME10", "try SUMMER").quote.discount_code == "WELCOME10"
    assert "WELCOME10 is on your order, and takes $1.20 off" in quoted.say("did my code work").text


def test_a_code_is_no_postcode(assistant, chat):
    configure(assistant, discounts=[{"code": "HELLO10", "percent": 10}])
    before = chat.say("buy the Alder Mug", EMAIL, "Bo Ekman, 12 Mill Road, Leeds LS1 4AB").quote
    after = chat.say("got a code hello10").quote
    assert (after.address, after.total.amount) == (before.address, 1080)


def test_a_question_or_a_refusal_that_names_a_method_does_not_choose_it(quoted):
    assert quoted.say("whats the difference between standard and next day", "checkout").quote.shipping == "Standard"
    assert quoted.say("dont want next day after all").question.choices[0] == "Standard ($5.00)"


def test_a_code_with_a_minimum_counts_only_while_the_cart_reaches_it(quoted):
    assert "needs goods of $30.00" in quoted.say("code SUMMER").text
    assert quoted.say("make it 3").quote.charge("discount").amount.amount == -500
    reply = quoted.say("make it 2")
    assert not reply.quote.charge("discount") and "not on this order" in reply.text


def test_a_code_that_is_also_a_word_is_searched_for_outside_the_checkout(harbor, chat):
    assert "code" not in chat.say("summer").text and "code" not in chat.say("discount gloves").text
    assert "code" not in chat.say("what do you have for summer?").text


@pytest.mark.parametrize("messages", [["next day please"], ["switch to nextday delivery"], ["faster shipping", "2"]])
def test_another_shipping_method_is_chosen_in_words(quoted, messages):
    quote = quoted.say(*messages).quote
    assert (quote.shipping, quote.total.amount) == ("Next day", 2775)


@pytest.mark.parametrize("message", ["too pricey, cheapest shipping pls", "can u ship it fastr", "overnight it"])
def test_a_method_that_is_only_described_is_asked_about(quoted, message):
    assert quoted.say(message).question.choices == ["Standard ($5.00)", "Next day ($15.00)"]


def test_a_shipping_request_is_nobodys_name_and_keeps_the_address_so_far(harbor, chat):
    chat.say("buy the Alder Mug", EMAIL, "22 Oak Ave, Austin TX 78701")
    assert "Whose name" in chat.say("next day please").text
    assert "Whose name" in chat.say("actually overnight it", "1").text
    quote = chat.say("Bo Ekman").quote
    assert (quote.name, quote.shipping, "22 Oak Ave" in quote.address) == ("Bo Ekman", "Standard", True)


def test_another_shipping_method_is_a_button_on_the_quote(quoted):
    quoted.click("Ship by Next day ($15.00)")
    assert quoted.say("yes").order.total.amount == 2775


def test_a_country_that_decides_the_total_is_asked_for_and_never_guessed(harbor, chat):
    reply = chat.say("buy the Alder Mug", EMAIL, "Bo Ek, Hauptstrasse 5, 10115 Berlin")
    assert (asks(reply), reply.question.choices) == ("address", ["United States", "Canada"])
    reply = chat.say("it's in Germany")
    assert not reply.quote and "does not ship to Germany" in reply.text and "help@harbor.example" in reply.text
    assert not chat.say("yes").order
    assert chat.say(f"ship it to {IN_ILLINOIS}", "checkout").quote.total.amount == 1775


def test_terms_that_change_under_a_quote_need_a_new_yes(quoted):
    configure(quoted.assistant, **TERMS | {"shipping": [{"price": 9}]})
    reply = quoted.say("yes")
    assert (reply.order, reply.quote.total.amount) == (None, 2175)


def test_new_words_on_payment_need_a_new_yes(quoted):
    configure(quoted.assistant, **TERMS | {"payment": "Pay in advance."})
    reply = quoted.say("yes")
    assert (reply.order, reply.quote.payment) == (None, "Pay in advance.")


def test_a_new_address_names_a_shipping_method_that_changes(quoted):
    quoted.say("next day please", "yes")
    assert "method becomes Standard" in quoted.say("send it to Bo Ek, 5 King Street, Toronto M5H 1A1 instead").text


def test_a_new_address_is_charged_anew_and_keeps_its_discount(quoted):
    quoted.say("WELCOME10", "yes")
    configure(quoted.assistant, **TERMS | {"discounts": [], "payment_link": "https://pay.example/{total}"})
    assert "from $16.48 to $15.80" in quoted.say("send it to Bo Ek, 5 Oak Road, Portland 97201 instead").text
    order = quoted.say("yes").order
    assert (order.total.amount, order.name, order.links[0].url) == (1580, "Bo Ek", "https://pay.example/15.80")


def test_a_paid_order_is_not_moved_where_it_would_cost_something_else(quoted):
    quoted.assistant.mark_order_paid(quoted.say("yes").order.id)
    assert "keeps its address" in quoted.say("send it to Bo Ek, 5 Oak Road, Portland 97201 instead").text
    assert quoted.orders[0].address == IN_ILLINOIS


def test_the_buyer_is_told_how_to_pay_until_it_is_paid(assistant, chat):
    configure(assistant, payment="Pay *by* transfer.", payment_link="https://pay.example/?o={order}&to={email}")
    order = chat.buy("buy the Alder Mug")
    told = chat.say("where is my order?").text
    assert r"Pay \*by\* transfer." in told and f"(https://pay.example/?o={order.id}&to=ana%40example.com)" in told
    assistant.mark_order_paid(order.id)
    assert "pay.example" not in chat.say("where is my order?").text


def test_a_buyer_who_may_have_paid_is_not_told_that_nothing_was_charged(quoted):
    assert "If you have paid already" in quoted.say("yes", "cancel my order", "yes").text


def test_a_shop_with_its_own_checkout_gets_the_buyer_and_we_take_no_order(assistant, chat):
    configure(assistant, checkout_link="https://harbor.example/products/{id}?n={quantity}")
    reply = chat.say("add 2 Alder Mugs", "checkout")
    assert "(https://harbor.example/products/alder?n=2)" in reply.text and not (reply.quote or reply.question)
    assert not chat.say("yes").order and assistant.shop_orders() == []


def test_a_product_that_another_site_sells_only_links_out(assistant, chat, tmp_path):
    file = tmp_path / "woo.csv"
    file.write_text(
        "ID,Type,SKU,Name,Published,In stock?,Regular price,External URL,Parent\n"
        "1,external,P,Felt Pennant,1,1,11,https://pennants.example/felt,\n"
    )
    assistant.import_catalog(file, "woo", "USD")
    reply = chat.say("buy the Felt Pennant")
    assert cart(reply) == [] and "(https://pennants.example/felt)" in reply.text and not reply.question


def test_a_configured_shop_has_an_order_of_its_own(harbor, chat, tmp_path):
    (tmp_path / "tea.csv").write_text("id,title,price\nsencha,Sencha Tea,7\n")
    harbor.import_catalog(tmp_path / "tea.csv", "tea", "USD")
    first, second = chat.buy("add the Alder Mug", "add the Sencha Tea", "checkout"), chat.buy("checkout")
    assert (first.total.amount, second.total.amount) == (1700, 700)
    assert (harbor.shop_orders("shop"), harbor.shop_orders("tea")) == ([first], [second])


def test_amounts_are_not_charged_in_another_currency(assistant, chat, tmp_path):
    (tmp_path / "mixed.csv").write_text("id,title,price\na,Oak Tray,7 USD\nb,Elm Tray,8 USD\nc,Sencha Tea,900 JPY\n")
    assistant.import_catalog(tmp_path / "mixed.csv", "mixed")
    configure(assistant, "mixed", shipping=[{"price": 5, "countries": ["US"]}])
    reply = chat.quote("buy the Sencha Tea")
    assert reply.quote.total.amount == 900 and "Shipping is not included" in reply.text
    assert "does not ship to Canada" in chat.say("ship it to Bo Ek, 5 King Street, Toronto M5H 1A1").text


def test_the_demo_store_shows_every_charge(home):
    with Assistant(home) as demo:
        quote = Chat(demo).quote("add the Tapper Touchscreen Gloves in medium, black", "WELCOME10", "checkout").quote
    assert [charge.kind for charge in quote.charges] == ["discount", "shipping", "tax"]


@pytest.mark.parametrize("street", ["Lindenstr. 4", "Lindenstr.4", "Lindenstr 4a", "Bonner Str. 12"])
def test_a_shortened_german_street_reaches_the_quote(chat, street):
    address = f"Rita Voss, {street}, 50674 Köln"
    assert chat.say("buy the Alder Mug", "rita@example.com", address).quote.address == address
