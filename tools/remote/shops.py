"""The shops, when the web agent searches them. The index and the stock are still read from the shared home folder."""

from pathlib import Path

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Key, Listing, Product
from shopper.domain.queries import Findings, Query
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.remote.calls import ClickCall, SearchCall, SearchResult
from shopper.tools.remote.client import AgentClient
from shopper.tools.storage.database import Database
from shopper.tools.tracing import tool

MISSING = "I can't search the shops or check a product"


class RemoteShops(Catalogs):
    def __init__(self, home: Path, database: Database, lexicon: Lexicon, client: AgentClient) -> None:
        super().__init__(home, database, lexicon)
        self._client = client

    @tool
    def search(self, query: Query) -> Findings:
        return self._ask(SearchCall(skill="search", query=query, unranked=True)).findings

    def nearest(self, query: Query, limit: int) -> list[Product]:
        return self._ask(SearchCall(skill="search", query=query, limit=limit)).products

    @tool
    def lookup(self, key: Key) -> Listing | None:
        return self._ask(ClickCall(skill="click", shop=key.shop, id=key.id)).listing

    def _ask(self, call: SearchCall | ClickCall) -> SearchResult:
        """An agent on another home would show products that cannot be ordered here. An import may end meanwhile."""
        before = self.view().reader.catalogs
        found = self._client.ask(call, SearchResult)
        if found.catalogs != before and found.catalogs != self.view().reader.catalogs:
            raise self._client.down("it has other catalogs: give it the orchestrator's SHOPPER_HOME")
        return found
