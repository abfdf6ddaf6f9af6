from alembic import op
from sqlalchemy import Boolean, Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table("sources", Column("name", Text, primary_key=True), Column("source", Text, nullable=False))
    op.create_table(
        "sightings",
        Column("shop", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("listing", Text, nullable=False),
        Column("read_at", Text, nullable=False, index=True),
    )
    op.create_table(
        "watches",
        Column("shopper", Text, primary_key=True),
        Column("shop", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("watch", Text, nullable=False),
        Column("is_met", Boolean, nullable=False),
    )
