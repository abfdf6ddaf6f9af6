"""A wish to hear when a product costs less, or can be had again."""

from datetime import datetime

from shopper.domain.base import Frozen
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import fitting
from shopper.domain.money import Money
from shopper.domain.products import Key, Listing, cheapest
from shopper.domain.queries import Query

MAX_WATCHES = 50  # for each shopper


class Watch(Frozen):
    product: Key
    title: str
    url: str | None = None
    sizes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    price: Money | None = None  # None: any price will do, once it is in stock
    or_equal: bool = False
    seen: Money | None = None  # the price that met it
    seen_at: datetime | None = None

    def met_by(self, listing: Listing, lexicon: Lexicon) -> Money | None:
        """The price that meets it, or None. A page that does not state its stock never counts as a restock."""
        variants = fitting(listing, Query(sizes=self.sizes, colors=self.colors), lexicon)
        if not self.price:
            return cheapest(variants).price if variants and listing.states_stock else None
        lowest = cheapest(variants).price if variants and listing.currency == self.price.currency else None
        if lowest and (lowest.amount < self.price.amount or (self.or_equal and lowest == self.price)):
            return lowest
        return None
