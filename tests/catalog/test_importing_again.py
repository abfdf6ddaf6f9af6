"""What a second import keeps, says and refuses."""

import pytest
from sqlalchemy import select, update
from support.chat import Chat
from support.databases import opened
from support.loopback import Answer
from support.shop import listing
from support.stores import FeedStore

from shopper import Assistant, ShopperError
from shopper.domain.errors import CatalogError
from shopper.tools.storage.tables import catalogs

HEADER = "id,title,description,stock,price\n"


def row(n: int, stock: object = 12, price: object = "12.50") -> str:
    return f'p{n},Mug {n},"Glazed, by hand.\nHolds tea.",{stock},{price}\n'


def mugs(numbers=range(40), **cells: object) -> str:
    return HEADER + "".join(row(n, **cells) for n in numbers)


@pytest.fixture
def load(home, tmp_path):
    with Assistant(home) as assistant:

        def _load(content: str, shop: str = "shop", currency: str | None = None, **settings):
            (tmp_path / "mugs.csv").write_text(content)
            return assistant.import_catalog(tmp_path / "mugs.csv", shop, currency, **settings)

        yield _load


DAMAGED = {
    "cut in a row": (mugs()[:-8], "middle of line 80"),
    "cut in a quoted cell": (mugs()[:-14], "middle of line 80"),
    "cut at a line break in a quoted cell": (mugs().removesuffix('Holds tea.",12,12.50\n'), "middle of line 80"),
    "cut in the last number": (mugs()[:-5], "middle of a value"),
    "cut in an earlier number": (mugs(range(38))[:-4], "middle of a value"),
    "cut after a row": (mugs(range(3)), "3 of the 40 products"),
    "cut after most rows": (mugs(range(25)), "lacks the last 15"),
    "blank stock": (mugs(stock=""), "unlimited"),
    "half the stock blank": (mugs(range(20)) + mugs(range(20, 40), stock="").removeprefix(HEADER), "20 of the 40"),
    "no stock column": (mugs().replace("stock", "pile"), "unlimited"),
    "prices in cents": (mugs(price=1250), r"\$12.50 to \$1,250.00"),
    "prices collapsed": (mugs(price=1), "40 of 40"),
    "another currency": (mugs(price="12.50 EUR"), "in EUR"),
    "many bad rows": (mugs(range(8), price="#REF!") + mugs(range(8, 40)).removeprefix(HEADER), "8 of its products"),
}


@pytest.mark.parametrize("case", DAMAGED)
def test_a_damaged_file_is_refused_until_it_is_forced(load, home, case) -> None:
    content, sign = DAMAGED[case]
    load(mugs())
    before = [listing(home, id) for id in ("p0", "p39")]
    with pytest.raises(CatalogError, match=f"{sign}.*would change.*--force") as refusal:
        load(content)
    assert len(str(refusal.value)) < 500
    assert [listing(home, id) for id in ("p0", "p39")] == before
    assert load(content, force=True).products


ORDINARY = {
    "some gone": mugs(range(32)),
    "nearly half gone, here and there": mugs([*range(0, 40, 2), 39]),
    "no last line break": mugs(range(36)).rstrip(),
    "all a fifth up": mugs(price=15),
    "two prices far off": mugs(range(38)) + row(38, price=1) + row(39, price=99),
    "a deep sale": mugs(price="12.50,4").replace("price", "price,sale price"),
    "sold out": mugs(stock=0),
    "one no longer counted": mugs(range(39)) + row(39, stock=""),
    "one bad row": mugs(range(39)) + row(39, price="ask"),
    "a new season": mugs(range(100, 130)),
}


@pytest.mark.parametrize("case", ORDINARY)
def test_an_ordinary_update_goes_in(load, case) -> None:
    load(mugs())
    assert str(load(ORDINARY[case]).changes) != "none"


def test_a_file_cut_between_the_rows_of_a_product_is_refused(load) -> None:
    lines = ["id,title,size,price\n", *(f"p{n},Tee {n},{size},9\n" for n in range(20) for size in "SM")]
    load("".join(lines))
    with pytest.raises(CatalogError, match='partway through "Tee 18"'):
        load("".join(lines[:-3]))


def test_a_tiny_catalog_may_shrink_but_not_lose_its_stock(load) -> None:
    load(mugs(range(4)))
    assert load(mugs(range(1), price=99)).changes.removed == 3
    with pytest.raises(CatalogError, match="unlimited"):
        load(mugs(range(1), price=99, stock=""))


def test_rows_that_were_always_rejected_do_not_block_an_import(load) -> None:
    bad = mugs(range(50, 70), price="ask").removeprefix(HEADER)
    load(mugs() + bad)
    assert load(mugs(range(5, 40)) + bad).changes.removed == 5


