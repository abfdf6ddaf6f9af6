"""A limit that the listings give no way to check is said so, and never ignored."""

from collections.abc import Callable

from shopper.domain.attributes import unpacked_measures
from shopper.domain.cards import Card, card_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import has_sizes, meets
from shopper.domain.measure_limits import parsed
from shopper.domain.options import letter_size
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.domain.render.markdown import plain, quoted
from shopper.domain.words import listed, phrase

LEFT_OUT = "I left out the listings that give no such figure."

_BY_MEASURE = {"L": "largest", "S": "smallest"}

Checked = tuple[Query, list[str]]


def dropped(query: Query, listings: list[Listing], finds: Callable[[Query], bool], lexicon: Lexicon) -> Checked:
    """The query without such limits, and what to say. `listings` are some that its words find with no limits."""
    if not listings:
        return query, []
    remarks, bare = [], Query(words=query.words, photo=query.photo)
    if (
        query.sizes
        and not any(map(has_sizes, listings))
        and not finds(bare.but(sizes=query.sizes))
        and not finds(query)
    ):
        if superlative := _BY_MEASURE.get(letter_size(query.sizes[0]) or ""):  # a large hard drive
            query = query.but(superlative=query.superlative or superlative)
        else:
            remarks.append(f"These are not listed by size, so I can't check for {plain(listed(query.sizes, 'or'))}.")
        query = query.without("sizes")
    if query.min_rating and all(one.rating is None for one in listings) and not finds(bare.but(min_rating=1)):
        remarks.append("These listings have no ratings, so I can't check for that.")
        query = query.without("min_rating")
    if not (query.audience or query.measures or query.superlative):
        return query, remarks
    cards = [card_of(listing, lexicon) for listing in listings]
    if query.audience == "children" and not finds(bare.but(audience="children")):
        remarks.append("None of these is listed as being for children.")
        audience_words = tuple(
            word for word in query.words.split() if lexicon.terms("for_children") & set(phrase(word))
        )
        query = query.without("audience").without_words(audience_words)
    elif query.audience != "children" and all(card.audiences.isspace() for card in cards):  # coffee is for anyone
        query = query.without("audience")
    query, said = _measures(query, list(zip(listings, cards, strict=True)), finds, lexicon)
    return query, [*remarks, *said]


def _measures(
    query: Query, found: list[tuple[Listing, Card]], finds: Callable[[Query], bool], lexicon: Lexicon
) -> Checked:
    remarks, kept = [], []
    for text in query.measures:
        limit = parsed(text, lexicon.units)
        silent = sum(not limit or all(meets(limit, card, v, lexicon) is None for v in x.variants) for x, card in found)
        if not limit or (silent == len(found) and not finds(Query(words=query.words, measures=(text,)))):
            remarks.append(f"These listings don't give that figure, so I can't check for {quoted(text)}.")
            continue
        kept.append(text)
        if silent:
            remarks.append(LEFT_OUT)
    dimensions = lexicon.units.superlatives.get(query.superlative, [""])[0].split()
    has_figures = any(unpacked_measures(card.measures, dimensions) or not card.options.isspace() for _, card in found)
    if query.superlative and not (dimensions and has_figures):
        remarks.append(f"These listings don't give the figures to tell which is {plain(query.superlative)}.")
        query = query.but(superlative="")
    return query.but(measures=tuple(kept)), list(dict.fromkeys(remarks))
