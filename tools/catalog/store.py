"""Listings in the database, which is the truth: the index is only a way to find them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from sqlalchemy import bindparam, delete, func, insert, select, update

from shopper.domain.base import Frozen
from shopper.domain.errors import CatalogError
from shopper.domain.imports import Origin
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Vocabulary
from shopper.tools.catalog import stock
from shopper.tools.catalog.listing_rows import as_stored, read_listing, write_listing
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import catalogs, listings

BATCH = 2000

_LIVE = select(catalogs.c.id).where(catalogs.c.live).order_by(catalogs.c.shop)
_NUMBERED = select(listings.c.number, listings.c.listing).where(
    listings.c.catalog == bindparam("catalog"), listings.c.number.in_(bindparam("numbers", expanding=True))
)


class Catalog(Frozen):
    """One import of one shop."""

    id: str
    shop: str
    demo: bool = False
    edition: str = ""  # of the demo: which files it was loaded from
    products: int = 0
    variants: int = 0
    rejected: int = 0  # products
    vocabulary: Vocabulary = Vocabulary()
    origin: Origin = Origin()

    @property
    def choices(self) -> Origin:
        """For the shop's next import. A currency that was only assumed is no choice."""
        currencies = list(self.vocabulary.currencies)
        if len(currencies) == 1 and not self.origin.currency_assumed:
            return self.origin.replace(currency=currencies[0])
        return self.origin


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._live: dict[str, Catalog] = {}

    def live(self) -> list[Catalog]:
        with self._database.reading() as connection:
            if list(connection.scalars(_LIVE)) != list(self._live):
                rows = connection.execute(_LIVE.add_columns(catalogs.c.summary))
                self._live = {row.id: Catalog(**row.summary) for row in rows}
        return list(self._live.values())

    def imported(self, shop: str) -> Catalog | None:
        return next((catalog for catalog in self.live() if catalog.shop == shop and not catalog.demo), None)

    def importing(self) -> AbstractContextManager[None]:
        """One import at a time, of all the hosts."""
        return self._database.lock("import")

    def unpublished(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(catalogs.c.id).where(~catalogs.c.live)))

    def begin(self, catalog: Catalog) -> None:
        with self._database.writing() as connection:
            connection.execute(insert(catalogs).values(id=catalog.id, shop=catalog.shop, demo=catalog.demo, live=False))

    def add(self, catalog: str, batch: Sequence[tuple[int, Listing]]) -> None:
        rows = [{"catalog": catalog, "number": n, "id": item.id, "listing": as_stored(item)} for n, item in batch]
        with self._database.writing("listings", trivial=True) as connection:  # publishing waits for the disk
            connection.execute(insert(listings), rows)

    def publish(self, catalog: Catalog) -> None:
        """In one step the catalog takes the place of its shop's last one, and of the demo."""
        with self._database.writing() as connection:
            begun = connection.scalar(select(catalogs.c.id).where(catalogs.c.id == catalog.id))
            stored = connection.scalar(select(func.count()).where(listings.c.catalog == catalog.id))
            if not begun or stored != catalog.products:  # a restart of the database frees the import's lock
                raise CatalogError("The database restarted during the import. Nothing changed: import it again.")
            replaced = (catalogs.c.shop == catalog.shop) | catalogs.c.demo
            connection.execute(update(catalogs).where(replaced).values(live=False))
            published = {"live": True, "summary": catalog.model_dump()}
            connection.execute(update(catalogs).where(catalogs.c.id == catalog.id).values(published))
            stock.carry_over(connection, catalog.shop)

    def withdraw(self, shop: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(catalogs).where(catalogs.c.shop == shop).values(live=False))

    def drop(self, catalog: str) -> None:
        """Deletes in short transactions, so that orders need not wait."""
        own = listings.c.catalog == catalog
        some = delete(listings).where(own, listings.c.number.in_(select(listings.c.number).where(own).limit(BATCH * 5)))
        while True:
            with self._database.writing(trivial=True) as connection:
                if connection.scalar(_LIVE.where(catalogs.c.id == catalog)):
                    return
                if not connection.execute(some).rowcount:
                    connection.execute(delete(catalogs).where(catalogs.c.id == catalog))
                    return

    def numbered(self, places: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Listing]:
        found = {}
        with self._database.reading() as connection:
            for catalog in {catalog for catalog, _ in places}:
                wanted = {"catalog": catalog, "numbers": [number for own, number in places if own == catalog]}
                for number, listing in connection.execute(_NUMBERED, wanted):
                    found[catalog, number] = Listing.model_validate_json(listing)
        return found

    def every(self, catalog: str) -> Iterator[tuple[int, Listing]]:
        """Reads in batches, so that it holds neither a connection nor the whole catalog."""
        own = select(listings.c.number, listings.c.listing).where(listings.c.catalog == catalog)
        last = -1
        while True:
            with self._database.reading() as connection:
                rows = connection.execute(own.where(listings.c.number > last).order_by("number").limit(BATCH)).all()
            if not rows:
                return
            yield from ((number, Listing.model_validate_json(listing)) for number, listing in rows)
            last = rows[-1].number

    def amend(self, listing: Listing) -> None:
        with self._database.writing() as connection:
            write_listing(connection, listing)

    def lookup(self, key: Key) -> Listing | None:
        with self._database.reading() as connection:
            return read_listing(connection, key)
