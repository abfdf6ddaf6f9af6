"""Copies a whole deployment, as it stood at one instant, into an empty one. Either may be of either kind."""

import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Connection, Table, insert, select, text

from shopper.domain.errors import ShopperError, StorageError
from shopper.tools.storage.checkpoints import put_again
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import calls, metadata, secrets

TABLES = [table for table in metadata.sorted_tables if table not in (calls, secrets)]
BATCH = 500


def copy(source: Database, target: Database, secret: str) -> Counter[str]:
    """Returns the number of rows in each table, and of conversations. On PostgreSQL it is one transaction."""
    source.conversations.set_up_saver()
    target.conversations.set_up_saver()
    with source.snapshot() as (tables, conversations), ExitStack() as stack:
        into = into_conversations = stack.enter_context(target.writing())
        if target.conversations is not target.tables:
            into_conversations = stack.enter_context(target.conversations.writing())
        if any(into.execute(select(table).limit(1)).first() for table in TABLES):
            raise ShopperError(f"{target.tables.name} is in use already. Copy into an empty database.")
        if target.tables.secret(secret) != secret:
            raise ShopperError(f"{target.tables.name} has signed tokens already. Copy into an empty database.")
        counts = Counter({table.name: _copy_rows(table, tables, into) for table in TABLES})
        target.tables.reset_sequences(into)
        old, new = source.conversations.saver(conversations), target.conversations.saver(into_conversations)
        for thread in conversations.scalars(text("SELECT DISTINCT thread_id FROM checkpoints")).all():
            for saved in list(old.list({"configurable": {"thread_id": thread}})):
                put_again(saved, new, thread)
            counts["conversations"] += 1
    return counts


def back_up(source: Database, folder: Path, secret: str) -> Counter[str]:
    """The backup is a SQLite home that only its owner can read. It gets its name only once it is whole."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ShopperError(f"{folder} exists already. Name a new folder.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            draft = Path(tempfile.mkdtemp(prefix=f"{folder.name}.", suffix=".partial", dir=folder.parent))
            stack.callback(shutil.rmtree, draft, ignore_errors=True)
            with closing(Database(draft)) as target:
                counts = copy(source, target, secret)
                target.scrub()
            draft.rename(folder)
    except OSError as error:
        raise StorageError(str(folder), error.strerror or str(error)) from error
    return counts


def _copy_rows(table: Table, source: Connection, target: Connection) -> int:
    count = 0
    for rows in source.execute(select(table).execution_options(yield_per=BATCH)).mappings().partitions():
        target.execute(insert(table), [dict(row) for row in rows])
        count += len(rows)
    return count
