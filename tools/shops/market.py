"""Every shop at once: the catalogs kept here, and the shops that are asked live, all under one deadline."""

import time
from collections.abc import Collection
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from shopper.domain.errors import ShopError
from shopper.domain.lexicon import Lexicon
from shopper.domain.orders import Line
from shopper.domain.products import WEB, Key, Listing, Product
from shopper.domain.queries import LIMITS, Findings, Query
from shopper.domain.repricing import repriced, with_lines
from shopper.tools.catalog.pool import Pool
from shopper.tools.catalog.ranked import nearest
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.shops.call_cache import CallCache, result_by
from shopper.tools.shops.connected import ConnectedShop
from shopper.tools.shops.registry import ShopRegistry
from shopper.tools.shops.seen_listings import SeenListings

Outages = dict[str, str]  # a shop's name -> why it gave no answer

RANGE_SECONDS = 2
MAX_BEYOND_LIMITS = 20  # of the catalog's matches


class Market:
    def __init__(
        self, catalog: Catalogs, shops: ShopRegistry, seen: SeenListings, lexicon: Lexicon, seconds: float
    ) -> None:
        self._catalog, self._shops, self._seen, self._lexicon = catalog, shops, seen, lexicon
        self._seconds = seconds
        self._calls = CallCache()

    @property
    def live_shops(self) -> list[str]:
        return [shop.name for shop in self._shops.searched_live()]

    @property
    def has_catalog(self) -> bool:
        """The fictional demo gives way to real shops."""
        return not (self._catalog.view().catalogs[0].demo and self.live_shops)

    @property
    def known_currency(self) -> str | None:
        """None where there are only live shops, and none has been searched yet. The open web has no one currency."""
        if self.has_catalog:
            return self._catalog.view().vocabulary.currency
        return self._seen.last_currency([name for name in self.live_shops if name != WEB])

    @property
    def currency(self) -> str:
        """The one that a bare figure is taken to be in."""
        return self.known_currency or self._catalog.view().vocabulary.currency

    def unasked(self, query: Query) -> list[str]:
        """The live shops that cannot be searched for it, because it names no thing."""
        return [shop.name for shop in self._shops.searched_live() if not _can_answer(shop, query)]

    def search(self, query: Query, down: Collection[str] = ()) -> Findings:
        """`down` names shops that are not to be waited for again."""
        if not (live := self._shops.searched_live()):
            return self._catalog.search(query)
        outside, outages = self._ask_all(query, [shop for shop in live if shop.name not in down])
        pool = [*self._own_candidates(query), *outside]
        currencies = {listing.currency for listing in pool if listing.variants}
        finder = Pool(pool, self._lexicon).finder
        found = finder.find(query, len(currencies) > 1)
        unpriced = finder.find(Query(words=query.words)).unpriced if query.limits else found.unpriced
        return found.replace(outages=outages, unpriced=unpriced, repairs=found.repairs if found.matches else {})

    def nearest(self, query: Query, limit: int) -> tuple[list[Product], Outages]:
        if not (live := self._shops.searched_live()):
            return self._catalog.nearest(query, limit), {}
        outside, outages = self._ask_all(query, live)
        own = [self._catalog.lookup(p.key) for p in self._catalog.nearest(query, limit)] if self.has_catalog else []
        pool = Pool([*filter(None, own), *outside], self._lexicon)
        return nearest(query, limit, pool.finder, pool.reader, pool, self._lexicon), outages

    def custom_range(self) -> list[Listing]:
        """What the caller's own shops return for no words, so that their products are known by name before a search.

        A shop that is slow or down is passed over in silence: the message may not be about products at all.
        """
        deadline = time.monotonic() + RANGE_SECONDS
        searches = [self._start_search(shop, Query()) for shop in self._shops.custom.values() if not shop.needs_words]
        listings = []
        for search in searches:
            with suppress(ShopError):
                listings += result_by(deadline, search)
        return listings

    def lookup(self, key: Key) -> Listing | None:
        """As it was last read. No outside shop is asked."""
        return self._catalog.lookup(key) or self._seen.get(key)

    def repriced(self, cart: list[Line]) -> tuple[list[Line], list[str]]:
        """The cart as the imported catalogs now have it, and each difference. No outside shop is asked."""
        imported = {place: line for place, line in enumerate(cart) if self._shops.named(line.shop).traits.is_local}
        lines, news = repriced(cart, {place: self._catalog.store.lookup(line.key) for place, line in imported.items()})
        return with_lines(cart, lines), news

    def recent(self, key: Key) -> Listing | None:
        """Read whole within the last minutes: a shop's search may leave variants out. Raises ShopError."""
        shop = self._shops.named(key.shop)
        if shop.traits.is_in_catalog or not shop.can_look_up:
            return self.lookup(key)
        return result_by(time.monotonic() + self._seconds, self._calls.start(key, partial(shop.lookup, key.id)))

    def current(self, key: Key) -> Listing | None:
        """As its shop has it this moment. Raises ShopError."""
        return self._shops.named(key.shop).lookup(key.id)

    def close(self) -> None:
        self._calls.close()
        self._shops.close()

    def _ask_all(self, query: Query, shops: list[ConnectedShop]) -> tuple[list[Listing], Outages]:
        deadline = time.monotonic() + self._seconds
        searches = {shop.name: self._start_search(shop, query) for shop in shops if _can_answer(shop, query)}
        listings, outages = [], {}
        for name, search in searches.items():
            try:
                listings += result_by(deadline, search)
            except ShopError as error:
                outages[name] = str(error)
        return listings, outages

    def _start_search(self, shop: ConnectedShop, query: Query) -> Future[list[Listing]]:
        sent = Query(**query.model_dump(include=set(shop.traits.search_fields)))
        if not query.words and query.sort in ("cheapest", "priciest"):  # all of its range matches, so it must sort
            sent = sent.replace(sort=query.sort)
        return self._calls.start((shop.name, self._shops.address_of(shop.name), sent), partial(shop.search, sent))

    def _own_candidates(self, query: Query) -> list[Listing]:
        """Relevance is measured against the best match even if a limit rules it out, so some of those are included."""
        if not self.has_catalog:
            return []
        found = self._catalog.search(query)
        beyond = self._catalog.search(query.without(*LIMITS)).matches[:MAX_BEYOND_LIMITS] if query.limits else []
        return [*(match.listing for match in [*found.matches, *beyond]), *found.sold_out]


def _can_answer(shop: ConnectedShop, query: Query) -> bool:
    return bool(query.words or query.brands) or not shop.needs_words
