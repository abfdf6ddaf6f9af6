"""A sentence vector for every listing, computed in the background once a shopper first describes a need."""

import logging
import os
import sys
import threading
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shopper.domain.errors import StorageError
from shopper.domain.facts import summary_of
from shopper.domain.products import Listing
from shopper.tools.catalog.store import Catalog, Store
from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.storage.home import PRIVATE_FOLDER

CHUNK = 400  # listings in one file; a shop no larger is embedded while the shopper waits
MAX_LISTINGS = 200_000  # of each shop; 77 MB
MIN_BOILERPLATE_LISTINGS = 4  # a line that this many share is boilerplate
MAX_FEATURE_LENGTH = 40  # unless it is this short, when it may be a real feature
EMBEDDING_BATCH = 50
LOWEST_PRIORITY = 19
SCALE = 127 / 0.4  # no part of a unit vector from such a model is larger than 0.4

Chunk = NDArray[np.int8]

log = logging.getLogger("shopper.language")


class ListingVectors:
    def __init__(self, folder: Path, store: Store) -> None:
        self._folder, self._store = folder, store
        self._chunks: dict[tuple[str, int], Chunk] = {}  # by catalog, and the number of the first listing
        self._shared_lines = lru_cache(100)(self._read_shared_lines)
        self._live: set[str] = set()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._worker: threading.Thread | None = None

    def nearest(self, wanted: Vectors, catalogs: list[Catalog], encoder: Encoder, count: int) -> list[Listing]:
        """Among those that have been read so far, which for a small shop is all of them."""
        self._load(catalogs, encoder)
        found: list[tuple[float, str, int]] = []
        for (catalog, start), chunk in list(self._chunks.items()):
            similarity = chunk @ wanted
            found += [(float(similarity[n]), catalog, start + int(n)) for n in np.argsort(-similarity)[:count]]
        places = [(catalog, number) for _, catalog, number in sorted(found, reverse=True)[:count]]
        return list(filter(None, map(self._store.numbered(places).get, places)))

    def embed_remaining(self, catalogs: list[Catalog], encoder: Encoder) -> None:
        """Returns at once."""
        self._load(catalogs, encoder)
        with self._lock:
            rest = [place for place in _places(catalogs) if place not in self._chunks]
            if rest and not (self._worker and self._worker.is_alive()):
                self._worker = threading.Thread(target=self._load_in_background, args=(rest, encoder), daemon=True)
                self._worker.start()

    def boilerplate(self, catalogs: list[Catalog]) -> frozenset[str]:
        """Lines that many descriptions share, and so say nothing of any."""
        return frozenset[str]().union(*(self._shared_lines(one.id) for one in catalogs))

    def wait(self) -> None:
        """Until every listing has been read."""
        if self._worker:
            self._worker.join()

    def close(self) -> None:
        self._closed.set()
        self.wait()

    def _read_shared_lines(self, catalog: str) -> frozenset[str]:
        listings = self._store.numbered([(catalog, number) for number in range(CHUNK)]).values()
        counts = Counter(line for listing in listings for line in set(listing.description.splitlines()))
        return frozenset(
            line
            for line, count in counts.items()
            if count >= MIN_BOILERPLATE_LISTINGS and len(line) > MAX_FEATURE_LENGTH
        )

    def _load(self, catalogs: list[Catalog], encoder: Encoder) -> None:
        live = {one.id for one in catalogs}
        with self._lock:
            if self._live != live:
                self._drop_outdated(live)
                small = {one.id for one in catalogs if one.products <= CHUNK}
                quick = [
                    place for place in _places(catalogs) if place[0] in small or self._path(place, encoder).exists()
                ]
                self._load_chunks(quick, encoder)
                self._live = live

    def _load_in_background(self, places: list[tuple[str, int]], encoder: Encoder) -> None:
        if sys.platform == "linux":  # where a thread has a priority of its own
            os.nice(LOWEST_PRIORITY)
        self._load_chunks(places, encoder)

    def _load_chunks(self, places: Iterable[tuple[str, int]], encoder: Encoder) -> None:
        try:
            for place in places:
                if place in self._chunks:
                    continue
                if (chunk := self._load_chunk(place, encoder)) is None:
                    return
                self._chunks[place] = chunk
        except StorageError as error:
            log.warning("stopped reading the listings for their meaning: %s", error)

    def _load_chunk(self, place: tuple[str, int], encoder: Encoder) -> Chunk | None:
        """None when its catalog has gone, or the product is closing."""
        catalog, start = place
        path = self._path(place, encoder)
        try:
            return np.asarray(np.load(path), dtype=np.int8)
        except (OSError, ValueError, EOFError):
            listings = self._store.numbered([(catalog, number) for number in range(start, start + CHUNK)])
        texts = (summary_of(listings[key], self._shared_lines(catalog)) for key in sorted(listings))
        vectors = []
        while (batch := list(islice(texts, EMBEDDING_BATCH))) and not self._closed.is_set():
            vectors.append(encoder.encode_by_length(batch))
        if not vectors or self._closed.is_set():
            return None
        chunk: Chunk = np.clip(np.concatenate(vectors) * SCALE, -127, 127).round().astype(np.int8)
        try:
            self._folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
            np.save(path, chunk)
        except OSError as error:
            log.warning("cannot write to %s, so listings are read again at each start: %s", self._folder, error)
        return chunk

    def _path(self, place: tuple[str, int], encoder: Encoder) -> Path:
        return self._folder / f"{place[0]}-{encoder.name_hash}-{place[1]}.npy"

    def _drop_outdated(self, live: set[str]) -> None:
        self._chunks = {place: chunk for place, chunk in list(self._chunks.items()) if place[0] in live}
        for path in self._folder.glob("*.npy"):
            if path.name.partition("-")[0] not in live:
                path.unlink(missing_ok=True)


def _places(catalogs: list[Catalog]) -> list[tuple[str, int]]:
    return [(one.id, start) for one in catalogs for start in range(0, min(one.products, MAX_LISTINGS), CHUNK)]
