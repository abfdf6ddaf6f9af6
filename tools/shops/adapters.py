"""Gives each shop's name its adapter. An adapter is imported only when a shop needs it."""

import threading
from contextlib import ExitStack, closing
from functools import cached_property
from typing import TYPE_CHECKING

from shopper.domain.products import WEB
from shopper.tools.catalog.shops import Shops
from shopper.tools.network.client import Client
from shopper.tools.orders.book import Orders
from shopper.tools.settings import Settings
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.shops.imported import ImportedShop
from shopper.tools.shops.shop import Shop
from shopper.tools.sources import Source, Sources

if TYPE_CHECKING:
    from shopper.tools.shops.site.shop import SiteShop

ASKED_LIVE = ("ucp", "site", WEB)  # the other kinds are copied into the catalog, and searched there


class Adapters:
    def __init__(
        self, settings: Settings, sources: Sources, client: Client, catalog: Shops, orders: Orders, configs: ShopConfigs
    ) -> None:
        self._settings, self._sources, self._client = settings, sources, client
        self._catalog, self._orders, self._configs = catalog, orders, configs
        self._sites: dict[str, SiteShop] = {}
        self._browsers, self._opening = ExitStack(), threading.Lock()

    def named(self, name: str) -> Shop:
        source = self.source(name)
        return self.of(source) if source else ImportedShop(name, self._catalog, self._orders, self._configs)

    def source(self, name: str) -> Source | None:
        """None for an imported shop."""
        return self._web if name == WEB else self._sources.named(name)

    def searched_live(self) -> list[Source]:
        has_web = self._settings.perplexity_api_key or self._settings.searxng_url
        return [source for source in self._sources.every() if source.kind in ASKED_LIVE] + [self._web] * bool(has_web)

    def of(self, source: Source) -> Shop:
        if source.kind == WEB:
            from shopper.tools.shops.web_shop import WebShop

            return WebShop(self._settings, self._client)
        if source.kind == "ucp":
            from shopper.tools.shops.ucp.shop import UcpShop

            profile = self._settings.ucp_profile_url
            return UcpShop(source, self._client, str(profile) if profile else None)
        if source.kind == "site":
            return self._site(source)
        from shopper.tools.shops.stores.shop import MirroredShop

        return MirroredShop(source, self._client.replace(seconds=self._settings.shop_deadline), self._catalog)

    def close(self) -> None:
        self._browsers.close()

    @cached_property
    def _web(self) -> Source:
        return Source(name=WEB, kind=WEB, url="")

    def _site(self, source: Source) -> "SiteShop":
        from shopper.tools.shops.site.shop import SiteShop

        with self._opening:
            if (key := source.model_dump_json()) not in self._sites:
                self._sites[key] = self._browsers.enter_context(closing(SiteShop(source, self._settings, self._client)))
            return self._sites[key]
