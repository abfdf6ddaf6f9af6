"""Importing into a shop that is open."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from support.chat import Chat, cart, ids
from support.shop import SHOP, edited_catalog, stock, stock_the_shop

from shopper import Assistant, ShopperError
from shopper.tools.catalog.index import FOLDER

MUGS = {"alder", "birch", "cedar", "dune", "elm", "fern", "gale"}


def written(folder: Path, *rows: str) -> Path:
    (folder / "new.csv").write_text("\n".join(["id,title,price,stock", *rows]))
    return folder / "new.csv"


def found(assistant: Assistant, words: str = "mug") -> set[str]:
    return {product.id for product in assistant.search(words, limit=50)}


def test_a_bad_row_is_reported_with_its_line_and_cause_and_the_rest_go_in(assistant: Assistant, tmp_path: Path) -> None:
    path = written(tmp_path, "a,Ash Mug,5.00,1", "b,Box Mug,ask us,1", "c,Clay Mug,7.00,1")
    report = assistant.import_catalog(path, SHOP, "USD", force=True)
    [rejected] = report.rejected
    assert (report.products, report.variants, rejected.line, found(assistant)) == (2, 2, 3, {"a", "c"})
    assert "price" in rejected.cause


def test_importing_again_updates_the_shop_and_carts_and_orders_survive(chat: Chat, home: Path, tmp_path: Path) -> None:
    order = chat.buy("buy the Birch Mug")
    chat.say("add the Alder Mug")
    with Assistant(home) as owner:
        stock_the_shop(owner, edited_catalog(tmp_path, alder={"price": "11.00"}, birch=None))
    assert (found(chat.assistant), chat.orders) == (MUGS - {"birch"}, [order])
    assert chat.say("checkout").quote.total.amount == 1100
    assert chat.say("not now", "cancel my order", "yes").order.status == "cancelled"


def test_a_listed_product_that_an_import_removed_cannot_be_added(chat: Chat, tmp_path: Path) -> None:
    chat.say("mugs")
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder=None))
    assert chat.say("add the first one").cart == []


def test_halfway_through_an_import_shoppers_see_and_buy_from_the_old_catalog(chat: Chat, tmp_path: Path) -> None:
    def shop(_: int) -> None:
        with ThreadPoolExecutor(1) as elsewhere:
            seen.append(elsewhere.submit(lambda: (found(chat.assistant), chat.buy("buy the Alder Mug"))).result(120))

    seen: list[tuple[set[str], object]] = []
    chat.assistant.import_catalog(written(tmp_path, "new,New Mug,5.00,1"), SHOP, "USD", progress=shop, force=True)
    assert seen == [(MUGS, chat.orders[0])]
    assert found(chat.assistant) == {"new"}


def test_while_imports_follow_one_another_each_reply_shows_one_whole_catalog(
    chat: Chat, home: Path, tmp_path: Path
) -> None:
    editions = [[f"{letter}{n},{letter.upper()}{n} Mug,5.00,9" for n in range(4)] for letter in "ab"]
    chat.assistant.import_catalog(written(tmp_path, *editions[0]), SHOP, "USD", force=True)
    chatting = Event()

    def import_in_turn() -> None:
        with Assistant(home) as owner:
            chatting.wait(120)
            for turn in range(1, 13):
                owner.import_catalog(written(tmp_path, *editions[turn % 2]), SHOP, "USD")

    with ThreadPoolExecutor(1) as pool:
        importing, lists = pool.submit(import_in_turn), set()
        while not importing.done():
            lists |= {tuple(sorted(ids(chat.say("show me mugs")))), tuple(sorted(found(chat.assistant)))}
            chatting.set()
        importing.result()
    assert lists <= {("a0", "a1", "a2", "a3"), ("b0", "b1", "b2", "b3")}


def test_a_search_that_an_import_overtakes_is_not_left_empty(assistant: Assistant, home: Path, tmp_path: Path) -> None:
    store = assistant.services.catalogs.store
    fetch = store.numbered

    def import_first(places: list[tuple[str, int]]) -> object:
        store.numbered = fetch
        with Assistant(home) as owner:
            stock_the_shop(owner, edited_catalog(tmp_path, alder={"price": "11.00"}))
        return fetch(places)

    store.numbered = import_first
    assert found(assistant) == MUGS


@pytest.mark.parametrize("content", [b"", b"id,title,price\n", b"id,title,price\na,Ash Mug,ask us\n", b"\0\1\2" * 99])
def test_a_file_with_nothing_to_sell_changes_nothing(assistant: Assistant, tmp_path: Path, content: bytes) -> None:
    (tmp_path / "bad.csv").write_bytes(content)
    with pytest.raises(ShopperError):
        assistant.import_catalog(tmp_path / "bad.csv", SHOP, "USD")
    assert found(assistant) == MUGS


def test_an_import_that_is_interrupted_changes_nothing(chat: Chat, home: Path, tmp_path: Path) -> None:
    def interrupt(_: int) -> None:
        raise KeyboardInterrupt

    chat.buy("buy the Alder Mug")
    path = written(tmp_path, "new,New Mug,5.00,1")
    with pytest.raises(KeyboardInterrupt):
        chat.assistant.import_catalog(path, SHOP, "USD", progress=interrupt)
    assert (found(chat.assistant), stock(home, "alder")) == (MUGS, 19)
    assert chat.assistant.import_catalog(path, SHOP, "USD", force=True).products == 1


@pytest.mark.parametrize("restart", [True, False], ids=["before a start", "while running"])
def test_a_deleted_index_is_rebuilt_from_the_database(chat: Chat, home: Path, tmp_path: Path, restart: bool) -> None:
    chat.buy("buy the Beacon Lantern")
    shutil.rmtree(home / FOLDER)
    with Assistant(home) if restart else chat.assistant as assistant:
        assert (found(assistant), ids(Chat(assistant).say("lanterns"))) == (MUGS, [])
        stock_the_shop(assistant, edited_catalog(tmp_path, beacon={"stock": "4"}))
        assert cart(Chat(assistant).say("add the Beacon Lantern")) == [("beacon", 1)]
