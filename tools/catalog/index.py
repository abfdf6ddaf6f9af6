"""The word index. It holds no stock, and can be deleted at any time: it is rebuilt from the database."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import tantivy
from tantivy import Occur, Order
from tantivy import Query as Q

from shopper.domain.cards import ListingCard, card_of, spellings
from shopper.domain.codes import MIN_PREFIX_LENGTH, codes_in
from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import has_sizes
from shopper.domain.options import letter_size, shades, size_term, size_terms
from shopper.domain.polarity import DENIED
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.domain.words import BREAK, Phrase, phrase
from shopper.tools.catalog.index_files import IndexFiles

# A change to the schema, or to how words become terms, needs a new folder name.
FOLDER = "index-2"
MAX_CACHED_LOOKUPS = 20_000  # look-ups for each view of the index
MAX_CODED = 50
UNSIZED = "unsized"
BOOSTS = {"name": 1.0, "options": 0.5, "body": 0.3}
_SORTS = {
    "cheapest": ("low", Order.Asc),
    "priciest": ("low", Order.Desc),
    "best_rated": ("rating", Order.Desc),
    "popular": ("reviews", Order.Desc),
}


class Hit(NamedTuple):
    place: tuple[str, int]  # the catalog, and the listing's number in it
    card: ListingCard
    score: float  # BM25, as a share of the best hit's


class Listings(Protocol):
    def numbered(self, places: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Listing]: ...


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for name in ("catalog", "marks", "spelling", "codes"):
        builder.add_text_field(name, tokenizer_name="whitespace", index_option="basic")
    for name in BOOSTS:
        builder.add_text_field(name, tokenizer_name="whitespace")
    for name in ("low", "high", "rating", "reviews"):
        builder.add_float_field(name, fast=True)
    builder.add_bytes_field("card", stored=True)
    return builder.build()


SCHEMA = _schema()


class WordIndex:
    def __init__(self, home: Path, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.files = IndexFiles(home / FOLDER, SCHEMA)

    def catalogs(self) -> set[str]:
        """Those that it holds now. A damaged index holds none."""
        searcher = self.files.searcher()
        named = (catalog for catalog, _ in searcher.terms_with_prefix("catalog", ""))
        return {catalog for catalog in named if searcher.search(_term("catalog", catalog), 1, count=False).hits}

    def writer(self) -> AbstractContextManager[tantivy.IndexWriter]:
        return self.files.writer()

    def add(self, writer: tantivy.IndexWriter, catalog: str, batch: Iterable[tuple[int, Listing]]) -> None:
        for number, listing in batch:
            self.files.add(writer, document_of(catalog, number, listing, self.lexicon))

    def reader(self, catalogs: list[str], size: int) -> "Reader":
        return Reader(self.files.searcher(), catalogs, size)


def document_of(catalog: str, number: int, listing: Listing, lexicon: Lexicon) -> tantivy.Document:
    card = card_of(listing, lexicon)
    document = tantivy.Document()
    prices = [float(variant.price.major) for variant in listing.variants] or [0.0]
    marks = [listing.currency if listing.variants else "", *card.audiences.split()]
    if any(variant.old_price for variant in listing.variants):
        marks.append("sale")
    marks += _size_marks(listing)
    texts = {
        "catalog": catalog,
        "marks": " ".join(marks),
        "name": card.name,
        "options": card.options,
        "body": card.body,
        "spelling": " ".join(spellings(listing)),
        "codes": " ".join(codes_in(listing)),
    }
    for field, text in texts.items():
        document.add_text(field, text.replace(BREAK, "").replace(DENIED, ""))
    numbers = {"low": min(prices), "high": max(prices), "rating": listing.rating, "reviews": listing.review_count}
    for field, value in numbers.items():
        document.add_float(field, value or 0)
    document.add_bytes("card", "\t".join([catalog, str(number), *card]).encode())
    return document


def _size_marks(listing: Listing) -> set[str]:
    if not has_sizes(listing):
        return {UNSIZED}
    values = {value for variant in listing.variants for value in variant.options.values()}
    return {f"size:{size}" for value in values for size in size_terms(value)}


class Reader:
    """The index as it stood at one moment, seen through the catalogs that were live."""

    def __init__(self, searcher: tantivy.Searcher, catalogs: list[str], size: int) -> None:
        self._searcher, self.catalogs, self.size = searcher, catalogs, size
        self._live = _any([_term("catalog", catalog) for catalog in catalogs])
        self._holds_others = searcher.num_docs != size
        self._count = lru_cache(MAX_CACHED_LOOKUPS)(searcher.doc_freq)
        self._stored = lru_cache(1000)(self._read)
        self.spellings = lru_cache(1000)(self._spellings)
        self.knows_phrase = lru_cache(MAX_CACHED_LOOKUPS)(self._knows_phrase)
        self._cached_query = lru_cache(MAX_CACHED_LOOKUPS)(self._query_for)

    def frequency(self, term: str, fields: Iterable[str] = BOOSTS) -> int:
        return max(self._count(field, term) for field in fields)

    def knows(self, term: str) -> bool:
        return any(self._count(field, term) for field in BOOSTS)

    def knows_word(self, text: str, fields: Iterable[str] = BOOSTS) -> bool:
        return bool(phrase(text)) and all(self.frequency(term, fields) for term in phrase(text))

    def _knows_phrase(self, name: Phrase) -> bool:
        """Whether some product's name or options hold these terms in a row."""
        fields = [field for field in ("name", "options") if all(self._count(field, term) for term in name)]
        return any(self._searcher.search(_phrase(field, name), 1, count=False).hits for field in fields)

    def names_all(self, names: list[Phrase]) -> bool:
        """Whether one product's name holds them all."""
        query = Q.boolean_query([(Occur.Must, _phrase("name", name)) for name in names if name])
        return bool(self._searcher.search(query, 1, count=False).hits)

    def coded(self, code: str, by_its_start: bool) -> list[Hit]:
        """The listings with that code or, if there are none, with one that starts so."""
        known = [code] if self._count("codes", code) else []
        if not known and by_its_start and len(code) >= MIN_PREFIX_LENGTH:
            known = [found for found, _ in self._searcher.terms_with_prefix("codes", code)][:MAX_CODED]
        if not known:
            return []
        query = Q.boolean_query([(Occur.Must, _any([_term("codes", one) for one in known])), (Occur.Must, self._live)])
        return [self._hit(address, 1) for _, address in self._searcher.search(query, MAX_CODED, count=False).hits]

    def _spellings(self, prefix: str) -> dict[str, int]:
        return dict(self._searcher.terms_with_prefix("spelling", prefix))

    def hits(
        self,
        concepts: Sequence[Concept],
        needed: Sequence[Concept],
        limits: Query,
        count: int,
        offset: int = 0,
        floor: float = 0,
    ) -> Iterator[Hit]:
        """Listings that hold any of `concepts` and all of `needed`, and may meet the limits. Each is read when taken.

        Past the first quarter of `count`, those that score under `floor` of the best are left out.
        """
        field, order = _SORTS.get(limits.sort or "", (None, Order.Desc))
        query = self._query(concepts, needed, limits)
        hits = self._searcher.search(query, count, count=False, offset=offset, order_by_field=field, order=order).hits
        best = hits[0][0] if hits else 0
        if not field:
            hits = [hit for place, hit in enumerate(hits) if place < count // 4 or hit[0] >= floor * best]
        has_best_score = not field and not offset
        return (self._hit(address, score / (best or 1) if has_best_score else 0) for score, address in hits)

    def _query(self, concepts: Sequence[Concept], needed: Sequence[Concept], limits: Query) -> Q:
        names = [_with_nouns(concept) if needed else concept.names for concept in concepts]
        scored = _any([self._cached_query(own) for own in names]) if concepts else Q.all_query()
        filters = [self._cached_query(_with_nouns(concept)) for concept in needed]
        filters += [*_range_filters(limits), *_term_filters(limits)]
        if self._holds_others:
            filters.append(self._live)
        if not filters:
            return scored
        clauses = [scored, *(Q.const_score_query(query, 0) for query in filters)]
        return Q.boolean_query([(Occur.Must, clause) for clause in clauses])

    def _query_for(self, all_names: tuple[Phrase, ...]) -> Q:
        plain = dict.fromkeys(tuple(word.removeprefix(DENIED) for word in name) for name in all_names)
        names = [name for name in plain if all(map(self.knows, name))]
        fields = [(field, name) for field in BOOSTS for name in names if self._count(field, name[0])]
        return _any([Q.boost_query(_phrase(field, name), BOOSTS[field]) for field, name in fields])

    def _hit(self, address: tantivy.DocAddress, score: float) -> Hit:
        return Hit(*self._stored(address.segment_ord, address.doc), score)

    def _read(self, segment: int, number: int) -> tuple[tuple[str, int], ListingCard]:
        """Cached, since one turn reads the same listings several times."""
        stored: Any = self._searcher.doc(tantivy.DocAddress(segment, number)).get_first("card")
        fields = stored.decode().split("\t")
        return (fields[0], int(fields[1])), ListingCard._make(fields[2:])


def _with_nouns(concept: Concept) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys([*concept.names, *((noun.strip(),) for _, noun in concept.halves)]))


