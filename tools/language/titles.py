"""Finds where a clause names a product, by laying the likeliest titles over its words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from shopper.domain.cards import ListingCard
from shopper.domain.lexicon import Lexicon
from shopper.domain.options import COLORS, letter_size
from shopper.domain.polarity import DENIED
from shopper.domain.products import Facts
from shopper.domain.words import BREAK, phrase
from shopper.tools.language.cues import read_cues

MAX_NAMESAKES = 4  # words that fit this many titles describe products, and name none
_ORDINAL_ENDS = frozenset(["st", "nd", "rd", "th"])


class Title(NamedTuple):
    own: frozenset[str]
    around: frozenset[str]  # its brand and category, which people say along with the title
    first: str  # the word that it is most often called by
    at_hand: bool

    @classmethod
    def of_card(cls, card: ListingCard) -> "Title":
        own, around = f"{card.title}{card.aside}".replace(DENIED, "").split(), f"{card.brand}{card.category}".split()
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
        (*stretch.rank, start, end)
        for title in titles
        for start, end in _stretches(words, stems, title, lexicon)
        if (stretch := _Stretch(words, start, end, title, lexicon)).is_a_name()
    ]
    sharers = Counter((start, end) for *_, start, end in found)
    kept: list[tuple[int, int]] = []
    for *_, start, end in sorted(found, reverse=True):
        if all(end <= begins or ends <= start for begins, ends in kept):
            kept.append((start, end))
    whole = {(start, end) for _, partial, start, end in found if not partial}
    return sorted(one for one in kept if one in whole or sharers[one] < MAX_NAMESAKES or _is_pointed_at(words, *one))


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


class _Stretch:
    """Words of a clause that all stand in one title."""

    def __init__(self, words: list[str], start: int, end: int, title: Title, lexicon: Lexicon) -> None:
        self._clause, self._words, self._title, self._lexicon = words, words[start:end], title, lexicon
        self._said = frozenset(stem for word in self._words for stem in phrase(word))
        self._shared = self._said & title.own
        self._own = {stem for stem in self._shared - _plain_terms(lexicon) - title.around if not letter_size(stem)}
        self._lettered = {stem for stem in self._own if not stem[0].isdigit()}
        self._is_whole = title.own - lexicon.idle_terms <= self._said
        self._before, self._after = _word_before(words, start), words[end] if end < len(words) else ""

    @property
    def rank(self) -> tuple[int, int]:
        """How much of the title it holds. Then 0 for a whole title, and less for a longer part of one."""
        is_complete = self._title.own <= self._said
        return (len(self._shared) + 1, 0) if is_complete else (len(self._shared), -len(self._words))

    def is_a_name(self) -> bool:
        """A whole title is a name. Part of one is, when it has a word of its own and is spoken of as a known thing."""
        if self._is_idle:
            return False
        if self._is_whole and self._is_definite and not self._is_a_kind_or_colour:
            return True
        if self._is_whole and len(self._said) > 1:
            return bool(self._own) or self._is_definite or len(self._title.own) > 2
        if _lists_names(self._clause) and len(self._shared) > 2:
            return True
        return self._has_a_word_of_its_own and self._part_is_a_name()

    def _part_is_a_name(self) -> bool:
        starts_the_title, title = self._title.first in self._said, self._title
        if any(map(_is_a_model_number, self._words)) or (self._lettered and len(self._shared) > 1 and starts_the_title):
            return True
        if len(self._said) == 1:
            return self._word_is_a_name()
        is_distinct = len(self._lettered) > 1
        is_known = (self._is_spoken_of and (starts_the_title or is_distinct)) or (title.at_hand and is_distinct)
        return self._is_definite or is_known or len(self._shared) >= max(3, 0.6 * len(title.own))

    def _word_is_a_name(self) -> bool:
        if self._is_whole or not self._lexicon.is_english(self._words[0]):
            return True
        starts_the_title = self._title.first in self._said
        has_a_noun = self._after in ("one", "ones") or bool(self._lexicon.kind(phrase(self._after)))
        if (self._is_definite and has_a_noun) or (starts_the_title and (self._is_definite or self._is_in_a_list)):
            return True
        return self._is_spoken_of and (self._title.at_hand or (starts_the_title and _lists_names(self._clause)))

    @property
    def _is_idle(self) -> bool:
        is_an_opener = len(self._words) == 1 and self._words[0] in read_cues()["opener"]
        return is_an_opener or self._shared <= self._lexicon.idle_terms

    @property
    def _is_a_kind_or_colour(self) -> bool:
        return bool(self._lexicon.kind(tuple(self._said)) or self._said & (self._lexicon.terms("acting") | COLORS))

    @property
    def _has_a_word_of_its_own(self) -> bool:
        is_an_ordinal = not self._said.isdisjoint(_ORDINAL_ENDS | {"1"})
        return bool(self._lettered) or (bool(self._own) and len(self._said) > 1 and not is_an_ordinal)

    @property
    def _is_definite(self) -> bool:
        return self._before in read_cues()["definite"] or self._before.strip("x").isdigit() or self._before == "of"

    @property
    def _is_in_a_list(self) -> bool:
        """Of bare names to add. Where options are named, "olive" may be one of those."""
        is_an_entry = self._before in (",", "and") and self._after in (",", "and", "")
        return is_an_entry and self._clause[0] == "add" and self._clause.count(",") > 2 and "in" not in self._clause

    @property
    def _is_spoken_of(self) -> bool:
        is_compared = self._after in ("vs", "versus", "or")
        return self._is_definite or self._before in read_cues()["before_a_name"] or is_compared


def _word_before(words: list[str], start: int) -> str:
    """Sizes and colours are skipped: "the small blue Tapper" is still "the Tapper"."""
    return next((x for x in reversed(words[:start]) if not letter_size(x) and COLORS.isdisjoint(phrase(x))), "")


def _is_a_model_number(word: str) -> bool:
    """Such as K11."""
    is_mixed = word.isalnum() and not word.isalpha() and not word.isdigit()
    return is_mixed and (word[0].isalpha() or len(word) > 4)
