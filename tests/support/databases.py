"""A look into whichever database the test runs on."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any

import psycopg
from sqlalchemy import inspect, text

from shopper.tools.identity.tokens import Tokens
from shopper.tools.settings import read_settings
from shopper.tools.storage.database import CHECKPOINTS_FILE, FILE, Database


def opened(home: Path) -> AbstractContextManager[Database]:
    return closing(Database(home, read_settings(home).database_url))


def tokens(home: Path) -> Tokens:
    with opened(home) as database:
        return Tokens(database)


def sql(home: Path, statement: str) -> list[tuple[Any, ...]]:
    with opened(home) as database, database.writing() as connection:
        result = connection.execute(text(statement))
        return [tuple(row) for row in result] if result.returns_rows else []


def every_row(home: Path) -> dict[str, list[tuple[Any, ...]]]:
    """By table, with LangGraph's tables too."""
    found = {}
    with opened(home) as database:
        for backend in {database.tables, database.conversations}:
            with backend.reading() as connection:
                for table in inspect(connection).get_table_names():
                    found[table] = [tuple(row) for row in connection.execute(text(f"SELECT * FROM {table}"))]
    return found


def traces(home: Path, *words: str | bytes) -> set[str]:
    """The tables, and the files in the home folder, that hold any of these."""
    held = {str(path.relative_to(home)): path.read_bytes() for path in home.rglob("*") if path.is_file()}
    for table, rows in every_row(home).items():
        held[table] = b" ".join(as_bytes(cell) for row in rows for cell in row)
    return {place for place, data in held.items() if any(as_bytes(word) in data for word in words)}


def as_bytes(cell: object) -> bytes:
    return cell if isinstance(cell, bytes) else str(cell).encode()


def bookmark(home: Path) -> Callable[[], None]:
    """Returns a function that puts the tables and the checkpoints back as they are now."""
    url = os.environ.get("SHOPPER_DATABASE_URL")
    return _postgres_bookmark(url) if url else _sqlite_bookmark(home)


def _sqlite_bookmark(home: Path) -> Callable[[], None]:
    copies = {home / name: sqlite3.connect(":memory:") for name in (FILE, CHECKPOINTS_FILE)}
    for path, copy in copies.items():
        with closing(sqlite3.connect(path)) as live:
            live.backup(copy)

    def go_back() -> None:
        for path, copy in copies.items():
            with closing(sqlite3.connect(path)) as live:
                live.execute("PRAGMA synchronous=OFF")
                copy.backup(live)

    return go_back


def _postgres_bookmark(url: str) -> Callable[[], None]:
    """The copies are temporary tables, which last as long as this connection."""
    connection = psycopg.connect(url, autocommit=True)
    tables = [name for (name,) in connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    connection.execute(";".join(f"CREATE TEMP TABLE kept_{table} AS TABLE {table}" for table in tables))
    restore = ";".join(f"DELETE FROM {table}; INSERT INTO {table} TABLE kept_{table}" for table in tables)
    return lambda: connection.execute(restore) and None
