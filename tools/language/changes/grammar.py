"""Lays the phrases of data/language/changes.yaml over a clause. What they and the slots leave over is unknown."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache

from shopper.domain.phrases import expand
from shopper.domain.words import UNITS, term
from shopper.tools.language.clause import Clause
from shopper.tools.language.lexicon import language_data
from shopper.tools.language.spans import PUNCTUATION, Span, at

Words = tuple[str, ...]
MAX_PHRASE_WORDS = 9

_NUMBER = re.compile(r"(\d{1,7}(?:\.\d)?)s?")  # shoes may be "the 10s"


class Grammar:
    def __init__(self, section: str) -> None:
        data = language_data("changes")
        self._cues: dict[Words, dict[Words, str]] = {}  # by the words before any gap, then by those after it
        for cue, phrases in [*data["shared"].items(), *data[section].items()]:
            for phrase in expand(phrases):
                head, _, tail = phrase.partition("...")
                self._cues.setdefault(tuple(head.split()), {})[tuple(tail.split())] = cue

    def tokens(self, clause: Clause) -> list[Span]:
        """The slots, the cues tagged with their names, and the unknown words as WORD. Filler is left out."""
        left, found = list(_units(clause)), list[Span]()
        while left:
            match = max(self._matches(left, is_first=not found), key=lambda match: len(match[1]), default=None)
            cue, places = match or (None, [0])
            words = [word for place in places for word in left[place].words]
            if cue != "filler":
                found.append(Span(words, cue) if cue else left[0])
            left = [unit for place, unit in enumerate(left) if place not in places]
        return found

    def _matches(self, units: list[Span], is_first: bool) -> Iterator[tuple[str, list[int]]]:
        """Each phrase that starts at the first unit, and the units that it takes up."""
        for end, head in _runs(units, 0):
            for tail, cue in self._cues.get(head, {}).items():
                if tail:
                    starts = range(end, len(units))
                    tails = [range(n, stop) for n in starts for stop, words in _runs(units, n) if words == tail]
                    yield from ((cue, [*range(end), *places]) for places in tails[:1])
                elif end > 1 or units[0].tag == "WORD" or (is_first and units[0].tag in ("KIND", "BRAND")):
                    yield cue, list(range(end))  # a lone word that is a slot stays one, unless it opens the clause


def _runs(units: list[Span], start: int) -> Iterator[tuple[int, Words]]:
    """The words from `start` up to each later unit. No phrase reaches into a product's name."""
    words: Words = ()
    for end, unit in enumerate(units[start : start + MAX_PHRASE_WORDS], start + 1):
        if unit.tag == "NAME":
            return
        words += tuple(unit.words)
        yield end, words


def _units(clause: Clause) -> Iterator[Span]:
    """Slots whole, and all else word by word. A number that only looked like a price is a number again."""
    for place, span in enumerate(clause.spans):
        is_a_measure = term(at(clause.spans, place + 1).text or "-") in UNITS - {"x"}  # the 2 of "2 lb"
        if span.tag.isupper() and span.tag != "WORD" and not (span.tag == "PRICE" and not span.value.currency):
            yield replace(span, negated=False)
            continue
        for word in span.words:
            if word in PUNCTUATION:
                yield Span([word], "?" if word == "?" else ",")
            elif (found := _NUMBER.fullmatch(word)) and not is_a_measure:
                yield Span([found[1]], "N", Decimal(found[1]))
            elif word != "-":
                yield Span([word], "WORD", span.tag)


@cache
def grammar(section: str) -> Grammar:
    return Grammar(section)


def tags_of(tokens: list[Span]) -> set[str]:
    return {token.tag for token in tokens}
