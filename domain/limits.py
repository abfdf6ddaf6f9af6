"""Hard limits: which variants of a listing a query allows."""

from shopper.domain.attributes import material_needle, suits, unpacked_measures
from shopper.domain.cards import ListingCard, card_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.measure_limits import MeasureLimit, parse_measure_limit
from shopper.domain.options import COLORS, has_color, has_size, is_color, is_size, letter_size, names_a_color
from shopper.domain.polarity import title_with_polarity
from shopper.domain.products import Facts, Listing, Variant
from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase, spaced


def fitting(listing: Listing, query: Query, lexicon: Lexicon, card: ListingCard | None = None) -> list[Variant]:
    """`card` is the listing's, where the caller has it."""
    if not _has_brand_and_rating(listing, query):
        return []
    variants = [variant for variant in listing.for_sale if variant_fits(listing, variant, query, lexicon)]
    if not variants or not (query.avoid or query.audience or query.measures):
        return variants
    card = card or card_of(listing, lexicon)
    for limit in measure_limits(query, lexicon):
        variants = [variant for variant in variants if meets(limit, card, variant, lexicon)]
    return variants if card_allows(card, query, lexicon) else []


def _has_brand_and_rating(listing: Listing, query: Query) -> bool:
    if query.brands and not any(is_brand(listing, brand) for brand in query.brands):
        return False
    return not query.min_rating or (listing.rating or 0) >= float(query.min_rating)


def variant_fits(listing: Listing, variant: Variant, query: Query, lexicon: Lexicon) -> bool:
    return (
        _within_budget(variant, query)
        and (not query.on_sale or bool(variant.old_price))
        and (not query.sizes or any(comes_in_size(listing, variant, size) for size in query.sizes))
        and (not query.colors or any(comes_in_color(listing, variant, color) for color in query.colors))
        and not any(_variant_is(listing, variant, unwanted, lexicon) for unwanted in query.avoid)
    )


def card_allows(card: ListingCard, query: Query, lexicon: Lexicon) -> bool:
    """The limits that can be judged without reading the listing."""
    if query.audience and not suits(card.audiences, query.audience):
        return False
    return not any(_has_unwanted(card, unwanted, lexicon) for unwanted in query.avoid)


def measure_limits(query: Query, lexicon: Lexicon) -> list[MeasureLimit]:
    return [limit for text in query.measures if (limit := parse_measure_limit(text, lexicon.units))]


def meets(limit: MeasureLimit, card: ListingCard, variant: Variant, lexicon: Lexicon) -> bool | None:
    """None when the listing does not say. A variant's own size decides, unless the text gives the very aspect."""
    units, stated = lexicon.units, unpacked_measures(card.measures, limit.dimensions)
    own = units.in_options(variant.options.values())
    if limit.aspect not in ("", "capacity") and any(one.aspect == limit.aspect for one in stated):
        own = []
    met = limit.is_met_by(own, units)
    return limit.is_met_by(stated, units) if met is None else met


def is_brand(listing: Listing, brand: str) -> bool:
    names = (listing.brand or "", listing.title, (listing.category or "").rpartition(">")[2])
    return any(holds(phrase(name), phrase(brand)) for name in names)


def has_sizes(listing: Listing) -> bool:
    options = listing.variants[0].options if listing.variants else {}
    return any(is_size(name) or letter_size(value) for name, value in options.items())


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
    if query.min_price is not None and variant.price.major < query.min_price:
        return False
    return query.max_price is None or variant.price.major <= query.max_price


def _is_a_color(word: str) -> bool:
    return len(phrase(word)) == 1 and phrase(word)[0] in COLORS


def _variant_is(listing: Listing, variant: Variant, unwanted: str, lexicon: Lexicon) -> bool:
    if _is_a_color(unwanted):
        return comes_in_color(listing, variant, unwanted)
    values = [title_with_polarity(value, lexicon.substances) for value in variant.options.values()]
    return any(holds(value, name) for value in values for name in lexicon.wordings(unwanted))


def _has_unwanted(card: ListingCard, unwanted: str, lexicon: Lexicon) -> bool:
    if _is_a_color(unwanted):
        return False
    if (feature := lexicon.feature(phrase(unwanted))) and feature.is_material:
        return material_needle(feature.name) in card.materials
    is_a_trait = unwanted.islower() and (feature or not lexicon.kind(phrase(unwanted)))
    text = card.name + card.body if is_a_trait else card.name  # a text may well speak of other brands and kinds
    return any(name and spaced(name) in text for name in lexicon.wordings(unwanted))


def is_kind(listing: Facts, kind: str, lexicon: Lexicon) -> bool:
    """Whether the listing is of a kind as a shopper names it: "shoe" holds for "Trail Running Shoes"."""
    tags = listing.tags if isinstance(listing, Listing) else ()
    labels = [phrase(label) for label in (*(listing.category or "").split(">"), *listing.title.split(","), *tags)]
    names = lexicon.names_for(phrase(kind))
    return any(label[-len(name) :] == name for name in names for label in labels if name)
