"""The model that puts photos and words in one space. torch is imported only when a photo needs it."""

import logging
import threading
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from typing import Protocol

from PIL import Image

from shopper.domain.errors import PhotoError
from shopper.tools.language.encoder import Vectors

OFF = "off"
UNAVAILABLE = "My photo model could not be loaded, so I can't look at photos just now. Describe it in words instead."

log = logging.getLogger("shopper.vision")
_loading = threading.Lock()


class Embedder(Protocol):
    """Both methods return unit vectors, one a row."""

    name: str

    def images(self, images: Sequence[Image.Image]) -> Vectors: ...

    def texts(self, texts: Sequence[str]) -> Vectors: ...


def is_installed(name: str) -> bool:
    return name != OFF and all(map(find_spec, ("torch", "transformers")))


def load_embedder(name: str) -> Embedder:
    """`name` is a folder, or a model on the Hugging Face Hub, which downloads once."""
    try:
        with _loading:
            return _loaded(name)
    except (ImportError, OSError, ValueError) as error:
        log.warning("the photo model %s is not available: %s", name, error)
        raise PhotoError(UNAVAILABLE) from error


@cache
def _loaded(name: str) -> Embedder:
    from shopper.tools.vision.siglip import Siglip

    return Siglip(name)
