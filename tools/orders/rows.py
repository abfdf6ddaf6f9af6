"""An order as a row of its table, and the stored quote that it comes from."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from shopper.domain.address_parser import parse_address
from shopper.domain.errors import StaleQuoteError
from shopper.domain.orders import Buyer, Order, Quote
from shopper.tools.storage.tables import orders, threads


def read_order(connection: Connection, order_id: str, user: str | None = None) -> Order | None:
    """With a `user`, only their own."""
    query = select(orders).where(orders.c.id == order_id)
    row = connection.execute(query if user is None else query.where(orders.c.shopper == user)).first()
    return from_row(row) if row else None


def read_orders(connection: Connection, user: str | None = None, statuses: Collection[str] = ()) -> list[Order]:
    """Oldest first. With no `user` everyone's, and with no `statuses` in any status."""
    query = select(orders).order_by(orders.c.number)
    if user is not None:
        query = query.where(orders.c.shopper == user)
    if statuses:
        query = query.where(orders.c.status.in_(statuses))
    return [from_row(row) for row in connection.execute(query)]


def claim_quote(connection: Connection, quote: Quote, buyer: Buyer) -> None:
    """Takes the quote off its thread, so that of many yeses only one orders. Raises StaleQuoteError."""
    own_thread = (threads.c.id == buyer.thread) & (threads.c.shopper == buyer.user)
    stored = connection.scalar(select(threads.c.quote).where(own_thread).with_for_update())
    if not stored or Quote.model_validate_json(stored) != quote:
        raise StaleQuoteError("That quote no longer stands.")
    connection.execute(update(threads).where(own_thread).values(quote=None))


def add_order(connection: Connection, order: Order, user: str) -> None:
    connection.execute(insert(orders).values(shopper=user, **_columns_of(order)))


def write_order(connection: Connection, order: Order) -> None:
    connection.execute(update(orders).where(orders.c.id == order.id).values(_columns_of(order)))


def from_row(row: Row[Any]) -> Order:
    stored = json.loads(row.quote)
    if "name" not in stored:  # stored by an older release
        stored["name"] = parse_address(stored["address"]).name
    return Order(**stored, status=row.status, placed_at=row.placed_at)


def _columns_of(order: Order) -> dict[str, str]:
    stored = order.model_dump_json(exclude={"status", "placed_at"})
    return {"id": order.id, "status": order.status, "placed_at": order.placed_at.isoformat(), "quote": stored}
