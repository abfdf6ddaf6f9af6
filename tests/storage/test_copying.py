"""`shopper copy`, `shopper backup`, and the way back from a backup."""

import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest
from support.chat import Chat, cart
from support.command import run_shopper
from support.databases import every_row, sql, tokens
from support.postgres import Cluster
from support.runs import invoke
from support.shop import edited_catalog, stock, stock_the_shop
from web.visitor import picture

from shopper import Assistant, build_graph
from shopper.domain.errors import StorageError
from shopper.tools.storage.copying import TABLES

URL = "SHOPPER_DATABASE_URL"


def contents(home: Path) -> dict[str, object]:
    """Each table as the code reads it, and each checkpoint."""
    saver = build_graph(home).checkpointer
    with Assistant(home) as assistant, assistant.services.database.reading() as connection:
        tables = {table.name: sorted(map(repr, connection.execute(table.select()))) for table in TABLES}
    saved = {one.checkpoint["id"]: (one.config, one.checkpoint, one.pending_writes) for one in saver.list(None)}
    saver.close()
    return tables | {"checkpoints": saved}


@pytest.mark.only("sqlite")
def test_a_copy_to_postgresql_is_whole_and_the_shop_goes_on_there(
    chat: Chat,
    home: Path,
    tmp_path: Path,
    postgres: Cluster,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> None:
    first, token = chat.buy("I like red", "buy the Birch Mug"), tokens(home).issue("ana")
    invoke(build_graph(home), "add the Cedar Mug", thread="bare", user="nul\0name")
    chat.assistant.services.photos.keep("ana", picture())
    quote, before = chat.quote("buy the Alder Mug").quote, contents(home)
    with postgres.database("template0") as url:
        monkeypatch.setenv(URL, url)
        assert run_shopper("copy") == 0 and "1 order and 2 conversations" in " ".join(capsys.readouterr().out.split())
        assert contents(tmp_path) == before and tokens(tmp_path).user_of(token) == "ana"
        with Assistant(tmp_path) as moved:
            assert [Chat(moved).say("yes").order.id, stock(tmp_path, "birch")] == [quote.id, 19]
            assert [order.id for order in moved.orders("ana")] == [first.id, quote.id]
        assert run_shopper("copy") == 2 and "in use already" in " ".join(capsys.readouterr().err.split())
    assert chat.orders == [first]


@pytest.mark.only("sqlite")
def test_a_copy_that_fails_at_its_end_leaves_the_database_empty_for_another_try(
    chat: Chat, home: Path, postgres: Cluster, monkeypatch: pytest.MonkeyPatch
) -> None:
    order = chat.buy("buy the Birch Mug")
    with postgres.database() as url:
        monkeypatch.setenv(URL, url)
        with patch("shopper.tools.storage.checkpoints.groupby", side_effect=StorageError("it", "cut off")):
            assert run_shopper("copy") == 2
        assert {table for table, rows in every_row(home).items() if rows} == {
            "alembic_version",
            "checkpoint_migrations",
            "secrets",
        }
        assert run_shopper("copy") == 0 and sql(home, "SELECT id FROM orders") == [(order.id,)]


def test_copy_and_backup_say_what_is_wrong_and_overwrite_nothing(
    chat: Chat, tmp_path: Path, database: str, capsys: pytest.CaptureFixture[str]
) -> None:
    (tmp_path / "notes.txt").write_text("mine")
    refused = {
        "exists already": ["backup", str(tmp_path)],
        "Name a new folder": ["backup", str(tmp_path / "notes.txt")],
    }
    if database == "sqlite":
        refused |= {
            URL: ["copy"],
            "has no shopper.db": ["--home", str(tmp_path / "typo"), "backup", str(tmp_path / "b")],
        }
    else:
        refused |= {"has no shopper.db": ["copy"]}
    for told, command in refused.items():
        assert run_shopper(*command) == 2 and told in " ".join(capsys.readouterr().err.split())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "mine")]


def test_a_backup_restores_the_shop_as_it_was_on_either_database(
    chat: Chat,
    home: Path,
    tmp_path: Path,
    database: str,
    request: pytest.FixtureRequest,
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    order, token, backup = chat.buy("buy the Birch Mug"), tokens(home).issue("ana"), tmp_path / "backups" / "monday"
    quote, before = chat.quote("buy the Alder Mug").quote, contents(home)
    assert run_shopper("backup", str(backup)) == 0 and stat.S_IMODE(backup.stat().st_mode) == 0o700
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder=None))
    chat.say("forget everything", "yes")

    def goes_on_from(restored: Path) -> None:
        assert contents(restored) == before and tokens(restored).user_of(token) == "ana"
        with Assistant(restored) as assistant:
            assert (assistant.orders("ana"), Chat(assistant).say("yes").order.id) == ([order], quote.id)
            assert "alder" in [product.id for product in assistant.search("mugs")]

    if database == "postgres":
        with request.getfixturevalue("postgres").database("template0") as url:
            monkeypatch.setenv(URL, url)
            assert run_shopper("--home", str(backup), "copy") == 0
            goes_on_from(home)  # whose index is of the later import
        monkeypatch.delenv(URL)
    goes_on_from(backup)


def test_backups_taken_while_orders_come_in_each_show_one_instant(
    chat: Chat, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder={"stock": "5000"}))
    chat.buy("buy the Alder Mug")
    done, backups = threading.Event(), [tmp_path / f"backup-{number}" for number in range(4)]

    def buy_on() -> None:
        while not done.is_set():
            chat.buy("buy the Alder Mug")

    with ThreadPoolExecutor() as pool:
        buying = pool.submit(buy_on)
        try:
            assert [run_shopper("backup", str(backup)) for backup in backups] == [0] * 4
        finally:
            done.set()
    buying.result()
    monkeypatch.delenv(URL, raising=False)
    sizes = set()
    for backup in backups:
        with Assistant(backup) as assistant:
            orders, state = assistant.orders("ana"), assistant.conversations.state("ana", "first")
            assert orders == chat.orders[: len(orders)] and stock(backup, "alder") == 5000 - len(orders)
            shown = (state.reply["quote"] or state.reply["order"])["id"]
            assert shown not in [order.id for order in orders[:-1]]  # the conversation is no turn behind the orders
            assert shown in [order.id for order in chat.orders[: len(orders) + 1]]  # and none ahead
            assert cart(Chat(assistant).say("empty my cart", "add the Birch Mug")) == [("birch", 1)]
            sizes.add(len(orders))
    assert len(sizes) > 1
