"""Finds the sentence model on disk, or downloads it while the product goes by keywords."""

import logging
import threading
from functools import cache
from pathlib import Path

from shopper.tools.downloads import Download
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.language.classifier import load_classifier

FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_WAIT_SECONDS, MAX_DOWNLOAD_SECONDS = 30, 1800

log = logging.getLogger("shopper.language")


class SentenceModel:
    """`name` is a folder, or a model on the Hugging Face Hub."""

    def __init__(self, name: str, cache_folder: Path) -> None:
        self._name, self._cache_folder = name, cache_folder
        self._encoder: Encoder | None = None
        self._download: Download | None = None
        self._has_started = False
        self._should_wait = True
        self._lock = threading.Lock()

    @property
    def is_downloading(self) -> bool:
        return self._download is not None and self._download.is_running

    def encoder(self) -> Encoder | None:
        """The first callers wait for a download that is quick, so that a script gets the same answers on every run."""
        if self._encoder is None and (download := self._load_or_download()) and self._should_wait:
            download.wait_if_quick(MAX_WAIT_SECONDS)
            self._should_wait = False
        return self._encoder

    def fetch_ahead(self) -> None:
        """For a person at a prompt: no message will wait for the download."""
        self._should_wait = False
        if not self._files():
            self._load_or_download()

    def wait(self) -> None:
        """Until the model is ready, or its download has failed."""
        if download := self._load_or_download():
            download.wait()

    def _load_or_download(self) -> Download | None:
        with self._lock:
            if not self._has_started or (self._download and self._download.should_retry):
                self._download = None
                if self._files():
                    self._encoder = self._open()
                elif Path(self._name).is_dir():
                    log.warning("the sentence model's folder %s should hold %s", self._name, " and ".join(FILES))
                else:
                    self._download = Download(self._name, FILES, MAX_DOWNLOAD_SECONDS, then=self._prepare)
                self._has_started = True
            return self._download

    def _prepare(self) -> None:
        """For a model other than the default, training takes many seconds. Messages go by keywords meanwhile."""
        encoder = self._open()
        load_classifier(encoder, self._cache_folder)
        self._encoder = encoder

    def _open(self) -> Encoder:
        model, tokenizer = self._files()
        return Encoder(self._name, model, tokenizer, self._cache_folder)

    def _files(self) -> list[Path]:
        """All of them, or none."""
        found = [path for file in FILES if (path := _on_disk(self._name, file))]
        return found if len(found) == len(FILES) else []


@cache
def sentence_model(name: str, cache_folder: Path) -> SentenceModel:
    """One for the whole process."""
    return SentenceModel(name, cache_folder)


def _on_disk(name: str, file: str) -> Path | None:
    if Path(name).is_dir():
        path = Path(name, file).resolve()
        return path if path.is_file() else None
    from huggingface_hub import try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, file)
    except (OSError, ValueError):  # such as a name that no model can have, which the download will report
        return None
    return Path(cached) if isinstance(cached, str) else None
