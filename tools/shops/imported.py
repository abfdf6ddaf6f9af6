"""The imported catalogs, behind the shop interface. They take orders themselves, and no payment."""

from shopper.domain.orders import Buyer, Line, Missing, Order, Quote
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Query
from shopper.tools.catalog.orders import Orders
from shopper.tools.catalog.shops import Shops


class ImportedShop:
    def __init__(self, name: str, catalog: Shops, orders: Orders) -> None:
        self.name, self._catalog, self._orders = name, catalog, orders

    def search(self, query: Query) -> list[Listing]:
        return [match.listing for match in self._catalog.search(query).matches if match.listing.shop == self.name]

    def lookup(self, id: str) -> Listing | None:
        return self._catalog.lookup(Key(shop=self.name, id=id))

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Missing:
        """The lines may be of any imported shop: one order covers them all."""
        return buyer.missing or self._orders.quote(lines, buyer.email or "", buyer.address or "")

    def place_order(self, quote: Quote, buyer: Buyer) -> Order:
        return self._orders.place_order(buyer.user, buyer.thread, quote.id)

    def follow(self, order: Order) -> Order:
        return order
