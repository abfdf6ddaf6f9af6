"""The demo store's files. A home imports them once, and again when an upgrade has changed them."""

import hashlib
from collections.abc import Iterable
from functools import cache

from shopper.domain.imports import Rejected
from shopper.domain.products import Listing
from shopper.tools.catalog.importers import read_catalog
from shopper.tools.catalog.store import Catalog
from shopper.tools.settings import packaged

CATALOG, REVIEWS = packaged("data/demo/catalog.csv"), packaged("data/demo/reviews.csv")


def demo_listings() -> Iterable[Listing | Rejected]:
    return read_catalog(CATALOG, reviews=REVIEWS).items


@cache
def demo_edition() -> str:
    """The folder counts too, since the listings hold their pictures' full paths."""
    return hashlib.sha256(bytes(CATALOG) + CATALOG.read_bytes() + REVIEWS.read_bytes()).hexdigest()[:12]


def needs_demo(live: list[Catalog], edition: str) -> bool:
    """True where no shop is imported, and this edition of the demo is not loaded."""
    return all(catalog.demo and catalog.edition != edition for catalog in live)
