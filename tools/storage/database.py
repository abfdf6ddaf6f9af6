"""The database of one deployment: two SQLite files in the home folder, or one PostgreSQL database."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path

from pydantic import SecretStr
from sqlalchemy import Connection, inspect, text

from shopper.domain.errors import SettingsError, ShopperError
from shopper.tools.storage.backend import Backend
from shopper.tools.storage.home import open_home
from shopper.tools.storage.sqlite import Sqlite
from shopper.tools.storage.turn_cache import forget_reads

OLDEST_REVISION, REVISION = "0004", "0006"
FILE, CHECKPOINTS_FILE = "shopper.db", "checkpoints.db"
TABLES_OF_EVERY_REVISION = ("catalogs", "listings", "shoppers")


class Database:
    """`Backend` says what `reading`, `writing` and `lock` promise."""

    def __init__(self, home: Path, url: SecretStr | None = None) -> None:
        open_home(home)
        self.tables: Backend = _postgres(url) if url else Sqlite(home / FILE)
        # Orders are in the other file. Here a power cut may cost the last turn, which spares a sync on each.
        self.conversations: Backend = self.tables if url else Sqlite(home / CHECKPOINTS_FILE, synced=False)
        self.reading, self.lock = self.tables.reading, self.tables.lock
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            with self.lock("schema"):
                self._migrate()
            on_failure.pop_all()

    @contextmanager
    def writing(self, about: str = "", *, trivial: bool = False) -> Iterator[Connection]:
        with self.tables.writing(about, trivial=trivial) as connection:
            yield connection
        forget_reads()

    @contextmanager
    def snapshot(self) -> Iterator[tuple[Connection, Connection]]:
        """The tables and the conversations as they stood at one instant, which is how a crash would leave them."""
        with ExitStack() as stack:
            if self.conversations is self.tables:
                tables = conversations = stack.enter_context(self.tables.snapshot())
            else:
                with self.writing():
                    tables = stack.enter_context(self.tables.snapshot())
                    conversations = stack.enter_context(self.conversations.snapshot())
            yield tables, conversations

    def scrub(self) -> None:
        self.tables.scrub()
        self.conversations.scrub()

    def close(self) -> None:
        self.tables.close()
        self.conversations.close()

    def _revision(self) -> str | None:
        """Every application that uses Alembic has this table, so its number alone does not prove the database ours."""
        with self.reading() as connection:
            has_table = inspect(connection).has_table
            if not has_table("alembic_version"):
                return None
            if not all(map(has_table, TABLES_OF_EVERY_REVISION)):
                raise ShopperError(
                    f"{self.tables.name} belongs to another application: it has an alembic_version table, and not "
                    "Personal Shopper's tables. Nothing in it was changed. Give Personal Shopper a database of its own."
                )
            revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
            return revision

    def _migrate(self) -> None:
        found = self._revision()
        if found == REVISION:
            return
        if found:
            self._check_upgradable(found)
        from alembic import command, config  # slow to import, and seldom needed

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.writing() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, REVISION)

    def _check_upgradable(self, revision: str) -> None:
        is_numbered = re.fullmatch(r"[0-9]{4}", revision)
        if is_numbered and revision > REVISION:
            raise ShopperError(
                f"{self.tables.name} was written by a newer version of Personal Shopper. Upgrade to open it."
            )
        if not is_numbered or revision < OLDEST_REVISION:
            raise ShopperError(
                f"{self.tables.name} has the schema revision {revision!r}, and this version of Personal Shopper opens "
                f"{OLDEST_REVISION} to {REVISION}. Nothing in it was changed. Use a new home folder or database."
            )


def _postgres(url: SecretStr) -> Backend:
    if not find_spec("psycopg") or not find_spec("langgraph.checkpoint.postgres"):
        raise SettingsError("PostgreSQL needs the postgres extra: pip install 'personal-shopper[postgres]'")
    from shopper.tools.storage.postgres import Postgres

    return Postgres(url.get_secret_value())
