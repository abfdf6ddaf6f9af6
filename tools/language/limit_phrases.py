"""Finds the words of a clause that limit a rating, a measure or an age, before their numbers are taken for prices."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from shopper.domain import measure_limits
from shopper.domain.lexicon import Lexicon
from shopper.domain.measure_limits import MeasureLimit
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term, terms

OLDEST_CHILD = 12
JUST_OVER = Decimal("0.01")
MAX_POUNDS = 10  # more than this, with no word of weight, is money

_STARS = r"(?P<stars>[1-5](?:\.\d\d?)?)(?![\d.])"
_OVER = r"(?:over|above|(?:more|higher|better) than|>)"
_NOT_UNDER = r"(?:no|not|nothing|none) (?:\w+ )?(?:under|below|(?:less|lower) than)"
_BOUND = rf"(?:(?:at ?least|min(?:imum)?(?: of)?|{_OVER}|{_NOT_UNDER}) )?"
_SCALE = r"(?:[ -]?stars?|/5| out of 5(?: stars)?)"
_UPWARDS = r"(?: \+| plus| (?:or|and) (?:up|above|over|higher|better|more)| min(?:imum)?| at least)"
_RATED = r"(?:rated|ratings?|reviewed|reviews|score)"
_LINKS = r"(?: (?:of|is|at|be|must|should|has to|needs to))*"
_UNIT = rf"(?:{_SCALE}(?: {_RATED})?| ratings?| rated)"
_RATING = [
    re.compile(rf"{_BOUND}(?:an? )?{_RATED}{_LINKS} {_BOUND}{_STARS}{_UPWARDS}?{_SCALE}?{_UPWARDS}?(?= |$)"),
    re.compile(rf"(?<![\w.$]){_BOUND}(?:an? )?(?<!\$ ){_STARS}{_UPWARDS}?{_UNIT}{_UPWARDS}?(?= |$)"),
]
_YEARS = r"(?:years?|yrs?)"
_AGE = re.compile(
    rf"\b(?P<a>\d\d?)[ -]?(?:{_YEARS}[ -]olds?|yo|y/o)\b|\b(?:aged?|turning|turns|turned) (?P<b>\d\d?)\b"
    rf"|(?<=[ln] of )(?P<c>\d\d?)(?: {_YEARS})?(?= |$)|(?<=boy of )(?P<d>\d\d?)(?: {_YEARS})?(?= |$)"
    rf"|(?:(?<= is )|(?<=he has )|(?<=hes )|(?<=whos ))(?:only |just )?(?P<e>\d\d?)(?: {_YEARS})?"
    r"(?=$| (?:and|,|so|but|now|\?))"
)
_YOUNG = frozenset(phrase("son daughter kid boy girl niece nephew grandson granddaughter toddler"))
_FILLERS = frozenset(
    ["of", "life", "time", "a", "an", "in", "is", "that", "it", "with", "for", "lasts", "last", "inch", "be"]
)
_PRODUCT_ASPECTS = ("memory", "storage", "cable", "laptop", "tablet")  # their words may be all that names the thing
_LONG_TIMES = ("day", "week", "month", "year", "minut")  # of delivery, unless an aspect says otherwise
_NO_COUNTS = frozenset(
    phrase("dollars bucks euros stars pairs pounds times units items reviews options sizes tops ones")
)


class Stretch(NamedTuple):
    start: int
    end: int
    limit: Query


def limit_stretches(words: list[str], message: str, lexicon: Lexicon, currencies: Collection[str]) -> list[Stretch]:
    """In order, and not overlapping."""
    text = " ".join(words)
    found = list(_superlatives(words, lexicon))
    if any(map(str.isdigit, text)):
        found = [*_ratings(text), *_ages(text, message), *_measures(words, lexicon, currencies), *found]
    kept: list[Stretch] = []
    for one in found:
        if all(one.end <= other.start or other.end <= one.start for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def _stretch(found: re.Match[str], limit: Query, group: int | str = 0) -> Stretch:
    start = found.string.count(" ", 0, found.start(group))
    return Stretch(start, start + len(found[group].split()), limit)


def _ratings(text: str) -> Iterator[Stretch]:
    for pattern in _RATING:
        for found in pattern.finditer(text):
            stars = Decimal(found["stars"])
            if stars <= 2 or found[0].endswith(("star reviews", "star review")):
                continue  # the shopper wants to read such reviews
            if stars < 5 and re.search(_OVER, text[found.start() : found.start("stars")]):
                stars += JUST_OVER
            yield _stretch(found, Query(min_rating=stars))


def _ages(text: str, message: str) -> Iterator[Stretch]:
    for found in _AGE.finditer(text):
        if found["a"] or not _YOUNG.isdisjoint(terms(message)) or re.search(r"\bs?hes \d", text):
            age = int(next(filter(None, found.groups())))
            yield _stretch(found, Query(audience="children") if age <= OLDEST_CHILD else Query())


def _measures(words: list[str], lexicon: Lexicon, currencies: Collection[str]) -> Iterator[Stretch]:
    for found, limit in measure_limits.limits_in(" ".join(words), lexicon.units):
        stretch = _stretch(found, Query(measures=(limit.text,)), "figure")
        if _is_a_measure(found, limit, words[: stretch.start], lexicon, currencies):
            if found["after"]:
                yield _stretch(found, Query(), "after")
            yield _with_its_aspect(stretch, limit, words, lexicon)


def _is_a_measure(
    found: re.Match[str], limit: MeasureLimit, before: list[str], lexicon: Lexicon, currencies: Collection[str]
) -> bool:
    """Not the price of "under 50 in blue" or "under 40 pounds", nor the quantity of "at least 2 mugs"."""
    unit = found["unit"] or ""
    if unit in ("pound", "pounds"):
        return bool(limit.aspect) or ("GBP" not in currencies and float(found["value"].partition("/")[0]) <= MAX_POUNDS)
    if unit == "in" or limit.unit in _LONG_TIMES:
        return bool(limit.aspect) or f"{found['value']}in" in found[0]
    if found["scale"] or lexicon.units.is_unit(limit.unit):
        return True
    return _counts_parts(unit, limit.unit, before, lexicon)


def _counts_parts(word: str, stem: str, before: list[str], lexicon: Lexicon) -> bool:
    """As "at least 4 pockets" does."""
    is_plural = word.endswith("s") and not word.endswith("ss") and word not in lexicon.idle
    is_the_product = lexicon.kind((stem,)) and lexicon.kind_terms.isdisjoint(map(term, before))
    is_countable = is_plural or stem in ("core", "port", "thread")
    return is_countable and not is_the_product and stem not in _NO_COUNTS | lexicon.terms("audience")


def _with_its_aspect(stretch: Stretch, limit: MeasureLimit, words: list[str], lexicon: Lexicon) -> Stretch:
    """Extends the phrase over an adjacent "of battery life" or "weighing", so that these are not searched for."""
    if not limit.aspect:
        return stretch
    places = [n for n, word in enumerate(words) if lexicon.units.aspect_of(word) == limit.aspect]
    may_be_a_product = limit.aspect in _PRODUCT_ASPECTS
    if may_be_a_product and not _has_another_subject(words, [*places, *range(stretch.start, stretch.end)], lexicon):
        return stretch
    start, end = stretch.start, stretch.end
    for place in sorted(places, key=lambda n: abs(n - stretch.start)):
        if place >= end and _FILLERS.issuperset(words[end:place]):
            end = _past(words, place + 1, "life", "time")
        elif may_be_a_product and _names_the_product(words, place, lexicon):
            continue
        elif place < start and _FILLERS.issuperset(words[place + 1 : start]):
            start = place
    return Stretch(start, end, stretch.limit)


def _has_another_subject(words: list[str], ignored: list[int], lexicon: Lexicon) -> bool:
    """Whether the other words name a kind, or imply one as "fits a 15 inch laptop" does."""
    others = terms(" ".join(word for n, word in enumerate(words) if n not in ignored))
    return bool(lexicon.holds_kind(others)) or not {"fit", "fits", "hold", "holds", "take", "takes"}.isdisjoint(words)


def _names_the_product(words: list[str], place: int, lexicon: Lexicon) -> bool:
    return place > 0 and bool(lexicon.kind(phrase(words[place]))) and words[place - 1] != "with"


def _past(words: list[str], place: int, *optional: str) -> int:
    """The next place, if one of the optional words stands at this one."""
    return place + 1 if place < len(words) and words[place] in optional else place


def _superlatives(words: list[str], lexicon: Lexicon) -> Iterator[Stretch]:
    for place, (word, following) in enumerate(pairwise([*words, ""])):
        if word in ("best", "longest", "most") and following == "battery":
            yield Stretch(place, _past(words, place + 2, "life"), Query(superlative="longest battery"))
        elif word in lexicon.units.superlatives and following not in ("size", "discount", "saving", "roast"):
            yield Stretch(place, place + 1, Query(superlative=word))
