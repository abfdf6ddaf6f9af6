"""A Shopify storefront: products.json for the copy, the Ajax API for today's price, and a cart permalink."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import count, islice
from urllib.parse import quote

from shopper.domain.base import Frozen
from shopper.domain.errors import ShopError
from shopper.domain.orders import Handoff, Line, Link
from shopper.domain.products import Listing
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import ASSUMED
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client, raise_for_status
from shopper.tools.network.json_responses import Shape, ShapeError, parse_json
from shopper.tools.shops.stores.platform import Copy, Currency, Json, Page, Paging, unless_gone, valid_products
from shopper.tools.shops.stores.shopify_products import ShopifyProduct
from shopper.tools.sources import Source

PAGE = 250

_INSIDE = re.compile(r"/(?:products\.json|(?:products|collections|pages)(?:/.*)?)$")


class _Page(Frozen):
    products: Page


class _Priced(Frozen):
    currency: Currency


class Shopify:
    def __init__(self, source: Source, client: Client) -> None:
        self._root = source.url
        self._details = source.details
        self._client = client

    @staticmethod
    def root_of(url: str, client: Client) -> str:
        """Raises ShopError unless the address is in a Shopify store."""
        address = web_url(url)
        root = str(address.copy_with(path=_INSIDE.sub("", address.path.rstrip("/")), query=None, fragment=None))
        products = parse_json(client.read(f"{root}/products.json", {"limit": 1}), _Page).products
        if products and not products[0].keys() & {"handle", "variants"}:
            raise ShapeError("its products.json is not Shopify's")
        return root

    def copy(self) -> Copy:
        notes = Notes()
        paging = Paging(map(self._page, count(1)))
        currency, failure = self._currency()
        if not currency:
            cause = f"The store's currency could not be read ({failure})" if failure else "The store states no currency"
            notes.say(f"{cause}, so {ASSUMED} is assumed. To change that, use --currency.")
        items = self._listings(paging, currency or ASSUMED, notes)
        return Copy([*items], [*paging.notes, *notes.written()], {"currency": currency}, paging.is_cut)

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        """A storefront that runs on the merchant's own code has no Ajax API, so its list is read instead."""
        if not (currency := self._currency_at("cart.js")):
            return self._from_the_list(set(ids))
        asked = {id: partial(self._ajax, f"products/{quote(id, safe='')}.js", ShopifyProduct) for id in ids}
        found = {id: product for id, fetch in asked.items() if (product := unless_gone(fetch))}
        return {id: one.listing(self._root, currency, in_hundredths=True).replace(id=id) for id, one in found.items()}

    def filled(self, handoff: Handoff) -> Handoff:
        return handoff.replace(links=[cart_link(self._root, handoff.lines)], filled=True)

    def _from_the_list(self, ids: set[str]) -> dict[str, Listing]:
        paging = Paging(map(self._page, count(1)))
        every = self._listings(paging, self._details.get("currency") or ASSUMED, Notes())
        found = {listing.id: listing for listing in islice((one for one in every if one.id in ids), len(ids))}
        if paging.is_cut:
            raise ShopError("the product is not in the part of its list that can be read")
        return found

    def _listings(self, paging: Paging, currency: str, notes: Notes) -> Iterator[Listing]:
        for page in paging:
            yield from (
                product.listing(self._root, currency) for product in valid_products(page, ShopifyProduct, notes)
            )

    def _currency(self) -> tuple[str | None, ShopError | None]:
        """The currency, and the 429 that hid it, if any. That limit may never lift for a bot, so the copy goes on."""
        failure = None
        for path in ("cart.js", "meta.json"):
            try:
                if currency := self._currency_at(path):
                    return currency, None
            except ShopError as error:
                if error.status != 429:
                    raise
                failure = error
        return self._details.get("currency"), failure

    def _page(self, number: int) -> list[Json]:
        return parse_json(
            self._client.read(f"{self._root}/products.json", {"limit": PAGE, "page": number}), _Page
        ).products

    def _currency_at(self, path: str) -> str | None:
        """No product states one. The cart's is that of the prices, which may be converted for the visitor's country."""
        try:
            return self._ajax(path, _Priced).currency
        except ShopError as error:
            if isinstance(error, ShapeError) or error.status in (401, 403, 404, 410):
                return None
            raise

    def _ajax(self, path: str, shape: type[Shape]) -> Shape:
        return parse_json(raise_for_status(self._client.replace(patience=0).call("GET", f"{self._root}/{path}")), shape)


def cart_link(root: str, lines: list[Line]) -> Link:
    items = ",".join(f"{line.ref}:{line.quantity}" for line in lines)
    return Link(label="Open your cart", url=f"{root}/cart/{items}")
