import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text
from support.chat import ADDRESS, EMAIL, Chat, cart, ids
from support.command import run_shopper
from support.databases import every_row, opened, sql
from support.shop import ROOT, stock

from shopper import Assistant, ShopperError
from shopper.tools.storage.database import OLDEST_REVISION, REVISION
from shopper.tools.storage.tables import metadata

MIGRATIONS = ScriptDirectory(str(ROOT / "tools" / "storage" / "migrations"))
DUMPS = Path(__file__).with_name("homes")


def test_the_migrations_make_exactly_the_tables_that_the_code_reads(home: Path) -> None:
    with opened(home) as database, database.reading() as connection:
        ours = {"include_name": lambda name, *_: not (name or "").startswith("checkpoint")}  # the rest is LangGraph's
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []


def test_the_code_names_the_oldest_and_the_newest_migration() -> None:
    assert (MIGRATIONS.get_bases(), MIGRATIONS.get_heads()) == ([OLDEST_REVISION], [REVISION])


@pytest.mark.parametrize("revision", [migration.revision for migration in MIGRATIONS.walk_revisions()])
def test_a_database_written_at_any_revision_still_opens(home: Path, revision: str, database: str) -> None:
    """A dump is never edited. CONTRIBUTING.md says how to add one."""
    with closing(sqlite3.connect(home / "shopper.db")) as connection:
        connection.executescript((DUMPS / f"{revision}.sql").read_text(encoding="utf-8"))
    if database == "postgres":
        assert run_shopper("copy") == 0
    with Assistant(home) as assistant:
        chat = Chat(assistant)
        profile, [order] = chat.profile, chat.orders
        assert (profile.email, profile.address, profile.persona) == (EMAIL, ADDRESS, "DEAL_HUNTER")
        assert [event.title for event in profile.preferences.learned.saved] == ["Ranch Gloves"]
        assert (order.total.amount, stock(home, "alder")) == (1200, 19)
        assert set(ids(chat.say("gloves"))) == {"tundra", "ranch", "drift"}
        assert cart(chat.say("add the Ranch Gloves")) == [("ranch", "L", "Brown", 1)]


@pytest.mark.parametrize("revision", ["0003", "0004b", "ae1027a6acf"])
def test_a_database_with_an_unknown_revision_is_refused_and_left_as_it_is(
    chat: Chat, home: Path, revision: str
) -> None:
    chat.buy("buy the Birch Mug")
    before = every_row(home)
    with opened(home) as database:
        sql(home, f"UPDATE alembic_version SET version_num = '{revision}'")
        with pytest.raises(ShopperError, match=f"revision '{revision}'.* Nothing in it was changed"):
            Assistant(home)
        with database.writing() as connection:
            put_back = f"UPDATE alembic_version SET version_num = '{REVISION}' WHERE version_num = '{revision}'"
            assert connection.execute(text(put_back)).rowcount == 1
    assert every_row(home) == before
