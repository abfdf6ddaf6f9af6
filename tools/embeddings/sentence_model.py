"""Finds the sentence model on disk, or downloads it while the product goes by keywords."""

import logging
import threading
from functools import cache
from pathlib import Path

from shopper.tools.downloads import Download
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.language.classifier import trained

FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_WAIT_SECONDS, MAX_DOWNLOAD_SECONDS = 30, 1800

log = logging.getLogger("shopper.language")


class SentenceModel:
    """`name` is a folder, or a model on the Hugging Face Hub."""

    def __init__(self, name: str, cache_folder: Path) -> None:
        self._name, self._cache_folder = name, cache_folder
        self._encoder: Encoder | None = None
        self._download: Download | None = None
        self._has_looked, self._is_waited_for, self._lock = False, True, threading.Lock()

    @property
    def is_on_its_way(self) -> bool:
        return self._download is not None and self._download.is_running

    def encoder(self) -> Encoder | None:
        """The first callers wait for a download that is quick, so that a script gets the same answers on every run."""
        if self._encoder is None and (download := self._look()) and self._is_waited_for:
            download.wait_if_quick(MAX_WAIT_SECONDS)
            self._is_waited_for = False
        return self._encoder

    def fetch_ahead(self) -> None:
        """For a person at a prompt: no message will wait for the download."""
        self._is_waited_for = False
        if not self._files():
            self._look()

    def wait(self) -> None:
        """Until the model is there, or has failed to come."""
        if download := self._look():
            download.wait()

    def _look(self) -> Download | None:
        with self._lock:
            if not self._has_looked or (self._download and self._download.is_due_again):
                self._download = None
                if self._files():
                    self._encoder = self._opened()
                elif Path(self._name).is_dir():
                    log.warning("the sentence model's folder %s should hold %s", self._name, " and ".join(FILES))
                else:
                    self._download = Download(self._name, FILES, MAX_DOWNLOAD_SECONDS, then=self._prepare)
                self._has_looked = True
            return self._download

    def _prepare(self) -> None:
        """Training takes many seconds, in which messages can still go by keywords."""
        trained(encoder := self._opened(), self._cache_folder)
        self._encoder = encoder

    def _opened(self) -> Encoder:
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
        return path if (path := Path(name, file).resolve()).is_file() else None
    from huggingface_hub import try_to_load_from_cache

    try:
        kept = try_to_load_from_cache(name, file)
    except (OSError, ValueError):  # such as a name that no model can have, which the download will report
        return None
    return Path(kept) if isinstance(kept, str) else None
