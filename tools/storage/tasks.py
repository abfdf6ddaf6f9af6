"""A2A tasks, as bytes. They are a short-lived view of a conversation, which outlives them."""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update

from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import tasks

MAX_FOR_ONE_SHOPPER, KEPT_SECONDS = 100, 3600


class TaskRow(NamedTuple):
    id: str
    owner: str  # empty for a caller with no token
    shopper: str
    context: str
    state: int
    task: bytes


class TaskRows:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def save(self, row: TaskRow) -> bool:
        """Whether the task is new."""
        values = row._asdict() | {"saved_at": self._clock()}
        own = tasks.c.shopper == row.shopper
        with self._database.writing(f"tasks {row.shopper}") as connection:
            if connection.execute(update(tasks).where(own, tasks.c.id == row.id).values(values)).rowcount:
                return False
            oldest = select(tasks.c.id).where(own).order_by(tasks.c.saved_at.desc()).offset(MAX_FOR_ONE_SHOPPER - 1)
            connection.execute(delete(tasks).where(tasks.c.id.in_(oldest)))
            connection.execute(insert(tasks).values(values))
        return True

    def get(self, owner: str, task_id: str) -> bytes | None:
        return next(iter(self._where(tasks.c.owner == owner, tasks.c.id == task_id)), None)

    def of(self, shopper: str) -> list[bytes]:
        return self._where(tasks.c.shopper == shopper)

    def in_state(self, shopper: str, context: str, state: int) -> list[bytes]:
        return self._where(tasks.c.shopper == shopper, tasks.c.context == context, tasks.c.state == state)

    def claim(self, task_id: str, question: str) -> bool:
        """True for the first caller alone, so that two workers never both go on from one question."""
        unanswered = (tasks.c.id == task_id) & tasks.c.answered.is_distinct_from(question)
        with self._database.writing(f"task {task_id}") as connection:
            return bool(connection.execute(update(tasks).where(unanswered).values(answered=question)).rowcount)

    def release(self, task_id: str) -> None:
        with self._database.writing(f"task {task_id}") as connection:
            connection.execute(update(tasks).where(tasks.c.id == task_id).values(answered=None))

    def delete(self, owner: str, task_id: str) -> None:
        with self._database.writing(f"task {task_id}") as connection:
            connection.execute(delete(tasks).where(tasks.c.owner == owner, tasks.c.id == task_id))

    def erase(self, shopper: str) -> None:
        with self._database.writing(f"tasks {shopper}") as connection:
            connection.execute(delete(tasks).where(tasks.c.shopper == shopper))

    def prune(self) -> None:
        with self._database.writing("pruning") as connection:
            connection.execute(delete(tasks).where(tasks.c.saved_at < self._clock() - KEPT_SECONDS))

    def _where(self, *conditions: ColumnElement[bool]) -> list[bytes]:
        query = select(tasks.c.task).where(*conditions, tasks.c.saved_at >= self._clock() - KEPT_SECONDS)
        with self._database.reading() as connection:
            return list(connection.scalars(query))
