"""The model that puts photos and words in one space. torch is imported only when a photo needs it."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from PIL import Image

from shopper.domain.errors import PhotoError
from shopper.tools.downloads import Download
from shopper.tools.embeddings.encoder import Vectors

OFF = "off"
FILES = ("*.json", "*.model", "*.txt", "*.safetensors")  # the weights last: with them, the model loads
WEIGHTS = "model.safetensors"
MAX_WAIT_SECONDS, MAX_DOWNLOAD_SECONDS = 180, 4 * 3600
DOWNLOADING = "My photo model is still on its way ({}). Describe the photo in words, or send it again later."
UNAVAILABLE = "My photo model could not be loaded, so I can't look at photos just now. Describe it in words instead."

log = logging.getLogger("shopper.vision")
_loading = threading.Lock()
_downloads: dict[str, Download] = {}


class Embedder(Protocol):
    """Both methods return unit vectors, one a row."""

    name: str

    def images(self, images: Sequence[Image.Image]) -> Vectors: ...

    def texts(self, texts: Sequence[str]) -> Vectors: ...


def is_installed(name: str) -> bool:
    return name != OFF and all(map(find_spec, ("torch", "transformers")))


def is_on_disk(name: str) -> bool:
    """Whether its weights need no download."""
    from huggingface_hub import try_to_load_from_cache

    with suppress(ValueError):  # neither a folder nor a name that the hub could have
        return Path(name).is_dir() or isinstance(try_to_load_from_cache(name, WEIGHTS), str)
    return False


def download_progress(name: str) -> str | None:
    """None unless it is downloading."""
    download = _downloads.get(name)
    return download.progress if download and download.is_running else None


def load_embedder(name: str) -> Embedder:
    """`name` is a folder, or a model on the Hugging Face Hub, which downloads once."""
    try:
        try:
            return _from_disk(name)
        except (OSError, ValueError):
            if Path(name).is_dir():
                raise
        _download(name)
        return _from_disk(name)
    except (ImportError, OSError, ValueError) as error:
        log.warning("the photo model %s is not available: %s", name, error)
        raise PhotoError(UNAVAILABLE) from error


def _download(name: str) -> None:
    """Raises unless the files are there."""
    with _loading:
        if name not in _downloads or _downloads[name].should_retry:
            _downloads[name] = Download(name, FILES, MAX_DOWNLOAD_SECONDS)
        download = _downloads[name]
    download.wait_if_quick(MAX_WAIT_SECONDS)
    if download.is_running:
        raise PhotoError(DOWNLOADING.format(download.progress))
    if download.has_failed:
        raise PhotoError(UNAVAILABLE)


def _from_disk(name: str) -> Embedder:
    with _loading:
        return _loaded(name)


@cache
def _loaded(name: str) -> Embedder:
    from shopper.tools.vision.siglip import Siglip

    return Siglip(name)
