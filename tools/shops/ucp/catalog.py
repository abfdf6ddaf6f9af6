"""Searching a UCP catalog, page by page, and reading one product with all its variants."""

import logging
from dataclasses import dataclass
from decimal import Decimal

from shopper.domain.errors import ShopError
from shopper.domain.money import Money
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.tools.shops.ucp.listings import as_listing
from shopper.tools.shops.ucp.reading import Json, label, message_text, money, validate
from shopper.tools.shops.ucp.refusals import DeclinedError, is_gone
from shopper.tools.shops.ucp.responses import MAX_ROWS, ProductResponse, SearchResponse, UcpProduct, WithMessages
from shopper.tools.shops.ucp.selections import with_every_variant, with_wanted_variants
from shopper.tools.shops.ucp.transports import Transport

PAGE_SIZE = 50
MAX_PAGES = 5
MAX_PRODUCTS = 100
MAX_NARROWINGS = 3  # further searches for one end of the price range
NARROWED_TO = 10  # products left in the range by each
MAX_VARIANTS_READ = 10_000  # of one page
MAX_NOTICES = 10  # for one product
MAX_ID_LENGTH = 500

log = logging.getLogger("shopper.shops")

Found = dict[str, tuple[UcpProduct, list[str]]]  # by id, with the shop's notices on each


@dataclass(frozen=True)
class UcpCatalog:
    shop: str
    transport: Transport

    def search(self, query: Query) -> list[Listing]:
        """The budget goes to the shop only if there was too much to read: what lies just over it is worth naming."""
        brand = query.brands[0] if len(query.brands) == 1 or (query.brands and not query.words) else ""
        words = query.words if brand.lower() in query.words.lower() else f"{brand} {query.words}".strip()
        request: Json = {"query": words} if words else {"filters": {"price": {"min": 0}}}  # UCP refuses an empty one
        found, has_more = self._pages(request)
        if has_more and found:
            found |= self._by_price(request, query, found)
        products = with_wanted_variants([product for product, _ in found.values()], query, self.transport)
        return [as_listing(product, self.shop, found[product.id][1]) for product in products]

    def lookup(self, id: str) -> Listing | None:
        try:
            answer = validate(ProductResponse, self.transport.call("get_product", {"id": id}))
        except ShopError as error:
            if is_gone(error):
                return None
            raise
        product = with_every_variant(_usable(answer.product), self.transport)
        return as_listing(product, self.shop, _notices(answer, "$.product"))

    def _by_price(self, request: Json, query: Query, first: Found) -> Found:
        """UCP cannot sort, so the cheapest and the priciest are closed in on with the price filter."""
        currency = query.currency or next(iter(first.values()))[0].variants[0].price.currency.upper()
        found = first
        has_more = True
        if "price" in query.limits:
            found, has_more = self._pages(request | _price_filter(query, currency))
        for _ in range(MAX_NARROWINGS):
            if not has_more:
                break
            narrower = _narrowed(query, found, currency)
            if narrower == query:
                break
            query = narrower
            more, has_more = self._pages(request | _price_filter(query, currency))
            found = found | more
        return found

    def _pages(self, request: Json) -> tuple[Found, bool]:
        found: Found = {}
        cursor: Json = {}
        for _ in range(MAX_PAGES):
            answer = self.transport.call("search_catalog", request | {"pagination": {"limit": PAGE_SIZE, **cursor}})
            page, products = _page(answer)
            found |= products
            if not page.pagination.has_next_page:
                return found, False
            next_cursor = {"cursor": page.pagination.cursor}
            if len(found) >= MAX_PRODUCTS or next_cursor == cursor:
                break
            cursor = next_cursor
        return found, True


def _page(answer: Json) -> tuple[SearchResponse, Found]:
    """A faulty product is skipped. A page with only faulty ones is an error, as is an empty page with an error."""
    page = validate(SearchResponse, answer)
    found: Found = {}
    faults: list[ShopError] = []
    variants = 0
    for index, entry in enumerate(page.products[:MAX_ROWS]):
        try:
            product = _usable(validate(UcpProduct, entry))
            found[product.id] = product, _notices(page, f"$.products[{index}]")
        except ShopError as error:
            faults.append(error)
        else:
            variants += len(product.variants)
        if variants >= MAX_VARIANTS_READ:
            break
    errors = [each for each in page.errors if each.code != "not_found"]
    if not found and (faults or errors):
        raise faults[0] if faults else DeclinedError(errors)
    if faults:
        log.warning("Passed over %d products of a UCP shop: %s", len(faults), faults[0])
    return page, found


def _usable(product: UcpProduct) -> UcpProduct:
    money(0, product.variants[0].price.currency)
    if not label(product.title) or not product.id.isprintable() or not 0 < len(product.id) <= MAX_ID_LENGTH:
        raise ShopError("its answer could not be read: a product has no usable title or id")
    return product


def _notices(answer: WithMessages, path: str) -> list[str]:
    """Those about the product at that path, and those about no one product that must be shown with each."""
    general = [each for each in answer.warnings if each.presentation == "disclosure" or path == "$.product"]
    own = [each for each in answer.warnings if each.path.startswith(path)]
    notices = [*own, *(each for each in general if not each.path)]
    return [message_text(notice) for notice in notices[:MAX_NOTICES]]


def _narrowed(query: Query, found: Found, currency: str) -> Query:
    """With its price range cut down to the few cheapest, or priciest, of what was found."""
    offers = [product.variants[0].price for product, _ in found.values()]
    prices = sorted(money(one.amount, currency).major for one in offers if one.currency.upper() == currency)
    prices = [price for price in prices if (query.min_price or 0) <= price <= (query.max_price or Decimal("inf"))]
    if prices and query.sort == "cheapest":
        return query.replace(max_price=prices[:NARROWED_TO][-1])
    if prices and query.sort == "priciest":
        return query.replace(min_price=prices[-NARROWED_TO:][0])
    return query


def _price_filter(query: Query, currency: str) -> Json:
    bounds = {"min": query.min_price, "max": query.max_price}
    price = {name: Money.of(bound, currency).amount for name, bound in bounds.items() if bound is not None}
    return {"filters": {"price": price}, "context": {"currency": currency}}
