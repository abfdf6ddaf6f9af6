"""Hard limits: which variants of a listing a query allows."""

from shopper.domain.lexicon import Lexicon
from shopper.domain.options import COLORS, has_color, has_size, is_color, is_size, letter_size, names_a_color
from shopper.domain.products import Facts, Listing, Variant
from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase, terms

_DENIED_BEFORE = {"no", "non", "not", "without", "faux", "vegan", "never"}


def fitting(listing: Listing, query: Query, lexicon: Lexicon) -> list[Variant]:
    if query.brands and not any(is_brand(listing, brand) for brand in query.brands):
        return []
    if any(_is_avoided(listing, unwanted, lexicon) for unwanted in query.avoid):
        return []
    return [
        variant
        for variant in listing.for_sale
        if _within_budget(variant, query)
        and (not query.on_sale or variant.old_price)
        and (not query.sizes or any(comes_in_size(listing, variant, size) for size in query.sizes))
        and (not query.colors or any(comes_in_color(listing, variant, color) for color in query.colors))
        and not any(_variant_is(listing, variant, unwanted) for unwanted in query.avoid)
    ]


def is_brand(listing: Listing, brand: str) -> bool:
    return holds(phrase(listing.brand or ""), phrase(brand)) or holds(phrase(listing.title), phrase(brand))


def has_sizes(listing: Listing) -> bool:
    return any(
        is_size(name) or letter_size(value) for one in listing.variants[:1] for name, value in one.options.items()
    )


def comes_in_size(listing: Listing, variant: Variant, size: str) -> bool:
    if any(has_size(value, size) for name, value in variant.options.items() if not is_color(name)):
        return True
    return not has_sizes(listing) and holds(phrase(listing.title), phrase(size))


def comes_in_color(listing: Listing, variant: Variant, color: str) -> bool:
    """The variant's own colour decides. Where it has none, the title and tags do."""
    values = variant.options.values()
    if any(has_color(value, color) for value in values):
        return True
    if any(map(names_a_color, values)):
        return False
    name = listing.title.replace(listing.brand, "") if listing.brand else listing.title
    return holds(phrase(name), phrase(color)) or any(has_color(tag, color) for tag in listing.tags)


def _within_budget(variant: Variant, query: Query) -> bool:
    if query.currency and variant.price.currency != query.currency:
        return False
    return (query.min_price is None or variant.price.major >= query.min_price) and (
        query.max_price is None or variant.price.major <= query.max_price
    )


def _is_a_color(word: str) -> bool:
    return len(phrase(word)) == 1 and phrase(word)[0] in COLORS


def _variant_is(listing: Listing, variant: Variant, unwanted: str) -> bool:
    if _is_a_color(unwanted):
        return comes_in_color(listing, variant, unwanted)
    return any(holds(phrase(value), phrase(unwanted)) for value in variant.options.values())


def _is_avoided(listing: Listing, unwanted: str, lexicon: Lexicon) -> bool:
    if _is_a_color(unwanted):
        return False
    texts = [listing.title, listing.brand, listing.category, listing.material, *listing.tags]
    if unwanted.islower() and not lexicon.kind(phrase(unwanted)):  # a text may well speak of other brands and kinds
        texts += [listing.description, *listing.features]
    return any(affirms(text, unwanted) for text in texts if text)


def affirms(text: str, word: str) -> bool:
    """Whether the text holds the word other than as in "no wool", "faux leather" or "nut-free"."""
    words, wanted = ["", *terms(text), ""], list(phrase(word))
    return bool(wanted) and any(
        words[start : start + len(wanted)] == wanted
        and words[start - 1] not in _DENIED_BEFORE
        and words[start + len(wanted)] != "free"
        for start in range(1, len(words) - len(wanted))
    )


def is_kind(listing: Facts, kind: str, lexicon: Lexicon) -> bool:
    """Whether the listing is of a kind as a shopper names it: "shoe" holds for "Trail Running Shoes"."""
    tags = listing.tags if isinstance(listing, Listing) else ()
    labels = [phrase(label) for label in (*(listing.category or "").split(">"), *listing.title.split(","), *tags)]
    names = lexicon.names_for(phrase(kind))
    return any(label[-len(name) :] == name for name in names for label in labels if name)
