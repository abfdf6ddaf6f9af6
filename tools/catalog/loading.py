"""Puts a catalog file into the database and the index. Shoppers see the old catalog until the new one is whole."""

import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from shopper.domain.cards import maker_in_category
from shopper.domain.errors import CatalogError, StorageError
from shopper.domain.imports import ImportReport, Rejected
from shopper.domain.lexicon import Lexicon
from shopper.domain.options import is_color
from shopper.domain.products import Listing
from shopper.domain.queries import Vocabulary
from shopper.tools.catalog.index import WordIndex
from shopper.tools.catalog.store import BATCH, Catalog, Store
from shopper.tools.storage.sqlite import host_lock

MOST_NAMES = 5000  # of each sort in a vocabulary
INDEX_LOCK = "index"

Progress = Callable[[int], None]


class Tally:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.products = self.variants = 0
        self.rejected: list[Rejected] = []
        self._names: dict[str, Counter[str]] = {sort: Counter() for sort in Vocabulary.model_fields}

    def count(self, items: Iterable[Listing | Rejected]) -> Iterator[Listing]:
        for item in items:
            if isinstance(item, Rejected):
                self.rejected.append(item)
                continue
            self.products += 1
            self.variants += len(item.variants)
            self._names["currencies"][item.currency] += 1
            maker = maker_in_category(item, self._lexicon)
            if brand := item.brand or maker:
                self._names["brands"][brand] += 1
            if item.category and item.for_sale:
                self._names["categories"][item.category.split(">")[-2 if maker else -1].strip()] += 1
            colors = {value for v in item.variants for name, value in v.options.items() if is_color(name)}
            self._names["colors"].update(colors)
            yield item

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(**{sort: dict(names.most_common(MOST_NAMES)) for sort, names in self._names.items()})

    def report(self, shop: str) -> ImportReport:
        return ImportReport(shop=shop, products=self.products, variants=self.variants, rejected=self.rejected)


class Loader:
    """The database is shared, and the index is this host's. Whoever needs both locks takes the database's first."""

    def __init__(self, home: Path, store: Store, index: WordIndex) -> None:
        self._home, self._store, self._index = home, store, index

    def load(
        self, shop: str, items: Iterable[Listing | Rejected], *, demo: bool = False, progress: Progress | None = None
    ) -> ImportReport:
        """The demo is loaded only if no other shop has been meanwhile."""
        catalog, tally = Catalog(id=uuid.uuid4().hex[:12], shop=shop, demo=demo), Tally(self._index.lexicon)
        with self._store.importing(), host_lock(self._home, INDEX_LOCK):
            if demo and self._store.live():
                return tally.report(shop)
            try:
                self._fill(catalog, tally.count(items), progress)
                if not tally.products:
                    raise CatalogError(": ".join(["The file holds no product to sell", *map(str, tally.rejected[:1])]))
                whole = catalog.but(products=tally.products, variants=tally.variants, vocabulary=tally.vocabulary)
                self._store.publish(whole)
            finally:
                self._sweep()
        return tally.report(shop)

    def remove(self, shop: str) -> None:
        with self._store.importing(), host_lock(self._home, INDEX_LOCK):
            self._store.withdraw(shop)
            self._sweep()

    def reindex(self) -> None:
        """Brings this host's index in step with the live catalogs. It waits for an import only if it lacks one."""
        live, indexed = {catalog.id for catalog in self._store.live()}, self._index.catalogs()
        if live - indexed:
            with host_lock(self._home, INDEX_LOCK):
                self._follow(self._store.live())
        elif indexed - live:
            with suppress(StorageError), host_lock(self._home, INDEX_LOCK, wait=False):
                self._follow(self._store.live())

    def _follow(self, live: list[Catalog], add: bool = True) -> None:
        ids, indexed = {catalog.id for catalog in live}, self._index.catalogs()
        if (missing := ids - indexed if add else set()) or indexed - ids:
            with self._index.writer() as writer:
                for catalog in indexed - ids:
                    writer.delete_documents_by_term("catalog", catalog)
                for catalog in sorted(missing):
                    self._index.add(writer, catalog, self._store.every(catalog))

    def _fill(self, catalog: Catalog, listings: Iterator[Listing], progress: Progress | None) -> None:
        self._store.begin(catalog)
        numbered = enumerate(listing.but(shop=catalog.shop) for listing in listings)
        with self._index.writer() as writer:
            while batch := list(islice(numbered, BATCH)):
                self._store.add(catalog.id, batch)
                self._index.add(writer, catalog.id, batch)
                if progress:
                    progress(batch[-1][0] + 1)

    def _sweep(self) -> None:
        """Clears away catalogs that were replaced, failed, or were cut off by a crash. The next import tries again."""
        with suppress(StorageError):
            self._follow(self._store.live(), add=False)
        with suppress(StorageError):
            for catalog in self._store.unpublished():
                self._store.drop(catalog)
