import json

import pytest
from importers.outcome import Read

from shopper.domain.products import picture_of

OLD = (
    "Handle,Title,Body (HTML),Vendor,Type,Published,Status,Option1 Name,Option1 Value,Variant Inventory Tracker,"
    "Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Image Src\n"
)
CURRENT = (
    "URL handle,Title,Description,Vendor,Type,Published on online store,Status,Option1 name,Option1 value,"
    "Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,Product image URL\n"
)
ROWS = """\
tee,Tee,<p>Soft</p>,Acme,Shirts,TRUE,active,Size,S,shopify,3,deny,10.00,12.00,
tee,,,,,,,,M,shopify,-1,deny,10.00,10.00,
tee,,,,,,,,L,shopify,0,continue,11.00,,
tee,,,,,,,,XL,,0,deny,11.00,,
tee,,,,,,,,,,,,,,https://example.com/tee.jpg
mug,Mug,,Acme,,true,active,Title,Default Title,,,deny,0.00,,
hat,Hat,,Acme,,true,draft,Size,S,,,deny,5,,
hat,,,,,,,,M,,,deny,5,,
cap,Cap,,Acme,,false,active,Title,Default Title,,,deny,5,,
"""


@pytest.mark.parametrize("header", [OLD, CURRENT])
def test_an_export_gives_variants_stock_and_old_prices(read: Read, header: str) -> None:
    outcome = read(header + ROWS)
    tee, mug = outcome.listings.values()
    assert (outcome.format, outcome.rejected) == ("Shopify CSV", {})
    assert (tee.brand, tee.category, tee.description) == ("Acme", "Shirts", "Soft")
    assert tee.image == "https://example.com/tee.jpg"
    assert {v.options["Size"]: v.stock for v in tee.variants} == {"S": 3, "M": 0, "L": None, "XL": None}
    assert [bool(variant.old_price) for variant in tee.variants] == [True, False, False, False]
    assert mug.variants[0].options == {}
    assert "not published: 2." in outcome.notes


def test_a_variant_without_a_price_leaves_its_whole_product_out(read: Read) -> None:
    outcome = read(OLD + ROWS.replace("10.00,10.00", ","))
    assert list(outcome.rejected) == [3]
    assert list(outcome.listings) == ["mug"]


def test_a_variant_has_its_own_picture_and_not_the_gallerys(read: Read) -> None:
    header = "Handle,Title,Option1 Name,Option1 Value,Variant Price,Image Src,Variant Image\n"
    rows = "tee,Tee,Color,Red,5,https://a.example/1.jpg,https://a.example/red.jpg\n"
    rows += "tee,,,Blue,5,https://a.example/2.jpg,\n"
    tee = read(header + rows).only
    assert tee.image == "https://a.example/1.jpg"
    assert [variant.image for variant in tee.variants] == ["https://a.example/red.jpg", None]


def test_a_json_variant_names_its_picture_by_id(read: Read) -> None:
    images = [{"id": 1, "src": "https://a.example/1.jpg"}, {"id": 2, "src": "https://a.example/2.jpg"}]
    product = {"title": "Tee", "id": 7, "images": images, "variants": [{"option1": "S", "price": "5", "image_id": 2}]}
    assert read(json.dumps([product])).only.variants[0].image == "https://a.example/2.jpg"


ADMIN = {
    "options": [{"name": "Size"}],
    "variants": [{"option1": "S", "price": "10.00", "inventory_management": "shopify", "inventory_quantity": 0}],
}
STOREFRONT = {"options": [{"name": "Size"}], "variants": [{"option1": "S", "price": "10.00", "available": False}]}
IN_CENTS = {
    "price_varies": False,
    "options": ["Size"],
    "variants": [{"option1": "S", "price": 1000, "available": False}],
}
NODE = {"selectedOptions": [{"name": "Size", "value": "S"}], "price": {"amount": "10.0", "currencyCode": "USD"}}
GRAPHQL = {"variants": {"edges": [{"node": NODE | {"availableForSale": False}}]}}


@pytest.mark.parametrize("shape", [ADMIN, STOREFRONT, IN_CENTS, GRAPHQL])
@pytest.mark.parametrize("wrapping", ["%s", "[%s]", '{"products": [%s]}', '{"product": %s}'])
def test_every_shape_of_json_gives_the_same_product(read: Read, shape: dict[str, object], wrapping: str) -> None:
    outcome = read(wrapping % json.dumps({"handle": "tee", "title": "Tee", "tags": ["a", "b"]} | shape), "shop.json")
    (variant,) = outcome.only.variants
    assert (outcome.format, outcome.only.id, outcome.only.tags) == ("Shopify JSON", "tee", ("a", "b"))
    assert (variant.options, variant.price.amount, variant.stock) == ({"Size": "S"}, 1000, 0)


def test_an_unpublished_json_product_is_skipped(read: Read) -> None:
    assert not read(json.dumps([{"handle": "tee", "title": "Tee", "published_at": None} | ADMIN])).listings


def test_a_variant_with_the_products_picture_does_not_borrow_one_of_its_colour(read: Read) -> None:
    header = (
        "Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Price,Image Src,Variant Image\n"
    )
    rows = "mask,Mask,Color,Black,Lens,Clear,5,https://a.example/clear.jpg,https://a.example/clear.jpg\n"
    rows += "mask,,,Black,,Amber,5,,https://a.example/amber.jpg\n"
    mask = read(header + rows).only
    shown = [picture_of(mask, variant.options) for variant in mask.variants]
    assert shown == ["https://a.example/clear.jpg", "https://a.example/amber.jpg"]
