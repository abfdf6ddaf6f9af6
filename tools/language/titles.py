"""Finds product names in a clause, by matching the likeliest titles against its words."""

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

MAX_NAMESAKES = 4  # words that match this many titles are a description, not a name
_ORDINAL_ENDS = frozenset(["st", "nd", "rd", "th"])


class Title(NamedTuple):
    own: frozenset[str]  # the stems of the title itself
    around: frozenset[str]  # its brand and category, which people say along with the title
    first: str  # the word that it is most often called by
    is_known: bool  # whether the product is shown, open or in the cart

    @classmethod
    def of_card(cls, card: ListingCard) -> "Title":
        own = f"{card.title}{card.aside}".replace(DENIED, "").split()
        around = f"{card.brand}{card.category}".split()
        return cls(frozenset(own) - {BREAK}, frozenset(around) - {BREAK}, _first(own, around), False)

    @classmethod
    def of_product(cls, facts: Facts, is_known: bool = True) -> "Title":
        title, around = facts.title, f"{facts.brand or ''} {facts.category or ''}"
        return cls(frozenset(phrase(title)), frozenset(phrase(around)), _first(phrase(title), phrase(around)), is_known)


def _first(own: Sequence[str], around: Sequence[str]) -> str:
    return next((stem for stem in own if stem not in around), "")


def _lists_names(words: list[str]) -> bool:
    return not {"vs", "versus", "compare", "between", "or"}.isdisjoint(words)


def find_name_ranges(words: list[str], titles: Iterable[Title], lexicon: Lexicon) -> list[tuple[int, int]]:
    """The start and end of each run of words that names a product. They do not overlap."""
    found = _title_matches(words, titles, lexicon)
    title_counts = Counter(match.range for match in found)
    complete = {match.range for match in found if match.is_complete}
    best_first = sorted(found, key=lambda match: (match.rank, match.range), reverse=True)
    return sorted(
        one
        for one in _without_overlaps([match.range for match in best_first])
        if one in complete or title_counts[one] < MAX_NAMESAKES or _is_pointed_at(words, start=one[0])
    )


def _title_matches(words: list[str], titles: Iterable[Title], lexicon: Lexicon) -> list["_TitleMatch"]:
    stems = [frozenset(phrase(word)) for word in words]
    matches = []
    for title in titles:
        for start, end in _matching_ranges(words, stems, title, lexicon):
            matches.append(_TitleMatch(words, start, end, title, lexicon))
    return [match for match in matches if match.is_a_name()]


