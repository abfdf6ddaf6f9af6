from pathlib import Path

import pytest
from importers.outcome import Outcome, Read

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers import read_catalog
from shopper.tools.settings import packaged


def test_the_demo_catalog_has_no_bad_row() -> None:
    outcome = Outcome(read_catalog(packaged("data/demo/catalog.csv")))
    assert len(outcome.listings) >= 200
    assert not outcome.rejected


def test_rows_with_one_id_are_variants_wherever_they_stand(read: Read) -> None:
    outcome = read("id,title,size,option: Grind,price\n1,Beans,250 g,Fine,8\n2,Mug,,,5\n1,,1 kg,,25\n")
    assert [variant.options for variant in outcome.listings["1"].variants] == [
        {"Size": "250 g", "Grind": "Fine"},
        {"Size": "1 kg", "Grind": "Unspecified"},
    ]


def test_a_row_with_options_and_no_name_continues_the_product_above(read: Read) -> None:
    assert read("id,title,size,price\n1,Tee,S,8\n,,M,9\n").prices == {"1": ["$8.00", "$9.00"]}


@pytest.mark.parametrize(("second", "prices"), [("1,Tee,S,9", {}), ("1,Garden hose,,9", {"1": ["$8.00"]})])
def test_an_id_used_again_for_no_new_variant_rejects_the_product_of_that_row(read: Read, second, prices) -> None:
    outcome = read(f"id,title,size,price\n1,Tee,S,8\n{second}\n")
    assert outcome.prices == prices
    assert "as line 2" in outcome.rejected[3]


def test_a_row_that_only_repeats_another_is_skipped(read: Read) -> None:
    outcome = read("id,title,price,stock\n1,Tee,8,3\n1,Tee,8,3\n")
    assert [variant.stock for variant in outcome.only.variants] == [3]
    assert "repeat another: 1" in outcome.notes


def test_listed_sizes_share_their_rows_stock(read: Read) -> None:
    rows = ['1,Tee,Red,"S, M",8,5\n', '1,Tee,Blue,"S, M",8,2\n']
    pools = []
    for ordered in (rows, rows[::-1]):
        variants = read("id,title,color,sizes,price,stock\n" + "".join(ordered)).only.variants
        pools.append({(one.options["Color"], one.stock, one.stock_pool) for one in variants})
    assert pools[0] == pools[1] == {("Red", 5, "Color: Red"), ("Blue", 2, "Color: Blue")}


def test_each_variant_row_keeps_its_picture(read: Read) -> None:
    rows = "1,Tee,Red,8,https://a.example/red.jpg\n1,Tee,Blue,8,https://a.example/blue.jpg\n"
    tee = read("id,title,color,price,image\n" + rows).only
    assert [one.image or tee.image for one in tee.variants] == [
        "https://a.example/red.jpg",
        "https://a.example/blue.jpg",
    ]


def test_listed_sizes_and_colours_become_variants(read: Read) -> None:
    assert len(read('id,title,sizes,colors,price\n1,Tee,"S, M, L",Red|Blue,8\n').only.variants) == 6


def test_a_parent_row_describes_its_children(read: Read) -> None:
    outcome = read("sku,parent sku,name,size,price\nT,,Tee,,\nT1,T,Small one,S,8\nT2,T,Big one,L,9\n")
    assert (outcome.only.title, outcome.prices) == ("Tee", {"T": ["$8.00", "$9.00"]})


def test_without_an_id_column_the_title_is_the_id_and_a_total_is_no_product(read: Read) -> None:
    assert list(read("Product,Price\nCafé Mug,5\nPan,6\nTotal,11\n").listings) == ["cafe-mug", "pan"]


def test_columns_can_be_named_and_dropped(read: Read) -> None:
    chosen = {"title": "what", "price": "Gross", "stock": "", "option:Roast": "Kind"}
    outcome = read("id,What,price,Gross,qty,Kind\n1,Beans,4,5,0,Dark\n", columns=chosen)
    assert outcome.columns == {"id": "id", "title": "What", "price": "Gross", "option: Roast": "Kind"}
    assert outcome.prices == {"1": ["$5.00"]}


@pytest.mark.parametrize(("chosen", "cause"), [({"prize": "price"}, "no field"), ({"price": "net"}, "no column")])
def test_a_wrong_mapping_is_refused(read: Read, chosen: dict[str, str], cause: str) -> None:
    with pytest.raises(CatalogError, match=cause):
        read("id,title,price\n1,Mug,5\n", columns=chosen)


@pytest.mark.parametrize(
    ("written", "stock"),
    [("7", 7), ("7.0", 7), ("1,500", 1500), ("-2", 0), ("", None), ("10+", None), ("Only 3 left", 3),
     ("In Stock", None), ("Not in stock", 0), ("SOLD OUT", 0), ("unavailable", 0), ("no", 0)],
)  # fmt: skip
def test_stock_is_read_from_numbers_and_words(read: Read, written: str, stock: int | None) -> None:
    assert read(f"id;title;price;stock\n1;Mug;5;{written}\n").only.variants[0].stock == stock


def test_stock_that_makes_no_sense_is_rejected(read: Read) -> None:
    assert "maybe" in read("id,title,price,stock\n1,Mug,5,maybe\n").rejected[2]


def test_a_draft_is_skipped_with_its_variants(read: Read) -> None:
    outcome = read("id,title,size,price,status\n1,Tee,S,5,draft\n1,,M,5,\n2,Mug,,5,active\n")
    assert outcome.only.id == "2"
    assert "drafts" in outcome.notes


def test_html_becomes_lines_and_features(read: Read) -> None:
    body = "<p>Soft\n&amp; <b>warm</b></p><script>x()</script><ul><li>Wool</li><li>Grey</li></ul>"
    listing = read(f'id,title,price,features,description\n1,Cable <USB-C> &amp; plug,5,A | B,"{body}"\n').only
    assert listing.title == "Cable <USB-C> & plug"
    assert listing.description == "Soft & warm\nWool\nGrey"
    assert listing.features == ("A", "B", "Wool", "Grey")


def test_links_are_web_addresses_and_pictures_may_be_local(read: Read, tmp_path: Path) -> None:
    rows = "1,A,5,javascript:x(),photos\\a.jpg\n2,B,5,https://example.com/b,file:///b.jpg\n3,C,5,,/site/c.jpg\n"
    listings = read("id,title,price,url,image\n" + rows).listings.values()
    assert [(listing.url, listing.image) for listing in listings] == [
        (None, str(tmp_path / "photos/a.jpg")),
        ("https://example.com/b", None),
        (None, None),
    ]


@pytest.mark.parametrize(("written", "rating"), [("4,5", 4.5), ("9/10", 4.5), ("0", None), ("87", None)])
def test_a_rating_is_out_of_five_or_unknown(read: Read, written: str, rating: float | None) -> None:
    assert read(f"id;title;price;rating\n1;Mug;5;{written}\n").only.rating == rating
