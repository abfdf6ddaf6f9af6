from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from support.chat import Chat, cart
from support.shop import ROOT, stock_the_shop

from shopper import Assistant, Listing
from shopper.domain.products import Key, picture_of
from shopper.tools.catalog import shops
from shopper.tools.catalog.demo import demo_listings
from shopper.tools.catalog.importers import read_catalog

DEMO = ROOT / "data" / "demo"


def test_the_demo_store_gives_every_persona_something_to_choose_by() -> None:
    items = list(read_catalog(DEMO / "catalog.csv", reviews=DEMO / "reviews.csv").items)
    assert len(items) >= 200 and all(isinstance(item, Listing) for item in items)
    categories = Counter(item.category for item in items)
    assert len(categories) >= 12
    for category in categories:
        own = [item for item in items if item.category == category]
        assert len({item.brand for item in own}) >= 3
        assert any(variant.old_price for item in own for variant in item.for_sale)
        assert all(any(getattr(item, fact) for item in own) for fact in ("reviews", "certifications", "features"))
    assert all(any(getattr(item, fact) for item in items) for fact in ("material", "warranty"))
    assert any(not variant.in_stock for item in items for variant in item.variants[1:])
    assert [item.id for item in items if not (DEMO / item.image).is_file()] == []


def test_the_demo_store_is_marked_as_fictional() -> None:
    assert "fictional" in (DEMO / "README.md").read_text(encoding="utf-8")


def test_the_demo_store_serves_until_the_first_import(home: Path) -> None:
    with Assistant(home) as assistant:
        assert {product.shop for product in assistant.search("gloves")} == {"demo"}
        stock_the_shop(assistant)
        assert {product.shop for product in assistant.search("gloves")} == {"shop"}


def test_each_colour_has_a_picture_of_its_own_and_no_picture_is_spare() -> None:
    shown = {
        (item.id, variant.options.get("Color"), picture_of(item, variant.options))
        for item in demo_listings()
        for variant in item.variants
    }
    assert len(shown) == len({(id, color) for id, color, _ in shown})
    assert sorted(Path(picture) for _, _, picture in shown) == sorted((DEMO / "pictures").iterdir())


def test_a_search_for_black_shows_black_pictures(home: Path) -> None:
    with Assistant(home) as assistant:
        products = assistant.send("black running shoes").products
    assert products
    for product in products:
        with Image.open(product.image) as image:
            by_area = sorted(image.convert("RGB").getcolors(), reverse=True)
        _, after_the_ground = by_area[1]
        assert max(after_the_ground) < 64, product.id


def test_an_upgrade_renews_the_demo_and_keeps_its_orders_carts_and_stock(
    home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    plain = [item.replace(variants=tuple(one.replace(image=None) for one in item.variants)) for item in demo_listings()]
    key = Key(shop="demo", id="barefield-shoes")
    with monkeypatch.context() as before, Assistant(home) as assistant:
        before.setattr(shops, "demo_listings", lambda: plain)
        before.setattr(shops, "demo_edition", lambda: "older")
        chat = Chat(assistant)
        chat.quote("buy the Barefield Minimalist Running Shoes in size 7")
        chat.say("yes")
        chat.say("add the Barefield Minimalist Running Shoes in size 8")
        stock = [variant.stock for variant in assistant.services.catalogs.lookup(key).variants]
    with Assistant(home) as assistant:
        chat = Chat(assistant)
        assert cart(chat.say("show my cart")) == [(key.id, "8", "Tan", 1)] and len(chat.orders) == 1
        (renewed,) = assistant.services.catalogs.view().catalogs
        store = assistant.services.catalogs.store
        assert any(variant.image for _, item in store.every(renewed.id) for variant in item.variants)
        assert [variant.stock for variant in store.lookup(key).variants] == stock and stock[0] == 23
    with Assistant(home) as assistant:
        assert assistant.services.catalogs.view().catalogs == [renewed]
