"""Which remembered preferences bear on a request."""

from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import comes_in_size, has_sizes, is_kind
from shopper.domain.memory import ANY_KIND, Preference, Preferences
from shopper.domain.options import letter_size, size_number, size_term
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase

T = TypeVar("T")

MAX_SIZE_CORRECTION = 2
# A size may be given for a part of the body. It then holds for what is worn there, if anything.
WORN_ON = {"waist": "bottoms", "chest": "top", "head": "hat", "hand": "glove", "inseam": "", "collar": "", "neck": ""}


def kind_among(by_kind: Mapping[str, T], listings: list[Listing], lexicon: Lexicon) -> str | None:
    """The narrowest remembered kind that most of the listings are of."""
    kinds = sorted(filter(None, by_kind), key=lambda kind: (-len(kind.split()), len(lexicon.names_for(phrase(kind)))))
    for kind in kinds:
        if _most_are(WORN_ON.get(kind) or kind, listings, lexicon):
            return kind
    for kind in kinds:
        if lexicon.terms("footwear").issuperset(phrase(kind)) and _most_are("footwear", listings, lexicon):
            return kind
    return ANY_KIND if ANY_KIND in by_kind else None


def _most_are(kind: str, listings: list[Listing], lexicon: Lexicon) -> bool:
    return 2 * sum(is_kind(listing, kind, lexicon) for listing in listings) > len(listings)


def usual_size(preferences: Preferences, listings: list[Listing], lexicon: Lexicon) -> Preference | None:
    """A size stated for no kind holds only where that size exists: "large" says nothing of shoes."""
    kind = kind_among(preferences.sizes, listings, lexicon)
    if kind is None or not any(map(has_sizes, listings)):
        return None
    size = preferences.sizes[kind]
    exists = any(comes_in_size(listing, variant, size) for listing in listings for variant in listing.variants)
    return Preference(topic="size", value=size, kind=kind) if kind or exists else None


def with_memory(
    query: Query, preferences: Preferences, found: list[Listing], lexicon: Lexicon
) -> tuple[Query, list[Preference]]:
    """The query with the remembered limits that it does not overrule, and those preferences."""
    used: list[Preference] = []
    free = {"price", "sizes", "avoid"} - {*query.lifted, *(limit for limit in query.limits if limit != "avoid")}
    if "sizes" in free and (size := usual_size(preferences, found, lexicon)):
        query = query.replace(sizes=(size.value,))
        used.append(size)
    kind = kind_among(preferences.budgets, found, lexicon)
    if "price" in free and kind is not None:
        query = query.replace(max_price=preferences.budgets[kind])
        used.append(Preference(topic="budget", value=str(query.max_price), kind=kind))
    asked = phrase(" ".join([query.words, *query.brands, *query.colors, *query.avoid]))
    for unwanted in preferences.avoid:
        if "avoid" in free and not holds(asked, phrase(unwanted)):
            query = query.replace(avoid=(*query.avoid, unwanted))
            used.append(Preference(topic="avoid", value=unwanted))
    return query, used


def without_preference(query: Query, stated: Preference) -> Query:
    """Without the limit that says the same as the preference. A gift's limits never came from memory."""
    if query.gift:
        return query
    if stated.topic == "avoid":
        return query.replace(avoid=tuple(word for word in query.avoid if phrase(word) != phrase(stated.value)))
    if stated.topic == "size":
        return query.replace(sizes=tuple(size for size in query.sizes if size_term(size) != size_term(stated.value)))
    if stated.topic == "budget" and query.max_price == Decimal(stated.value):
        return query.replace(max_price=None)
    return query


def as_correction(stated: Preference, known: Preferences) -> Preference:
    """A size with no kind, as in "I'm a large now", replaces the one similar size that is remembered."""
    if stated.topic != "size" or stated.kind:
        return stated
    alike = [kind for kind, size in known.sizes.items() if _is_near(size, stated.value)]
    return stated.replace(kind=alike[0]) if len(alike) == 1 else stated


def _is_near(old: str, new: str) -> bool:
    """Whether one size could be a correction of the other: a 32 does not correct a shoe size of 9."""
    before, after = size_number(old), size_number(new)
    if before is None or after is None:
        return bool(letter_size(old) and letter_size(new))
    return abs(before - after) <= MAX_SIZE_CORRECTION
