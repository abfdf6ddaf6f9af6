"""An order as a row of its table."""

import json
from typing import Any

from sqlalchemy import Connection, Row, select, update

from shopper.domain.address_parser import parse_address
from shopper.domain.orders import Order
from shopper.tools.storage.tables import orders


def read_order(connection: Connection, order_id: str, user: str | None = None) -> Order | None:
    """With a `user`, only their own."""
    query = select(orders).where(orders.c.id == order_id)
    row = connection.execute(query if user is None else query.where(orders.c.shopper == user)).first()
    return from_row(row) if row else None


def write_order(connection: Connection, order: Order) -> None:
    connection.execute(update(orders).where(orders.c.id == order.id).values(columns_of(order)))


def from_row(row: Row[Any]) -> Order:
    stored = json.loads(row.quote)
    if "name" not in stored:
        stored["name"] = parse_address(stored["address"]).name
    return Order(**stored, status=row.status, placed_at=row.placed_at)


def columns_of(order: Order) -> dict[str, str]:
    stored = order.model_dump_json(exclude={"status", "placed_at"})
    return {"id": order.id, "status": order.status, "placed_at": order.placed_at.isoformat(), "quote": stored}
