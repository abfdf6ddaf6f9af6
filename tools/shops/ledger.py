"""Orders at outside shops. Each is written down as unknown before the shop is asked, so a crash can lose none."""

import logging

from sqlalchemy import delete

from shopper.domain.errors import OrderRefusedError, ShopError, StaleQuoteError
from shopper.domain.orders import NEXT_STATUSES, Buyer, Handoff, Order, Quote
from shopper.tools.orders.rows import add_order, claim_quote, write_order
from shopper.tools.shops.connected import ConnectedShop
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders

log = logging.getLogger("shopper.shops")


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def place(self, shop: ConnectedShop, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Raises StaleQuoteError, OrderRefusedError or ShopError when nothing was ordered."""
        if shop.is_local:
            return shop.place_order(quote, buyer)
        self._claim(quote, buyer)
        try:
            outcome = shop.place_order(quote, buyer)
        except (StaleQuoteError, OrderRefusedError, ShopError):
            self._delete(quote)
            raise
        if isinstance(outcome, Handoff):
            self._delete(quote)
            return outcome
        return self._save(outcome.replace(id=quote.id, shop=quote.shop))

    def follow(self, shop: ConnectedShop, order: Order) -> Order:
        """Raises ShopError, and then the order stays as it was."""
        found = shop.follow(order).replace(id=order.id, shop=order.shop, placed_at=order.placed_at)
        allowed = [order.status, *NEXT_STATUSES[order.status]]
        if order.status == "unknown":  # it may have moved on from "placed" already
            allowed += NEXT_STATUSES["placed"]
        if found.status not in allowed:
            log.warning(
                "%s gave order %s the status %r. It can be: %s", shop.name, order.id, found.status, ", ".join(allowed)
            )
            return order
        return self._save(found)

    def _claim(self, quote: Quote, buyer: Buyer) -> None:
        with self._database.writing() as connection:
            claim_quote(connection, quote, buyer)
            add_order(connection, quote.as_order("unknown"), buyer.user)

    def _save(self, order: Order) -> Order:
        with self._database.writing() as connection:
            write_order(connection, order)
        return order

    def _delete(self, quote: Quote) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(orders).where(orders.c.id == quote.id))
