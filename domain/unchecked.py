"""Drops the limits that the listings give no way to check, with a remark for each, so none is silently ignored."""

from collections.abc import Callable
from decimal import Decimal

from shopper.domain.cards import card_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import has_sizes, meets
from shopper.domain.matches import amount_of
from shopper.domain.measure_limits import parse_measure_limit
from shopper.domain.options import letter_size
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.domain.render.markdown import plain, quoted
from shopper.domain.words import listed, phrase

LEFT_OUT = "I left out the listings that give no such figure."

_BY_MEASURE = {"L": "largest", "S": "smallest"}

Finds = Callable[[Query], bool]
Checked = tuple[Query, list[str]]


def drop_limits(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    """The query without such limits, and what to say. `listings` are some that its words find with no limits."""
    if not listings:
        return query, []
    remarks: list[str] = []
    for check in (_sizes, _rating, _audience, _measures, _superlative):
        query, said = check(query, listings, finds, lexicon)
        remarks += said
    return query, list(dict.fromkeys(remarks))


def _bare(query: Query) -> Query:
    return Query(words=query.words, photo=query.photo)


def _sizes(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    if not query.sizes:
        return query, []
    superlative = _BY_MEASURE.get(letter_size(query.sizes[0]) or "", "")
    sized = [one for one in listings if has_sizes(one)]
    if sized and not (superlative and all(_is_sized_by_measure(one, lexicon) for one in sized)):
        return query, []
    if finds(_bare(query).replace(sizes=query.sizes)) or finds(query):
        return query, []
    if superlative:  # a large hard drive, a small bottle
        return query.without("sizes").replace(superlative=query.superlative or superlative), []
    sizes = plain(listed(query.sizes, "or"))
    return query.without("sizes"), [f"These are not listed by size, so I can't check for {sizes}."]


def _is_sized_by_measure(listing: Listing, lexicon: Lexicon) -> bool:
    return any(lexicon.units.in_options(variant.options.values()) for variant in listing.variants[:1])


def _rating(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    if (
        not query.min_rating
        or any(one.rating for one in listings)
        or finds(_bare(query).replace(min_rating=Decimal(1)))
    ):
        return query, []
    return query.without("min_rating"), ["These listings have no ratings, so I can't check for that."]


def _audience(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    if query.audience != "children":
        is_for_anyone = query.audience and all(card_of(one, lexicon).audiences.isspace() for one in listings)
        if is_for_anyone:  # such as coffee
            query = query.without("audience")
        return query, []
    if finds(_bare(query).replace(audience="children")):
        return query, []
    words = tuple(word for word in query.words.split() if lexicon.terms("for_children").intersection(phrase(word)))
    return query.without("audience").without_words(words), ["None of these is listed as being for children."]


def _measures(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    remarks, kept = [], []
    cards = [(one, card_of(one, lexicon)) for one in listings] if query.measures else []
    for text in query.measures:
        limit = parse_measure_limit(text, lexicon.units)
        silent = sum(not limit or all(meets(limit, card, v, lexicon) is None for v in x.variants) for x, card in cards)
        if not limit or (silent == len(cards) and not finds(_bare(query).replace(measures=(text,)))):
            remarks.append(f"These listings don't give that figure, so I can't check for {quoted(text)}.")
        else:
            kept.append(text)
            if silent:
                remarks.append(LEFT_OUT)
    return query.replace(measures=tuple(kept)), remarks


def _superlative(query: Query, listings: list[Listing], finds: Finds, lexicon: Lexicon) -> Checked:
    amounts = (amount_of(card_of(x, lexicon), x.for_sale, query.superlative, lexicon.units) for x in listings)
    if not query.superlative or any(amount is not None for amount in amounts):
        return query, []
    remark = f"These listings don't give the figures to tell which is {plain(query.superlative)}."
    return query.replace(superlative=""), [remark]
