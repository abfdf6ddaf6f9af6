from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from faults.disks import filled, no_file_grows_past, small_disk
from support.chat import Chat, cart, ids
from support.command import run_shopper
from support.shop import stock, stock_the_shop

from shopper import Assistant, ShopperError

FULL = "disk is full|No space left on device"


@pytest.fixture
def disk() -> Iterator[Path]:
    with small_disk() as mounted:
        yield mounted


@pytest.fixture
def cramped(
    disk: Path, database: str, request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch
) -> Iterator[Chat]:
    """A shop whose home folder is on the small disk, and so are its tables."""
    with ExitStack() as stack:
        if database == "postgres":
            server = request.getfixturevalue("postgres")
            server.execute(f"CREATE TABLESPACE small LOCATION '{disk}'")
            stack.callback(server.execute, "DROP TABLESPACE small")
            monkeypatch.setenv("SHOPPER_DATABASE_URL", stack.enter_context(server.database(options="TABLESPACE small")))
        assistant = stack.enter_context(Assistant(disk / "home"))
        stock_the_shop(assistant)
        yield Chat(assistant)


def large_catalog(folder: Path) -> Path:
    rows = [f"p{number},Plate {number} {number * 7919:x},5.00" for number in range(3000)]
    (folder / "large.csv").write_text("\n".join(["id,title,price", *rows]))
    return folder / "large.csv"


def test_checkouts_on_a_full_disk_fail_with_the_cause_and_go_on_once_there_is_room(cramped: Chat, disk: Path) -> None:
    shoppers = [Chat(cramped.assistant, f"shopper {number}") for number in range(15)]
    quotes = [shopper.quote("buy the Alder Mug").quote.id for shopper in shoppers]
    refused = []
    with filled(disk):
        for shopper in shoppers:
            try:
                assert [shopper.say("yes").order] == shopper.orders
            except ShopperError as error:
                refused.append((shopper, error))
        assert stock(disk / "home", "alder") == 20 - sum(len(shopper.orders) for shopper in shoppers)
    assert refused
    for shopper, error in refused:
        assert any(cause in str(error) for cause in FULL.split("|")), error
        assert shopper.say("yes").order
    assert [order.id for shopper in shoppers for order in shopper.orders] == quotes
    assert stock(disk / "home", "alder") == 5


@pytest.mark.parametrize("room", [0, 100_000, 400_000])
def test_an_import_onto_a_full_disk_leaves_the_old_catalog(
    cramped: Chat, disk: Path, tmp_path: Path, room: int
) -> None:
    cramped.say("add the Alder Mug")
    with filled(disk, but_for=room):
        with pytest.raises(ShopperError, match=FULL):
            cramped.assistant.import_catalog(large_catalog(tmp_path), currency="USD")
        assert {product.id for product in cramped.assistant.search("skis")} == {"summit", "powder"}
    assert cart(cramped.say("show my cart")) == [("alder", 1)]
    assert cramped.assistant.import_catalog(large_catalog(tmp_path), currency="USD").products == 3000
    assert ids(cramped.say("plates"))


@pytest.mark.only("postgres")
def test_a_host_with_no_room_for_its_index_says_so_and_later_catches_up(chat: Chat, disk: Path, tmp_path: Path) -> None:
    chat.assistant.import_catalog(large_catalog(tmp_path), currency="USD")
    with Assistant(disk / "home") as other:
        with filled(disk, but_for=20_000), pytest.raises(ShopperError, match=f"index.*({FULL})"):
            other.search("plate")
        assert len(other.search("plate")) == 10


def test_a_backup_that_does_not_fit_leaves_no_folder(
    chat: Chat, disk: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    chat.buy("buy the Alder Mug")
    with filled(disk, but_for=100_000):
        assert run_shopper("backup", str(disk / "backup")) == 2
    assert "disk is full" in " ".join(capsys.readouterr().err.split()) and list(disk.iterdir()) == []


@pytest.mark.only("sqlite")
def test_a_yes_over_a_limit_on_file_size_orders_nothing_until_it_is_lifted(chat: Chat, home: Path) -> None:
    quote = chat.quote("buy the Alder Mug").quote
    with no_file_grows_past(1), pytest.raises(ShopperError, match=r"\.db: disk I/O error"):
        chat.say("yes")
    assert (chat.orders, stock(home, "alder")) == ([], 20)
    assert (chat.say("yes").order.id, stock(home, "alder")) == (quote.id, 19)
