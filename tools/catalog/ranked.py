"""Plain ranked search: the nearest listings in order, even if they lack some of the words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from shopper.domain.concepts import Concept
from shopper.domain.keyword_ranking import KeywordScorer
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import fitting
from shopper.domain.measures import number_of
from shopper.domain.products import Product, as_product, cheapest
from shopper.domain.queries import Query
from shopper.domain.words import phrase, terms_of
from shopper.tools.catalog.by_code import by_code, by_short_code
from shopper.tools.catalog.finder import Finder
from shopper.tools.catalog.index import Hit, Listings, Reader
from shopper.tools.catalog.spelling import lookalikes

MIN_RERANKED = 80
SPARE = 3  # listings read beyond the limit, in case some prove sold out
MIN_RELATIVE_SCORE = 0.4  # of the best BM25 score; no reranking lifts such a hit to the top


def nearest(
    query: Query, limit: int, finder: Finder, reader: Reader, store: Listings, lexicon: Lexicon
) -> list[Product]:
    if coded := by_code(query.words, reader, store) or by_short_code(query.words, reader, store):
        return [as_product(listing, cheapest(variants)) for listing, variants in coded[:limit]]
    words = _in_the_catalogs_units(finder.requests.respelt(query.words)[0], reader, lexicon)
    concepts = [_as_keyword(concept, reader, lexicon) for concept in finder.requests.keywords(words)]
    if not concepts and not query.limits:
        return []
    hits = reader.hits(
        concepts,
        [],
        query.replace(sort=None) if concepts else query,
        max(MIN_RERANKED, 8 * limit),
        floor=MIN_RELATIVE_SCORE,
    )
    nearness = KeywordScorer(finder.requests.judge(concepts), terms_of(words))
    ranked = sorted(hits, key=lambda hit: -nearness.of(hit.card.without_polarity(), hit.score) if concepts else 0)
    batch = limit + SPARE if query.limits else limit
    return list(islice(_products(ranked, query, batch, store, lexicon), limit))


def _in_the_catalogs_units(words: list[str], reader: Reader, lexicon: Lexicon) -> list[str]:
    """ "0.5 l" becomes "500 ml" where some product's name has that, and none has "0.5 l"."""
    for place, (figure, unit) in enumerate(pairwise(words)):
        said = phrase(f"{figure} {unit}")
        is_a_measure = len(said) == 2 and figure[0].isdecimal() and lexicon.units.is_unit(said[1])
        if is_a_measure and not reader.knows_phrase(said):
            for spelling in filter(reader.knows_phrase, lexicon.units.spellings(number_of(said[0]), said[1])):
                return [*words[:place], *spelling, *words[place + 2 :]]
    return words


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
