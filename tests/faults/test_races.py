"""Many processes at one instant. On PostgreSQL no two of them share a home folder."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from faults import warmed
from faults.forks import Fork
from support.chat import Chat, cart
from support.shop import edited_catalog, stock, stock_the_shop

from shopper import Buyer, Reply

pytestmark = pytest.mark.slow


def at_once(fork: Callable[..., Fork], messages: list[tuple[str, str]]) -> list[Reply]:
    shoppers = [fork(warmed.say_when_told, user, text, apart=True) for user, text in messages]
    assert [shopper.heard() for shopper in shoppers] == ["ready"] * len(messages)
    for shopper in shoppers:
        shopper.pipe.send("go")
    return [Reply.model_validate(shopper.heard()) for shopper in shoppers]


def test_twenty_yeses_from_twenty_processes_make_one_order(chat: Chat, home: Path, fork: Callable[..., Fork]) -> None:
    quote = chat.quote("buy the Alder Mug").quote
    replies = at_once(fork, [("ana", "yes")] * 20)
    assert [reply.order.id for reply in replies if reply.order] == [order.id for order in chat.orders] == [quote.id]
    assert stock(home, "alder") == 19


def test_of_twenty_shoppers_after_the_last_item_one_gets_it(chat: Chat, home: Path, fork: Callable[..., Fork]) -> None:
    rivals = [Chat(chat.assistant, f"shopper {number}") for number in range(20)]
    for rival in rivals:
        rival.quote("buy the Beacon Lantern")
    replies = at_once(fork, [(rival.user, "yes") for rival in rivals])
    assert [len(rival.orders) for rival in rivals] == [int(bool(reply.order)) for reply in replies]
    assert sum("no longer available" in reply.text and not reply.order for reply in replies) == 19
    assert (sum(len(rival.orders) for rival in rivals), stock(home, "beacon")) == (1, 0)


def test_messages_at_once_on_one_thread_are_each_answered_and_none_is_lost(
    chat: Chat, fork: Callable[..., Fork]
) -> None:
    replies = at_once(fork, [("ana", "add the Alder Mug")] * 12)
    assert sorted(cart(reply) for reply in replies) == [[("alder", quantity)] for quantity in range(1, 13)]


def test_orders_and_cancellations_at_once_keep_the_stock_right(chat: Chat, home: Path) -> None:
    """Carts hold the same products in opposite orders, which is how row locks would deadlock."""
    shoppers, wishes = [Chat(chat.assistant, name) for name in "abcdefgh"], ["add the Alder Mug", "add the Birch Mug"]
    earlier = [shopper.on("earlier").buy(*wishes, "checkout") for shopper in shoppers]
    for number, shopper in enumerate(shoppers):
        shopper.quote(*wishes[:: 1 if number % 2 else -1], "checkout")
    with ThreadPoolExecutor(24) as pool:
        cancel = chat.assistant.services.orders.cancel
        buyers = [Buyer(user=shopper.user, thread="earlier") for shopper in shoppers]
        cancelled = [
            pool.submit(cancel, buyer, order.id) for buyer, order in zip(buyers, earlier, strict=True) for _ in "12"
        ]
        assert all(reply.order for reply in pool.map(lambda shopper: shopper.say("yes"), shoppers))
    assert sum(bool(one.result()) for one in cancelled) == 8
    assert (stock(home, "alder"), stock(home, "birch")) == (12, 12)


@pytest.mark.parametrize(
    ("change", "total", "told"),
    [
        ({"price": "15.00"}, 3000, "changed from"),
        ({"price": "9.00"}, 1800, "changed from"),
        ({"stock": "1"}, 1200, "Only 1"),
    ],
    ids=["pricier", "cheaper", "fewer"],
)
def test_a_change_between_quote_and_yes_brings_a_new_quote_and_no_order(
    chat: Chat, elsewhere: Chat, tmp_path: Path, change: dict[str, str], total: int, told: str
) -> None:
    old = chat.quote("buy two Alder Mugs").quote
    stock_the_shop(elsewhere.assistant, edited_catalog(tmp_path, alder=change))
    reply = chat.say("yes")
    assert (reply.order, chat.orders, reply.quote.total.amount) == (None, [], total)
    assert told in reply.text and reply.quote.id != old.id
    assert chat.say("yes").order.total.amount == total


def test_stock_that_another_shopper_took_meanwhile_brings_a_new_quote(chat: Chat, elsewhere: Chat) -> None:
    chat.quote("buy two Summit Skis")
    Chat(elsewhere.assistant, "bo").buy("buy the Summit Skis")
    reply = chat.say("yes")
    assert (chat.orders, cart(reply), reply.quote.total.amount) == ([], [("summit", 1)], 22500)
