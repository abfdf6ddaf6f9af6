"""A scratch home with the owner's products in it. Their own stock, orders and shoppers are never touched."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path

from shopper.app.assistant import Assistant
from shopper.app.evaluation.script import Script
from shopper.domain.errors import ShopperError
from shopper.domain.money import Money
from shopper.domain.orders import Buyer
from shopper.domain.products import cheapest
from shopper.tools.catalog.store import Store
from shopper.tools.services import Services
from shopper.tools.settings import read_settings
from shopper.tools.storage.database import Database

# Settings that are cleared. Added shops are not copied either, so the sandbox cannot reach any outside service.
OUTSIDE_SERVICES = (
    "database_url",
    "personalization_url",
    "web_agent_url",
    "perplexity_api_key",
    "searxng_url",
    "extensions",
)


class Sandbox:
    def __init__(self, home: Path) -> None:
        self._settings = read_settings(home).model_copy(update=dict.fromkeys(OUTSIDE_SERVICES))
        self.assistant = Assistant.from_settings(self._settings)

    @property
    def services(self) -> Services:
        return self.assistant.services

    def restart(self) -> None:
        self.assistant.close()
        self.assistant = Assistant.from_settings(self._settings)

    def restock(self, user: str) -> None:
        """Undoes a conversation's orders, which is far quicker than a new copy of a large catalog."""
        for order in self.assistant.orders(user):
            self.services.orders.cancel(Buyer(user=user, thread=""), order.id)

    def starting_prices(self, category: str) -> list[Money]:
        if category.casefold() not in self._starting_prices:
            raise ShopperError(f'"lowest" and "highest" name a category, and nothing in stock is in "{category}".')
        return list(self._starting_prices[category.casefold()])

    def close(self) -> None:
        self.assistant.close()

    @cached_property
    def _starting_prices(self) -> dict[str, set[Money]]:
        """By category, and by each part of a category's path."""
        prices = defaultdict(set)
        shops = self.services.catalogs
        for catalog in shops.view().catalogs:
            for _, listing in shops.store.every(catalog.id):
                if listing.category and listing.for_sale:
                    for name in [listing.category, *listing.category.split(">")]:
                        prices[name.strip().casefold()].add(cheapest(listing.for_sale).price)
        return prices


@contextmanager
def open_sandbox(script: Script, folder: Path, owners_home: str | None) -> Iterator[Sandbox]:
    """The script's paths start from `folder`."""
    with tempfile.TemporaryDirectory(prefix="shopper-eval-") as home, closing(Sandbox(Path(home))) as sandbox:
        if script.catalog:
            catalog = folder / Path(script.catalog).expanduser()
            reviews = folder / Path(script.reviews).expanduser() if script.reviews else None
            sandbox.assistant.import_catalog(catalog, currency=script.currency, columns=script.columns, reviews=reviews)
        else:
            _copy_shops(owners_home, sandbox.services)
        _check_names(script, sandbox)
        yield sandbox


def _copy_shops(owners_home: str | None, scratch: Services) -> None:
    """Only reads the owner's home. The demo store is skipped, as the sandbox has its own."""
    owners = read_settings(owners_home)
    with closing(Database(owners.home, owners.database_url)) as database:
        store = Store(database)
        for catalog in (catalog for catalog in store.live() if not catalog.demo):
            scratch.catalogs.fill(catalog.shop, (listing for _, listing in store.every(catalog.id)))


def _check_names(script: Script, sandbox: Sandbox) -> None:
    """Fails on an unknown persona or category before any model call is paid for."""
    for step in (step for steps in script.conversations.values() for step in steps):
        for persona in filter(None, {step.become, step.persona if step.persona != "any" else None}):
            sandbox.assistant.set_persona("nobody", persona)
        for category in filter(None, (step.lowest, step.highest)):
            sandbox.starting_prices(category)
