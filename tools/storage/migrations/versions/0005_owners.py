import json
import re
import time
from collections import Counter
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Connection, Double, Index, Integer, Table, Text, text

revision = "0005"
down_revision = "0004"

LIVE = "id = :id AND catalog IN (SELECT id FROM catalogs WHERE live AND shop = :shop)"
VISITORS_ARE_IN = {"shoppers": "id", "photos": "owner"} | dict.fromkeys(
    ("threads", "events", "pages", "tasks", "watches", "codes", "verified_emails"), "shopper"
)
UUID4 = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")
EXAMPLE_UUIDS = ("550e8400-e29b", "f47ac10b-58cc", "3fa85f64-5717", "123e4567-e89b", "12345678-", "a1b2c3d4-")
MIN_DISTINCT_DIGITS = 8  # a random UUID has fewer once in millions


def upgrade() -> None:
    words = Text().with_variant(Text(collation="C"), "postgresql")
    counter = BigInteger().with_variant(Integer(), "sqlite")
    op.create_table(
        "shop_configs",
        Column("shop", words, primary_key=True),
        Column("version", words, nullable=False),
        Column("config", words, nullable=False),
    )
    sales = op.create_table(
        "sales",
        Column("order_id", words, nullable=False, index=True),
        Column("shop", words, nullable=False),
        Column("product", words, nullable=False),
        Column("options", words, nullable=False),
        Column("sku", words, nullable=False),
        Column("pool", words, nullable=False),
        Column("quantity", Integer, nullable=False),
        Column("figure", BigInteger, nullable=False),
        Index("ix_sales_product", "shop", "product"),
    )
    op.create_table(
        "holds",
        Column("order_id", words, primary_key=True),
        Column("shop", words, nullable=False),
        Column("shopper", words, nullable=False),
        Column("email", words, nullable=False),
        Column("network", words, nullable=False),
        Column("units", Integer, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("number", counter, primary_key=True),
        Column("message", words, nullable=False),
        Column("withheld", Boolean, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("due_at", Double, index=True),
        Column("error", words, nullable=False),
    )
    op.create_table(
        "activity",
        Column("number", counter, primary_key=True),
        Column("shopper", words, nullable=False, index=True),
        Column("at", Double, nullable=False, index=True),
        Column("persona", words, nullable=False),
        Column("kind", words, nullable=False),
        Column("subject", words, nullable=False),
    )
    visitors = op.create_table(
        "visitors",
        Column("id", words, primary_key=True),
        Column("seen_at", Double, nullable=False, index=True),
        Column("needs_token", Boolean, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("id", words, primary_key=True),
        Column("shopper", words, nullable=False, index=True),
        Column("used_at", Double, nullable=False),
        Column("ended", Boolean, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "token_cutoffs",
        Column("shopper", words, primary_key=True),
        Column("ended_at", Double, nullable=False),
        Column("revoked_at", Double, nullable=False),
    )
    op.create_table(
        "confirmations",
        Column("id", words, primary_key=True),
        Column("shopper", words, nullable=False, index=True),
        Column("thread", words, nullable=False),
        Column("fingerprint", words, nullable=False),
        Column("quote_id", words, nullable=False),
        Column("cookie", words, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("agreed", Boolean, nullable=False),
        Column("reply", words),
    )
    _note_earlier_sales(op.get_bind(), sales)
    _note_earlier_visitors(op.get_bind(), visitors)


def _note_earlier_visitors(connection: Connection, visitors: Table) -> None:
    """Nobody knows when they were last here, so their idle time starts now."""
    names: set[str] = set()
    for table, column in VISITORS_ARE_IN.items():
        names.update(
            connection.scalars(text(f"SELECT DISTINCT {column} FROM {table} WHERE {column} LIKE 'anonymous:%'"))
        )
    over_a2a = connection.execute(text("SELECT shopper, id FROM threads WHERE shopper LIKE 'anonymous:a2a-%'")).all()
    issued = {
        name for name, thread in over_a2a if _looks_issued(thread.removeprefix(f'["{name}", "').removesuffix('"]'))
    }
    if rows := [{"id": name, "seen_at": time.time(), "needs_token": name not in issued} for name in names]:
        connection.execute(visitors.insert(), rows)


def _looks_issued(context_id: str) -> bool:
    """The server's context ids were random UUIDs. Nothing else tells them from those that callers chose."""
    is_patterned = len(set(context_id) - {"-"}) < MIN_DISTINCT_DIGITS or context_id.startswith(EXAMPLE_UUIDS)
    return bool(UUID4.fullmatch(context_id)) and not is_patterned


def _note_earlier_sales(connection: Connection, sales: Table) -> None:
    """Open orders have been taken off the stock, so the file's own figure is that stock with them added."""
    taken: dict[tuple[str, str], list[tuple[str, dict[str, Any]]]] = {}
    for order_id, stored in connection.execute(text("SELECT id, quote FROM orders WHERE status = 'placed'")).all():
        quote = json.loads(stored)
        if quote.get("shop"):  # an outside shop's order took none of our stock
            continue
        for line in quote["lines"]:
            taken.setdefault((line["shop"], line["id"]), []).append((order_id, line))
    for (shop, product), lines in taken.items():
        key = {"shop": shop, "id": product}
        if not (stored := connection.scalar(text(f"SELECT listing FROM listings WHERE {LIVE}"), key)):
            continue
        listing = json.loads(stored)
        for variant in (one for one in listing["variants"] if one.get("stock") is not None):
            options = variant.get("options", {})
            sold: Counter[str] = Counter()
            for order_id, line in lines:
                if line["options"] == options:
                    sold[order_id] += line["quantity"]
            variant["sold"] = sold.total()
            row = {"shop": shop, "product": product, "options": json.dumps(options), "sku": "", "pool": ""}
            row["figure"] = variant["stock"] + variant["sold"]
            for order_id, quantity in sold.items():
                connection.execute(sales.insert().values(order_id=order_id, quantity=quantity, **row))
        connection.execute(text(f"UPDATE listings SET listing = :new WHERE {LIVE}"), key | {"new": json.dumps(listing)})
