from alembic import op
from sqlalchemy import JSON, Boolean, Column, Integer, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "catalogs",
        Column("id", Text, primary_key=True),
        Column("shop", Text, nullable=False),
        Column("live", Boolean, nullable=False),
        Column("demo", Boolean, nullable=False),
        Column("summary", JSON),
    )
    op.create_table(
        "listings",
        Column("catalog", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("id", Text, nullable=False),
        Column("listing", Text, nullable=False),
        UniqueConstraint("catalog", "number", name="listing_number"),
        UniqueConstraint("catalog", "id", name="listing_id"),
    )
    op.create_table(
        "shoppers",
        Column("id", Text, primary_key=True),
        Column("status", Text, nullable=False),
        Column("email", Text),
        Column("address", Text),
        Column("persona", Text),
        Column("answers", JSON),
        Column("preferences", JSON),
    )
    op.create_table(
        "events",
        Column("id", Integer, primary_key=True),
        Column("shopper", Text, nullable=False, index=True),
        Column("event", Text, nullable=False),
    )
    op.create_table(
        "threads",
        Column("id", Text, primary_key=True),
        Column("shopper", Text, nullable=False, index=True),
        Column("quote", Text),
    )
    op.create_table(
        "orders",
        Column("number", Integer, primary_key=True),
        Column("id", Text, nullable=False),
        Column("shopper", Text, nullable=False, index=True),
        Column("status", Text, nullable=False),
        Column("placed_at", Text, nullable=False),
        Column("quote", Text, nullable=False),
        UniqueConstraint("id", name="order_id"),
    )
