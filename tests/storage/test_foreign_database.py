import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg
import pytest

from shopper import Assistant, ShopperError
from shopper.tools.storage.database import FILE, REVISION


@pytest.mark.parametrize("theirs", [["ae1027a6acf"], ["0002"], [REVISION], []], ids=str)
def test_another_applications_migrations_are_named_and_left_alone(home: Path, theirs: list[str]) -> None:
    url = os.environ.get("SHOPPER_DATABASE_URL")
    connection: Any = (
        psycopg.connect(url, autocommit=True) if url else sqlite3.connect(home / FILE, isolation_level=None)
    )
    names = "tablename FROM pg_tables WHERE schemaname = 'public'" if url else "name FROM sqlite_master"
    with closing(connection):
        if url:  # the tests' databases are copies of one that is migrated already
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        connection.execute("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL)")
        for revision in theirs:
            connection.execute(f"INSERT INTO alembic_version VALUES ('{revision}')")
        with pytest.raises(ShopperError, match="another application: it has an alembic_version"):
            Assistant(home)
        assert connection.execute(f"SELECT {names}").fetchall() == [("alembic_version",)]
        assert [row[0] for row in connection.execute("SELECT * FROM alembic_version")] == theirs
