"""An in-memory index of the live catalogs' vectors. It is filled in the background, never by an import."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from shopper.domain.products import Listing
from shopper.tools.catalog.store import Catalog, Store
from shopper.tools.vision.product_vectors import ProductEmbedder, ProductVectors
from shopper.tools.vision.similarity import VectorTable

Place = tuple[str, int]  # the catalog, and the listing's number in it

MAX_PRODUCTS = 100_000  # 600 MB of vectors
SMALL_CATALOG = 300
READ_BATCH_SIZE, EMBED_BATCH_SIZE = 400, 8

log = logging.getLogger("shopper.vision")


class PictureIndex:
    def __init__(self, catalogs: list[Catalog], store: Store, embedder: ProductEmbedder) -> None:
        self.catalogs = [catalog.id for catalog in catalogs]
        self.total = sum(catalog.products for catalog in catalogs)
        self.places = _interleaved(catalogs)
        self.table = VectorTable(len(self.places))
        self.unreadable = 0
        self._left = len(self.places)  # products that are still to be looked at
        self.failed = False
        self._store, self._embedder = store, embedder
        self._started, self._stopping = time.monotonic(), threading.Event()
        self._worker = threading.Thread(target=self._fill, name="shopper-photos", daemon=True)
        self._worker.start()
        atexit.register(self.close)  # torch aborts a process that exits in the middle of a batch

    @property
    def progress(self) -> str | None:
        """None once it is done."""
        return f"{len(self.places) - self._left:,} of {len(self.places):,}" if self._worker.is_alive() else None

    def wait(self, seconds: float) -> None:
        """A small catalog is worth waiting for at each photo. A large one holds up only the first."""
        spent = 0 if self.total <= SMALL_CATALOG else time.monotonic() - self._started
        self._worker.join(max(seconds - spent, 0))

    def close(self) -> None:
        self._stopping.set()
        self._worker.join()
        atexit.unregister(self.close)

    def _fill(self) -> None:
        """Loads stored vectors, then computes the rest. After an exception, the next photo starts a new index."""
        finished = False
        try:
            rows: Sequence[int] = range(len(self.places))
            missing = list(self._fill_rows(rows, READ_BATCH_SIZE, self._embedder.stored))
            self._left = len(missing)
            for _ in self._fill_rows(missing, EMBED_BATCH_SIZE, self._embed):
                self.unreadable += 1
            finished = True
        finally:
            self.failed = not finished
        if self.unreadable:
            log.warning("%d product pictures could not be read; --verbose says why", self.unreadable)

    def _embed(self, listings: Sequence[Listing]) -> list[ProductVectors | None]:
        vectors = self._embedder.embed(listings)
        self._left -= len(listings)
        return vectors

    def _fill_rows(
        self, rows: Sequence[int], size: int, vectors_of: Callable[[Sequence[Listing]], list[ProductVectors | None]]
    ) -> Iterator[int]:
        """Yields the rows that still lack a vector."""
        for start in range(0, len(rows), size):
            if self._stopping.is_set():
                return
            batch = rows[start : start + size]
            found = self._store.numbered([self.places[row] for row in batch])
            listings = {row: found[self.places[row]] for row in batch if self.places[row] in found}
            for (row, listing), vectors in zip(listings.items(), vectors_of(list(listings.values())), strict=True):
                if vectors:
                    self.table.put(row, vectors)
                if not vectors or (listing.image and vectors.picture is None):
                    yield row


def _interleaved(catalogs: list[Catalog]) -> list[Place]:
    """The shops take turns, so that a large one does not keep a small one waiting."""
    numbers = range(min(max(catalog.products for catalog in catalogs), MAX_PRODUCTS))
    places = [(catalog.id, number) for number in numbers for catalog in catalogs if number < catalog.products]
    return places[:MAX_PRODUCTS]
