"""Limits the stock that anonymous visitors can hold in orders that the owner has not accepted yet."""

import math
import time
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from shopper.domain.errors import OrderRefusedError
from shopper.domain.orders import Buyer, Quote
from shopper.domain.render.markdown import counted
from shopper.domain.shop_config import Limits
from shopper.tools.storage.rate_limits import DAY, digest, spend_call
from shopper.tools.storage.tables import holds


def check(connection: Connection, quote: Quote, units: int, buyer: Buyer, limits: Limits) -> None:
    """Raises OrderRefusedError. Anyone can become a new visitor, so the email and the network count too."""
    network_orders = limits.network_orders or 5 * limits.unpaid_orders
    network_units = limits.network_units or limits.unpaid_units * 3 // 2
    if units > (max_units := min(limits.unpaid_units, network_units)):
        raise OrderRefusedError(f"This shop takes orders of up to {counted(max_units, 'item')} here.")
    row = _row(quote, buyer)
    same_person = (holds.c.shopper == row["shopper"]) | (holds.c.email == row["email"])
    if _is_over(connection, quote, same_person, units, limits.unpaid_orders, limits.unpaid_units):
        raise OrderRefusedError("The shop has to confirm your earlier orders before it can take this one.")
    same_network = holds.c.network == row["network"]
    if buyer.network and _is_over(connection, quote, same_network, units, network_orders, network_units):
        raise OrderRefusedError("The shop has to confirm earlier orders from your network before it can take this one.")


def count_towards_the_day(connection: Connection, buyer: Buyer, limits: Limits) -> None:
    """Cancelling frees a hold, so without this a visitor could fill the owner's mailbox. Raises OrderRefusedError."""
    key = digest("orders", buyer.network or buyer.user)
    if not spend_call(connection, key, limits.orders_per_day, DAY, time.time()):
        raise OrderRefusedError("The shop takes no more orders or changes from your network today.")


def hold(connection: Connection, quote: Quote, units: int, buyer: Buyer, hours: float | None) -> datetime | None:
    """Returns when the hold ends. With no `hours` it lasts until the owner takes the order up."""
    end = datetime.now(UTC) + timedelta(hours=hours) if hours else None
    expires_at = end.timestamp() if end else math.inf
    connection.execute(insert(holds).values(units=units, expires_at=expires_at, **_row(quote, buyer)))
    return end.replace(microsecond=0) if end else None


def release(connection: Connection, order_id: str) -> None:
    connection.execute(delete(holds).where(holds.c.order_id == order_id))


def overdue(connection: Connection) -> list[str]:
    return list(connection.scalars(select(holds.c.order_id).where(holds.c.expires_at <= time.time())))


def _row(quote: Quote, buyer: Buyer) -> dict[str, str]:
    who = {"email": digest("holds", quote.email.lower()), "network": digest("holds", buyer.network)}
    return {"order_id": quote.id, "shop": quote.lines[0].shop, "shopper": buyer.user, **who}


def _is_over(
    connection: Connection, quote: Quote, whose: ColumnElement[bool], units: int, max_orders: int, max_units: int
) -> bool:
    held = select(func.count(), func.coalesce(func.sum(holds.c.units), 0)).where(holds.c.shop == quote.lines[0].shop)
    orders, taken = connection.execute(held.where(whose)).one()
    return bool(orders >= max_orders or taken + units > max_units)
