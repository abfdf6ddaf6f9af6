"""Chooses, for the personalization agent and the web agent, between this process and a remote one."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Any, Protocol

from pydantic import HttpUrl

from shopper.domain.lexicon import Lexicon
from shopper.domain.memory import Event, Preference, Profile
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.settings import Settings
from shopper.tools.storage.database import Database
from shopper.tools.storage.shoppers import Shoppers

if TYPE_CHECKING:
    from shopper.tools.remote.client import AgentClient


class ShopperStore(Protocol):
    def profile(self, user: str) -> Profile: ...
    def known(self, user: str) -> list[Preference | Event]: ...
    def update(self, user: str, columns: dict[str, Any]) -> None: ...
    def remember(self, user: str, preferences: Sequence[Preference]) -> None: ...
    def record(self, user: str, acts: Sequence[Event]) -> None: ...
    def forget(self, user: str, unwanted: Callable[[Preference | Event], bool]) -> list[Preference | Event]: ...
    def erase(self, user: str) -> None: ...


class Agents:
    def __init__(self, settings: Settings, database: Database, lexicon: Lexicon) -> None:
        self._settings = settings
        self._clients = ExitStack()
        self.shoppers = self._shoppers(Shoppers(database))
        self.catalogs = self._shops(database, lexicon)

    def close(self) -> None:
        self._clients.close()

    def _shoppers(self, local: Shoppers) -> ShopperStore:
        if not (url := self._settings.personalization_url):
            return local
        from shopper.tools.remote.shoppers import MISSING, RemoteShoppers

        return RemoteShoppers(self._connect("personalization", url, MISSING), local)

    def _shops(self, database: Database, lexicon: Lexicon) -> Catalogs:
        if not (url := self._settings.web_agent_url):
            return Catalogs(self._settings.home, database, lexicon)
        from shopper.tools.remote.shops import MISSING, RemoteShops

        return RemoteShops(self._settings.home, database, lexicon, self._connect("web", url, MISSING))

    def _connect(self, agent: str, url: HttpUrl, missing: str) -> "AgentClient":
        from shopper.tools.remote.client import AgentClient

        return self._clients.enter_context(closing(AgentClient(agent, str(url), missing, self._settings)))
