"""The small shop that most tests use, and a look at its database."""

import csv
from pathlib import Path

from shopper import Assistant, Listing
from shopper.domain.products import Key
from shopper.tools.catalog.store import Store
from support.databases import opened

ROOT = Path(__file__).parents[2]
CATALOG, REVIEWS = Path(__file__).with_name("catalog.csv"), Path(__file__).with_name("reviews.csv")
SHOP = "shop"


def stock_the_shop(assistant: Assistant, catalog: Path = CATALOG) -> None:
    assert not assistant.import_catalog(catalog, SHOP, "USD", reviews=REVIEWS).rejected


def edited_catalog(folder: Path, **changes: dict[str, str] | None) -> Path:
    """A copy of the catalog with new cells in every row of a product, or, for None, without the product."""
    with CATALOG.open(newline="") as file:
        rows = list(csv.DictReader(file))
    path = folder / "edited.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | change for row in rows if (change := changes.get(row["id"], {})) is not None)
    return path


def listing(home: Path, product: str, shop: str = SHOP) -> Listing:
    with opened(home) as database:
        found = Store(database).lookup(Key(shop=shop, id=product))
    assert found, f"{shop} has no {product}"
    return found


def stock(home: Path, product: str, **options: str) -> int | None:
    variant = listing(home, product).variant(options)
    assert variant, f"{product} does not come in {options}"
    return variant.stock
