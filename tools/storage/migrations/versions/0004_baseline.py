"""The oldest released schema. It is numbered 0004 because released databases carry that number."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Text, UniqueConstraint

revision = "0004"
down_revision = None


def upgrade() -> None:
    text = Text().with_variant(Text(collation="C"), "postgresql")
    counter = BigInteger().with_variant(Integer(), "sqlite")
    op.create_table(
        "catalogs",
        Column("id", text, primary_key=True),
        Column("shop", text, nullable=False),
        Column("live", Boolean, nullable=False),
        Column("demo", Boolean, nullable=False),
        Column("summary", JSON),
    )
    op.create_table(
        "listings",
        Column("catalog", text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("id", text, nullable=False),
        Column("listing", text, nullable=False),
        UniqueConstraint("catalog", "number", name="listing_number"),
        UniqueConstraint("catalog", "id", name="listing_id"),
    )
    op.create_table(
        "shoppers",
        Column("id", text, primary_key=True),
        Column("status", text, nullable=False),
        Column("email", text),
        Column("address", text),
        Column("persona", text),
        Column("answers", JSON),
        Column("preferences", JSON),
    )
    op.create_table(
        "events",
        Column("id", counter, primary_key=True),
        Column("shopper", text, nullable=False, index=True),
        Column("event", text, nullable=False),
    )
    op.create_table(
        "threads",
        Column("id", text, primary_key=True),
        Column("shopper", text, nullable=False, index=True),
        Column("quote", text),
    )
    op.create_table(
        "orders",
        Column("number", counter, primary_key=True),
        Column("id", text, nullable=False),
        Column("shopper", text, nullable=False, index=True),
        Column("status", text, nullable=False),
        Column("placed_at", text, nullable=False),
        Column("quote", text, nullable=False),
        UniqueConstraint("id", name="order_id"),
    )
    op.create_table(
        "pages",
        Column("number", counter, primary_key=True),
        Column("id", text, nullable=False),
        Column("shopper", text, nullable=False, index=True),
        Column("thread", text, nullable=False),
        Column("shown_at", text, nullable=False, index=True),
        Column("said", text, nullable=False),
        Column("reply", text, nullable=False),
        Column("html", text, nullable=False),
        UniqueConstraint("id", name="page_id"),
    )
    op.create_table(
        "verified_emails",
        Column("email", text, primary_key=True),
        Column("shopper", text, nullable=False, index=True),
    )
    op.create_table(
        "codes",
        Column("shopper", text, primary_key=True),
        Column("email", text, nullable=False),
        Column("digest", text, nullable=False),
        Column("expires_at", text, nullable=False),
        Column("tries", Integer, nullable=False),
    )
    op.create_table("sources", Column("name", text, primary_key=True), Column("source", text, nullable=False))
    op.create_table(
        "sightings",
        Column("shop", text, primary_key=True),
        Column("id", text, primary_key=True),
        Column("listing", text, nullable=False),
        Column("read_at", text, nullable=False, index=True),
    )
    op.create_table(
        "watches",
        Column("shopper", text, primary_key=True),
        Column("shop", text, primary_key=True),
        Column("id", text, primary_key=True),
        Column("watch", text, nullable=False),
        Column("is_met", Boolean, nullable=False),
    )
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
