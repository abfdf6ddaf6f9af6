"""One listing of a live catalog, read or written within the caller's transaction."""

from sqlalchemy import Connection, select, update

from shopper.domain.products import Key, Listing
from shopper.tools.storage.tables import catalogs, listings

_LIVE = select(catalogs.c.id).where(catalogs.c.live)


def read_listing(connection: Connection, key: Key) -> Listing | None:
    row = select(listings.c.listing).where(listings.c.catalog.in_(_LIVE.where(catalogs.c.shop == key.shop)))
    stored = connection.scalar(row.where(listings.c.id == key.id))
    return Listing.model_validate_json(stored) if stored else None


def write_listing(connection: Connection, listing: Listing) -> None:
    live = listings.c.catalog.in_(_LIVE.where(catalogs.c.shop == listing.shop))
    connection.execute(update(listings).where(live, listings.c.id == listing.id).values(listing=as_stored(listing)))


def as_stored(listing: Listing) -> str:
    return listing.model_dump_json(exclude_defaults=True)
