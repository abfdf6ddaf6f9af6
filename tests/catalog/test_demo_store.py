from collections import Counter
from pathlib import Path

from support.shop import ROOT, stock_the_shop

from shopper import Assistant
from shopper.domain.products import Listing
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