def _range_filters(limits: Query) -> Iterator[Q]:
    """Filters only narrow the candidates. `fitting` makes the exact check afterwards."""
    if limits.max_price is not None:
        yield Q.range_query(SCHEMA, "low", tantivy.FieldType.Float, None, float(limits.max_price))
    if limits.min_price is not None:
        yield Q.range_query(SCHEMA, "high", tantivy.FieldType.Float, float(limits.min_price), None)
    if limits.min_rating:
        yield Q.range_query(SCHEMA, "rating", tantivy.FieldType.Float, float(limits.min_rating), None)


def _term_filters(limits: Query) -> Iterator[Q]:
    if limits.currency:
        yield _term("marks", limits.currency)
    if limits.on_sale:
        yield _term("marks", "sale")
    if limits.audience == "children":
        yield _term("marks", "children")
    if limits.sizes and all(letter_size(size) or len(phrase(size)) == 1 for size in limits.sizes):
        yield _any([_term("marks", mark) for mark in (UNSIZED, *(f"size:{size_term(size)}" for size in limits.sizes))])
    if limits.brands:
        yield _any([_phrase("name", phrase(brand)) for brand in limits.brands if phrase(brand)])
    if limits.colors:
        yield _color_filter(limits.colors)


def _color_filter(colors: Iterable[str]) -> Q:
    words = {word for color in colors for word in shades(color)}
    return _any([_term(field, word) for field in ("name", "options") for word in words])


def _term(field: str, term: str) -> Q:
    return Q.term_query(SCHEMA, field, term, "freq" if field in BOOSTS else "basic")


def _phrase(field: str, name: Phrase) -> Q:
    return Q.phrase_query(SCHEMA, field, list(name)) if len(name) > 1 else _term(field, name[0])


def _any(queries: list[Q]) -> Q:
    return queries[0] if len(queries) == 1 else Q.boolean_query([(Occur.Should, query) for query in queries])