def _without_overlaps(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Of two that overlap, the one listed first stays."""
    chosen: list[tuple[int, int]] = []
    for start, end in ranges:
        if all(end <= other_start or other_end <= start for other_start, other_end in chosen):
            chosen.append((start, end))
    return chosen


def _is_pointed_at(words: list[str], start: int) -> bool:
    cues = read_cues()
    before = words[start - 1] if start else ""
    return (
        before in cues["definite"] or before in cues["order_verb"] or before.strip("x").isdigit() or _lists_names(words)
    )


def _matching_ranges(
    words: list[str], stems: list[frozenset[str]], title: Title, lexicon: Lexicon
) -> Iterable[tuple[int, int]]:
    """Each run of words that all occur in the title, its brand or its category."""
    known = title.own | title.around
    start = None
    for index, word in enumerate(words):
        is_known = bool(stems[index]) and stems[index] <= known
        if start is None:
            if is_known and word not in lexicon.idle:
                start = index
        elif not is_known and word not in ("-", "/", "+", "#"):
            yield start, start + _trimmed_length(words[start:index], stems[start:index], title, lexicon)
            start = None
    if start is not None:
        yield start, start + _trimmed_length(words[start:], stems[start:], title, lexicon)


def _trimmed_length(words: list[str], stems: list[frozenset[str]], title: Title, lexicon: Lexicon) -> int:
    """Without trailing punctuation and stop words, unless such a word completes the title."""
    for length in range(len(words), 1, -1):
        last = words[length - 1]
        is_filler = last in lexicon.idle and len(last) > 1 and not _completes(stems[:length], title)
        if stems[length - 1] and not is_filler:
            return length
    return 1


def _completes(stems: list[frozenset[str]], title: Title) -> bool:
    return title.own <= frozenset[str]().union(*stems) and not title.own <= frozenset[str]().union(*stems[:-1])


@cache
def _plain_terms(lexicon: Lexicon) -> frozenset[str]:
    listed = lexicon.terms("audience") | lexicon.terms("acting")
    return COLORS | lexicon.idle_terms | lexicon.kind_terms | listed | _ORDINAL_ENDS


class _TitleMatch:
    """Consecutive words of a clause that all occur in one title."""

    def __init__(self, words: list[str], start: int, end: int, title: Title, lexicon: Lexicon) -> None:
        self._clause = words
        self._title = title
        self._lexicon = lexicon
        self.range = (start, end)
        self._words = words[start:end]
        self._stems = frozenset(stem for word in self._words for stem in phrase(word))
        self._shared = self._stems & title.own
        self._distinctive = {
            stem for stem in self._shared - _plain_terms(lexicon) - title.around if not letter_size(stem)
        }
        self._lettered = {stem for stem in self._distinctive if not stem[0].isdigit()}
        self._is_whole = title.own - lexicon.idle_terms <= self._stems
        self.is_complete = title.own <= self._stems  # unlike `_is_whole`, with the title's stop words too
        self._before = _word_before(words, start)
        self._after = words[end] if end < len(words) else ""

    @property
    def rank(self) -> tuple[int, int]:
        """Higher for more of the title's words. Ties go to a complete title, and then to the shorter match."""
        return (len(self._shared) + 1, 0) if self.is_complete else (len(self._shared), -len(self._words))

    def is_a_name(self) -> bool:
        """A whole title is a name. Part of one needs a distinctive word, and must be used like a name."""
        if self._is_idle:
            return False
        if self._is_whole and self._is_definite and not self._is_a_kind_or_colour:
            return True
        if self._is_whole and len(self._stems) > 1:
            return bool(self._distinctive) or self._is_definite or len(self._title.own) > 2
        if _lists_names(self._clause) and len(self._shared) > 2:
            return True
        return self._has_a_distinctive_word and self._part_is_a_name()

    def _part_is_a_name(self) -> bool:
        title = self._title
        starts_the_title = title.first in self._stems
        if any(map(_is_a_model_number, self._words)) or (self._lettered and len(self._shared) > 1 and starts_the_title):
            return True
        if len(self._stems) == 1:
            return self._word_is_a_name()
        is_distinct = len(self._lettered) > 1
        is_known = (self._is_used_as_a_name and (starts_the_title or is_distinct)) or (title.is_known and is_distinct)
        return self._is_definite or is_known or len(self._shared) >= max(3, 0.6 * len(title.own))

    def _word_is_a_name(self) -> bool:
        if self._is_whole or not self._lexicon.is_english(self._words[0]):
            return True
        starts_the_title = self._title.first in self._stems
        has_a_noun = self._after in ("one", "ones") or bool(self._lexicon.kind(phrase(self._after)))
        if (self._is_definite and has_a_noun) or (starts_the_title and (self._is_definite or self._is_in_a_list)):
            return True
        return self._is_used_as_a_name and (self._title.is_known or (starts_the_title and _lists_names(self._clause)))

    @property
    def _is_idle(self) -> bool:
        is_an_opener = len(self._words) == 1 and self._words[0] in read_cues()["opener"]
        return is_an_opener or self._shared <= self._lexicon.idle_terms

    @property
    def _is_a_kind_or_colour(self) -> bool:
        return bool(self._lexicon.kind(tuple(self._stems)) or self._stems & (self._lexicon.terms("acting") | COLORS))

    @property
    def _has_a_distinctive_word(self) -> bool:
        is_an_ordinal = not self._stems.isdisjoint(_ORDINAL_ENDS | {"1"})
        return bool(self._lettered) or (bool(self._distinctive) and len(self._stems) > 1 and not is_an_ordinal)

    @property
    def _is_definite(self) -> bool:
        return self._before in read_cues()["definite"] or self._before.strip("x").isdigit() or self._before == "of"

    @property
    def _is_in_a_list(self) -> bool:
        """Whether it is in a list of bare names to add. If options are named too, "olive" may be a colour."""
        is_an_entry = self._before in (",", "and") and self._after in (",", "and", "")
        return is_an_entry and self._clause[0] == "add" and self._clause.count(",") > 2 and "in" not in self._clause

    @property
    def _is_used_as_a_name(self) -> bool:
        is_compared = self._after in ("vs", "versus", "or")
        return self._is_definite or self._before in read_cues()["before_a_name"] or is_compared


def _word_before(words: list[str], start: int) -> str:
    """Sizes and colours are skipped: "the small blue Tapper" is still "the Tapper"."""
    return next((x for x in reversed(words[:start]) if not letter_size(x) and COLORS.isdisjoint(phrase(x))), "")


def _is_a_model_number(word: str) -> bool:
    """Such as K11."""
    is_mixed = word.isalnum() and not word.isalpha() and not word.isdigit()
    return is_mixed and (word[0].isalpha() or len(word) > 4)
