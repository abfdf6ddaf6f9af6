"""Each shop's configuration, kept in the database."""

import base64
import secrets
from collections.abc import Callable, Collection

from sqlalchemy import delete, insert, select

from shopper.domain.orders import Line
from shopper.domain.shop_config import ShopConfig
from shopper.tools.catalog.shops import DEMO
from shopper.tools.catalog.store import Store
from shopper.tools.settings import DEFAULT_SHOP
from shopper.tools.sources import Sources
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import shop_configs
from shopper.tools.storage.turn_cache import once_a_turn

SECRET_PREFIX = "whsec_"


class ShopConfigs:
    def __init__(
        self,
        database: Database,
        catalogs: Store,
        sources: Sources,
        others: Collection[str],
        demo: Callable[[], ShopConfig],
    ) -> None:
        """`others` names the shops that are neither imported nor added: the open web, and those given in code."""
        self._others, self._demo = others, demo
        self._database, self._catalogs, self._sources = database, catalogs, sources
        self._parsed: dict[str, ShopConfig] = {}  # by version

    def save(self, config: ShopConfig) -> ShopConfig:
        """Replaces the shop's last one, but keeps the webhook's secret, which its receiver holds too."""
        own = shop_configs.c.shop == config.shop
        with self._database.writing() as connection:
            stored = connection.scalar(select(shop_configs.c.config).where(own))
            secret = ShopConfig.model_validate_json(stored).webhook_secret if stored else _new_secret()
            config = config.replace(webhook_secret=secret)
            row = {"shop": config.shop, "version": secrets.token_hex(8), "config": config.model_dump_json()}
            connection.execute(delete(shop_configs).where(own))
            connection.execute(insert(shop_configs).values(row))
        return config

    def of(self, shop: str) -> ShopConfig | None:
        if stored := self.stored().get(shop):
            return stored
        is_the_demo = shop == DEMO and all(catalog.demo for catalog in self._catalogs.live())
        return self._demo() if is_the_demo else None

    def for_lines(self, lines: list[Line]) -> ShopConfig:
        """The terms of an order. Shops that have none share one order, on the default terms."""
        configured = filter(None, map(self.of, dict.fromkeys(line.shop for line in lines)))
        config = next(configured, ShopConfig())
        currencies = [list(one.vocabulary.currencies) for one in self._catalogs.live() if one.shop == config.shop]
        is_foreign = any(len(own) > 1 and own[0] != lines[0].price.currency for own in currencies)
        return config.without_amounts() if is_foreign else config

    @once_a_turn
    def live(self) -> list[ShopConfig]:
        """Those of the shops that shoppers can buy from. The default shop's comes first, and brands the page."""
        names = {catalog.shop for catalog in self._catalogs.live() if not catalog.demo}
        names |= {source.name for source in self._sources.every()} | set(self._others)
        in_order = sorted(names or [DEMO], key=lambda name: (name != DEFAULT_SHOP, name))
        return list(filter(None, map(self.of, in_order)))

    @once_a_turn
    def stored(self) -> dict[str, ShopConfig]:
        with self._database.reading() as connection:
            parsed = self._parsed
            if set(connection.scalars(select(shop_configs.c.version))) != parsed.keys():
                rows = connection.execute(select(shop_configs))
                parsed = self._parsed = {row.version: ShopConfig.model_validate_json(row.config) for row in rows}
        return {config.shop: config for config in parsed.values()}


def _new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
