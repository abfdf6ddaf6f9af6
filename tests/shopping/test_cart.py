from pathlib import Path

from support.chat import ADDRESS, EMAIL, Chat, asks, cart
from support.shop import stock


def test_add_fills_the_cart_and_buy_goes_on_towards_the_quote(chat: Chat) -> None:
    added = chat.say("add the Alder Mug")
    assert (cart(added), added.question) == ([("alder", 1)], None)
    bought = chat.say("buy the Birch Mug")
    assert (cart(bought), bought.phase, asks(bought)) == ([("alder", 1), ("birch", 1)], "confirm", "email")


def test_each_option_that_was_not_given_is_asked_for(chat: Chat) -> None:
    size = chat.say("add the Tundra Gloves")
    assert (asks(size), size.question.choices, size.cart) == ("option", ["S", "M", "L"], [])
    assert chat.say("medium").question.choices == ["Black", "Blue"]
    assert cart(chat.say("Blue")) == [("tundra", "M", "Blue", 1)]


def test_an_option_with_one_value_in_stock_is_taken_and_named(chat: Chat) -> None:
    reply = chat.say("add the Drift Gloves")
    assert (cart(reply), reply.question) == ([("drift", "L", "Green", 1)], None)
    assert "L, Green" in reply.text


def test_a_size_that_is_sold_out_is_never_swapped_unasked(chat: Chat) -> None:
    reply = chat.say("add the Drift Gloves in medium")
    assert (reply.cart, reply.question.choices) == ([], ["L"])
    assert cart(chat.say("yes")) == [("drift", "L", "Green", 1)]


def test_a_sold_out_product_cannot_be_added(chat: Chat) -> None:
    assert chat.say("add the Glacier Gloves").cart == []


def test_the_cart_takes_no_more_than_the_shop_has(chat: Chat) -> None:
    assert cart(chat.say("add the Beacon Lantern", "add the Beacon Lantern")) == [("beacon", 1)]


def test_a_question_in_between_does_not_lose_the_option_being_chosen(chat: Chat) -> None:
    chat.say("add the Ranch Gloves")
    assert asks(chat.say("how much is it?")) == "option"
    assert cart(chat.say("L")) == [("ranch", "L", "Brown", 1)]


def test_lines_can_be_changed_and_removed(chat: Chat) -> None:
    chat.say("add the Alder Mug", "add the Ranch Gloves in M")
    assert cart(chat.say("change the gloves to L")) == [("alder", 1), ("ranch", "L", "Brown", 1)]
    assert cart(chat.say("make it 2")) == [("alder", 1), ("ranch", "L", "Brown", 2)]
    assert cart(chat.say("remove the gloves")) == [("alder", 1)]
    assert chat.say("empty my cart").cart == []


def test_every_reply_carries_the_whole_cart(chat: Chat) -> None:
    chat.say("add the Alder Mug")
    assert [cart(chat.say(text)) for text in ("skis", "1", "thanks")] == [[("alder", 1)]] * 3


def test_the_quote_shows_every_line_and_the_total(chat: Chat) -> None:
    reply = chat.quote("add 2 of the Alder Mug", "add the Tundra Gloves in L", "checkout")
    assert (reply.quote.lines, reply.quote.total.amount) == (reply.cart, 2 * 1200 + 5500)
    for fact in ("Alder Mug", "$24.00", "Tundra Gloves", "L, Black", "$55.00", "$79.00", EMAIL, ADDRESS):
        assert fact in reply.text


def test_email_and_address_are_asked_for_once(chat: Chat) -> None:
    assert [asks(chat.say(text)) for text in ("buy the Alder Mug", EMAIL, ADDRESS)] == ["email", "address", "confirm"]
    assert chat.on("second").say("buy the Birch Mug").quote.address == ADDRESS


def test_what_is_no_email_or_no_address_is_asked_for_again(chat: Chat) -> None:
    assert asks(chat.say("buy the Alder Mug", "ana@nowhere")) == "email"
    assert asks(chat.say(EMAIL, "my house")) == "address"
    assert chat.profile.address is None


def test_the_receipt_says_that_no_payment_was_taken(chat: Chat) -> None:
    chat.quote("buy the Alder Mug")
    reply = chat.say("yes")
    assert reply.order.id in reply.text and "no payment" in reply.text


def test_orders_are_listed_oldest_first(chat: Chat) -> None:
    first, second = chat.buy("buy the Alder Mug"), chat.buy("buy the Birch Mug")
    text = chat.on("second").say("my orders").text
    assert chat.orders == [first, second]
    assert text.index(first.id) < text.index(second.id)


def test_cancelling_asks_first_and_then_puts_the_stock_back_once(chat: Chat, home: Path) -> None:
    chat.buy("buy 3 of the Alder Mug")
    chat.say("cancel my order", "no")
    assert (chat.orders[0].status, stock(home, "alder")) == ("placed", 17)
    chat.on("second").say("cancel my order")
    assert chat.say("cancel my order", "yes").order.status == "cancelled"
    chat.on("second").say("yes")
    assert (chat.orders[0].status, stock(home, "alder")) == ("cancelled", 20)


def test_an_order_is_cancelled_by_its_number_and_by_its_own_shopper_alone(chat: Chat) -> None:
    first, _ = chat.buy("buy the Alder Mug"), chat.buy("buy the Birch Mug")
    Chat(chat.assistant, "bo").say(f"cancel order {first.id}", "yes")
    assert [order.status for order in chat.orders] == ["placed", "placed"]
    chat.say(f"cancel order {first.id}", "yes")
    assert [order.status for order in chat.orders] == ["cancelled", "placed"]
