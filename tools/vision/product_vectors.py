"""Turns listings into vectors: one for a product's picture and one for its name."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from shopper.domain.errors import PhotoError
from shopper.domain.products import Listing
from shopper.domain.render.markdown import full_name
from shopper.domain.words import terms
from shopper.tools.embeddings.encoder import Vectors
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.vision.embedder import Embedder
from shopper.tools.vision.fetching import picture_bytes, version_of
from shopper.tools.vision.images import decoded
from shopper.tools.vision.vectors import VectorFile

FETCH_THREADS = 4

log = logging.getLogger("shopper.vision")


class ProductVectors(NamedTuple):
    caption: Vectors
    picture: Vectors | None  # None: the listing has none, or it could not be read


def caption_of(listing: Listing) -> str:
    """A title such as "Conference" says little without its category, "Pear"."""
    kind = (listing.category or "").rpartition(">")[2].strip()
    name = full_name(listing)
    return f"a photo of {name}." if set(terms(kind)) <= set(terms(name)) else f"a photo of {name} {kind}."


class ProductEmbedder:
    def __init__(self, embedder: Embedder, file: VectorFile, guard: AddressGuard) -> None:
        self._embedder, self._file, self._guard = embedder, file, guard

    def stored(self, listings: Sequence[Listing]) -> list[ProductVectors | None]:
        """What is on disk already. None where nothing has been made, or the caption has changed."""
        subjects = [(caption_of(listing), version_of(listing.image or "")) for listing in listings]
        found = self._file.read([subject for pair in subjects for subject in pair])
        return [ProductVectors(found[text], found.get(image)) if text in found else None for text, image in subjects]

    def embed(self, listings: Sequence[Listing]) -> list[ProductVectors | None]:
        """Computes and stores the vectors that are not on disk yet."""
        captions = {caption_of(listing) for listing in listings}
        sources = {version_of(listing.image): listing.image for listing in listings if listing.image}
        found = self._file.read([*captions, *sources])
        self._add_pictures({version: source for version, source in sources.items() if version not in found})
        if missing := list(captions - found.keys()):
            self._file.write(dict(zip(missing, self._embedder.texts(missing), strict=True)))
        return self.stored(listings)

    def _add_pictures(self, sources: dict[str, str]) -> None:
        with ThreadPoolExecutor(FETCH_THREADS) as pool:
            opened = zip(sources, pool.map(self._picture, sources.values()), strict=True)
            pictures = {version: picture for version, picture in opened if picture}
        if pictures:
            self._file.write(dict(zip(pictures, self._embedder.images(list(pictures.values())), strict=True)))

    def _picture(self, source: str) -> Image.Image | None:
        try:
            return decoded(picture_bytes(source, self._guard))
        except PhotoError as error:
            log.info("the product picture %s is left out: %s", source, error)
            return None
