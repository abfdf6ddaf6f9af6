"""A Shopify storefront: products.json for the copy, the Ajax API for today's price, and a cart permalink."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import count
from urllib.parse import quote

from shopper.domain.base import Frozen
from shopper.domain.errors import ShopError
from shopper.domain.orders import Handoff, Link
from shopper.domain.products import Listing
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import ASSUMED
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client, succeeded
from shopper.tools.network.shapes import Shape, ShapeError, shaped
from shopper.tools.shops.shop import Source
from shopper.tools.shops.stores.platform import Copy, Currency, Json, fresh_pages, readable, unless_gone
from shopper.tools.shops.stores.shopify_products import ShopifyProduct

PAGE = 250

_INSIDE = re.compile(r"/(?:products\.json|(?:products|collections|pages)(?:/.*)?)$")


class _Page(Frozen):
    products: list[Json]


class _Priced(Frozen):
    currency: Currency


class Shopify:
    def __init__(self, source: Source, client: Client) -> None:
        self._root, self._details, self._client = source.url, source.details, client

    @staticmethod
    def root_of(url: str, client: Client) -> str:
        """Raises ShopError unless the address is in a Shopify store."""
        address = web_url(url)
        root = str(address.copy_with(path=_INSIDE.sub("", address.path.rstrip("/")), query=None, fragment=None))
        products = shaped(client.read(f"{root}/products.json", {"limit": 1}), _Page).products
        if products and not products[0].keys() & {"handle", "variants"}:
            raise ShapeError("its products.json is not Shopify's")
        return root

    def copy(self) -> Copy:
        notes = Notes()
        currency = self._currency_at("cart.js") or self._currency_at("meta.json") or self._details.get("currency")
        if not currency:
            notes.say(f"The store states no currency, so {ASSUMED} is assumed. To change that, use --currency.")
        return Copy([*self._every(currency or ASSUMED, notes)], notes.written(), {"currency": currency})

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        """A storefront that runs on the merchant's own code has no Ajax API, so its list is read instead."""
        if not (currency := self._currency_at("cart.js")):
            every = self._every(self._details.get("currency") or ASSUMED, Notes())
            return {listing.id: listing for listing in every if listing.id in ids}
        asked = {id: partial(self._ajax, f"products/{quote(id, safe='')}.js", ShopifyProduct) for id in ids}
        found = {id: product for id, fetch in asked.items() if (product := unless_gone(fetch))}
        return {id: one.listing(self._root, currency, in_hundredths=True).but(id=id) for id, one in found.items()}

    def filled(self, handoff: Handoff) -> Handoff:
        items = ",".join(f"{line.ref}:{line.quantity}" for line in handoff.lines)
        return handoff.but(links=[Link(label="Open your cart", url=f"{self._root}/cart/{items}")], filled=True)

    def _every(self, currency: str, notes: Notes) -> Iterator[Listing]:
        for page in fresh_pages(map(self._page, count(1)), notes):
            yield from (product.listing(self._root, currency) for product in readable(page, ShopifyProduct, notes))

    def _page(self, number: int) -> list[Json]:
        return shaped(self._client.read(f"{self._root}/products.json", {"limit": PAGE, "page": number}), _Page).products

    def _currency_at(self, path: str) -> str | None:
        """No product states one. The cart's is that of the prices, which may be converted for the visitor's country."""
        try:
            return self._ajax(path, _Priced).currency
        except ShopError as error:
            if isinstance(error, ShapeError) or error.status in (401, 403, 404, 410):
                return None
            raise

    def _ajax(self, path: str, shape: type[Shape]) -> Shape:
        return shaped(succeeded(self._client.call("GET", f"{self._root}/{path}")), shape)
