"""One database file in the home folder. Its one writer at a time keeps every transaction apart from the others."""

import json
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event

from shopper.domain.errors import SettingsError, StorageError
from shopper.tools.storage.backend import WAIT_FOR_WRITER_SECONDS, Backend
from shopper.tools.storage.home import PRIVATE_FILE, create_database_file

if TYPE_CHECKING:
    from langgraph.checkpoint.sqlite import SqliteSaver

LOCK_FILES = 256  # of one kind; keys share them

_OLDEST_KEPT = "SELECT checkpoint_id FROM checkpoints WHERE thread_id = ? ORDER BY 1 DESC LIMIT 1 OFFSET ?"
_RUN = "json_extract(CAST(metadata AS TEXT), '$.run_id')"


@contextmanager
def host_lock(home: Path, name: str, wait: bool = True) -> Iterator[None]:
    """Held against all others who use this home folder."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(home / "locks" / name, blocking=wait))
        except OSError as error:
            raise StorageError(str(home / "locks"), error.strerror or str(error)) from error
        yield


class Sqlite(Backend):
    def __init__(self, path: Path, *, synced: bool = True) -> None:
        """Unless it is `synced`, a power cut may cost its last transactions. The death of a process never does."""
        with host_lock(path.parent, "creating"):  # closing a file drops the locks that SQLite has on it meanwhile
            create_database_file(path)
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(url, connect_args={"timeout": WAIT_FOR_WRITER_SECONDS}, max_overflow=-1)
        event.listen(engine, "connect", _configure)
        super().__init__(str(path), engine, sqlite3.Error)
        self._home, self._synced = path.parent, synced
        self._writer = threading.RLock()  # SQLite waits by polling, which lets a thread starve

    @contextmanager
    def writing(self, about: str = "", *, trivial: bool = False) -> Iterator[Connection]:
        with self._as_storage_errors(), self._writer, self._engine.begin() as connection:
            driver = _driver(connection)
            driver.execute(f"PRAGMA synchronous={'FULL' if self._synced and not trivial else 'NORMAL'}")
            driver.execute(f"PRAGMA secure_delete={'FAST' if trivial else 'ON'}")
            driver.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()  # the first read fixes the view
            yield connection

    def lock(self, kind: str, key: str = "") -> AbstractContextManager[None]:
        return host_lock(self._home, f"{kind}-{zlib.crc32(key.encode()) % LOCK_FILES}" if key else kind)

    def secret(self, new: str) -> str:
        path = self._home / "secret"
        try:
            with self.lock("secret"):
                if not path.exists() or not path.stat().st_size:
                    path.touch(PRIVATE_FILE)
                    path.write_text(new)
                return path.read_text().strip()
        except OSError as error:
            raise SettingsError(f"Cannot keep a secret in {path}: {error.strerror}. Set SHOPPER_SECRET.") from error

    def scrub(self) -> None:
        """Empties the write-ahead log. It does not wait for a long reader, such as a backup."""
        with self.reading() as connection, self._writer:
            connection.exec_driver_sql("PRAGMA busy_timeout=1000")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={WAIT_FOR_WRITER_SECONDS * 1000}")

    def reset_sequences(self, connection: Connection) -> None:
        """SQLite does so by itself."""

    def saver(self, connection: Connection) -> "SqliteSaver":
        from langgraph.checkpoint.sqlite import SqliteSaver

        saver = SqliteSaver(_driver(connection))
        saver.is_setup = True
        return saver

    def set_up_saver(self) -> None:
        from langgraph.checkpoint.sqlite import SqliteSaver

        with self.lock("schema"), self.reading() as connection:
            SqliteSaver(_driver(connection)).setup()

    def prune_checkpoints(self, connection: Connection, thread: str, kept: int) -> None:
        for table in ("writes", "checkpoints"):
            prune = f"DELETE FROM {table} WHERE thread_id = ? AND checkpoint_id < ({_OLDEST_KEPT})"
            _driver(connection).execute(prune, (thread, thread, kept - 1))

    def checkpoint_runs(self, connection: Connection, threads: Sequence[str]) -> list[tuple[str, str | None]]:
        runs = f"SELECT DISTINCT thread_id, {_RUN} FROM checkpoints WHERE thread_id IN (SELECT value FROM json_each(?))"
        return _driver(connection).execute(runs, (json.dumps(threads),)).fetchall()

    def delete_run(self, connection: Connection, run: str) -> None:
        key = "thread_id, checkpoint_ns, checkpoint_id"
        for table in ("writes", "checkpoints"):
            delete = f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM checkpoints WHERE {_RUN} = ?)"
            _driver(connection).execute(delete, (run,))


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.driver_connection)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
