"""Orders at outside shops. Each is written down as unknown before the shop is asked, so a crash can lose none."""

from sqlalchemy import delete

from shopper.domain.errors import OrderRefusedError, ShopError, StaleQuoteError
from shopper.domain.orders import Buyer, Handoff, Order, Quote
from shopper.tools.orders.rows import add_order, claim_quote, write_order
from shopper.tools.shops.connected import ConnectedShop
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def place(self, shop: ConnectedShop, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Raises StaleQuoteError, OrderRefusedError or ShopError when nothing was ordered."""
        shop.recheck(quote, buyer)
        if shop.traits.is_local:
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
        return self._save(found) if found != order else order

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
