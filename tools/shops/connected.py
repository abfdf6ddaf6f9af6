"""A shop as the nodes see it. Built-in shops and those passed as `shops=` are all wrapped in this one class."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar, cast, get_args

from shopper.domain.address_parser import parse_address
from shopper.domain.errors import OrderRefusedError, ShopError, ShopperError, StaleQuoteError
from shopper.domain.orders import NEXT_STATUSES, Buyer, Handoff, Line, Missing, Order, Quote, new_quote_id
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Query
from shopper.tools.shops.handoff import as_of_now, not_rechecked
from shopper.tools.shops.seen_listings import SeenListings
from shopper.tools.shops.shop import Shop
from shopper.tools.shops.traits import ShopTraits
from shopper.tools.shops.validation import MAX_SEARCH_RESULTS, listing_problem

Bill = TypeVar("Bill", bound=Quote)

log = logging.getLogger("shopper.shops")


class ConnectedShop:
    """Supplies the methods that a shop leaves out, and checks what it returns."""

    def __init__(self, shop: Shop, seen: SeenListings) -> None:
        self.wrapped: Any = shop
        self._seen = seen
        self.name = shop.name
        declared = getattr(shop, "traits", None)
        self.traits = declared if isinstance(declared, ShopTraits) else ShopTraits()
        self.can_look_up = hasattr(shop, "lookup")
        self.takes_orders = hasattr(shop, "place_order") and not self.traits.only_hands_over
        self.needs_words = bool(getattr(shop, "needs_words", False))  # it cannot list all that it sells
        self.checkout_name = self.name if self.traits.shared_order is None else self.traits.shared_order

    def search(self, query: Query) -> list[Listing]:
        """One unusable listing is left out. If none is usable, the shop has failed."""
        with self._failures_as_shop_errors():
            found = list(islice(self.wrapped.search(query), MAX_SEARCH_RESULTS + 1))
        if len(found) > MAX_SEARCH_RESULTS:
            raise ShopError(f"it returned more than {MAX_SEARCH_RESULTS:,} products for one search")
        problems = [listing_problem(listing) for listing in found]
        if found and all(problems):
            raise ShopError(f"it {problems[0]}")
        for problem in filter(None, problems):
            log.warning("%s %s, so that product is left out", self.name, problem)
        return self._remembered([listing for listing, problem in zip(found, problems, strict=True) if not problem])

    def lookup(self, id: str) -> Listing | None:
        if not self.can_look_up:
            return self._search_again(id)
        with self._failures_as_shop_errors():
            listing = self.wrapped.lookup(id)
        if listing is None:
            return None
        if problem := listing_problem(listing):
            raise ShopError(f"it {problem}")
        return self._remembered([listing])[0]

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        """The lines have just been brought up to date through `lookup`."""
        if not hasattr(self.wrapped, "quote"):
            return self._product_links(lines)
        with self._failures_as_shop_errors():
            outcome = self.wrapped.quote(lines, buyer)
            if isinstance(outcome, Quote):
                outcome = _revalidated(Quote, outcome)
        if isinstance(outcome, Handoff):
            return outcome.replace(shop=self.name)
        if isinstance(outcome, Quote) and self.takes_orders:
            return buyer.missing or self._as_ours(outcome, buyer)
        if outcome in get_args(Missing):
            return cast(Missing, outcome)
        raise ShopError("it gave no quote that I can use")

    def unchecked(self, lines: list[Line], failure: ShopError) -> Handoff:
        """A link for when `lookup` failed: a shop may turn away programs, and not people. Else raises the failure."""
        if hasattr(self.wrapped, "unchecked"):
            handoff: Handoff = self.wrapped.unchecked(lines, failure)
            return handoff
        if hasattr(self.wrapped, "quote"):
            raise failure
        return not_rechecked(self._product_links(lines), failure)

    def recheck(self, quote: Quote, buyer: Buyer) -> None:
        """Quotes again at today's price and stock, and raises StaleQuoteError unless that comes to the same."""
        if self.traits.rechecks_quotes:
            return
        listings = {line.id: listing for line in quote.lines if (listing := self.lookup(line.id))}
        try:
            lines = as_of_now(self.name, quote.lines, listings).lines
        except ShopError as error:
            raise StaleQuoteError(f"Since that quote, {error}.") from error
        now = self.quote(lines, buyer)
        if not isinstance(now, Quote) or now.itemised != quote.itemised or now.total != quote.total:
            raise StaleQuoteError("The shop's prices or terms have changed since that quote.")

    def place_order(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        try:
            outcome = self.wrapped.place_order(quote, buyer)
            return outcome if isinstance(outcome, Handoff) else _revalidated(Order, outcome)
        except (StaleQuoteError, OrderRefusedError, ShopError):
            raise
        except Exception:
            if self.traits.is_local:  # its transaction was rolled back, so nothing is in doubt
                raise
            log.exception("%s failed while placing order %s", self.name, quote.id)
            return quote.as_order("unknown")

    def follow(self, order: Order) -> Order:
        """The order as the shop now has it, unless its status is one that the order cannot move to."""
        if not hasattr(self.wrapped, "follow"):
            return order
        allowed = [order.status, *NEXT_STATUSES[order.status]]
        if order.status == "unknown":  # it may have moved on from "placed" already
            allowed += NEXT_STATUSES["placed"]
        with self._failures_as_shop_errors():
            found = self.wrapped.follow(order)
            if found.status in allowed:
                return _revalidated(Order, found)
        log.warning(
            "%s gave order %s the status %r. It can be: %s", self.name, order.id, found.status, ", ".join(allowed)
        )
        return order

    def _search_again(self, id: str) -> Listing:
        """A search that misses a product does not prove that it is gone, so that is a failure."""
        seen = self._seen.get(Key(shop=self.name, id=id))
        for listing in self.search(Query(words=seen.title)) if seen else []:
            if listing.id == id:
                return listing
        raise ShopError("its search no longer finds that product")

    def _product_links(self, lines: list[Line]) -> Handoff:
        listings = {line.id: listing for line in lines if (listing := self._seen.get(line.key))}
        return as_of_now(self.name, lines, listings)

    def _as_ours(self, quote: Quote, buyer: Buyer) -> Quote:
        """The id becomes the order's, so it must be unique across shops."""
        if self.traits.is_local:
            return quote
        return quote.replace(
            id=new_quote_id(),
            shop=self.name,
            name=parse_address(buyer.address or "").name,
            email=buyer.email,
            address=buyer.address,
        )

    def _remembered(self, listings: list[Listing]) -> list[Listing]:
        return listings if self.traits.is_in_catalog else self._seen.keep(self.name, listings)

    @contextmanager
    def _failures_as_shop_errors(self) -> Iterator[None]:
        """An exception's text may hold a key or a path, so it goes to the log and not to the shopper."""
        try:
            yield
        except ShopperError:
            raise
        except Exception as error:
            log.exception("%s failed", self.name)
            raise ShopError(f"it failed with {type(error).__name__}") from error


def _revalidated(kind: type[Bill], bill: Any) -> Bill:
    """`replace` checks no types, and a wrong one would be stored and then fail at every reading."""
    return kind.model_validate(dict(bill))
