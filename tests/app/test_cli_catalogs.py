from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from support.shop import CATALOG, REVIEWS

from shopper import Product

Shopper, Saved = Callable[..., Any], Callable[..., Path]

KETTLES = "id,title,what we ask\nk,Zephyr Kettle,25.00\nx,Odd Kettle,ask us\n"
PRICE = ("--column", "price=what we ask")


def test_an_import_ends_with_its_counts_notes_and_rejected_rows(shopper: Shopper, saved: Saved) -> None:
    ran = shopper("import", saved("kettles.csv", KETTLES), *PRICE)
    assert ran.status == 0
    assert all(text in ran.out for text in ["1 product with 1 variant", "Note:", "Rejected line 3", "1 row rejected"])


def test_an_import_says_which_shop_it_replaced(shopper: Shopper, saved: Saved) -> None:
    assert "replaced" not in shopper("import", CATALOG, "--reviews", REVIEWS).out
    assert "replaced" not in shopper("import", saved("k.csv", KETTLES), *PRICE, "--shop", "other").out
    assert 'that "shop" had' in shopper("import", saved("k.csv", KETTLES), *PRICE, "--force").out


def test_an_import_and_its_dry_run_say_what_changes(shopper: Shopper, saved: Saved) -> None:
    shopper("import", saved("k.csv", KETTLES), *PRICE, "--currency", "EUR")
    path = saved("k.csv", "id,title,what we ask\nk,Zephyr Kettle,27.00\nn,New Kettle,9\n")
    for flags in (["--dry-run"], []):
        out = shopper("import", path, *flags).out
        assert "Changes to products: 1 added, 1 up in price." in out
        assert "Zephyr Kettle: €25.00 to €27.00" in out
    assert "Changes to products: none." in shopper("import", path).out


def test_a_damaged_file_fails_a_dry_run_and_an_import_until_it_is_forced(shopper: Shopper, saved: Saved) -> None:
    shopper("import", CATALOG)
    path = saved("cut.csv", "".join(CATALOG.read_text().splitlines(keepends=True)[:3]))
    for flags in (["--dry-run"], []):
        ran = shopper("import", path, *flags)
        assert (ran.status, "--force" in ran.err) == (2, True)
    assert shopper("import", path, "--force").status == 0


def test_a_long_list_of_rejected_rows_is_cut_unless_verbose(shopper: Shopper, saved: Saved) -> None:
    path = saved("k.csv", KETTLES + "".join(f"x{n},Odd {n},free\n" for n in range(29)))
    assert "and 10 more" in shopper("import", path, *PRICE).out
    assert shopper("import", path, *PRICE, "--verbose").out.count("Rejected line") == 30


def test_a_dry_run_shows_the_reading_and_writes_nothing(shopper: Shopper, saved: Saved, home: Path) -> None:
    out = shopper("import", saved("k.csv", KETTLES), *PRICE, "--currency", "EUR", "--dry-run").out
    assert all(text in out for text in ["Plain CSV", "what we ask", "Zephyr Kettle, €25.00", "Rejected line 3"])
    assert not list(home.iterdir())


def test_a_dry_run_fails_where_the_import_would(shopper: Shopper, saved: Saved) -> None:
    path = saved("k.csv", "id,title,price\nx,Odd Kettle,ask us\n")
    assert shopper("import", path, "--dry-run").status == shopper("import", path).status == 2


def test_shops_are_listed_and_removed(shopper: Shopper, saved: Saved) -> None:
    shopper("import", saved("k.csv", KETTLES), *PRICE, "--shop", "kitchen", "--currency", "EUR")
    assert shopper("shops", "list").out.splitlines()[-1].split() == ["kitchen", "1", "1", "EUR"]
    assert "demo store" in shopper("shops", "remove", "kitchen").out
    assert "kitchen" not in shopper("shops", "list").out


@pytest.mark.usefixtures("assistant")
def test_a_search_honours_the_limits_in_its_words(shopper: Shopper) -> None:
    lines = shopper("search", "gloves", "under", "$40", "--json").out.splitlines()
    assert {Product.model_validate_json(line).id for line in lines} == {"pebble", "drift"}
    assert len(shopper("search", "mugs", "--limit", "2", "--json").out.splitlines()) == 2


@pytest.mark.usefixtures("assistant")
@pytest.mark.parametrize("left_by_the_shell", ["gloves under 0", "gloves under", "gloves under 5"])
def test_a_price_that_the_shell_ate_gets_a_hint(shopper: Shopper, left_by_the_shell: str) -> None:
    assert "single quotes" in shopper("search", *left_by_the_shell.split()).err


def test_home_may_come_before_or_after_the_command(shopper: Shopper, saved: Saved, tmp_path: Path) -> None:
    shopper("--home", tmp_path / "h", "import", saved("k.csv", KETTLES), *PRICE, "--shop", "kitchen")
    assert "kitchen" in shopper("shops", "list", "--home", tmp_path / "h").out
    assert "kitchen" not in shopper("shops", "list").out


@pytest.mark.parametrize(
    "arguments",
    [
        ("import", "missing.csv"),
        ("import", "~$locked.xlsx"),
        ("import", CATALOG, "--currency", "dollars"),
        ("shops", "remove", "nowhere"),
        ("search", "mugs", "--limit", "5000"),
        ("orders", "--home", CATALOG),
    ],
)
def test_a_failure_is_one_line_and_status_2(shopper: Shopper, arguments: tuple[str, ...]) -> None:
    ran = shopper(*arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith("shopper: ")


@pytest.mark.parametrize("arguments", [("serch",), ("--user", " "), ("import", "f", "--column", "price"), ("eval",)])
def test_a_wrong_argument_shows_the_usage(shopper: Shopper, arguments: tuple[str, ...]) -> None:
    ran = shopper(*arguments)
    assert (ran.status, ran.err[:14]) == (2, "usage: shopper")
