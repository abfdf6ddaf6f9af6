from datetime import datetime

import pytest
from importers.outcome import Read

HEADER = (
    "ID,Type,SKU,Name,Published,Visibility in catalog,Description,Date sale price starts,Date sale price ends,"
    "In stock?,Stock,Backorders allowed?,Sale price,Regular price,Categories,Parent,"
    "Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)\n"
)
TEE = '1,variable,tee,Tee,1,visible,One\\nTwo,,,1,9,0,,,"Sale, Clothing > Shirts",,Color,"Red, Blue",Size,"S, M"\n'


def test_variations_join_their_parent_by_id_or_sku_wherever_they_stand(read: Read) -> None:
    before = '2,variation,,Tee - Red,1,visible,,,,1,parent,0,"8,50",10,,id:1,Color,Red,Size,S\n'
    after = "3,variation,,Tee - Blue,1,visible,,,,0,,0,,11,,tee,Color,Blue,Size,M\n"
    disabled = "4,variation,,Tee - Blue,0,visible,,,,1,,0,,1,,tee,Color,Blue,Size,S\n"
    outcome = read(HEADER + before + TEE + after + disabled)
    tee = outcome.only
    assert (outcome.format, tee.title, tee.description) == ("WooCommerce CSV", "Tee", "One\nTwo")
    assert (tee.category, tee.tags) == ("Clothing > Shirts", ("Sale",))
    assert [(variant.price.amount, variant.stock) for variant in tee.variants] == [(850, 9), (1100, 0)]


def test_an_empty_attribute_means_any_value_that_no_other_variation_sells(read: Read) -> None:
    rows = "2,variation,,T,1,visible,,,,1,,0,,10,,tee,Color,Red,Size,\n"
    rows += "3,variation,,T,1,visible,,,,1,,0,,12,,tee,Color,Red,Size,M\n"
    variants = read(HEADER + TEE + rows).only.variants
    assert {variant.options["Size"]: variant.price.amount for variant in variants} == {"S": 1000, "M": 1200}


@pytest.mark.parametrize(
    ("start", "end", "price"),
    [("", "", 8), ("2001-01-01 0:00:00", "2099-01-01 23:59:59", 8), ("", "2001-01-01", 10), ("2099-01-01", "", 10)],
)
def test_a_sale_price_holds_only_between_its_dates(read: Read, start: str, end: str, price: int) -> None:
    outcome = read(HEADER + f"5,simple,,Mug,1,visible,,{start},{end},1,,0,8,10,,,,,,\n")
    assert outcome.only.variants[0].price.major == price


def test_a_sale_lasts_through_its_last_day(read: Read) -> None:
    outcome = read(HEADER + f"5,simple,,Mug,1,visible,,,{datetime.now().date()},1,,0,8,10,,,,,,\n")
    assert outcome.prices == {"5": ["$8.00"]}


def test_a_simple_products_attributes_are_facts(read: Read) -> None:
    mug = read(HEADER + "5,simple,,Mug,1,visible,,,,backorder,0,notify,,10,,,Color,Red,Material,Clay\n").only
    assert (mug.variants[0].options, mug.variants[0].stock) == ({"Color": "Red"}, None)
    assert (mug.material, mug.features) == ("Clay", ("Material: Clay",))


def test_drafts_hidden_and_grouped_products_are_skipped_and_orphans_rejected(read: Read) -> None:
    rows = ["5,simple,,A,-1,visible", "6,simple,,B,1,hidden", "7,grouped,,C,1,visible"]
    orphan = "8,variation,,D,1,visible,,,,1,,0,,10,,lost,Color,Red,,\n"
    outcome = read(HEADER + "".join(f"{row},,,,1,,0,,10,,,,,,\n" for row in rows) + orphan)
    assert not outcome.listings
    assert list(outcome.rejected) == [5]
    assert "lost" in outcome.rejected[5]


def test_variations_that_draw_on_their_parent_share_its_stock(read: Read) -> None:
    rows = "2,variation,,T,1,visible,,,,1,parent,0,,10,,tee,Color,Red,Size,\n"
    rows += "3,variation,,T,1,visible,,,,1,4,0,,10,,tee,Color,Blue,Size,\n"
    variants = read(HEADER + TEE + rows).only.variants
    assert [(one.stock, one.stock_pool) for one in variants] == [(9, "product")] * 2 + [(4, "Color: Blue")] * 2


def test_a_variation_that_woocommerce_would_not_sell_is_skipped(read: Read) -> None:
    rows = [("Red", 10), ("Red", 12), ("Blue", "")]
    outcome = read(HEADER + TEE + "".join(f",variation,,T,1,,,,,1,,0,,{p},,tee,Color,{c},Size,S\n" for c, p in rows))
    assert (outcome.prices, outcome.rejected) == ({"1": ["$10.00"]}, {})
    assert "repeat another: 2" in outcome.notes


def test_an_external_product_keeps_its_link_and_measures_are_facts(read: Read) -> None:
    header = "ID,Type,Name,Parent,Regular price,Weight (kg),Length (cm),External URL\n"
    outcome = read(
        header + "1,external,Flag,,11,0.5,,https://a.example/flag\n2,simple,Mug,,5,,12,\n3,external,Pin,,2,,,\n"
    )
    flag, mug = outcome.listings.values()
    assert (flag.external, flag.url, flag.features) == (True, "https://a.example/flag", ("Weight: 0.5 kg",))
    assert (mug.external, mug.features) == (False, ("Length: 12 cm",))
    assert "no link" in outcome.rejected[4]


def test_a_variation_keeps_its_picture(read: Read) -> None:
    header = "ID,Type,Name,Parent,Regular price,Images,Attribute 1 name,Attribute 1 value(s)\n"
    rows = (
        "1,variable,Tee,,,https://a.example/tee.jpg,Color,Red\n2,variation,T,id:1,5,https://a.example/r.jpg,Color,Red\n"
    )
    tee = read(header + rows).only
    assert (tee.image, tee.variants[0].image) == ("https://a.example/tee.jpg", "https://a.example/r.jpg")
