"""Orders at outside shops. Each is written down as unknown before the shop is asked, so a crash can lose none."""

from sqlalchemy import delete

from shopper.domain.errors import OrderRefusedError, ShopError, StaleQuoteError
from shopper.domain.orders import Buyer, Handoff, Order, Quote
from shopper.tools.orders.rows import add_order, claim_quote, write_order
from shopper.tools.shops.registry import ShopRegistry
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import orders


class Ledger:
    def __init__(self, database: Database, shops: ShopRegistry) -> None:
        self._database, self._shops = database, shops

    def place(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Raises StaleQuoteError, OrderRefusedError or ShopError when nothing was ordered."""
        shop = self._shops.named(quote.lines[0].shop)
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

    def follow(self, placed: list[Order]) -> tuple[list[Order], dict[str, str]]:
        """The orders as their shops now have them, which settles an unknown one; and why any shop gave no answer."""
        followed: list[Order] = []
        outages: dict[str, str] = {}
        for order in reversed(placed):  # the newest first, as a shop is not asked again after a failure
            if order.may_have_news and order.shop not in outages:
                try:
                    order = self._follow_one(order)
                except ShopError as error:
                    outages[order.shop] = str(error)
            followed.append(order)
        return followed[::-1], outages

    def _follow_one(self, order: Order) -> Order:
        found = self._shops.named(order.shop).follow(order)
        found = found.replace(id=order.id, shop=order.shop, placed_at=order.placed_at)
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
