"""kill -9, with no chance to clean up."""

import random
import signal
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import pytest
from faults import warmed
from faults.forks import Fork
from support.chat import Chat, cart, ids
from support.databases import sql
from support.shop import edited_catalog, stock, stock_the_shop

pytestmark = pytest.mark.slow

KILLS, STOCK = 100, 5000


def test_a_hundred_checkouts_killed_at_random_lose_no_order_and_double_none(
    chat: Chat, home: Path, tmp_path: Path, fork: Callable[..., Fork]
) -> None:
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder={"stock": str(STOCK)}))
    chance, wanted = random.Random(8), [chat.buy(warmed.BUY).id]
    for _ in range(KILLS):
        chat.say("empty my cart")
        told = _killed(fork(warmed.check_out_for_ever), chance)
        acknowledged = [order for what, order in told if what == "ordered"]
        assert {*wanted, *acknowledged} <= {order.id for order in chat.orders}
        wanted += [quote for what, quote in told if what == "quoted"]
        if told[-1][0] == "quoted":  # the shopper said yes and heard nothing, and so says it again
            chat.say("yes")
        assert [order.id for order in chat.orders] == wanted
    assert {line.quantity for order in chat.orders for line in order.lines} == {1}
    assert stock(home, "alder") == STOCK - len(wanted)
    assert chat.buy("empty my cart", "buy the Birch Mug").total.amount == 1400


def _killed(shopper: Fork, chance: random.Random) -> list[tuple[str, str | None]]:
    """Times one checkout, and kills the process at some moment of the next."""
    told, begun = [shopper.heard()], time.monotonic()
    told += [shopper.heard(), shopper.heard()]
    time.sleep(chance.random() * (time.monotonic() - begun))
    shopper.kill()
    assert shopper.process.exitcode == -signal.SIGKILL
    return [*told, *shopper.last_words()]


def test_a_kill_on_either_side_of_each_commit_of_a_yes_leaves_one_order_to_be_had(
    chat: Chat, home: Path, fork: Callable[..., Fork]
) -> None:
    outcomes = set()
    for moment in count():
        quote = chat.quote(warmed.BUY).quote
        receipts = list(fork(warmed.say_yes_and_die, moment).last_words())
        outcomes.add((len(chat.orders) - moment, len(receipts)))
        assert stock(home, "alder") == 20 - len(chat.orders)
        again = chat.say("yes")
        assert ([order.id for order in chat.orders[moment:]], again.cart) == ([quote.id], [])
        if receipts:
            break
    assert outcomes == {(0, 0), (1, 0), (1, 1)}  # not ordered, ordered but not told, and told


def test_an_import_that_is_killed_leaves_the_old_catalog_and_holds_no_lock(
    chat: Chat, home: Path, tmp_path: Path, fork: Callable[..., Fork]
) -> None:
    pricier = edited_catalog(tmp_path, alder={"price": "99.00"})
    importer = fork(warmed.import_and_die, str(pricier))
    assert (list(importer.last_words()), importer.process.exitcode) == ([], -signal.SIGKILL)
    assert set(ids(chat.say("skis"))) == {"summit", "powder"} and chat.buy(warmed.BUY).total.amount == 1200
    stock_the_shop(chat.assistant, pricier)
    reply = chat.quote(warmed.BUY)
    assert (cart(reply), reply.quote.total.amount) == ([("alder", 1)], 9900)
    assert sql(home, "SELECT count(DISTINCT catalog) FROM listings") == [(1,)]
