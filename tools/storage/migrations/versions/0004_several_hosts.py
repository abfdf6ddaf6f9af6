from alembic import op
from sqlalchemy import Column, Double, Index, Integer, LargeBinary, Text, inspect

revision = "0004"
down_revision = "0003"

COUNTERS = {"events": "id", "orders": "number", "pages": "number"}
EARLIER = [*COUNTERS, "catalogs", "listings", "shoppers", "threads", "verified_emails", "codes"]
EARLIER += ["sources", "sightings", "watches"]


def upgrade() -> None:
    text = Text().with_variant(Text(collation="C"), "postgresql")
    op.create_table(
        "photos",
        Column("reference", text, primary_key=True),
        Column("owner", text, nullable=False, index=True),
        Column("kept_at", Double, nullable=False, index=True),
        Column("jpeg", LargeBinary, nullable=False),
    )
    op.create_table(
        "tasks",
        Column("id", text, primary_key=True),
        Column("owner", text, nullable=False),
        Column("shopper", text, nullable=False, index=True),
        Column("context", text, nullable=False),
        Column("state", Integer, nullable=False),
        Column("answered", text),
        Column("saved_at", Double, nullable=False, index=True),
        Column("task", LargeBinary, nullable=False),
    )
    op.create_table(
        "calls",
        Column("key", text, nullable=False),
        Column("expires_at", Double, nullable=False),
        Index("ix_calls_key", "key", "expires_at"),
    )
    op.create_table("secrets", Column("secret", text, primary_key=True))
    if op.get_bind().dialect.name == "postgresql":
        _as_on_sqlite()


def _as_on_sqlite() -> None:
    for table, counter in COUNTERS.items():
        op.execute(f"ALTER TABLE {table} ALTER {counter} TYPE bigint")
        op.execute(f"ALTER SEQUENCE {table}_{counter}_seq AS bigint")
    for table in EARLIER:
        for column in inspect(op.get_bind()).get_columns(table):
            if isinstance(column["type"], Text):
                op.alter_column(table, column["name"], type_=Text(collation="C"))
