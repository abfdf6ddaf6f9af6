"""What SQLite and PostgreSQL must both do. Nothing outside this package knows which of them it has."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Engine, exc

from shopper.domain.errors import StorageError

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

WAIT_FOR_WRITER_SECONDS = 60
DISK_FULL = "53100"


class Backend(ABC):
    def __init__(self, name: str, engine: Engine, driver_error: type[Exception]) -> None:
        self.name, self._engine = name, engine
        self._failures = (driver_error, exc.DBAPIError, exc.TimeoutError)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._as_storage_errors(), self._engine.connect() as connection:
            yield connection

    @abstractmethod
    def writing(self, about: str = "", *, trivial: bool = False) -> AbstractContextManager[Connection]:
        """One transaction. No other that is `about` the same thing runs meanwhile, so what it reads stays true.

        Those with no `about`, such as orders and stock, share one lock. A `trivial` one deletes nothing
        personal and need not outlast a power cut, so it neither waits for the disk nor overwrites what it deletes.
        """

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Connection]:
        """Reads the database as it stands at one instant, while others go on writing."""

    @abstractmethod
    def lock(self, kind: str, key: str = "") -> AbstractContextManager[None]:
        """Held against every other thread and process that shares the database, and freed if its holder dies."""

    @abstractmethod
    def secret(self, new: str) -> str:
        """The key that signs tokens. `new` becomes it if there is none yet."""

    @abstractmethod
    def scrub(self) -> None:
        """Clears deleted rows out of the files, as far as a client can."""

    @abstractmethod
    def reset_sequences(self, connection: Connection) -> None:
        """After rows were copied in with their ids, makes new ids continue from the highest."""

    @abstractmethod
    def saver(self, connection: Connection) -> "BaseCheckpointSaver[str]":
        """LangGraph's own checkpointer for this kind of database."""

    @abstractmethod
    def set_up_saver(self) -> None: ...

    @abstractmethod
    def prune_checkpoints(self, connection: Connection, thread: str, kept: int) -> None: ...

    @abstractmethod
    def checkpoint_runs(self, connection: Connection, threads: Sequence[str]) -> list[tuple[str, str | None]]:
        """Each of these threads that has checkpoints, with each run that wrote one."""

    @abstractmethod
    def delete_run(self, connection: Connection, run: str) -> None:
        """Its checkpoints, and all that hangs on them alone."""

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _as_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except self._failures as error:
            cause = getattr(error, "orig", error)
            reason = str(cause).partition("\n")[0]  # later lines may quote a row
            if (
                getattr(cause, "sqlstate", None) == DISK_FULL
            ):  # after a partial write the server's message does not say so
                reason = "its disk is full"
            raise StorageError(self.name, reason) from error
