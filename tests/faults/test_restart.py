"""The database goes away. SQLite has no server, so its restart is the death of a process: see test_kills.py."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from agents.calling import bearer
from support.chat import Chat, ids
from support.command import run_shopper
from support.postgres import Cluster
from support.processes import PATIENCE_SECONDS
from support.server import serving
from support.shop import edited_catalog, stock, stock_the_shop
from web.visitor import Visitor

from shopper import ShopperError
from shopper.domain.errors import StorageError

pytestmark = pytest.mark.only("postgres")


def test_a_restart_between_two_turns_is_not_noticed(chat: Chat, postgres: Cluster) -> None:
    quote = chat.quote("buy the Alder Mug").quote
    postgres.stop()
    postgres.start()
    assert chat.say("yes").order.id == quote.id


def test_while_it_is_down_the_owner_is_told_where_and_a_visitor_to_try_again(
    chat: Chat, postgres: Cluster, capsys: pytest.CaptureFixture[str]
) -> None:
    with (
        serving(chat.assistant) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False) as http,
    ):
        ana = Visitor(http, server.token("ana"))
        quote = ana.quote()["reply"]["quote"]
        with postgres.stopped():
            refusals = [
                ana.post(text="yes"),
                *(http.post(path, json={}, headers=bearer(ana.token)) for path in ("/a2a", "/mcp")),
            ]
            assert (run_shopper("orders"), http.get("/health").status_code) == (2, 503)
        assert (ana.say("yes")["reply"]["order"]["id"], http.get("/health").status_code) == (quote["id"], 200)
    for refusal in refusals:
        assert refusal.status_code == 503 and "again" in refusal.text and str(postgres.port) not in refusal.text
    complaint = " ".join(capsys.readouterr().err.split())
    assert f"Cannot use PostgreSQL at 127.0.0.1:{postgres.port}" in complaint and postgres._password not in complaint


def test_crashes_in_the_middle_of_checkouts_lose_no_order_and_double_none(
    chat: Chat, home: Path, tmp_path: Path, postgres: Cluster
) -> None:
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder={"stock": "5000"}))
    shoppers, done, ordered, failures = (
        [Chat(chat.assistant, name) for name in "abc"],
        threading.Event(),
        threading.Semaphore(0),
        [],
    )

    def insist(shopper: Chat, text: str) -> None:
        while True:
            try:
                shopper.say(text)
                return
            except StorageError as error:
                failures.append(error)
                done.wait(0.05)

    def checkouts(shopper: Chat) -> int:
        count = 0
        while not done.is_set():
            insist(shopper, "buy the Alder Mug")
            insist(shopper, "yes")
            count += 1
            ordered.release()
        return count

    first = [shopper.buy("buy the Alder Mug") for shopper in shoppers]
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(checkouts, shopper) for shopper in shoppers]
        try:
            for _ in range(3):
                assert all(ordered.acquire(timeout=PATIENCE_SECONDS) for _ in range(4))
                postgres.stop()
                postgres.start()
        finally:
            done.set()
    assert failures and [shopper.orders[0] for shopper in shoppers] == first
    assert [len(shopper.orders) for shopper in shoppers] == [1 + one.result() for one in running]
    sold = sum(line.quantity for shopper in shoppers for order in shopper.orders for line in order.lines)
    assert stock(home, "alder") == 5000 - sold


def test_an_import_that_lost_its_lock_in_a_restart_cannot_publish_what_another_cleared_away(
    chat: Chat, elsewhere: Chat, tmp_path: Path, postgres: Cluster
) -> None:
    def meanwhile(_: int) -> None:
        postgres.stop()
        postgres.start()
        stock_the_shop(elsewhere.assistant)

    with pytest.raises(ShopperError, match="import it again"):
        chat.assistant.import_catalog(edited_catalog(tmp_path, summit=None), currency="USD", progress=meanwhile)
    assert set(ids(chat.say("skis"))) == {"summit", "powder"}
