"""Searching a UCP catalog, page by page, and reading one product with all its variants."""

import logging
from dataclasses import dataclass
from typing import Any

from ucp_sdk.models.schemas.common.types.message_error import MessageError
from ucp_sdk.models.schemas.common.types.message_warning import MessageWarning
from ucp_sdk.models.schemas.shopping.catalog_lookup import GetProductResponse
from ucp_sdk.models.schemas.shopping.catalog_search import SearchResponse
from ucp_sdk.models.schemas.shopping.types.product import Product

from shopper.domain.errors import ShopError
from shopper.domain.money import Money
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.tools.shops.ucp.listings import as_listing
from shopper.tools.shops.ucp.reading import Json, checked, label, money, said
from shopper.tools.shops.ucp.refusals import DeclinedError, is_gone
from shopper.tools.shops.ucp.selections import with_every_variant, with_wished_variants
from shopper.tools.shops.ucp.transports import Transport

PAGE, MOST_PAGES, ENOUGH = 50, 5, 100
MOST_ID = 500  # characters

log = logging.getLogger("shopper.shops")

Found = dict[str, tuple[Product, list[str]]]  # by id, with the shop's notices on each


@dataclass(frozen=True)
class Catalog:
    shop: str
    transport: Transport

    def search(self, query: Query) -> list[Listing]:
        """The budget goes to the shop only if there was too much to read: what lies just over it is worth naming."""
        brand = query.brands[0] if len(query.brands) == 1 or (query.brands and not query.words) else ""
        words = query.words if brand.lower() in query.words.lower() else f"{brand} {query.words}".strip()
        request: Json = {"query": words} if words else {}
        found, has_more = self._pages(request)
        if has_more and found and "price" in query.limits:
            currency = query.currency or next(iter(found.values()))[0].variants[0].price.currency
            found |= self._pages(request | _price_filter(query, currency))[0]
        products = with_wished_variants([product for product, _ in found.values()], query, self.transport)
        return [as_listing(product, self.shop, found[product.id][1]) for product in products]

    def lookup(self, id: str) -> Listing | None:
        try:
            answer = checked(GetProductResponse, self.transport.call("get_product", {"id": id}))
        except ShopError as error:
            if is_gone(error):
                return None
            raise
        product = with_every_variant(_usable(answer.product), self.transport)
        return as_listing(product, self.shop, _notices(answer.messages, "$.product"))

    def _pages(self, request: Json) -> tuple[Found, bool]:
        found: Found = {}
        cursor: Json = {}
        for _ in range(MOST_PAGES):
            answer = self.transport.call("search_catalog", request | {"pagination": {"limit": PAGE, **cursor}})
            page, products = _page(answer)
            found |= products
            if not page.pagination or not page.pagination.has_next_page:
                return found, False
            if len(found) >= ENOUGH or cursor == (cursor := {"cursor": page.pagination.cursor}):
                break
        return found, True


def _page(answer: Json) -> tuple[SearchResponse, Found]:
    """One faulty product is passed over. A page with only such is an error, as is an empty one that reports one."""
    listed = answer.get("products")
    page = checked(SearchResponse, answer | {"products": []} if isinstance(listed, list) else answer)
    found: Found = {}
    faults: list[ShopError] = []
    for at, entry in enumerate(listed or []):
        try:
            product = _usable(checked(Product, entry))
            found[product.id] = product, _notices(page.messages, f"$.products[{at}]")
        except ShopError as error:
            faults.append(error)
    errors = [each for each in page.messages or [] if isinstance(each, MessageError) and each.code != "not_found"]
    if not found and (faults or errors):
        raise faults[0] if faults else DeclinedError(errors)
    if faults:
        log.warning("Passed over %d products of a UCP shop: %s", len(faults), faults[0])
    return page, found


def _usable(product: Product) -> Product:
    money(0, product.variants[0].price.currency)
    if not label(product.title) or not product.id.isprintable() or not 0 < len(product.id) <= MOST_ID:
        raise ShopError("its answer could not be read: a product has no usable title or id")
    return product


def _notices(messages: list[Any] | None, path: str) -> list[str]:
    warnings = [message for message in messages or [] if isinstance(message, MessageWarning)]
    general = [
        each for each in warnings if not each.path and (each.presentation == "disclosure" or path == "$.product")
    ]
    return [said(warning) for warning in warnings if warning in general or (warning.path or "").startswith(path)]


def _price_filter(query: Query, currency: str) -> Json:
    bounds = {"min": query.min_price, "max": query.max_price}
    price = {name: Money.of(bound, currency).amount for name, bound in bounds.items() if bound is not None}
    return {"filters": {"price": price}, "context": {"currency": currency}}
