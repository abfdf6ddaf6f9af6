"""The owner's side of the orders: every shopper's, and what becomes of them."""

from collections.abc import Callable, Collection

from sqlalchemy import Connection, func, select

from shopper.domain.errors import ShopperError
from shopper.domain.orders import NEXT_STATUSES, Order, OrderStatus
from shopper.domain.shop_config import ShopConfig
from shopper.tools.orders import holds
from shopper.tools.orders.changes import OrderChanges, released
from shopper.tools.orders.rows import read_order, read_orders, write_order
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders

MAX_TRACKING_LENGTH = 300
UNPAID = "unpaid"

Change = Callable[[Connection, Order, ShopConfig], Order]


class Fulfilment:
    """Repeating a change is not an error, and sends no second notice."""

    def __init__(self, database: Database, configs: ShopConfigs, changes: OrderChanges) -> None:
        self._database = database
        self._configs = configs
        self._changes = changes

    def orders(self, shop: str | None = None, statuses: Collection[str] = (), user: str | None = None) -> list[Order]:
        """Oldest first. Besides the real statuses there is "unpaid", which may have shipped."""
        if UNPAID in statuses:
            return [order for order in self.orders(shop, ["placed", "shipped"], user) if order.is_owed]
        if unknown := [status for status in statuses if status not in NEXT_STATUSES]:
            raise ShopperError(f"There is no status {unknown[0]!r}. Try placed, paid, unpaid, shipped or cancelled.")
        with self._database.reading() as connection:
            found = read_orders(connection, user, statuses)
        return [order for order in found if shop is None or any(line.shop == shop for line in order.lines)]

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.execute(select(func.count()).select_from(orders)).scalar_one()

    def accept(self, order_id: str) -> Order:
        """Takes a visitor's order up, so that its stock no longer goes back on sale by itself."""

        def change(connection: Connection, order: Order, config: ShopConfig) -> Order:
            _refuse_if_cancelled(order, "accepted")
            if not order.awaits_shop:
                return order
            return self._changes.record(connection, released(connection, order), "accepted", config)

        return self._apply(order_id, change)

    def mark_paid(self, order_id: str) -> Order:
        """An order that was shipped first stays shipped."""

        def change(connection: Connection, order: Order, config: ShopConfig) -> Order:
            _refuse_if_cancelled(order, "marked paid")
            if order.paid:
                return order
            status: OrderStatus = "paid" if "paid" in NEXT_STATUSES[order.status] else order.status
            return self._changes.record(
                connection, released(connection, order).replace(status=status, paid=True), "paid", config
            )

        return self._apply(order_id, change)

    def ship(self, order_id: str, tracking: str | None = None) -> Order:
        """Shipping again with another tracking number corrects it."""
        tracking = " ".join((tracking or "").split())
        if len(tracking) > MAX_TRACKING_LENGTH or not tracking.isprintable():
            raise ShopperError(f"Tracking takes up to {MAX_TRACKING_LENGTH} printable characters.")

        def change(connection: Connection, order: Order, config: ShopConfig) -> Order:
            _refuse_if_cancelled(order, "shipped")
            shipped = released(connection, order).replace(status="shipped", tracking=tracking or order.tracking)
            return order if shipped == order else self._changes.record(connection, shipped, "shipped", config)

        return self._apply(order_id, change)

    def cancel(self, order_id: str) -> Order:
        def change(connection: Connection, order: Order, config: ShopConfig) -> Order:
            if order.status == "shipped":
                raise ShopperError(f"Order {order.id} has shipped, so it cannot be cancelled.")
            return order if order.status == "cancelled" else self._changes.cancel(connection, order, "shop", config)

        return self._apply(order_id, change)

    def expire(self) -> None:
        """Ends the holds that have run out. The stock of unverified visitors goes back on sale."""

        def change(connection: Connection, order: Order, config: ShopConfig) -> Order:
            if order.held_until:  # not if the owner took it up just now
                return self._changes.cancel(connection, order, "timeout", config)
            order = released(connection, order)
            write_order(connection, order)
            return order

        with self._database.reading() as connection:
            due = holds.overdue(connection)
        for order_id in due:
            self._apply(order_id, change)

    def _apply(self, order_id: str, change: Change) -> Order:
        with self._database.reading() as connection:
            known = read_order(connection, order_id.strip().upper())
        if not known:
            raise ShopperError(f"There is no order {order_id!r}.")
        if known.shop:
            raise ShopperError(f"Order {known.id} was placed with {known.shop}, which alone can change it.")
        config = self._configs.for_lines(known.lines)
        with self._changes.transaction() as connection:
            return change(connection, read_order(connection, known.id) or known, config)


def _refuse_if_cancelled(order: Order, change: str) -> None:
    if order.status == "cancelled":
        raise ShopperError(f"Order {order.id} is cancelled, so it cannot be {change}.")
