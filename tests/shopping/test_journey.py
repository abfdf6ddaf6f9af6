import json
import sys
from pathlib import Path

from support.chat import ADDRESS, EMAIL, Chat, asks, cart, ids
from support.processes import run
from support.shop import stock

from shopper import Assistant, Money

RETURNING = """
import json
from shopper import Assistant

with Assistant() as assistant:
    replies = [assistant.send(text, user="ana", thread="another") for text in ("hi", "gloves", "buy the Ranch Gloves")]
print(json.dumps([reply.model_dump(mode="json") for reply in replies]))
"""


def test_a_new_shopper_goes_from_hello_to_an_order_and_a_new_process_still_knows_them(chat: Chat, home: Path) -> None:
    assert asks(chat.say("hi")) == "email"
    assert asks(chat.say(EMAIL)) == "profile"
    assert chat.say("3", "3", "2", "3", "3").phase == "inquiry"
    chat.say("my glove size is L")
    found = chat.say("gloves under $60")
    assert (found.phase, set(ids(found))) == ("search", {"tundra", "drift"})
    assert chat.say("tell me about the Tundra Gloves").phase == "explore"
    address = chat.say("buy it")
    assert (address.phase, asks(address), cart(address)) == ("confirm", "address", [("tundra", "L", "Black", 1)])
    quote = chat.say(ADDRESS).quote
    assert chat.orders == []

    done = chat.say("yes")

    assert (done.phase, done.cart, chat.orders) == ("finalize", [], [done.order])
    assert (done.order.id, done.order.total) == (quote.id, Money(amount=5500, currency="USD"))
    assert stock(home, "tundra", Size="L", Color="Black") == 4

    greeting, gloves, again = json.loads(run(sys.executable, "-c", RETURNING, cwd=home))
    assert (greeting["phase"], greeting["question"]) == ("inquiry", None)
    assert "Deal Hunter" in greeting["text"] and " L" in greeting["text"]
    assert {product["id"] for product in gloves["products"]} == {"tundra", "ranch", "drift"}
    assert (again["quote"]["email"], again["quote"]["address"]) == (EMAIL, ADDRESS)
    assert again["quote"]["lines"][0]["options"]["Size"] == "L"


def test_a_standing_quote_outlives_a_restart(chat: Chat, home: Path) -> None:
    quote = chat.quote("buy the Alder Mug").quote
    with Assistant(home) as restarted:
        assert Chat(restarted).say("yes").order.id == quote.id


def test_two_shoppers_on_threads_of_one_name_share_nothing(chat: Chat) -> None:
    chat.quote("my shoe size is 9", "buy the Alder Mug")
    other = Chat(chat.assistant, "bo", chat.thread)
    reply = other.say("yes")
    assert (reply.cart, other.orders, chat.orders) == ([], [], [])
    assert (other.profile.email, other.profile.preferences.sizes) == (None, {})


def test_typing_another_shoppers_email_does_not_make_you_them(chat: Chat) -> None:
    order = chat.buy("my shoe size is 9", "buy the Alder Mug")
    other = Chat(chat.assistant, "bo")
    other.say("hi", EMAIL)
    assert order.id not in other.say("my orders").text
    assert (other.profile.address, other.profile.preferences.sizes) == (None, {})


def test_a_vague_need_gets_one_question_drawn_from_the_catalog(chat: Chat) -> None:
    reply = chat.say("a gift")
    assert (reply.phase, asks(reply), reply.products) == ("inquiry", "clarify", [])
    assert set(reply.question.choices) == {"Gloves", "Running Shoes", "Mugs", "Skis", "Lanterns"}
    assert set(ids(chat.say("Skis"))) == {"summit", "powder"}


def test_a_vague_need_keeps_its_budget(chat: Chat) -> None:
    assert set(chat.say("a gift under $25").question.choices) == {"Gloves", "Mugs"}
    assert ids(chat.say("Gloves")) == ["pebble"]


def test_an_empty_or_endless_message_is_refused_and_the_open_question_stays(chat: Chat) -> None:
    asked = chat.say("add the Ranch Gloves").question
    assert [chat.say(text).question for text in ("  ", "gloves " * 1000)] == [asked, asked]
    assert cart(chat.say("M")) == [("ranch", "M", "Brown", 1)]
