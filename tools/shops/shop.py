"""The one interface behind which every source of products stands."""

from contextvars import ContextVar
from typing import Protocol, runtime_checkable

from shopper.domain.errors import ShopError
from shopper.domain.orders import Buyer, Handoff, Line, Missing, Order, Quote
from shopper.domain.products import Listing
from shopper.domain.queries import Query

# Set while our own web page's request is served. Unlike state or config, no caller of the graph can write it.
ON_PAGE = ContextVar("on_page", default=False)
# Likewise, the network address that an HTTP request came from.
CALLER_NETWORK = ContextVar("caller_network", default="")


class Shop(Protocol):
    """Any method raises ShopError when the source is down, or answers in a shape that cannot be read."""

    @property
    def name(self) -> str: ...

    def search(self, query: Query) -> list[Listing]:
        """Candidates for the words. An empty list means no match. Relevance and limits are judged afterwards."""

    def lookup(self, id: str) -> Listing | None:
        """The product as the source has it this moment. None when it is gone."""

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        """Orders nothing. A shop that cannot take the order from this buyer hands over, and asks for no details."""

    def place_order(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Called only behind the consent gate, with the quote's id as the idempotency key.

        StaleQuoteError and ShopError mean that surely nothing was ordered. In doubt, the order's status is "unknown".
        """

    def follow(self, order: Order) -> Order:
        """The order as the shop now has it. This settles an unknown one, and can never make a second."""


@runtime_checkable
class LinksUnchecked(Protocol):
    """A shop whose link is good even when its products cannot be read: it may turn away programs, and not people."""

    def unchecked(self, lines: list[Line], failure: ShopError) -> Handoff:
        """Says what could not be rechecked. Raises ShopError if there is no link after all."""
