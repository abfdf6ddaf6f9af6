"""The imported shops, as the rest of the product sees them."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from shopper.domain.errors import CatalogError, StorageError
from shopper.domain.imports import ImportReport, Origin, Rejected
from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Key, Listing, Product
from shopper.domain.queries import Findings, Query, Vocabulary
from shopper.tools.catalog.demo import demo_edition, demo_listings, needs_demo
from shopper.tools.catalog.finder import Finder
from shopper.tools.catalog.importers import read_catalog
from shopper.tools.catalog.index import Reader, WordIndex
from shopper.tools.catalog.index_files import Stamps, are_unchanged
from shopper.tools.catalog.loading import Loader, Progress
from shopper.tools.catalog.ranked import nearest
from shopper.tools.catalog.store import Catalog, Store
from shopper.tools.storage.database import Database
from shopper.tools.storage.turn_cache import once_a_turn
from shopper.tools.tracing import tool

DEMO = "demo"

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class View:
    """The live catalogs at one moment."""

    catalogs: list[Catalog]
    reader: Reader
    finder: Finder
    vocabulary: Vocabulary
    files: Stamps

    def shows(self, catalogs: list[Catalog]) -> bool:
        return self.reader.catalogs == [catalog.id for catalog in catalogs] and are_unchanged(self.files)


class Catalogs:
    def __init__(self, home: Path, database: Database, lexicon: Lexicon) -> None:
        self.store, self._lexicon = Store(database), lexicon
        self._index = WordIndex(home, lexicon)
        self._loader = Loader(home, self.store, self._index)
        self._view: View | None = None
        self._refreshing = threading.Lock()

    @tool
    def search(self, query: Query) -> Findings:
        return self._read_consistently(lambda view: view.finder.find(query, len(view.vocabulary.currencies) > 1))

    def nearest(self, query: Query, limit: int) -> list[Product]:
        return self._read_consistently(
            lambda view: nearest(query, limit, view.finder, view.reader, self.store, self._lexicon)
        )

    @tool
    def lookup(self, key: Key) -> Listing | None:
        return self.store.lookup(key)

    def load(
        self,
        path: Path,
        shop: str,
        currency: str | None = None,
        columns: Mapping[str, str] | None = None,
        reviews: Path | None = None,
        progress: Progress | None = None,
        force: bool = False,
    ) -> ImportReport:
        last = self.store.imported(shop)
        remembered = last.choices if last else None
        reading = read_catalog(path, currency=currency, columns=columns, reviews=reviews, remembered=remembered)
        report = self._loader.load(shop, reading.items, lambda: reading.origin, force=force, progress=progress)
        return report.replace(notes=[*reading.notes, *report.notes])

    def fill(
        self, shop: str, items: Iterable[Listing | Rejected], origin: Origin | None = None, force: bool = False
    ) -> ImportReport:
        """As `load`, for listings that were read elsewhere."""
        return self._loader.load(shop, items, lambda: origin or Origin(), force=force)

    def search_alone(self, shop: str, query: Query) -> Findings:
        """As if this were the only shop."""
        return self._read_consistently(
            lambda view: self._view_of([c for c in view.catalogs if c.shop == shop]).finder.find(query)
        )

    def remove(self, shop: str) -> None:
        names = [catalog.shop for catalog in self.store.live() if not catalog.demo]
        if shop not in names:
            raise CatalogError(f"There is no imported shop named {shop!r}. Imported: {', '.join(names) or 'none'}.")
        self._loader.remove(shop)

    @once_a_turn
    def view(self) -> View:
        return self._latest_view()

    def _latest_view(self) -> View:
        """Follows imports, whichever host made them, and rebuilds the index if it is damaged."""
        while True:
            catalogs = self._live_catalogs()
            if (view := self._view) and view.shows(catalogs):
                return view
            with self._refreshing:
                if self._view is view:
                    self._loader.reindex()
                    self._view = self._view_of(catalogs)

    def _read_consistently(self, read: Callable[[View], T]) -> T:
        """Reads again if an import ended meanwhile, as that deletes the listings that the view points at."""
        view = self._view if self._view and are_unchanged(self._view.files) else self._latest_view()
        while True:
            found = read(view)
            latest = self._latest_view()
            if latest.reader.catalogs == view.reader.catalogs:
                return found
            view = latest

    def _view_of(self, catalogs: list[Catalog]) -> View:
        reader = self._index.reader([catalog.id for catalog in catalogs], sum(catalog.products for catalog in catalogs))
        names = {field: _total_counts(catalogs, field) for field in Vocabulary.model_fields}
        finder = Finder(reader, self.store, self._lexicon, names["categories"])
        return View(catalogs, reader, finder, Vocabulary(**names), self._index.files.checked)

    def _live_catalogs(self) -> list[Catalog]:
        """A process renews the demo only once, or hosts with different versions would keep replacing each other's."""
        live = self.store.live()
        if not live:
            self._load_demo()
        elif not self._view and needs_demo(live, demo_edition()):
            with suppress(StorageError):  # the old one still serves
                self._load_demo()
        else:
            return live
        return self.store.live()

    def _load_demo(self) -> None:
        self._loader.load(DEMO, demo_listings(), demo_edition=demo_edition())


def _total_counts(catalogs: list[Catalog], field: str) -> dict[str, int]:
    """One field of their vocabularies, added up, with the commonest name first."""
    total: Counter[str] = Counter()
    for catalog in catalogs:
        total.update(getattr(catalog.vocabulary, field))
    return dict(total.most_common())
