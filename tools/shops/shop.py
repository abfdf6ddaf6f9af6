"""The one interface behind which every source of products stands."""

from collections.abc import Iterable
from typing import Protocol

from shopper.domain.orders import Buyer, Handoff, Line, Missing, Order, Quote
from shopper.domain.products import Listing
from shopper.domain.queries import Query


class Shop(Protocol):
    """A source of products. This is all that a shop needs: without more, checkout hands over each product's link.

    Any method raises ShopError when the source is down. `ConnectedShop` supplies the optional ones.
    """

    @property
    def name(self) -> str: ...

    def search(self, query: Query) -> Iterable[Listing]:
        """Candidates for `query.words`. Relevance, price, size and the other limits are checked afterwards."""


class OrderingShop(Shop, Protocol):
    """A shop that takes orders."""

    def lookup(self, id: str) -> Listing | None:
        """The product as the shop has it now, or None when it is gone."""

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        """What the lines would cost, a link to finish at the shop, or the detail that is missing. Orders nothing."""

    def place_order(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Called at most once for a quote, after the shopper's yes.

        Raise StaleQuoteError, OrderRefusedError or ShopError only when nothing was ordered. After any other exception
        the order is recorded as "unknown".
        """
