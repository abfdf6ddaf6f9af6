"""What each turn showed on the web. Every read names the shopper, so an id alone opens nothing."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, delete, insert, select

from shopper.domain.base import Frozen
from shopper.domain.replies import Reply
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import pages

MAX_PER_SHOPPER = 200
KEPT_FOR = timedelta(days=30)


class StoredPage(Frozen):
    id: str
    thread: str
    shown_at: datetime
    said: str
    reply: Reply
    html: str


class Pages:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, user: str, page: StoredPage) -> None:
        row = dict(page) | {
            "shopper": user,
            "shown_at": page.shown_at.isoformat(),
            "reply": page.reply.model_dump_json(),
        }
        own = pages.c.shopper == user
        oldest_kept = select(pages.c.number).where(own).order_by(pages.c.number.desc()).offset(MAX_PER_SHOPPER - 1)
        with self._database.writing(f"pages {user}") as connection:
            connection.execute(insert(pages).values(row))
            connection.execute(delete(pages).where(own, pages.c.number < oldest_kept.limit(1).scalar_subquery()))

    def get(self, user: str, page_id: str) -> StoredPage | None:
        return next(iter(self._latest(user, 1, pages.c.id == page_id)), None)

    def of(self, user: str, thread: str | None = None, most: int = MAX_PER_SHOPPER) -> list[StoredPage]:
        """The latest ones, oldest first."""
        conditions = [pages.c.thread == thread] if thread else []
        return self._latest(user, most, *conditions)[::-1]

    def prune(self) -> None:
        with self._database.writing("pruning") as connection:
            connection.execute(delete(pages).where(pages.c.shown_at < (datetime.now(UTC) - KEPT_FOR).isoformat()))

    def erase(self, user: str) -> None:
        with self._database.writing(f"pages {user}") as connection:
            connection.execute(delete(pages).where(pages.c.shopper == user))

    def _latest(self, user: str, most: int, *conditions: ColumnElement[bool]) -> list[StoredPage]:
        query = select(pages).where(pages.c.shopper == user, *conditions).order_by(pages.c.number.desc()).limit(most)
        with self._database.reading() as connection:
            rows = connection.execute(query).mappings().all()
        return [StoredPage.model_validate({**row, "reply": Reply.model_validate_json(row["reply"])}) for row in rows]
