"""Puts a catalog file into the database and the index. Shoppers see the old catalog until the new one is whole."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from shopper.domain.errors import StorageError
from shopper.domain.imports import ImportReport, Origin, Rejected
from shopper.domain.products import Listing
from shopper.tools.catalog.demo import needs_demo
from shopper.tools.catalog.index import WordIndex
from shopper.tools.catalog.review import ImportReview
from shopper.tools.catalog.store import BATCH, Catalog, Store
from shopper.tools.storage.sqlite import host_lock

INDEX_LOCK = "index"

Progress = Callable[[int], None]


class Loader:
    """The database is shared, and the index is this host's. Whoever needs both locks takes the database's first."""

    def __init__(self, home: Path, store: Store, index: WordIndex) -> None:
        self._home, self._store, self._index = home, store, index

    def load(
        self,
        shop: str,
        items: Iterable[Listing | Rejected],
        origin: Callable[[], Origin] = Origin,
        *,
        demo_edition: str = "",
        force: bool = False,
        progress: Progress | None = None,
    ) -> ImportReport:
        """`origin` is called once the items are read. The demo is loaded only if no other shop has been meanwhile."""
        catalog = Catalog(id=uuid.uuid4().hex[:12], shop=shop, demo=bool(demo_edition), edition=demo_edition)
        with self._store.importing(), host_lock(self._home, INDEX_LOCK):
            if demo_edition and not needs_demo(self._store.live(), demo_edition):
                return ImportReport(shop=shop, products=0, variants=0, rejected=[])
            review = ImportReview(shop, self._index.lexicon, self._store)
            try:
                self._write(catalog, review.follow(items), progress)
                accepted = review.accept(catalog, origin(), force)
                report = review.report()
                self._store.publish(accepted)
            finally:
                self._clean_up()
        return report

    def remove(self, shop: str) -> None:
        with self._store.importing(), host_lock(self._home, INDEX_LOCK):
            self._store.withdraw(shop)
            self._clean_up()

    def reindex(self) -> None:
        """Brings this host's index in step with the live catalogs. It waits for an import only if it lacks one."""
        live = {catalog.id for catalog in self._store.live()}
        indexed = self._index.catalogs()
        if live - indexed:
            with host_lock(self._home, INDEX_LOCK):
                self._sync_index(self._store.live())
        elif indexed - live:
            with suppress(StorageError), host_lock(self._home, INDEX_LOCK, wait=False):
                self._sync_index(self._store.live())

    def _sync_index(self, live: list[Catalog], add: bool = True) -> None:
        ids = {catalog.id for catalog in live}
        indexed = self._index.catalogs()
        missing = ids - indexed if add else set()
        outdated = indexed - ids
        if missing or outdated:
            with self._index.writer() as writer:
                for catalog in outdated:
                    writer.delete_documents_by_term("catalog", catalog)
                for catalog in sorted(missing):
                    self._index.add(writer, catalog, self._store.every(catalog))

    def _write(self, catalog: Catalog, listings: Iterator[Listing], progress: Progress | None) -> None:
        self._store.begin(catalog)
        numbered = enumerate(listing.replace(shop=catalog.shop) for listing in listings)
        with self._index.writer() as writer:
            while batch := list(islice(numbered, BATCH)):
                self._store.add(catalog.id, batch)
                self._index.add(writer, catalog.id, batch)
                if progress:
                    progress(batch[-1][0] + 1)

    def _clean_up(self) -> None:
        """Clears away catalogs that were replaced, failed, or were cut off by a crash. The next import tries again."""
        with suppress(StorageError):
            self._sync_index(self._store.live(), add=False)
        with suppress(StorageError):
            for catalog in self._store.unpublished():
                self._store.drop(catalog)
