"""Search by photo, as the rest of the product sees it."""

import threading
from functools import lru_cache
from typing import NamedTuple

from shopper.domain.errors import PhotoError
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import Findings, PhotoSearchStatus, Query
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.settings import Settings
from shopper.tools.storage.database import Database
from shopper.tools.tracing import tool
from shopper.tools.vision import embedder, matching
from shopper.tools.vision.images import decoded
from shopper.tools.vision.photo_store import GONE, PhotoStore
from shopper.tools.vision.picture_index import PictureIndex
from shopper.tools.vision.product_vectors import ProductEmbedder
from shopper.tools.vision.similarity import Likeness
from shopper.tools.vision.vectors import VectorFile

MAX_CANDIDATES = 500
MAX_CACHED_PHOTOS = 32


class PhotoMatches(NamedTuple):
    nearest: list[Likeness]
    look: PhotoSearchStatus


class Photos:
    def __init__(
        self, settings: Settings, database: Database, shops: Catalogs, lexicon: Lexicon, guard: AddressGuard
    ) -> None:
        self._settings, self._shops, self._lexicon, self._guard = settings, shops, lexicon, guard
        self.store = PhotoStore(database)
        self.store.prune()
        self._index: PictureIndex | None = None
        self._prepared_for: list[str] = []
        self._lock = threading.Lock()
        # Cached so that refinements and later pages stay consistent while the index is still growing.
        self._cached_matches = lru_cache(MAX_CACHED_PHOTOS)(self._match)

    @property
    def can_look(self) -> bool:
        return embedder.is_installed(self._settings.photo_model)

    def keep(self, user: str, data: bytes) -> str:
        self.store.prune()
        return self.store.keep(user, decoded(data))

    def prepare(self) -> None:
        """Loads the model and starts on the live catalogs' pictures, once for each import. It downloads no model."""
        live, name = [catalog.id for catalog in self._shops.store.live()], self._settings.photo_model
        if live and live != self._prepared_for and self.can_look and embedder.is_on_disk(name):
            self._prepared_for = live
            self._live_index()

    def look_at(self, photo: str) -> None:
        """Does the slow part of a search ahead of it. Raises PhotoError."""
        self._cached_matches(photo, self._live_index())

    def progress(self) -> str:
        """What a photo is waiting for."""
        if downloaded := embedder.download_progress(self._settings.photo_model):
            return f"Downloading my photo model, which is needed only once: {downloaded}"
        if not (index := self._index):
            return "Loading my photo model"
        if done := index.progress:
            return f"Learning what the shop's products look like, which is needed only once: {done}"
        return "Looking at your photo"

    @tool
    def search(self, query: Query) -> Findings:
        try:
            if not self.store.holds(query.photo):
                raise PhotoError(GONE)
            index = self._live_index()
            nearest, look = self._cached_matches(query.photo, index)
        except PhotoError as error:
            return Findings(look=PhotoSearchStatus(problem=str(error)))
        listings = self._shops.store.numbered([index.places[found.row] for found in nearest])
        seen = [(listings[place], found) for found in nearest if (place := index.places[found.row]) in listings]
        by_words = self._shops.search(Query(words=query.words)) if query.words else Findings()
        chosen = matching.candidates(seen, [match.listing for match in by_words.matches], query.words, self._lexicon)
        findings = matching.within_limits(chosen, query, self._lexicon)
        look = look.replace(sure=any(found.sure for _, found in chosen[:1]))
        return findings.replace(look=look, repairs=by_words.repairs, unmatched=by_words.unmatched)

    def close(self) -> None:
        with self._lock:
            if self._index:
                self._index.close()
            self._index = None

    def _match(self, photo: str, index: PictureIndex) -> PhotoMatches:
        vector = embedder.load_embedder(self._settings.photo_model).images([self.store.open(photo)])[0]
        index.wait(self._settings.photo_wait)
        if index.failed:
            raise PhotoError("Something went wrong while I was looking through the shop's pictures. Please try again.")
        look = PhotoSearchStatus(looked_at=len(index.table), total=index.total, unreadable=index.unreadable)
        return PhotoMatches(index.table.nearest(vector, MAX_CANDIDATES), look.replace(reach=len(index.places)))

    def _live_index(self) -> PictureIndex:
        model, catalogs = embedder.load_embedder(self._settings.photo_model), self._shops.view().catalogs
        with self._lock:
            if not self._index or self._index.failed or self._index.catalogs != [one.id for one in catalogs]:
                if self._index:
                    self._index.close()
                self._cached_matches.cache_clear()
                file = VectorFile(self._settings.home, model.name)
                self._index = PictureIndex(catalogs, self._shops.store, ProductEmbedder(model, file, self._guard))
            return self._index
