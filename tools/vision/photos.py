"""Search by photo, as the rest of the product sees it."""

import threading
from functools import lru_cache
from typing import NamedTuple

from shopper.domain.errors import PhotoError
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import Findings, Look, Query
from shopper.tools.catalog.shops import Shops
from shopper.tools.network.addresses import Guard
from shopper.tools.settings import Settings
from shopper.tools.storage.database import Database
from shopper.tools.tracing import tool
from shopper.tools.vision import embedder, matching
from shopper.tools.vision.album import GONE, Album
from shopper.tools.vision.gallery import Gallery
from shopper.tools.vision.images import decoded
from shopper.tools.vision.products import Portraits
from shopper.tools.vision.similarity import Likeness
from shopper.tools.vision.vectors import VectorFile

MAX_LOOKED_AT = 500
REMEMBERED_PHOTOS = 32


class Sighting(NamedTuple):
    nearest: list[Likeness]
    look: Look


class Photos:
    def __init__(self, settings: Settings, database: Database, shops: Shops, lexicon: Lexicon, guard: Guard) -> None:
        self._settings, self._shops, self._lexicon, self._guard = settings, shops, lexicon, guard
        self.album = Album(database)
        self.album.take_in(settings.home)
        self.album.prune()
        self._gallery: Gallery | None = None
        self._prepared_for: list[str] = []
        self._lock = threading.Lock()
        # Refinements and later pages go by what the photo first met, while the gallery may still be growing.
        self._sighting = lru_cache(REMEMBERED_PHOTOS)(self._sight)

    @property
    def can_look(self) -> bool:
        return embedder.is_installed(self._settings.photo_model)

    def keep(self, user: str, data: bytes) -> str:
        self.album.prune()
        return self.album.keep(user, decoded(data))

    def prepare(self) -> None:
        """Loads the model and starts on the live catalogs' pictures, once for each import. It downloads no model."""
        live, name = [catalog.id for catalog in self._shops.store.live()], self._settings.photo_model
        if live and live != self._prepared_for and self.can_look and embedder.is_on_disk(name):
            self._prepared_for = live
            self._live_gallery()

    def look_at(self, photo: str) -> None:
        """Does the slow part of a search ahead of it. Raises PhotoError."""
        self._sighting(photo, self._live_gallery())

    def progress(self) -> str:
        """What a photo is waiting for."""
        if downloaded := embedder.download_progress(self._settings.photo_model):
            return f"Downloading my photo model, which is needed only once: {downloaded}"
        if not (gallery := self._gallery):
            return "Loading my photo model"
        if done := gallery.progress:
            return f"Learning what the shop's products look like, which is needed only once: {done}"
        return "Looking at your photo"

    @tool
    def search(self, query: Query) -> Findings:
        try:
            if not self.album.holds(query.photo):
                raise PhotoError(GONE)
            gallery = self._live_gallery()
            nearest, look = self._sighting(query.photo, gallery)
        except PhotoError as error:
            return Findings(look=Look(problem=str(error)))
        listings = self._shops.store.numbered([gallery.places[found.row] for found in nearest])
        seen = [(listings[place], found) for found in nearest if (place := gallery.places[found.row]) in listings]
        worded = self._shops.search(Query(words=query.words)) if query.words else Findings()
        chosen = matching.candidates(seen, [match.listing for match in worded.matches], query.words, self._lexicon)
        findings = matching.within_limits(chosen, query, self._lexicon)
        look = look.replace(sure=any(found.sure for _, found in chosen[:1]))
        return findings.replace(look=look, repairs=worded.repairs, unmatched=worded.unmatched)

    def close(self) -> None:
        with self._lock:
            if self._gallery:
                self._gallery.close()
            self._gallery = None

    def _sight(self, photo: str, gallery: Gallery) -> Sighting:
        vector = embedder.load_embedder(self._settings.photo_model).images([self.album.open(photo)])[0]
        gallery.wait(self._settings.photo_wait)
        if gallery.failed:
            raise PhotoError("Something went wrong while I was looking through the shop's pictures. Please try again.")
        look = Look(looked_at=len(gallery.table), total=gallery.total, unreadable=gallery.unreadable)
        return Sighting(gallery.table.nearest(vector, MAX_LOOKED_AT), look.replace(reach=len(gallery.places)))

    def _live_gallery(self) -> Gallery:
        model, catalogs = embedder.load_embedder(self._settings.photo_model), self._shops.view().catalogs
        with self._lock:
            if not self._gallery or self._gallery.failed or self._gallery.catalogs != [one.id for one in catalogs]:
                if self._gallery:
                    self._gallery.close()
                self._sighting.cache_clear()
                file = VectorFile(self._settings.home, model.name)
                portraits = Portraits(model, file, self._guard)
                self._gallery = Gallery(catalogs, self._shops.store, portraits)
            return self._gallery
