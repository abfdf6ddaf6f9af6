"""Finds products by a SKU, a barcode or a maker's number, whole or by its start."""

from itertools import takewhile

from shopper.domain.codes import codes_of, may_be_a_code, normalized_code
from shopper.domain.products import Listing, Variant
from shopper.domain.words import UNITS, phrase
from shopper.tools.catalog.index import Hit, Listings, Reader

MAX_WORDS = 32


def hits_for(word: str, reader: Reader) -> list[Hit]:
    """None for "500ml", though a SKU may start so. What titles hold, such as "RTX4070", is a code only when whole."""
    if not may_be_a_code(word):
        return []
    said = phrase(word)
    if len(said) == 2 and said[1] in UNITS:
        return []
    return reader.coded(normalized_code(word), by_its_start=not reader.knows_phrase(said))


def by_code(words: str, reader: Reader, store: Listings) -> list[tuple[Listing, list[Variant]]]:
    """Each with the variants that carry the code. In "a case for SM-S901" it is not the code of what is wanted."""
    parts = list(takewhile(lambda word: word not in ("for", "with"), words.split()[:MAX_WORDS]))
    for word in dict.fromkeys([words, *parts]):
        if hits := hits_for(word, reader):
            listings = store.numbered([hit.place for hit in hits]).values()
            return [(one, _variants_with_code(normalized_code(word), one)) for one in listings if one.variants]
    return []


def by_short_code(words: str, reader: Reader, store: Listings) -> list[tuple[Listing, list[Variant]]]:
    """A search for nothing but a whole code, such as "RB" or "21-04", which in a sentence could be a word."""
    if len(words.split()) != 1 or reader.knows_word(words):
        return []
    hits = reader.coded(normalized_code(words), by_its_start=False)
    return [
        (one, _variants_with_code(normalized_code(words), one))
        for one in store.numbered([hit.place for hit in hits]).values()
    ]


def _variants_with_code(code: str, listing: Listing) -> list[Variant]:
    whole = [variant for variant in listing.variants if code in codes_of(variant)]
    begun = [variant for variant in listing.variants if any(own.startswith(code) for own in codes_of(variant))]
    return whole or begun or list(listing.variants)
