"""A WooCommerce store, through the Store API, which needs no key."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import count

import httpx
from pydantic import RootModel

from shopper.domain.errors import ShopError
from shopper.domain.orders import Handoff, Line, Link
from shopper.domain.products import Listing
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client, raise_for_status
from shopper.tools.network.json_responses import Shape, parse_json
from shopper.tools.shops.stores.platform import Copy, Json, Page, Paging, unless_gone, valid_products
from shopper.tools.shops.stores.woocommerce_products import Sellable, WooProduct
from shopper.tools.sources import Source

PAGE = 100
PRODUCTS = "/wp-json/wc/store/v1/products"
UNSOLD = "Products left out because they have no price, or are not sold by the store itself"
EMPTIES = "This link first empties any cart that you already have at the store."


class _ProductPage(RootModel[Page]):
    pass


class WooCommerce:
    def __init__(self, source: Source, client: Client) -> None:
        self._root = source.url
        self._details = source.details
        self._client = client

    @staticmethod
    def root_of(url: str, client: Client) -> str:
        """Raises ShopError unless a WooCommerce store is at the address."""
        root = str(web_url(url).copy_with(query=None, fragment=None)).partition("/wp-json")[0].rstrip("/")
        parse_json(raise_for_status(client.call("GET", root + PRODUCTS, {"per_page": 1})), _ProductPage)
        return root

    def copy(self) -> Copy:
        notes = Notes()
        items = list[Listing | None]()
        for page in (paging := Paging(self._pages(catalog_visibility="search"))):
            items += self._listings(list(valid_products(page, WooProduct, notes)))
        for _ in range(items.count(None)):
            notes.count(UNSOLD)
        details = {"checkout_link": self._has_checkout_link()}
        return Copy([item for item in items if item], [*paging.notes, *notes.written()], details, paging.is_cut)

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        found = [unless_gone(partial(self._one, int(id), WooProduct)) for id in ids if id.isdecimal() and len(id) < 20]
        return {one.id: one for one in self._listings([product for product in found if product]) if one}

    def filled(self, handoff: Handoff) -> Handoff:
        if not all(line.ref for line in handoff.lines):
            return handoff
        if self._details.get("checkout_link") and all(line.ref.isdecimal() for line in handoff.lines):
            items = ",".join(f"{line.ref}:{line.quantity}" for line in handoff.lines)
            links = [Link(label="Open your cart", url=f"{self._root}/checkout-link/?products={items}")]
            return handoff.replace(links=links, filled=True, warnings=[*handoff.warnings, EMPTIES])
        return handoff.replace(links=list(map(self._adding_link, handoff.lines)), filled=True, adds=True)

    def _adding_link(self, line: Line) -> Link:
        name = ", ".join([line.title, *line.options.values()])
        label = f"Add {name}" if line.quantity == 1 else f"Add {line.quantity} × {name}"
        return Link(label=label, url=f"{self._root}/?add-to-cart={line.ref}&quantity={line.quantity}")

    def _has_checkout_link(self) -> bool:
        """It came with WooCommerce 10. Without products, it only leads to the cart."""
        try:
            return self._client.call("GET", f"{self._root}/checkout-link/").is_success
        except ShopError:
            return False

    def _listings(self, products: list[WooProduct]) -> list[Listing | None]:
        """A product names its variations, but their prices and stock take further requests."""
        variations: dict[int, Sellable] = {}
        if parents := ",".join(str(product.id) for product in products if product.variations):
            for page in Paging(self._pages(type="variation", parent=parents)):
                variations |= {one.id: one for one in valid_products(page, Sellable, Notes())}
        for id in {one.id for product in products for one in product.variations} - variations.keys():
            if unlisted := unless_gone(partial(self._one, id, Sellable)):  # older versions list no variations
                variations[id] = unlisted
        return [product.listing(variations) for product in products]

    def _pages(self, **only: str) -> Iterator[list[Json]]:
        """By id, so that a product added meanwhile does not shift the pages."""
        for number in count(1):
            response = self._get("", {**only, "per_page": PAGE, "page": number, "orderby": "id", "order": "asc"})
            yield parse_json(response, _ProductPage).root
            if response.headers.get("x-wp-totalpages") == str(number):
                return

    def _one(self, id: int, shape: type[Shape]) -> Shape:
        return parse_json(self._get(f"/{id}", {}), shape)

    def _get(self, path: str, params: dict[str, str | int]) -> httpx.Response:
        response = self._client.call("GET", self._root + PRODUCTS + path, params, {"Accept": "application/json"})
        if response.status_code == 404 and b"woocommerce_rest_" not in response.content:  # WordPress's own, or a page
            raise ShopError("its Store API is turned off, or has moved (404)")
        return raise_for_status(response)
