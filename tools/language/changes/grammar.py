"""Matches the phrases of data/language/changes.yaml in a clause. A word in no phrase and no slot is unknown."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache

from rapidfuzz.distance import OSA

from shopper.domain.phrases import expand
from shopper.domain.words import UNITS, phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, span_at
from shopper.tools.lexicon import language_data

Words = tuple[str, ...]
MAX_PHRASE_WORDS = 9
MAX_GAP = 20  # slots and words
MIN_TYPO_LENGTH = 4

_NUMBER = re.compile(r"(\d{1,7}(?:\.\d)?)s?")  # shoes may be "the 10s"


class Grammar:
    def __init__(self, section: str) -> None:
        data = language_data("changes")
        self._cues: dict[Words, dict[Words, str]] = {}  # by the words before any gap, then by those after it
        for cue, phrases in [*data["shared"].items(), *data[section].items()]:
            for wording in expand(phrases):
                head, _, tail = wording.partition("...")
                self._cues.setdefault(tuple(head.split()), {})[tuple(tail.split())] = cue
        self._words = {word for head in self._cues for word in head}

    def tokens(self, clause: Clause) -> list[TaggedSpan]:
        """The slots, the cues tagged with their names, and the unknown words as WORD. Filler is left out."""
        left = [self._spell_corrected(unit, clause) for unit in _units(clause)]
        found: list[TaggedSpan] = []
        while left:
            match = max(self._matches(left, is_first=not found), key=lambda match: len(match[1]), default=None)
            cue, indexes = match or (None, [0])
            words = [word for index in indexes for word in left[index].words]
            if cue != "filler":
                found.append(TaggedSpan(words, cue) if cue else left[0])
            for index in reversed(indexes):
                del left[index]
        return found

    def _spell_corrected(self, unit: TaggedSpan, clause: Clause) -> TaggedSpan:
        """A word that is neither English nor in the catalog may be a typo for a word of the phrases."""
        utterance = clause.utterance
        typed = utterance.typed.get(unit.text, unit.text)
        if unit.tag != "WORD" or unit.text in self._words or not typed.isalpha() or len(typed) < MIN_TYPO_LENGTH:
            return unit
        if unit.value == "PRICE":  # the "undr" of "undr 100" is no "undo"
            return unit
        near = [word for word in self._words if word[0] == typed[0] and OSA.distance(word, typed, score_cutoff=1) == 1]
        if (
            len(near) != 1
            or typed in read_cues().topics
            or utterance.view.reader.knows_word(typed)
            or utterance.lexicon.is_english(typed)
        ):
            return unit
        return TaggedSpan(near, "WORD")

    def _matches(self, units: list[TaggedSpan], is_first: bool) -> Iterator[tuple[str, list[int]]]:
        """Each phrase that starts at the first unit, and the units that it takes up."""
        for end, head in _runs(units, 0):
            for tail, cue in self._cues.get(head, {}).items():
                if tail:
                    if indexes := _find_tail(units, end, tail):
                        yield cue, [*range(end), *indexes]
                elif end > 1 or units[0].tag == "WORD" or (is_first and units[0].tag in ("KIND", "BRAND")):
                    yield cue, list(range(end))  # a lone word that is a slot stays one, unless it opens the clause


def _find_tail(units: list[TaggedSpan], gap_start: int, tail: Words) -> range | None:
    """The units that end a phrase with a gap, such as the "out" of "take ... out"."""
    for start in range(gap_start, min(gap_start + MAX_GAP, len(units))):
        for end, words in _runs(units, start):
            if words == tail and not _leads_to_a_location(units, end - 1):
                return range(start, end)
    return None


def _leads_to_a_location(units: list[TaggedSpan], index: int) -> bool:
    """The "in" of "can I put it in the dishwasher?" does not complete the phrase "put ... in"."""
    is_tied = units[index].text == "in" and span_at(units, index + 1).text in ("the", "my", "a", "an")
    return is_tied and span_at(units, index + 2).tag in ("KIND", "NAME")


def _runs(units: list[TaggedSpan], start: int) -> Iterator[tuple[int, Words]]:
    """The words from `start` up to each later unit. No phrase reaches into a product's name."""
    words: Words = ()
    for end, unit in enumerate(units[start : start + MAX_PHRASE_WORDS], start + 1):
        if unit.tag == "NAME":
            return
        words += tuple(unit.words)
        yield end, words


def _units(clause: Clause) -> Iterator[TaggedSpan]:
    """Slots whole, and all else word by word. A number that only looked like a price is a number again."""
    for span in _with_measures_joined(clause.spans):
        if span.tag == "measure":
            yield TaggedSpan(span.words, "WORD")
        elif span.is_slot and not (span.tag == "PRICE" and not span.value.currency):
            yield replace(span, negated=False)
        else:
            yield from (_unit(word, span.tag) for word in span.words if word != "-")


def _unit(word: str, tag: str) -> TaggedSpan:
    if word in PUNCTUATION:
        return TaggedSpan([word], "?" if word == "?" else ",")
    found = _NUMBER.fullmatch(word)
    return TaggedSpan([found[1]], "N", Decimal(found[1])) if found else TaggedSpan([word], "WORD", tag)


def _with_measures_joined(spans: list[TaggedSpan]) -> list[TaggedSpan]:
    """Joins "2 lb" and "100 g", which may be options and are not quantities."""
    joined: list[TaggedSpan] = []
    for span in spans:
        before = span_at(joined, len(joined) - 1)
        is_a_unit = span.tag == "WORD" and UNITS.intersection(phrase(f"{before.text} {span.text}")[1:]) - {"x"}
        if is_a_unit and _NUMBER.fullmatch(before.text):
            joined[-1] = TaggedSpan([*before.words, *span.words], "measure")
        else:
            joined.append(span)
    return joined


@cache
def grammar(section: str) -> Grammar:
    return Grammar(section)


def tags_of(tokens: list[TaggedSpan]) -> set[str]:
    return {token.tag for token in tokens}


def exception_start(tokens: list[TaggedSpan]) -> int:
    """Where an "except ..." begins, or else the end."""
    return next((index for index, token in enumerate(tokens) if token.tag in ("except", "all_but")), len(tokens))


def cart_cues(clause: Clause) -> set[str]:
    return tags_of(grammar("cart").tokens(clause))
