"""The vectors of the live catalogs. They are made in the background, never by an import."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from shopper.domain.products import Listing
from shopper.tools.catalog.store import Catalog, Store
from shopper.tools.vision.products import Portrait, Portraits
from shopper.tools.vision.similarity import VectorTable

Place = tuple[str, int]  # the catalog, and the listing's number in it

MAX_PRODUCTS = 100_000  # 600 MB of vectors
SMALL_CATALOG = 300
READ_AT_ONCE, MADE_AT_ONCE = 400, 8

log = logging.getLogger("shopper.vision")


class Gallery:
    def __init__(self, catalogs: list[Catalog], store: Store, portraits: Portraits) -> None:
        self.catalogs = [catalog.id for catalog in catalogs]
        self.total = sum(catalog.products for catalog in catalogs)
        self.places = _shared_out(catalogs)
        self.table = VectorTable(len(self.places))
        self.unreadable = 0
        self._left = len(self.places)  # products that are still to be looked at
        self.failed = False
        self._store, self._portraits = store, portraits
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
        """What is on disk comes first. A failure is left to reach the thread's hook; the next photo starts afresh."""
        finished = False
        try:
            rows: Sequence[int] = range(len(self.places))
            wanting = list(self._pass(rows, READ_AT_ONCE, self._portraits.kept))
            self._left = len(wanting)
            for _ in self._pass(wanting, MADE_AT_ONCE, self._made):
                self.unreadable += 1
            finished = True
        finally:
            self.failed = not finished
        if self.unreadable:
            log.warning("%d product pictures could not be read; --verbose says why", self.unreadable)

    def _made(self, listings: Sequence[Listing]) -> list[Portrait | None]:
        portraits = self._portraits.made(listings)
        self._left -= len(listings)
        return portraits

    def _pass(
        self, rows: Sequence[int], size: int, portray: Callable[[Sequence[Listing]], list[Portrait | None]]
    ) -> Iterator[int]:
        """Fills the rows, and yields those that still lack something."""
        for start in range(0, len(rows), size):
            if self._stopping.is_set():
                return
            batch = rows[start : start + size]
            found = self._store.numbered([self.places[row] for row in batch])
            listings = {row: found[self.places[row]] for row in batch if self.places[row] in found}
            for (row, listing), portrait in zip(listings.items(), portray(list(listings.values())), strict=True):
                if portrait:
                    self.table.put(row, portrait)
                if not portrait or (listing.image and portrait.picture is None):
                    yield row


def _shared_out(catalogs: list[Catalog]) -> list[Place]:
    """The shops take turns, so that a large one does not keep a small one waiting."""
    numbers = range(min(max(catalog.products for catalog in catalogs), MAX_PRODUCTS))
    places = [(catalog.id, number) for number in numbers for catalog in catalogs if number < catalog.products]
    return places[:MAX_PRODUCTS]
