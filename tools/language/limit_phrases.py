"""Finds phrases that limit a rating, a measure or an age, so that their numbers are not mistaken for prices."""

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

MAX_CHILD_AGE = 12
JUST_OVER = Decimal("0.01")
MAX_POUNDS = 10  # a larger number of pounds is money, unless a word such as "weight" is near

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
_PRODUCT_ASPECTS = ("memory", "storage", "cable", "laptop", "tablet")  # these may also be the product wanted
_LONG_TIMES = ("day", "week", "month", "year", "minut")  # delivery times, unless an aspect is named
_NO_COUNTS = frozenset(
    phrase("dollars bucks euros stars pairs pounds times units items reviews options sizes tops ones")
)


class LimitPhrase(NamedTuple):
    start: int
    end: int
    limit: Query


def find_limit_phrases(
    words: list[str], message: str, lexicon: Lexicon, currencies: Collection[str]
) -> list[LimitPhrase]:
    """In order, and not overlapping."""
    text = " ".join(words)
    found = list(_superlatives(words, lexicon))
    if any(map(str.isdigit, text)):
        found = [*_ratings(text), *_ages(text, message), *_measures(words, lexicon, currencies), *found]
    chosen: list[LimitPhrase] = []
    for one in found:
        if all(one.end <= other.start or other.end <= one.start for other in chosen):
            chosen.append(one)
    return sorted(chosen, key=lambda one: one.start)


def _limit_phrase(found: re.Match[str], limit: Query, group: int | str = 0) -> LimitPhrase:
    start = found.string.count(" ", 0, found.start(group))
    return LimitPhrase(start, start + len(found[group].split()), limit)


def _ratings(text: str) -> Iterator[LimitPhrase]:
    for pattern in _RATING:
        for found in pattern.finditer(text):
            stars = Decimal(found["stars"])
            if stars <= 2 or found[0].endswith(("star reviews", "star review")):
                continue  # the shopper wants to read such reviews
            if stars < 5 and re.search(_OVER, text[found.start() : found.start("stars")]):
                stars += JUST_OVER
            yield _limit_phrase(found, Query(min_rating=stars))


def _ages(text: str, message: str) -> Iterator[LimitPhrase]:
    for found in _AGE.finditer(text):
        if found["a"] or not _YOUNG.isdisjoint(terms(message)) or re.search(r"\bs?hes \d", text):
            age = int(next(filter(None, found.groups())))
            yield _limit_phrase(found, Query(audience="children") if age <= MAX_CHILD_AGE else Query())


def _measures(words: list[str], lexicon: Lexicon, currencies: Collection[str]) -> Iterator[LimitPhrase]:
    for found, limit in measure_limits.limits_in(" ".join(words), lexicon.units):
        figure = _limit_phrase(found, Query(measures=(limit.text,)), "figure")
        if _is_a_measure(found, limit, words[: figure.start], lexicon, currencies):
            if found["after"]:
                yield _limit_phrase(found, Query(), "after")
            yield _with_its_aspect(figure, limit, words, lexicon)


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


def _with_its_aspect(figure: LimitPhrase, limit: MeasureLimit, words: list[str], lexicon: Lexicon) -> LimitPhrase:
    """Extends the phrase over an adjacent "of battery life" or "weighing", so that these are not searched for."""
    if not limit.aspect:
        return figure
    indexes = [n for n, word in enumerate(words) if lexicon.units.aspect_of(word) == limit.aspect]
    may_be_a_product = limit.aspect in _PRODUCT_ASPECTS
    start, end = figure.start, figure.end
    if may_be_a_product and not _has_another_subject(words, [*indexes, *range(start, end)], lexicon):
        return figure
    for index in sorted(indexes, key=lambda n: abs(n - figure.start)):
        if index >= end and _FILLERS.issuperset(words[end:index]):
            end = _past(words, index + 1, "life", "time")
        elif may_be_a_product and _names_the_product(words, index, lexicon):
            continue
        elif index < start and _FILLERS.issuperset(words[index + 1 : start]):
            start = index
    return LimitPhrase(start, end, figure.limit)


def _has_another_subject(words: list[str], ignored: list[int], lexicon: Lexicon) -> bool:
    """Whether the other words name a kind, or imply one as "fits a 15 inch laptop" does."""
    others = terms(" ".join(word for n, word in enumerate(words) if n not in ignored))
    return bool(lexicon.holds_kind(others)) or not {"fit", "fits", "hold", "holds", "take", "takes"}.isdisjoint(words)


def _names_the_product(words: list[str], index: int, lexicon: Lexicon) -> bool:
    return index > 0 and bool(lexicon.kind(phrase(words[index]))) and words[index - 1] != "with"


def _past(words: list[str], index: int, *optional: str) -> int:
    """The next place, if one of the optional words stands at this one."""
    return index + 1 if index < len(words) and words[index] in optional else index


def _superlatives(words: list[str], lexicon: Lexicon) -> Iterator[LimitPhrase]:
    for index, (word, following) in enumerate(pairwise([*words, ""])):
        if word in ("best", "longest", "most") and following == "battery":
            yield LimitPhrase(index, _past(words, index + 2, "life"), Query(superlative="longest battery"))
        elif word in lexicon.units.superlatives and following not in ("size", "discount", "saving", "roast"):
            yield LimitPhrase(index, index + 1, Query(superlative=word))
