"""A search engine's answer: the nearest listings in order, with no conversation to say that a word was missed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import fitting
from shopper.domain.nearness import Nearness
from shopper.domain.products import Product, as_product, cheapest
from shopper.domain.queries import Query
from shopper.domain.words import terms_of
from shopper.tools.catalog.by_code import by_code
from shopper.tools.catalog.finder import Finder
from shopper.tools.catalog.index import Hit, Listings, Reader
from shopper.tools.catalog.spelling import lookalikes

RERANKED = 80
SPARE = 3  # listings read beyond the limit, in case some prove sold out
HOPELESS = 0.4  # of the best BM25 score; no reranking lifts such a hit to the top


def nearest(
    query: Query, limit: int, finder: Finder, reader: Reader, store: Listings, lexicon: Lexicon
) -> list[Product]:
    if coded := by_code(query.words, reader, store):
        return [as_product(listing, cheapest(variants)) for listing, variants in coded[:limit]]
    words, _ = finder.requests.respelt(query.words)
    concepts = [_as_keyword(concept, reader, lexicon) for concept in finder.requests.keywords(words)]
    if not concepts and not query.limits:
        return []
    hits = reader.hits(
        concepts, [], query.but(sort=None) if concepts else query, max(RERANKED, 8 * limit), floor=HOPELESS
    )
    nearness = Nearness(finder.requests.judge(concepts), terms_of(words))
    ranked = sorted(hits, key=lambda hit: -nearness.of(hit.card.without_polarity(), hit.score) if concepts else 0)
    return list(islice(_products(ranked, query, limit + SPARE * bool(query.limits), store, lexicon), limit))


def _as_keyword(concept: Concept, reader: Reader, lexicon: Lexicon) -> Concept:
    """Narrower kinds measured worse than the word itself, so they count only where no name has the word."""
    kind = lexicon.kind(concept.names[0])
    same = [name for name in concept.names if lexicon.kind(name) in (kind, None)]
    names = same if any(reader.frequency(name[-1], ["name"]) for name in same) else concept.names
    return replace(concept, names=tuple(dict.fromkeys([*names, *lookalikes(concept.text, reader)])))


def _products(hits: list[Hit], query: Query, batch: int, store: Listings, lexicon: Lexicon) -> Iterator[Product]:
    for start in range(0, len(hits), batch):
        places = [hit.place for hit in hits[start : start + batch]]
        for listing in filter(None, map(store.numbered(places).get, places)):
            if not query.limits:
                yield as_product(listing)
            elif variants := fitting(listing, query, lexicon):
                yield as_product(listing, cheapest(variants))
