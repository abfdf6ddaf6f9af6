"""Finds each shop by its name. A built-in kind of shop is imported only when one is in use."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing

from shopper.domain.errors import SettingsError
from shopper.domain.products import WEB
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.network.client import Client
from shopper.tools.orders.book import Orders
from shopper.tools.settings import Settings
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.shops.connected import ConnectedShop
from shopper.tools.shops.imported import ImportedShop
from shopper.tools.shops.seen_listings import SeenListings
from shopper.tools.shops.shop import Shop
from shopper.tools.sources import Source, Sources
from shopper.tools.storage.turn_cache import once_a_turn


class ShopRegistry:
    def __init__(
        self,
        settings: Settings,
        sources: Sources,
        client: Client,
        catalog: Catalogs,
        orders: Orders,
        configs: ShopConfigs,
        seen: SeenListings,
        custom: Sequence[Shop],
    ) -> None:
        self._settings, self._sources, self._client = settings, sources, client
        self._catalog, self._orders, self._configs, self._seen = catalog, orders, configs, seen
        self.custom: dict[str, ConnectedShop] = {}  # those passed as `shops=`
        self._sites: dict[str, Shop] = {}
        self._browsers = ExitStack()
        self._opening = threading.Lock()
        for shop in custom:
            if shop.name in self.custom or catalog.store.imported(shop.name) or sources.named(shop.name):
                raise SettingsError(f'There is already a shop named "{shop.name}". Give yours another name.')
            self.custom[shop.name] = ConnectedShop(shop, seen)

    def named(self, name: str) -> ConnectedShop:
        return self.custom.get(name) or ConnectedShop(self._built_in(name), self._seen)

    @once_a_turn
    def searched_live(self) -> list[ConnectedShop]:
        names = [*self.custom, *(source.name for source in self._sources.every())]
        if self._settings.searches_the_web:
            names.append(WEB)
        shops = map(self.named, dict.fromkeys(names))
        return [shop for shop in shops if not shop.traits.is_in_catalog]

    def address_of(self, name: str) -> str:
        source = self._sources.named(name)
        return source.url if source else ""

    def close(self) -> None:
        self._browsers.close()

    def _built_in(self, name: str) -> Shop:
        if name == WEB:
            from shopper.tools.shops.web_shop import WebShop

            return WebShop(self._settings, self._client)
        if not (source := self._sources.named(name)):
            return ImportedShop(name, self._catalog, self._orders, self._configs)
        if source.kind == "ucp":
            from shopper.tools.shops.ucp.shop import UcpShop

            profile = self._settings.ucp_profile_url
            return UcpShop(source, self._client, str(profile) if profile else None)
        if source.kind == "site":
            return self._site(source)
        from shopper.tools.shops.stores.shop import MirroredShop

        return MirroredShop(source, self._client.replace(seconds=self._settings.shop_deadline), self._catalog)

    def _site(self, source: Source) -> Shop:
        """Each has a browser of its own, so it is kept."""
        from shopper.tools.shops.site.shop import SiteShop

        with self._opening:
            if (key := source.model_dump_json()) not in self._sites:
                self._sites[key] = self._browsers.enter_context(closing(SiteShop(source, self._settings, self._client)))
            return self._sites[key]
