"""A store whose products are copied into the local catalog. Price and stock come from the store itself."""

from collections.abc import Callable, Collection

from shopper.domain.errors import ShopError
from shopper.domain.orders import Buyer, Handoff, Line
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Query
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.network.client import Client
from shopper.tools.shops.handoff import as_of_now, not_rechecked
from shopper.tools.shops.stores.feed import Feed
from shopper.tools.shops.stores.platform import MAX_BYTES, Platform
from shopper.tools.shops.stores.shopify import Shopify
from shopper.tools.shops.stores.woocommerce import WooCommerce
from shopper.tools.shops.traits import ShopTraits
from shopper.tools.sources import Source

PLATFORMS: dict[str, Callable[[Source, Client], Platform]] = {
    "shopify": Shopify,
    "woocommerce": WooCommerce,
    "feed": Feed,
}


def platform_of(source: Source, client: Client) -> Platform:
    return PLATFORMS[source.kind](source, client.trusting([source.url]).replace(max_bytes=MAX_BYTES))


class MirroredShop:
    traits = ShopTraits(is_in_catalog=True)

    def __init__(self, source: Source, client: Client, catalog: Catalogs) -> None:
        self.name, self._platform, self._catalog = source.name, platform_of(source, client), catalog

    def search(self, query: Query) -> list[Listing]:
        found = self._catalog.search_alone(self.name, query)
        return [*(match.listing for match in found.matches), *found.sold_out]

    def lookup(self, id: str) -> Listing | None:
        return self._current([id]).get(id)

    def quote(self, lines: list[Line], buyer: Buyer) -> Handoff:
        try:
            listings = self._current({line.id for line in lines})
        except ShopError as error:
            return self.unchecked(lines, error)
        return self._platform.filled(as_of_now(self.name, lines, listings))

    def unchecked(self, lines: list[Line], failure: ShopError) -> Handoff:
        copies = {line.id: copy for line in lines if (copy := self._catalog.store.lookup(line.key))}
        return not_rechecked(self._platform.filled(as_of_now(self.name, lines, copies)), failure)

    def _current(self, ids: Collection[str]) -> dict[str, Listing]:
        found = {id: listing.replace(shop=self.name) for id, listing in self._platform.current(ids).items()}
        for id in ids:
            self._keep_in_step(Key(shop=self.name, id=id), found.get(id))
        return found

    def _keep_in_step(self, key: Key, now: Listing | None) -> None:
        """One that is gone stays in the copy as sold out, until the next refresh."""
        if copied := self._catalog.store.lookup(key):
            now = now or copied.replace(variants=tuple(variant.replace(stock=0) for variant in copied.variants))
            if now != copied:
                self._catalog.store.amend(now)
