import time

from sqlalchemy import bindparam, delete, insert, select, update

from shopper.domain.errors import RunError
from shopper.domain.orders import Quote
from shopper.tools.settings import LOCAL_USER
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import threads

_THREAD = select(threads.c.shopper, threads.c.quote).where(threads.c.id == bindparam("thread"))


class Threads:
    """Who a thread belongs to, and which quote stands on it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, thread: str, user: str | None) -> tuple[str, Quote | None]:
        """The thread's shopper and its standing quote. A new thread goes to `user`, or to the local shopper."""
        with self._database.reading() as connection:
            row = connection.execute(_THREAD, {"thread": thread}).first()
        if not row:
            with self._database.writing(f"thread {thread}") as connection:
                if not connection.execute(_THREAD, {"thread": thread}).first():
                    connection.execute(insert(threads).values(id=thread, shopper=user or LOCAL_USER))
                row = connection.execute(_THREAD, {"thread": thread}).one()
        if user and user != row.shopper:
            raise RunError("This thread belongs to another shopper. Start a new thread.")
        return row.shopper, Quote.model_validate_json(row.quote) if row.quote else None

    def of(self, user: str) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(threads.c.id).where(threads.c.shopper == user)))

    def mark_erased(self, thread: str) -> None:
        with self._database.writing(f"thread {thread}") as connection:
            connection.execute(update(threads).where(threads.c.id == thread).values(quote=None, erased_at=time.time()))

    def erased_at(self, thread: str) -> float | None:
        with self._database.reading() as connection:
            at: float | None = connection.scalar(select(threads.c.erased_at).where(threads.c.id == thread))
        return at

    def drop_all(self, user: str) -> None:
        with self._database.writing(f"threads {user}") as connection:
            connection.execute(delete(threads).where(threads.c.shopper == user))

    def set_quote(self, thread: str, quote: Quote | None) -> None:
        with self._database.writing(f"thread {thread}") as connection:
            stored = quote.model_dump_json() if quote else None
            connection.execute(update(threads).where(threads.c.id == thread).values(quote=stored))
