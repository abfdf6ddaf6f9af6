import json
from collections import Counter
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Connection, Double, Index, Integer, Table, Text, text

revision = "0005"
down_revision = "0004"

LIVE = "id = :id AND catalog IN (SELECT id FROM catalogs WHERE live AND shop = :shop)"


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
    _note_earlier_sales(op.get_bind(), sales)


def _note_earlier_sales(connection: Connection, sales: Table) -> None:
    """Open orders have been taken off the stock, so the file's own figure is that stock with them added."""
    taken: dict[tuple[str, str], list[tuple[str, dict[str, Any]]]] = {}
    for order_id, stored in connection.execute(text("SELECT id, quote FROM orders WHERE status = 'placed'")).all():
        quote = json.loads(stored)
        for line in [] if quote.get("shop") else quote["lines"]:
            taken.setdefault((line["shop"], line["id"]), []).append((order_id, line))
    for (shop, product), lines in taken.items():
        key = {"shop": shop, "id": product}
        if not (stored := connection.scalar(text(f"SELECT listing FROM listings WHERE {LIVE}"), key)):
            continue
        listing = json.loads(stored)
        for variant in (one for one in listing["variants"] if one.get("stock") is not None):
            options, sold = variant.get("options", {}), Counter[str]()
            for order_id, line in lines:
                sold[order_id] += line["quantity"] if line["options"] == options else 0
            variant["sold"] = sold.total()
            row = {"shop": shop, "product": product, "options": json.dumps(options), "sku": "", "pool": ""}
            row["figure"] = variant["stock"] + variant["sold"]
            for order_id, quantity in (+sold).items():
                connection.execute(sales.insert().values(order_id=order_id, quantity=quantity, **row))
        connection.execute(text(f"UPDATE listings SET listing = :new WHERE {LIVE}"), key | {"new": json.dumps(listing)})
