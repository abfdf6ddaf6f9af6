"""The imported catalogs, behind the shop interface. They take orders themselves, and no payment."""

from shopper.domain.errors import ShopError
from shopper.domain.orders import Buyer, Handoff, Line, Link, Missing, Order, Quote
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Query
from shopper.domain.render.carts import label
from shopper.domain.shop_config import filled_in
from shopper.domain.totals import missing_place
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.orders.book import Orders
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.shops.traits import ShopTraits


class ImportedShop:
    def __init__(self, name: str, catalog: Catalogs, orders: Orders, configs: ShopConfigs) -> None:
        self.name, self._catalog, self._orders, self._configs = name, catalog, orders, configs

    @property
    def traits(self) -> ShopTraits:
        config = self._configs.of(self.name)
        return ShopTraits(
            is_in_catalog=True,
            is_local=True,
            rechecks_quotes=True,
            only_hands_over=bool(config and config.checkout_link),
            shared_order=None if config else "",  # the imported shops with no shop.yaml share one order
        )

    def search(self, query: Query) -> list[Listing]:
        return [match.listing for match in self._catalog.search(query).matches if match.listing.shop == self.name]

    def lookup(self, id: str) -> Listing | None:
        return self._catalog.lookup(Key(shop=self.name, id=id))

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        """The lines may be of several shops, if none of those is configured: one order covers them all."""
        config = self._configs.for_lines(lines)
        if config.checkout_link:
            links = [self._link(config.checkout_link, line) for line in lines]
            return Handoff(shop=self.name, lines=lines, links=list({link.url: link for link in links}.values()))
        return buyer.missing or missing_place(config, buyer.address or "") or self._orders.quote(lines, buyer)

    def place_order(self, quote: Quote, buyer: Buyer) -> Order:
        return self._orders.place_order(quote, buyer)

    def _link(self, template: str, line: Line) -> Link:
        listing = self.lookup(line.id)
        values = {"url": listing.url if listing else None, "id": line.id, "sku": line.sku, "quantity": line.quantity}
        if any(not value and f"{{{name}}}" in template for name, value in values.items()):
            raise ShopError(f"it gives no link for {line.title}")
        return Link(label=label(line), url=filled_in(template, **values))
