"""Every shop at once: the catalogs kept here, and the shops that are asked live, all under one deadline."""

import time
from collections.abc import Collection
from functools import partial

from shopper.domain.errors import ShopError
from shopper.domain.lexicon import Lexicon
from shopper.domain.orders import Line
from shopper.domain.products import WEB, Key, Listing, Product
from shopper.domain.queries import LIMITS, Findings, Query
from shopper.domain.repricing import repriced, with_lines
from shopper.tools.catalog.pool import Pool
from shopper.tools.catalog.ranked import nearest
from shopper.tools.catalog.shops import Shops
from shopper.tools.shops.adapters import ASKED_LIVE, Adapters
from shopper.tools.shops.call_cache import CallCache, by
from shopper.tools.shops.seen_listings import Sightings
from shopper.tools.sources import Source

Outages = dict[str, str]  # a shop's name -> why it gave no answer

SETTING_THE_BAR = 20  # of the catalog's matches beyond the limits
# What each kind is told of a query. The rest is judged here, so changing it costs no new request.
TOLD = {
    WEB: {"words", "brands", "colors", "angle", "max_price", "currency"},
    "ucp": {"words", "brands", "sizes", "colors", "min_price", "max_price", "currency"},
    "site": {"words", "brands", "sizes", "colors"},
}
NEED_WORDS = (WEB, "site")  # they have a search box, and no list of all that they sell


class Market:
    def __init__(self, catalog: Shops, adapters: Adapters, seen: Sightings, lexicon: Lexicon, seconds: float) -> None:
        self._catalog, self._adapters, self._seen, self._lexicon = catalog, adapters, seen, lexicon
        self._seconds, self._answers = seconds, CallCache()

    @property
    def live_shops(self) -> list[str]:
        return [source.name for source in self._adapters.searched_live()]

    @property
    def has_catalog(self) -> bool:
        """The fictional demo gives way to real shops."""
        return not (self._catalog.view().catalogs[0].demo and self.live_shops)

    def unasked(self, query: Query) -> list[str]:
        """The live shops that cannot be searched for it, because it names no thing."""
        return [source.name for source in self._adapters.searched_live() if not _can_answer(source, query)]

    def search(self, query: Query, down: Collection[str] = ()) -> Findings:
        """`down` names shops that are not to be waited for again."""
        if not (live := self._adapters.searched_live()):
            return self._catalog.search(query)
        outside, outages = self._ask_all(query, [source for source in live if source.name not in down])
        pool = [*self._own_candidates(query), *outside]
        currencies = {listing.currency for listing in pool if listing.variants}
        finder = Pool(pool, self._lexicon).finder
        found = finder.find(query, len(currencies) > 1)
        unpriced = finder.find(Query(words=query.words)).unpriced if query.limits else found.unpriced
        return found.replace(outages=outages, unpriced=unpriced, repairs=found.repairs if found.matches else {})

    def nearest(self, query: Query, limit: int) -> tuple[list[Product], Outages]:
        if not (live := self._adapters.searched_live()):
            return self._catalog.nearest(query, limit), {}
        outside, outages = self._ask_all(query, live)
        own = [self._catalog.lookup(p.key) for p in self._catalog.nearest(query, limit)] if self.has_catalog else []
        pool = Pool([*filter(None, own), *outside], self._lexicon)
        return nearest(query, limit, pool.finder, pool.reader, pool, self._lexicon), outages

    def lookup(self, key: Key) -> Listing | None:
        """As it was last read. No outside shop is asked."""
        return self._catalog.lookup(key) or self._seen.get(key)

    def repriced(self, cart: list[Line]) -> tuple[list[Line], list[str]]:
        """The cart as the imported catalogs now have it, and each difference. No outside shop is asked."""
        imported = {place: line for place, line in enumerate(cart) if not self._adapters.source(line.shop)}
        lines, news = repriced(cart, {place: self._catalog.store.lookup(line.key) for place, line in imported.items()})
        return with_lines(cart, lines), news

    def recent(self, key: Key) -> Listing | None:
        """Read whole within the last minutes: a shop's search may leave variants out. Raises ShopError."""
        source = self._adapters.source(key.shop)
        if not source or source.kind not in ASKED_LIVE:
            return self._catalog.lookup(key)
        return by(time.monotonic() + self._seconds, self._answers.start(key, partial(self.current, key)))

    def current(self, key: Key) -> Listing | None:
        """As its shop has it this moment. Raises ShopError."""
        source = self._adapters.source(key.shop)
        if not source:
            return self._catalog.lookup(key)
        listing = self._adapters.of(source).lookup(key.id)
        if not listing or source.kind not in ASKED_LIVE:
            return listing
        return self._seen.keep(key.shop, [listing])[0]

    def _ask_all(self, query: Query, sources: list[Source]) -> tuple[list[Listing], Outages]:
        deadline, listings, outages = time.monotonic() + self._seconds, [], {}
        told = {source.name: _told(source, query) for source in sources}
        asked = {
            one.name: self._answers.start((one.name, one.url, told[one.name]), partial(self._ask, one, told[one.name]))
            for one in sources
            if _can_answer(one, query)
        }
        for name, answer in asked.items():
            try:
                listings += by(deadline, answer)
            except ShopError as error:
                outages[name] = str(error)
        return listings, outages

    def close(self) -> None:
        self._answers.close()
        self._adapters.close()

    def _ask(self, source: Source, query: Query) -> list[Listing]:
        return self._seen.keep(source.name, self._adapters.of(source).search(query))

    def _own_candidates(self, query: Query) -> list[Listing]:
        """The best listing sets the bar even where a limit rules it out, so some of those take part too."""
        if not self.has_catalog:
            return []
        found = self._catalog.search(query)
        beyond = self._catalog.search(query.without(*LIMITS)).matches[:SETTING_THE_BAR] if query.limits else []
        return [*(match.listing for match in [*found.matches, *beyond]), *found.sold_out]


def _can_answer(source: Source, query: Query) -> bool:
    return bool(query.words or query.brands) or source.kind not in NEED_WORDS


def _told(source: Source, query: Query) -> Query:
    """With no words a shop's whole range matches, so it must know which end of it is wanted."""
    told = Query(**query.model_dump(include=TOLD[source.kind]))
    return told.replace(sort=query.sort) if not query.words and query.sort in ("cheapest", "dearest") else told
