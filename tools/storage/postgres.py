"""A PostgreSQL database, which any number of hosts may share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine, func, insert, select

from shopper.domain.errors import SettingsError
from shopper.tools.storage.advisory import AdvisoryLocks, lock_number
from shopper.tools.storage.backend import WAIT_FOR_WRITER_SECONDS, Backend
from shopper.tools.storage.tables import metadata, secrets

if TYPE_CHECKING:
    from langgraph.checkpoint.postgres import PostgresSaver

POOL_SIZE = 10
NOT_A_URL = "SHOPPER_DATABASE_URL: use postgresql://USER:PASSWORD@HOST/NAME, with the password percent-encoded."

# Each end finds out within a minute that the other's host has died. The server then frees the dead one's locks.
_CLIENT = {"connect_timeout": 10, "keepalives_idle": 30, "keepalives_interval": 10, "tcp_user_timeout": 60_000}
_SESSION = f"""
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET lock_timeout = '{WAIT_FOR_WRITER_SECONDS}s'; SET client_encoding = 'UTF8'
"""
_PRUNE = """
    WITH kept AS (
        SELECT checkpoint_id, checkpoint -> 'channel_versions' AS versions FROM checkpoints
        WHERE thread_id = %(thread)s ORDER BY checkpoint_id DESC LIMIT %(kept)s
    ), gone AS (
        DELETE FROM checkpoints WHERE thread_id = %(thread)s AND checkpoint_id < (SELECT min(checkpoint_id) FROM kept)
        RETURNING checkpoint_id
    ), their_writes AS (
        DELETE FROM checkpoint_writes WHERE thread_id = %(thread)s
        AND checkpoint_id <= (SELECT max(checkpoint_id) FROM gone)
    )
    DELETE FROM checkpoint_blobs WHERE thread_id = %(thread)s AND EXISTS (SELECT FROM gone)
    AND (channel, version) NOT IN (SELECT key, value FROM kept, jsonb_each_text(versions))
"""
_RUNS = "SELECT DISTINCT thread_id, metadata ->> 'run_id' FROM checkpoints WHERE thread_id = ANY(%(threads)s)"
_DELETE_RUN = """
    WITH gone AS (
        DELETE FROM checkpoints WHERE metadata ->> 'run_id' = %(run)s RETURNING thread_id, checkpoint_id
    ), their_writes AS (
        DELETE FROM checkpoint_writes WHERE (thread_id, checkpoint_id) IN (SELECT * FROM gone)
    )
    DELETE FROM checkpoint_blobs AS blobs WHERE thread_id IN (SELECT thread_id FROM gone) AND NOT EXISTS (
        SELECT FROM checkpoints WHERE thread_id = blobs.thread_id
        AND metadata ->> 'run_id' IS DISTINCT FROM %(run)s
        AND checkpoint -> 'channel_versions' ->> blobs.channel = blobs.version
    )
"""


class Postgres(Backend):
    def __init__(self, url: str) -> None:
        given = _parse_url(url)
        self._options: dict[str, Any] = _CLIENT | {"application_name": "shopper"} | given
        engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",  # so that a lone read is one round trip
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=WAIT_FOR_WRITER_SECONDS,
            pool_pre_ping=True,
            use_native_hstore=False,
        )
        place = ":".join(filter(None, [given.get("host") or "this host", given.get("port")]))
        super().__init__(f"PostgreSQL at {place}/{given.get('dbname', '')}", engine, psycopg.Error)
        self._locks = AdvisoryLocks(self._connect)

    @contextmanager
    def writing(self, about: str = "", *, trivial: bool = False) -> Iterator[Connection]:
        begin = "BEGIN ISOLATION LEVEL READ COMMITTED;"
        if trivial:
            begin += "SET LOCAL synchronous_commit = off;"
        with self._as_storage_errors(), self._engine.begin() as connection:
            connection.exec_driver_sql(f"{begin} SELECT pg_advisory_xact_lock({lock_number(f'writing {about}')})")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.reading() as connection:
            yield connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)

    @contextmanager
    def lock(self, kind: str, key: str = "") -> Iterator[None]:
        with self._as_storage_errors(), self._locks.hold(f"lock {kind} {key}"):
            yield

    def secret(self, new: str) -> str:
        with self.writing("secret") as connection:
            stored = connection.scalar(select(secrets.c.secret))
            if not stored:
                connection.execute(insert(secrets).values(secret=new))
        return stored or new

    def scrub(self) -> None:
        """The server's own vacuuming does that, in its own time."""

    def reset_sequences(self, connection: Connection) -> None:
        for table in metadata.sorted_tables:
            if (column := table.autoincrement_column) is not None:
                connection.execute(
                    select(func.setval(func.pg_get_serial_sequence(table.name, column.name), func.max(column)))
                )

    def saver(self, connection: Connection) -> "PostgresSaver":
        from langgraph.checkpoint.postgres import PostgresSaver

        driver: Any = connection.connection.driver_connection
        return PostgresSaver(driver)

    def set_up_saver(self) -> None:
        with self.lock("schema"), self.reading() as connection:
            self.saver(connection).setup()

    def prune_checkpoints(self, connection: Connection, thread: str, kept: int) -> None:
        connection.exec_driver_sql(_PRUNE, {"thread": thread, "kept": kept})

    def checkpoint_runs(self, connection: Connection, threads: Sequence[str]) -> list[tuple[str, str | None]]:
        return [(thread, run) for thread, run in connection.exec_driver_sql(_RUNS, {"threads": list(threads)})]

    def delete_run(self, connection: Connection, run: str) -> None:
        connection.exec_driver_sql(_DELETE_RUN, {"run": run})

    def close(self) -> None:
        self._locks.close()
        super().close()

    def _connect(self) -> psycopg.Connection:
        connection = psycopg.connect(autocommit=True, **self._options)
        connection.execute(_SESSION)
        return connection


def _parse_url(url: str) -> dict[str, str]:
    """Hides the driver's error, which quotes the password. An unescaped password can also spill into the host."""
    try:
        parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except psycopg.ProgrammingError:
        raise SettingsError(NOT_A_URL) from None
    has_port = parts.get("port", "0").replace(",", "").isdecimal()
    has_stray_at = "@" in parts.get("host", "") + parts.get("dbname", "")
    if not url.startswith(("postgresql://", "postgres://")) or has_stray_at or not has_port:
        raise SettingsError(NOT_A_URL)
    return parts
