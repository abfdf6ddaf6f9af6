from alembic import op
from sqlalchemy import Column, Integer, Text, UniqueConstraint

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "pages",
        Column("number", Integer, primary_key=True),
        Column("id", Text, nullable=False),
        Column("shopper", Text, nullable=False, index=True),
        Column("thread", Text, nullable=False),
        Column("shown_at", Text, nullable=False, index=True),
        Column("said", Text, nullable=False),
        Column("reply", Text, nullable=False),
        Column("html", Text, nullable=False),
        UniqueConstraint("id", name="page_id"),
    )
    op.create_table(
        "verified_emails",
        Column("email", Text, primary_key=True),
        Column("shopper", Text, nullable=False, index=True),
    )
    op.create_table(
        "codes",
        Column("shopper", Text, primary_key=True),
        Column("email", Text, nullable=False),
        Column("digest", Text, nullable=False),
        Column("expires_at", Text, nullable=False),
        Column("tries", Integer, nullable=False),
    )
