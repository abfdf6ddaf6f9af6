"""Vectors on disk, keyed by the model and its input, so that they survive a new import."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from shopper.domain.errors import StorageError
from shopper.tools.embeddings.encoder import Vectors
from shopper.tools.storage.backend import WAIT_FOR_WRITER_SECONDS
from shopper.tools.storage.home import create_database_file

FILE = "photo-vectors.db"


class VectorFile:
    """Each host has its own. It can be deleted at any time."""

    def __init__(self, home: Path, model: str) -> None:
        self._path, self._model = home / FILE, model
        create_database_file(self._path)

    def read(self, subjects: Sequence[str]) -> dict[str, Vectors]:
        keys = {self._key(subject): subject for subject in subjects}
        with self._connection() as connection:
            wanted = f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
            rows = connection.execute(wanted, list(keys)).fetchall()
        return {keys[key]: np.frombuffer(vector, np.float16).astype(np.float32) for key, vector in rows}

    def write(self, vectors: Mapping[str, Vectors]) -> None:
        rows = [(self._key(subject), vector.astype(np.float16).tobytes()) for subject, vector in vectors.items()]
        with self._connection() as connection:
            connection.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)

    def _key(self, subject: str) -> bytes:
        return hashlib.sha256(repr((self._model, subject)).encode()).digest()[:16]

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=WAIT_FOR_WRITER_SECONDS)) as connection, connection:
                connection.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)")
                yield connection
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._path.unlink(missing_ok=True)  # so that the next photo starts afresh
            raise StorageError(str(self._path), str(error)) from error