def test_a_first_import_leaves_out_the_row_that_was_cut(load) -> None:
    report = load("id,title,price,stock\na,Ash Mug,12.50,3\nb,Box Mug,1")
    assert (report.products, [one.line for one in report.rejected]) == (1, [3])


def test_the_report_counts_each_change(load) -> None:
    assert load(mugs(range(5))).changes.added == 5
    changes = load(HEADER + row(0, price=14) + row(1, price=11) + row(2, stock=3) + row(3) + row(9)).changes
    assert str(changes) == "1 added, 1 removed, 1 up in price, 1 down in price, 1 with other stock"
    assert changes.examples == ["Mug 0: $12.50 to $14.00", "Mug 1: $12.50 to $11.00", "Mug 4: removed"]


def test_our_own_orders_are_no_change_of_stock(load, home) -> None:
    content = "id,title,price,stock\na,Ash Mug,5,3\n"
    load(content)
    with Assistant(home) as assistant:
        Chat(assistant).buy("buy the Ash Mug")
    assert str(load(content).changes) == "none"


def test_the_counts_leave_out_a_rejected_product_whole(load) -> None:
    report = load("id,title,size,price\na,Tee,S,5\na,Tee,M,ask\na,Tee,L,\nb,Mug,,5\n")
    assert (report.products, report.variants, len(report.rejected), report.products_rejected) == (1, 1, 2, 1)


def test_the_currency_and_columns_are_kept(load, home) -> None:
    content = "id,title,price,Gross\na,Ash Mug,10,12\n"
    load(content, currency="EUR", columns={"price": "Gross"})
    for _ in range(2):
        assert "--column price=Gross" in load(content).notes[0]
        assert str(listing(home, "a").variants[0].price) == "€12.00"
    load(content, columns={"Price": "price"})
    assert str(listing(home, "a").variants[0].price) == "€10.00"


def test_a_chosen_column_that_is_gone_is_forgotten_only_if_prices_hold(load) -> None:
    load("id,title,price,Gross\na,Ash Mug,10,12\n", columns={"price": "Gross"})
    with pytest.raises(CatalogError, match='lacks the column "Gross"'):
        load("id,title,price\na,Ash Mug,10\n")
    assert "forgotten" in load("id,title,price\na,Ash Mug,12\n").notes[0]


def test_only_a_currency_that_was_assumed_is_corrected_without_force(load, home) -> None:
    load(mugs())
    load(mugs(), currency="EUR")
    with pytest.raises(CatalogError, match="in GBP"):
        load(mugs(), currency="GBP")
    assert listing(home, "p0").currency == "EUR"


def test_a_catalog_stored_without_its_choices_keeps_its_currency(load, home, tmp_path) -> None:
    load(mugs(), currency="EUR")
    with opened(home) as database, database.writing() as connection:
        summary = connection.scalar(select(catalogs.c.summary))
        older = {key: summary[key] for key in ("id", "shop", "demo", "products", "variants", "vocabulary")}
        connection.execute(update(catalogs).values(summary=older))
    with Assistant(home) as assistant:
        assistant.import_catalog(tmp_path / "mugs.csv")
    assert listing(home, "p0").currency == "EUR"


def test_a_second_copy_of_a_shop_goes_in_with_a_warning(load) -> None:
    load(mugs(), "harbor")
    copy, other = load(mugs(), "harbour"), load(mugs().replace("Mug", "Jug"), "jugs")
    assert (copy.products, 'second copy of the shop "harbor"' in copy.notes[-1]) == (40, True)
    assert not any("second copy" in note for note in other.notes)


@pytest.mark.parametrize("case", ["cut in a row", "cut in the last number", "cut after a row", "blank stock"])
def test_a_damaged_feed_does_not_replace_a_good_copy(home, case) -> None:
    with FeedStore() as store, Assistant(home) as assistant:
        store.routes["/feed.xml"] = Answer(mugs().encode())
        assistant.add_shop(store.address, "feed")
        before = listing(home, "p39", "feed")
        store.routes["/feed.xml"] = Answer(DAMAGED[case][0].encode())
        with pytest.raises(ShopperError, match="stays as it was"):
            assistant.refresh_shop("feed")
        assert listing(home, "p39", "feed") == before
        store.routes["/feed.xml"] = Answer(mugs(range(3)).encode())
        assert assistant.add_shop(store.address, "feed").changes.removed == 37


def test_a_feed_cannot_give_a_variant_a_picture_on_this_computer(home) -> None:
    with FeedStore() as store, Assistant(home) as assistant:
        store.routes["/feed.xml"] = Answer(b"id,title,size,price,image\na,Tee,S,$1,s.png\na,Tee,L,$1,../l.png\n")
        assistant.add_shop(store.address, "feed")
    assert [variant.image for variant in listing(home, "a", "feed").variants] == [None, None]
