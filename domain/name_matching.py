"""Whether a name that a shopper used is that of a product."""

from rapidfuzz.distance import OSA

from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import is_kind
from shopper.domain.products import Facts, Listing, Product
from shopper.domain.queries import Sort
from shopper.domain.words import phrase, term, tokens


def answers_to(listing: Facts, name: str, lexicon: Lexicon) -> bool:
    """Whether each word of the name is in the listing's title, brand or category, or names its kind."""
    own = tokens(f"{listing.title} {listing.brand or ''} {listing.category or ''}")
    stems = set(map(term, own))

    def is_own(word: str) -> bool:
        if term(word) in stems or lexicon.kind(phrase(word)):
            return term(word) in stems or is_kind(listing, word, lexicon)
        return len(word) > 4 and any(OSA.distance(word, other) <= 1 for other in own)

    words = [word for word in tokens(name) if word not in lexicon.idle]
    return bool(words) and (all(map(is_own, words)) or is_kind(listing, " ".join(words), lexicon))


def best_title_matches(listings: list[Listing], name: str, lexicon: Lexicon) -> list[Listing]:
    """Of the listings whose whole title the name holds, those with the longest."""
    lengths = [len(set(phrase(listing.title)) & set(phrase(name))) for listing in listings]
    longest = [listing for listing, length in zip(listings, lengths, strict=True) if length == max(lengths)]
    return [listing for listing in longest if answers_to(listing, name, lexicon)] or longest


def pick_by_superlative(products: list[Product], pick: Sort | None) -> list[Product]:
    """The one product that a superlative means. With no superlative, or no facts to judge by, all of them."""

    def merit(product: Product) -> float:
        price = product.price.amount if product.price else 0
        merits = {"cheapest": -price, "priciest": price, "best_rated": product.rating, "popular": product.review_count}
        return merits.get(pick or "") or 0

    return [max(products, key=merit)] if any(map(merit, products)) else products
