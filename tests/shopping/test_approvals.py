"""Cancelling, readdressing and erasing each need their own yes."""

import pytest
from support.chat import ADDRESS, EMAIL, asks, cart
from support.script import understood_as

from shopper.domain import commands as c

NEW = "Ana Lind, 5 Oak Road, Boston 02101"
QUESTIONS = [
    ("cancel my order", "Your order stays as it is"),
    (f"send my order to {NEW}", "Your order keeps its address"),
    ("forget everything", "Nothing was erased"),
]


def untouched(chat):
    return (chat.orders[0].status, chat.orders[0].address, chat.profile.email) == ("placed", ADDRESS, EMAIL)


@pytest.mark.parametrize(("request_", "not_done"), QUESTIONS)
def test_a_dropped_question_says_what_did_not_happen_and_a_later_yes_does_nothing(chat, request_, not_done):
    chat.buy("buy the Alder Mug")
    assert not_done in chat.say(request_, "show me skis").text
    chat.say("yes")
    assert untouched(chat)


@pytest.mark.parametrize("request_", [request for request, _ in QUESTIONS])
def test_a_doubtful_answer_is_asked_again_and_no_interpreter_can_give_the_yes(chat, request_):
    chat.buy("buy the Alder Mug")
    chat.say(request_)
    for answer in ("ok...", "thanks", "1", "yes, I suppose so"):
        assert chat.say(answer).question.choices == ["Yes", "No"]
    exact = c.OrderRef(ids=(chat.orders[0].id,))
    for command in (c.Yes(), c.CancelOrder(order=exact), c.Readdress(order=exact), c.Forget(everything=True)):
        chat.say("no", request_)
        understood_as(chat, command)
    assert untouched(chat)


def test_a_yes_readdresses_the_order_and_nothing_else(chat):
    before = chat.buy("buy the Alder Mug")
    assert "The total stays $12.00" in chat.say(f"my new address is {NEW}").text
    assert chat.say("yes").order == chat.orders[0] == before.replace(address=NEW)


def test_a_yes_sends_the_order_only_to_the_address_that_was_asked_about(chat):
    chat.buy("buy the Alder Mug")
    chat.say(f"send my order to {NEW}")
    chat.on("second").say("my address is Bo Hale, 9 Mill Lane, Leeds LS1 4AB")
    assert "Mill Lane" in chat.say("yes").text
    assert chat.orders[0].address == ADDRESS


def test_a_cancelled_order_cannot_be_readdressed(chat):
    chat.buy("buy the Alder Mug")
    reply = chat.say("cancel my order", "yes", f"send my order to {NEW}")
    assert "is cancelled" in reply.text and not reply.question


def test_an_unknown_number_offers_to_cancel_nothing(chat):
    chat.buy("buy the Alder Mug")
    reply = chat.say("cancel order ZZZZ999999")
    assert "no order ZZZZ999999" in reply.text and not reply.question


def test_a_position_chooses_the_order_and_is_no_yes(chat):
    chat.buy("buy the Alder Mug")
    chat.buy("buy the Birch Mug")
    chat.say("cancel my order", "the first one")
    assert [order.status for order in chat.orders] == ["placed", "placed"]
    chat.say("yes")
    assert [order.status for order in chat.orders] == ["cancelled", "placed"]


@pytest.mark.parametrize("request_", ["take the lantern off my order", "cancel one of the mugs"])
def test_cancelling_part_of_an_order_is_refused(chat, request_):
    chat.buy("add the Beacon Lantern", "buy 2 of the Alder Mug")
    assert "can't cancel part" in chat.say(request_).text
    chat.say("yes")
    assert untouched(chat)


def test_a_doubtful_answer_keeps_the_same_quote(chat):
    quote = chat.quote("buy the Alder Mug").quote
    assert [chat.say(text).quote for text in ("ok, thank you very much", "ok...")] == [quote, quote]
    assert chat.say("yes").order.id == quote.id


def test_an_address_that_changes_on_another_thread_withdraws_the_quote(chat):
    chat.quote("buy the Alder Mug")
    chat.on("second").say(f"my address is {NEW}")
    reply = chat.say("yes")
    assert (chat.orders, reply.quote.address) == ([], NEW)


def test_an_addition_that_is_dropped_at_its_question_is_named(chat):
    assert asks(chat.say("add the Tundra Gloves, the Ranch Gloves and the Alder Mug")) == "option"
    reply = chat.say("show me skis")
    assert cart(reply) == [("alder", 1)] and "not added Tundra Gloves or Ranch Gloves" in reply.text


def test_a_guess_changes_nothing_until_it_is_taken(chat):
    reply = chat.say("add the Alder Mug", "add the Beacon Lantern", "remove the mug forthwith")
    assert len(reply.cart) == 2
    assert cart(chat.click("Remove Alder Mug")) == [("beacon", 1)]
