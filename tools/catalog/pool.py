"""A few listings from anywhere, indexed in memory, so that they are judged by the same rules as a catalog's."""

from collections.abc import Sequence
from itertools import takewhile

import tantivy

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Listing
from shopper.domain.words import terms_of, tokens
from shopper.tools.catalog.finder import Finder
from shopper.tools.catalog.index import SCHEMA, Reader, document_of

NAME = "pool"
MIN_HEAP_BYTES = 15_000_000
OPENING = 300  # characters of a description


class Pool:
    def __init__(self, listings: list[Listing], lexicon: Lexicon) -> None:
        self._listings = list({listing.key: listing for listing in listings}.values())
        index = tantivy.Index(SCHEMA)
        index.config_reader("manual")
        writer = index.writer(MIN_HEAP_BYTES, 1)
        for number, listing in enumerate(self._listings):
            writer.add_document(document_of(NAME, number, _labelled(listing, lexicon), lexicon))
        writer.commit()
        index.reload()
        self.reader = Reader(index.searcher(), [NAME], len(self._listings))
        self.finder = Finder(self.reader, self, lexicon)  # with no categories: one shop's say nothing of another's

    def numbered(self, places: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Listing]:
        return {place: self._listings[place[1]] for place in places}


def _labelled(listing: Listing, lexicon: Lexicon) -> Listing:
    """A page titled "Pegasus 41" has no category, so it counts as the kinds that its description opens with."""
    if not listing.read_at or _kinds(f"{listing.title} {listing.category or ''}", lexicon):
        return listing
    return listing.replace(tags=(*listing.tags, *_kinds(listing.description[:OPENING].partition(". ")[0], lexicon)))


def _kinds(text: str, lexicon: Lexicon) -> list[str]:
    """Those before any "for" or "with": laces for shoes are no shoes."""
    words = list(takewhile(lambda word: word not in lexicon["aside"] | lexicon["extras"], tokens(text)))
    stems = terms_of(words)
    lengths = (lexicon.kind_at(stems, start) for start in range(len(words)))
    return [" ".join(words[start : start + length]) for start, length in enumerate(lengths) if length]
