"""The web agent: `search` and `click` over the shops. It knows no shopper, and it cannot buy."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from shopper.app.a2a.auth import Caller
from shopper.app.assistant import Assistant, check_search
from shopper.domain.errors import ShopperError
from shopper.domain.products import Key, as_product
from shopper.domain.render.lists import numbered
from shopper.tools.remote.calls import ClickCall, SearchCall, SearchResult, WebCall

MAX_PRODUCTS = 50


class WebAgent:
    calls: TypeAdapter[Any] = TypeAdapter(WebCall)

    def __init__(self, assistant: Assistant) -> None:
        self._shops = assistant.services.catalogs
        self._interpreter = assistant.services.builtin

    def parse_text(self, text: str) -> SearchCall:
        return SearchCall(skill="search", keywords=text)

    def answer(self, call: WebCall, caller: Caller) -> tuple[Callable[[], str], SearchResult]:
        catalogs = self._shops.view().reader.catalogs
        found = self._click(call) if isinstance(call, ClickCall) else self._search(call, caller)
        return partial(_as_text, found), found.replace(catalogs=catalogs)

    def _click(self, call: ClickCall) -> SearchResult:
        listing = self._shops.lookup(Key(shop=call.shop, id=call.id))
        return SearchResult(listing=listing, products=[as_product(listing)] if listing else [])

    def _search(self, call: SearchCall, caller: Caller) -> SearchResult:
        if not caller.is_service and (call.query or call.unranked):
            raise ShopperError("`query` and `unranked` need the service token. Send `keywords`.")
        if not caller.is_service and not (call.keywords.strip() and 1 <= call.limit <= MAX_PRODUCTS):
            raise ShopperError(f"A search needs `keywords`, and takes a `limit` from 1 to {MAX_PRODUCTS}.")
        check_search(call.keywords, call.limit)
        query = call.query or self._interpreter.query_in(call.keywords)
        if call.unranked:
            return SearchResult(findings=self._shops.search(query))
        return SearchResult(products=self._shops.nearest(query, call.limit))


def _as_text(found: SearchResult) -> str:
    return numbered(found.products, with_shop=True) if found.products else "The shops have no such product."
