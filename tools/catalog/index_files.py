"""The index's files on this host. Tantivy trusts them, so damage would show as wrong answers or as a crash."""

import json
import logging
import mmap
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import tantivy

from shopper.domain.errors import StorageError
from shopper.tools.storage.home import PRIVATE_FOLDER

Stamps = dict[str, tuple[int, int]]  # each file's size, and when it was last written

_PARTS = ("idx", "pos", "term", "store", "fast", "fieldnorm")
_MAX_TRIES = 2  # another process may merge files away in the middle of the first

log = logging.getLogger("shopper.catalog")


class IndexFiles:
    def __init__(self, folder: Path, schema: tantivy.Schema) -> None:
        self._folder, self._schema = folder, schema
        self.checked: Stamps = {}

    def searcher(self) -> tantivy.Searcher:
        """An empty one, if the files are missing or damaged."""
        return (self._open_if_intact() or tantivy.Index(self._schema)).searcher()

    @contextmanager
    def writer(self) -> Iterator[tantivy.IndexWriter]:
        """Commits only if the block raises nothing. The caller holds this host's index lock."""
        with self._as_storage_errors():
            writer = (self._open_if_intact() or self._recreate()).writer(heap_size=128_000_000, num_threads=1)
        try:
            yield writer
            with self._as_storage_errors():
                writer.commit()
        finally:
            with suppress(ValueError):  # a merge that fails leaves the index as it was
                writer.wait_merging_threads()

    def add(self, writer: tantivy.IndexWriter, document: tantivy.Document) -> None:
        try:
            writer.add_document(document)
        except ValueError as error:  # its thread has died, and only a commit tells why
            with self._as_storage_errors():
                writer.commit()
                raise error

    def _open_if_intact(self) -> tantivy.Index | None:
        """Reads only the files that are new or changed since the last time."""
        for _ in range(_MAX_TRIES):
            with suppress(OSError, ValueError, LookupError, TypeError):
                names = _segment_files(json.loads((self._folder / "meta.json").read_bytes()))
                stamps = {path: _stamp(path) for path in (str(self._folder / name) for name in names)}
                if all(
                    stamp == self.checked.get(path) or _passes_checksum(Path(path)) for path, stamp in stamps.items()
                ):
                    index = self._open()
                    self.checked = stamps
                    return index
        return None

    def _recreate(self) -> tantivy.Index:
        if self._folder.exists():
            log.warning("The search index in %s is damaged. It is being rebuilt, and nothing is lost.", self._folder)
            shutil.rmtree(self._folder)
        for outdated in self._folder.parent.glob("index-[0-9]"):
            shutil.rmtree(outdated, ignore_errors=True)
        self._folder.mkdir(PRIVATE_FOLDER)
        return self._open()

    def _open(self) -> tantivy.Index:
        index = tantivy.Index(self._schema, str(self._folder))
        index.config_reader("manual")
        return index

    @contextmanager
    def _as_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            raise StorageError(str(self._folder), str(error)) from error


def are_unchanged(stamps: Stamps) -> bool:
    try:
        return all(_stamp(path) == stamp for path, stamp in stamps.items())
    except OSError:
        return False


def _segment_files(meta: dict[str, list[dict[str, dict[str, int]]]]) -> list[str]:
    names = []
    for segment in meta["segments"]:
        stem = str(segment["segment_id"]).replace("-", "")
        names += [f"{stem}.{part}" for part in _PARTS]
        if segment["deletes"]:
            names.append(f"{stem}.{segment['deletes']['opstamp']}.del")
    return names


def _stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)  # noqa: PTH116 (several times a turn, and a Path costs more than the call)
    return status.st_size, status.st_mtime_ns


def _passes_checksum(path: Path) -> bool:
    """A file ends in JSON that holds the CRC-32 of all before it, then that JSON's length, then four bytes more."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
        with memoryview(data) as view:
            return bool(zlib.crc32(view[:end]) == json.loads(data[end:-8])["crc"])
