"""Orders at outside shops. Each is written down as unknown before the shop is asked, so a crash can lose none."""

from sqlalchemy import delete, insert, select, update

from shopper.domain.errors import ShopError, StaleQuoteError
from shopper.domain.orders import NEXT_STATUSES, Buyer, Handoff, Order, Quote
from shopper.tools.orders.rows import columns_of, write_order
from shopper.tools.shops.shop import Shop
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders, threads


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def place(self, shop: Shop, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Raises StaleQuoteError or ShopError when surely nothing was ordered."""
        self._claim(quote, buyer)
        try:
            outcome = shop.place_order(quote, buyer)
        except (StaleQuoteError, ShopError):
            self._strike(quote)
            raise
        if isinstance(outcome, Handoff):
            self._strike(quote)
            return outcome
        return self._settle(outcome.but(id=quote.id, shop=quote.shop))

    def follow(self, shop: Shop, order: Order) -> Order:
        """Raises ShopError, and then the order stays as it was."""
        found = shop.follow(order).but(id=order.id, shop=order.shop, placed_at=order.placed_at)
        return self._settle(found) if found.status in (order.status, *NEXT_STATUSES[order.status]) else order

    def _claim(self, quote: Quote, buyer: Buyer) -> None:
        """Takes the quote off its thread in the same step, so that of many yeses only one reaches the shop."""
        own_thread = (threads.c.id == buyer.thread) & (threads.c.shopper == buyer.user)
        order = quote.as_order("unknown")
        with self._database.writing() as connection:
            stored = connection.scalar(select(threads.c.quote).where(own_thread).with_for_update())
            if not stored or Quote.model_validate_json(stored) != quote:
                raise StaleQuoteError("That quote no longer stands.")
            connection.execute(insert(orders).values(shopper=buyer.user, **columns_of(order)))
            connection.execute(update(threads).where(own_thread).values(quote=None))

    def _settle(self, order: Order) -> Order:
        with self._database.writing() as connection:
            write_order(connection, order)
        return order

    def _strike(self, quote: Quote) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(orders).where(orders.c.id == quote.id))
