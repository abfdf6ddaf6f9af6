from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier
from unittest.mock import patch

import pytest
from support.chat import Chat, cart
from support.processes import at_once
from support.shop import stock

from shopper import Reply, build_graph

SAY_YES = """
import sys
from shopper import Assistant

with Assistant() as assistant:
    assistant.send("", user="warm-up")
    print("ready", flush=True)
    input()
    order = assistant.send("yes", user=sys.argv[1], thread="first").order
print(order.id if order else "")
"""


def together(*calls: Callable[[], Reply]) -> list[Reply]:
    start = Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))


def test_saying_yes_again_orders_nothing_more(chat: Chat, home: Path) -> None:
    order = chat.buy("buy the Alder Mug")
    chat.say("yes", "yes", "place the order", "yes")
    chat.click("Place order")
    assert (chat.orders, stock(home, "alder")) == ([order], 19)


def test_eight_yeses_at_once_make_one_order(chat: Chat, home: Path) -> None:
    chat.quote("buy the Alder Mug")
    replies = together(*[lambda: chat.say("yes")] * 8)
    assert [reply.order for reply in replies if reply.order] == chat.orders
    assert (len(chat.orders), stock(home, "alder")) == (1, 19)


def test_yeses_at_once_on_the_bare_graph_which_has_no_lock_make_one_order(chat: Chat, home: Path) -> None:
    chat.buy("buy the Birch Mug")
    graph = build_graph(home)

    def say(text: str) -> Reply:
        config = {"configurable": {"thread_id": "bare"}}
        return Reply(**graph.invoke({"messages": [("user", text)]}, config, context={"user_id": chat.user})["reply"])

    quote = say("buy the Alder Mug").quote
    together(*[lambda: say("yes")] * 6)
    assert ([order.id for order in chat.orders[1:]], stock(home, "alder")) == ([quote.id], 19)


def test_messages_at_once_on_one_thread_lose_no_turn(chat: Chat) -> None:
    together(*[lambda: chat.say("add the Alder Mug")] * 6)
    assert cart(chat.say("show my cart")) == [("alder", 6)]


def test_the_last_item_goes_to_one_of_the_shoppers_who_race_for_it(chat: Chat, home: Path) -> None:
    rivals = [Chat(chat.assistant, name) for name in ("ana", "bo", "cy", "di")]
    for rival in rivals:
        rival.quote("buy the Beacon Lantern")
    replies = together(*[lambda rival=rival: rival.say("yes") for rival in rivals])
    assert sorted(len(rival.orders) for rival in rivals) == [0, 0, 0, 1]
    assert stock(home, "beacon") == 0
    assert not any(reply.cart or reply.quote for reply in replies)


def test_processes_that_race_on_one_quote_and_for_the_last_item_make_one_order(chat: Chat, home: Path) -> None:
    rival = Chat(chat.assistant, "bo")
    chat.quote("buy the Beacon Lantern")
    rival.quote("buy the Beacon Lantern")
    receipts = at_once(SAY_YES, ["ana"], ["ana"], ["bo"])
    [order] = chat.orders + rival.orders
    assert (sorted(receipts), stock(home, "beacon")) == (["", "", order.id], 0)


def test_a_quote_that_a_crash_kept_from_the_shopper_cannot_be_accepted(chat: Chat) -> None:
    chat.quote("buy the Alder Mug")
    with patch("shopper.nodes.respond.Reply", side_effect=OSError), pytest.raises(OSError):
        chat.say("buy the Summit Skis")
    assert (chat.say("yes").order, chat.orders) == (None, [])


def test_a_yes_repeated_after_a_crash_gets_the_receipt_of_the_same_order(chat: Chat, home: Path) -> None:
    chat.quote("buy the Alder Mug")
    with patch("shopper.nodes.finalize.receipt", side_effect=OSError), pytest.raises(OSError):
        chat.say("yes")
    reply = chat.say("yes")
    assert (chat.orders, reply.cart, stock(home, "alder")) == ([reply.order], [], 19)
