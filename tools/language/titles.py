"""Finds where a clause names a product, by laying the likeliest titles over its words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from shopper.domain.cards import BREAK, Card
from shopper.domain.lexicon import Lexicon
from shopper.domain.options import COLORS, letter_size
from shopper.domain.products import Facts
from shopper.domain.words import phrase
from shopper.tools.language.cues import read_cues

MOST_NAMESAKES = 4  # words that fit this many titles describe products, and name none
_ORDINAL_ENDS = frozenset(["st", "nd", "rd", "th"])


class Title(NamedTuple):
    own: frozenset[str]
    around: frozenset[str]  # its brand and category, which people say along with the title
    first: str  # the word that it is most often called by
    at_hand: bool

    @classmethod
    def of_card(cls, card: Card) -> "Title":
        own, around = f"{card.title}{card.aside}".split(), f"{card.brand}{card.category}".split()
        return cls(frozenset(own) - {BREAK}, frozenset(around) - {BREAK}, _first(own, around), False)

    @classmethod
    def of_product(cls, facts: Facts) -> "Title":
        title, around = facts.title, f"{facts.brand or ''} {facts.category or ''}"
        return cls(frozenset(phrase(title)), frozenset(phrase(around)), _first(phrase(title), phrase(around)), True)


def _first(own: Sequence[str], around: Sequence[str]) -> str:
    return next((stem for stem in own if stem not in around), "")


def _lists_names(words: list[str]) -> bool:
    return not {"vs", "versus", "compare", "between", "or"}.isdisjoint(words)


def named_stretches(words: list[str], titles: Iterable[Title], lexicon: Lexicon) -> list[tuple[int, int]]:
    """Start and end of each stretch of words that names a product. They do not overlap."""
    stems = [frozenset(phrase(word)) for word in words]
    found = [
        (len(said & title.own) + (title.own <= said), start - end if not title.own <= said else 0, start, end)
        for title in titles
        for start, end in _stretches(words, stems, title, lexicon)
        if _is_a_name(words, start, end, said := frozenset[str]().union(*stems[start:end]), title, lexicon)
    ]
    sharers = Counter((start, end) for *_, start, end in found)
    kept: list[tuple[int, int]] = []
    for *_, start, end in sorted(found, reverse=True):
        if all(end <= begins or ends <= start for begins, ends in kept):
            kept.append((start, end))
    whole = {(start, end) for _, partial, start, end in found if not partial}
    return sorted(one for one in kept if one in whole or sharers[one] < MOST_NAMESAKES or _is_pointed_at(words, *one))


def _is_pointed_at(words: list[str], start: int, end: int) -> bool:
    cues, before = read_cues(), words[start - 1] if start else ""
    return (
        before in cues["definite"] or before in cues["order_verb"] or before.strip("x").isdigit() or _lists_names(words)
    )


def _stretches(
    words: list[str], stems: list[frozenset[str]], title: Title, lexicon: Lexicon
) -> Iterable[tuple[int, int]]:
    known, start = title.own | title.around, None
    for place in range(len(words) + 1):
        inside = place < len(words) and bool(stems[place]) and stems[place] <= known
        inside |= start is not None and place < len(words) and words[place] in ("-", "/", "+", "#")
        if inside and start is None and words[place] not in lexicon.idle:
            start = place
        elif not inside and start is not None:
            end = place
            while (
                words[end - 1] in lexicon.idle and len(words[end - 1]) > 1 and not _completes(stems[start:end], title)
            ) or not stems[end - 1]:
                end -= 1
            yield start, end
            start = None


def _completes(stems: list[frozenset[str]], title: Title) -> bool:
    return title.own <= frozenset[str]().union(*stems) and not title.own <= frozenset[str]().union(*stems[:-1])


@cache
def _plain_terms(lexicon: Lexicon) -> frozenset[str]:
    listed = lexicon.terms("audience") | lexicon.terms("acting")
    return COLORS | lexicon.idle_terms | lexicon.kind_terms | listed | _ORDINAL_ENDS


def _is_a_name(words: list[str], start: int, end: int, said: frozenset[str], title: Title, lexicon: Lexicon) -> bool:
    """A whole title is a name. Part of one is, when it has a word of its own and is spoken of as a known thing."""
    cues, after = read_cues(), words[end] if end < len(words) else ""
    own = {stem for stem in (said & title.own) - _plain_terms(lexicon) - title.around if not letter_size(stem)}
    lettered = {stem for stem in own if not stem[0].isdigit()}
    before = [word for word in words[:start] if not letter_size(word) and COLORS.isdisjoint(phrase(word))][-1:]
    definite = bool(before) and (before[0] in cues["definite"] or before[0].strip("x").isdigit() or before[0] == "of")
    spoken_of = definite or (bool(before) and before[0] in cues["before_a_name"]) or after in ("vs", "versus", "or")
    whole = title.own - lexicon.idle_terms <= said
    if said & title.own <= lexicon.idle_terms or (end - start == 1 and words[start] in cues["opener"]):
        return False
    if whole and definite and not lexicon.kind(tuple(said)) and said.isdisjoint(lexicon.terms("acting") | COLORS):
        return True
    if whole and len(said) > 1:
        return bool(own) or definite or len(title.own) > 2
    if _lists_names(words) and len(said & title.own) > 2:
        return True
    if not lettered and not (own and len(said - _ORDINAL_ENDS) > 1 and said.isdisjoint(_ORDINAL_ENDS | {"1"})):
        return False
    if any(
        not word.isalpha() and not word.isdigit() and word.isalnum() and (word[0].isalpha() or len(word) > 4)
        for word in words[start:end]
    ):
        return True  # a model number, such as K11
    followed = after in ("one", "ones") or bool(lexicon.kind(phrase(after)))
    if lettered and len(said & title.own) > 1 and title.first in said:
        return True
    if len(said) == 1:
        listed = definite and title.first in said
        return (
            whole
            or not lexicon.is_english(words[start])
            or listed
            or (
                spoken_of
                and (title.at_hand or (followed and definite) or (title.first in said and _lists_names(words)))
            )
        )
    return (
        definite
        or (spoken_of and (title.first in said or len(lettered) > 1))
        or (title.at_hand and len(lettered) > 1)
        or len(said & title.own) >= max(3, 0.6 * len(title.own))
    )
