from collections.abc import Callable

from shopper import Listing
from shopper.domain.imports import Rejected
from shopper.tools.catalog.importers import CatalogReading


class Outcome:
    """A reading, consumed."""

    def __init__(self, reading: CatalogReading) -> None:
        items = list(reading.items)
        listings = [item for item in items if isinstance(item, Listing)]
        self.listings = {listing.id: listing for listing in listings}
        self.rejected = {item.line: item.cause for item in items if isinstance(item, Rejected)}
        self.format, self.columns, self.notes = reading.format, reading.columns, " ".join(reading.notes)
        assert len(self.listings) == len(listings), "ids are unique"
        for listing in listings:
            _check(listing)

    @property
    def only(self) -> Listing:
        assert not self.rejected
        (listing,) = self.listings.values()
        return listing

    @property
    def prices(self) -> dict[str, list[str]]:
        return {id: [str(variant.price) for variant in listing.variants] for id, listing in self.listings.items()}


def _check(listing: Listing) -> None:
    variants = listing.variants
    assert listing.id and listing.title and variants
    assert len({(variant.price.currency, *variant.options) for variant in variants}) == 1
    assert len({tuple(variant.options.values()) for variant in variants}) == len(variants)
    assert all(variant.old_price.amount > variant.price.amount for variant in variants if variant.old_price)


Read = Callable[..., Outcome]
