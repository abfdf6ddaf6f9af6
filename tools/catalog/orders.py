"""Quotes and orders of the imported shops. They take no payment."""

import json
from datetime import UTC, datetime

from sqlalchemy import Connection, Row, insert, select, update

from shopper.domain.errors import StaleQuoteError
from shopper.domain.orders import NEXT_STATUSES, Line, Order, Quote, new_quote_id, total
from shopper.tools.catalog.store import read_listing, write_listing
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders, threads
from shopper.tools.tracing import tool


class Orders:
    def __init__(self, database: Database) -> None:
        self._database = database

    @tool
    def quote(self, lines: list[Line], email: str, address: str) -> Quote:
        return Quote(id=new_quote_id(), lines=lines, total=total(lines), email=email, address=address)

    @tool
    def place_order(self, user: str, thread: str, quote_id: str) -> Order:
        """Places the quote that stands on the thread, as the database has it. A second call gives the same order."""
        own_thread = (threads.c.id == thread) & (threads.c.shopper == user)
        with self._database.writing() as connection:
            if placed := _order(connection, user, quote_id):
                return placed
            stored = connection.scalar(select(threads.c.quote).where(own_thread).with_for_update())
            if not stored or (quote := Quote.model_validate_json(stored)).id != quote_id:
                raise StaleQuoteError("That quote no longer stands.")
            for line in quote.lines:
                _take(connection, line)
            now = datetime.now(UTC).replace(microsecond=0)
            row = {"id": quote.id, "shopper": user, "status": "placed", "placed_at": now.isoformat(), "quote": stored}
            connection.execute(insert(orders).values(row))
            connection.execute(update(threads).where(own_thread).values(quote=None))
        return Order(**dict(quote), status="placed", placed_at=now)

    @tool
    def cancel(self, user: str, order_id: str) -> Order | None:
        """None when the shopper has no such order that can still be cancelled."""
        with self._database.writing() as connection:
            order = _order(connection, user, order_id)
            if not order or order.shop or "cancelled" not in NEXT_STATUSES[order.status]:
                return None
            connection.execute(update(orders).where(orders.c.id == order_id).values(status="cancelled"))
            for line in order.lines:
                _change_stock(connection, line, line.quantity)
        return order.but(status="cancelled")

    @tool
    def readdress(self, user: str, order_id: str, quote: Quote) -> Order | None:
        """Takes the address and the charges from a quote for the same lines. None when the order is past changing."""
        with self._database.writing() as connection:
            order = _order(connection, user, order_id)
            if not order or order.shop or order.status != "placed":
                return None
            moved = order.but(address=quote.address, charges=quote.charges, total=quote.total)
            stored = moved.model_dump_json(exclude={"status", "placed_at", "progress"})
            connection.execute(update(orders).where(orders.c.id == order_id).values(quote=stored))
        return moved

    def get(self, user: str, order_id: str) -> Order | None:
        with self._database.reading() as connection:
            return _order(connection, user, order_id)

    def of(self, user: str) -> list[Order]:
        with self._database.reading() as connection:
            rows = connection.execute(select(orders).where(orders.c.shopper == user).order_by(orders.c.number))
            return [_from_row(row) for row in rows]


def _order(connection: Connection, user: str, order_id: str) -> Order | None:
    row = connection.execute(select(orders).where(orders.c.id == order_id, orders.c.shopper == user)).first()
    return _from_row(row) if row else None


def _from_row(row: Row[tuple[object, ...]]) -> Order:
    return Order(**json.loads(row.quote), status=row.status, placed_at=row.placed_at)


def _take(connection: Connection, line: Line) -> None:
    listing = read_listing(connection, line.key)
    variant = listing.variant(line.options) if listing else None
    if not variant or variant.price != line.price or (variant.stock is not None and variant.stock < line.quantity):
        raise StaleQuoteError("A price or the stock changed after the quote.")
    _change_stock(connection, line, -line.quantity)


def _change_stock(connection: Connection, line: Line, change: int) -> None:
    if listing := read_listing(connection, line.key):
        variants = tuple(
            variant.but(stock=variant.stock + change)
            if variant.options == line.options and variant.stock is not None
            else variant
            for variant in listing.variants
        )
        write_listing(connection, listing.but(variants=variants))
