"""Products of shops that are asked live, as they were last read. They serve "the second one" with no new request."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, insert, select

from shopper.domain.products import Key, Listing, is_web_link
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import sightings

KEPT = timedelta(days=90)


class SeenListings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: Key) -> Listing | None:
        row = select(sightings.c.listing).where(sightings.c.shop == key.shop, sightings.c.id == key.id)
        with self._database.reading() as connection:
            stored = connection.scalar(row)
        return Listing.model_validate_json(stored) if stored else None

    def last_currency(self, shops: list[str]) -> str | None:
        """That of the product which was read last from any of these shops."""
        rows = select(sightings.c.listing).where(sightings.c.shop.in_(shops)).order_by(sightings.c.read_at.desc())
        with self._database.reading() as connection:
            stored = connection.scalar(rows.limit(1))
        listing = Listing.model_validate_json(stored) if stored else None
        return listing.currency if listing and listing.variants else None

    def keep(self, shop: str, read: list[Listing]) -> list[Listing]:
        """Returns the listings as they are kept: dated, and with no picture or link that could name a file of ours."""
        now = datetime.now(UTC).replace(microsecond=0)
        kept = {listing.id: _as_kept(listing, shop, now) for listing in read}
        rows = [
            {"shop": shop, "id": id, "listing": listing.model_dump_json(), "read_at": now.isoformat()}
            for id, listing in kept.items()
        ]
        if rows:
            with self._database.writing() as connection:
                replaced = (sightings.c.shop == shop) & sightings.c.id.in_(kept)
                connection.execute(delete(sightings).where(replaced | (sightings.c.read_at < (now - KEPT).isoformat())))
                connection.execute(insert(sightings), rows)
        return list(kept.values())


def _as_kept(listing: Listing, shop: str, now: datetime) -> Listing:
    url, image = (link if is_web_link(link) else None for link in (listing.url, listing.image))
    return listing.replace(shop=shop, url=url, image=image, read_at=listing.read_at or now)
