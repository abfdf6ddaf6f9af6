from alembic import op
from sqlalchemy import Column, Double

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("threads", Column("erased_at", Double))
