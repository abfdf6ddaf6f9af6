"""The contract test for a shop. In a test of your own, call `check_shop(MyShop(), "mug")`."""

from typing import Any

from shopper.domain.orders import Buyer, Handoff, Line, Order, Quote, total
from shopper.domain.products import Listing, is_web_link
from shopper.domain.queries import Query
from shopper.tools.shops.shop import Shop
from shopper.tools.shops.validation import MAX_SEARCH_RESULTS, listing_problem, shop_problem

TEST_BUYER = Buyer(
    user="contract-test",
    thread="contract-test",
    email="ana@example.com",
    address="Ana Ruiz, 12 Elm Street, Springfield, IL 62701, US",
)
_NONSENSE = "zxqvjk"


def check_shop(shop: Shop, words: str, *, buyer: Buyer = TEST_BUYER, place_order: bool = False) -> None:
    """Raises AssertionError at the first promise that the shop breaks. It checks only the methods that the shop has.

    `words` must find a product that is in stock. With `place_order`, one of it is really ordered for `buyer`.
    """
    _expect(not shop_problem(shop), str(shop_problem(shop)))
    listing = _check_lookup(shop, _check_search(shop, words))
    if not hasattr(shop, "quote"):
        _expect(
            is_web_link(listing.url), "With no `quote`, checkout links to each product, so give it an http(s) `url`."
        )
        return
    outcome = _check_quote(shop, _one_of(shop, listing), buyer)
    if place_order:
        _expect(isinstance(outcome, Quote), "`place_order=True` needs a Quote, but `quote` returned a Handoff.")
        _check_order(shop, outcome, buyer)


def _check_search(shop: Shop, words: str) -> Listing:
    found = _search(shop, words)
    _search(shop, _NONSENSE)
    if not getattr(shop, "needs_words", False):
        _search(shop, "")  # as for "anything under $20"
    in_stock = [listing for listing in found if listing.for_sale]
    _expect(in_stock, f"`search` found nothing in stock for {words!r}.")
    return in_stock[0]


def _search(shop: Shop, words: str) -> list[Listing]:
    returned = shop.search(Query(words=words))
    _expect(returned is not None, f"`search` returned None for {words!r}. With no match it returns an empty list.")
    found = list(returned)
    _expect(len(found) <= MAX_SEARCH_RESULTS, f"`search` returned more than {MAX_SEARCH_RESULTS:,} products.")
    for listing in found:
        _expect(not listing_problem(listing), f"`search` {listing_problem(listing)}.")
    _expect(len({listing.id for listing in found}) == len(found), "`search` gave two products the same id.")
    return found


def _check_lookup(shop: Any, found: Listing) -> Listing:
    if not hasattr(shop, "lookup"):
        again = [listing.id for listing in _search(shop, found.title)]
        _expect(found.id in again, f"With no `lookup`, a search for the title {found.title!r} must find it again.")
        return found
    listing: Listing = shop.lookup(found.id)
    _expect(listing is not None, f"`lookup` does not know {found.id!r}, which `search` returned.")
    _expect(not listing_problem(listing), f"`lookup` {listing_problem(listing)}.")
    _expect(listing.id == found.id, f"`lookup({found.id!r})` returned the product {listing.id!r}.")
    _expect(listing.for_sale, f"`search` has {found.title!r} in stock, and `lookup` does not.")
    _expect(shop.lookup(found.id + _NONSENSE) is None, "`lookup` returns None for an id that it does not know.")
    return listing


def _one_of(shop: Shop, listing: Listing) -> Line:
    variant = listing.for_sale[0]
    return Line(
        id=listing.id,
        shop=shop.name,
        title=listing.title,
        options=variant.options,
        quantity=variant.quantities.minimum,
        price=variant.price,
        sku=variant.sku,
        ref=variant.ref,
    )


def _check_quote(shop: Any, line: Line, buyer: Buyer) -> Any:
    outcome = shop.quote([line], buyer)
    _expect(isinstance(outcome, Quote | Handoff), f"`quote` returned {outcome!r} for a buyer with all their details.")
    is_for_the_line = [(one.key, one.options, one.quantity) for one in outcome.lines] == [
        (line.key, line.options, line.quantity)
    ]
    _expect(is_for_the_line, "`quote` returned other lines than it was given.")
    _expect(all(is_web_link(link.url) for link in outcome.links), "A link's url starts with http:// or https://.")
    anonymous = shop.quote([line], buyer.replace(email=None, address=None))
    if isinstance(outcome, Handoff):
        _expect(outcome.links, "A Handoff needs a link at which the shopper can finish.")
        return outcome
    _expect(hasattr(shop, "place_order"), "`quote` returned a Quote, so the shop needs `place_order`.")
    _expect(isinstance(anonymous, Quote) or anonymous in ("email", "address"), "`quote` may return `buyer.missing`.")
    charges = sum(charge.amount.amount for charge in outcome.charges)
    sums = (total(outcome.lines).amount + charges, charges)  # some shops list their subtotal among the charges
    _expect(outcome.total.amount in sums, f"The total {outcome.total} is not the sum of the lines and the charges.")
    return outcome


def _check_order(shop: Any, quote: Quote, buyer: Buyer) -> None:
    order = shop.place_order(quote, buyer)
    _expect(isinstance(order, Order), f"`place_order` returned {order!r}. Return `quote.as_order()`.")
    _expect(order.status in ("placed", "paid"), f"The order's status is {order.status!r}.")
    _expect((order.lines, order.total) == (quote.lines, quote.total), "The order's lines or total are not the quote's.")
    if hasattr(shop, "follow"):
        followed = shop.follow(order)
        _expect(
            isinstance(followed, Order) and followed.id == order.id, "`follow` returns the order that it was given."
        )


def _expect(condition: object, broken_promise: str) -> None:
    if not condition:
        raise AssertionError(broken_promise)
