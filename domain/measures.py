"""Numbers with units: reading them from a listing, and spelling one amount in other units."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isclose
from typing import Any, NamedTuple

from shopper.domain.words import BREAK, Phrase, phrase, term

ROUNDING = 0.025  # 500 ml is sold as 17 oz, and 1 TB as 1024 GB
MAX_AMOUNT = 1e9
MAX_ASPECT_DISTANCE = 4  # terms between a number and the word that says what it measures

_NOT_AFTER_INCHES = frozenset(["the", "a", "1", "stock", "size", "total"])


class Measure(NamedTuple):
    dimension: str
    value: float  # in the dimension's first unit
    aspect: str = ""  # what it measures, such as a capacity or a thickness
    in_name: bool = False


class Units:
    def __init__(self, data: Mapping[str, Any], idle: frozenset[str]) -> None:
        self._sizes = {
            term(unit): (dimension, float(size))
            for dimension, units in data["units"].items()
            for unit, size in units.items()
        }
        self._aspects: dict[tuple[str, str], str] = {}
        for dimension, aspects in data["aspects"].items():
            for aspect, words in aspects.items():
                self._aspects |= {(dimension, term(word)): aspect for word in words.split()}
        self._aspect_of = {word: aspect for (_, word), aspect in self._aspects.items()}
        self._scales = frozenset(data["scales"].split())
        self._usual = data["usual"]
        self._idle = idle
        self.superlatives: Mapping[str, list[str]] = data["superlatives"]

    def read(self, words: Sequence[str], in_name: bool = False) -> Iterator[Measure]:
        """The measures in the terms of one statement."""
        for place, word in enumerate(words):
            if not word[0].isdecimal():
                continue
            before = words[place - 1] if place else ""
            if before == "minus":
                continue
            if before in self._scales:
                yield Measure(before, number_of(word))
            elif unit := self._unit_after(words, place):
                aspect = self._aspect_near(unit, words, place) or _side(words, place)
                is_a_part = before == "x" and unit in ("gb", "tb")  # the 16 GB of "2 x 16 GB"
                is_a_name = unit == "gram" and _is_g_of_a_name(words, place, in_name)
                if is_a_part or is_a_name:
                    continue
                for dimension, size in self.meanings(unit, aspect):
                    yield Measure(dimension, number_of(word) * size, aspect, in_name)

    def in_options(self, values: Iterable[str]) -> list[Measure]:
        """The measures in a variant's option values, such as "20 oz"."""
        return [one for value in values for one in self.read(phrase(value), in_name=True)]

    def spellings(self, value: float, unit: str) -> list[Phrase]:
        """The same amount in each unit that gives it a round figure: 0.5 litres is "500 ml" and "17 oz"."""
        found: list[Phrase] = [(f"{value:g}", "in")] if unit == "inch" else []
        if unit not in self._sizes or value >= MAX_AMOUNT:
            return found
        for dimension, size in self.meanings(unit, ""):
            for other, (own, other_size) in self._sizes.items():
                if own == dimension:
                    names = [("fl", "oz"), ("oz",)] if other == "floz" else [(other,)]
                    figures = _figures(value * size / other_size, is_data=dimension == "data" and other != unit)
                    found += [(figure, *name) for figure in figures for name in names]
        return found

    def is_unit(self, word: str) -> bool:
        return word in self._sizes

    def size(self, unit: str) -> float:
        return self._sizes.get(unit, (unit, 1))[1]

    def aspect_of(self, word: str) -> str:
        return self._aspect_of.get(term(word), "")

    def dimensions_of(self, aspect: str) -> list[str]:
        return list(dict.fromkeys(dimension for (dimension, _), own in self._aspects.items() if own == aspect))

    def aspect_among(self, unit: str, from_figure: Phrase, before: Phrase, figure: Phrase) -> str:
        """What a request's figure measures, going by a word in it, just after it, or before it."""
        after = _in_clause(from_figure[len(figure) :][:3])
        near = [*figure, *after[:2], *_in_clause([x for x in before[::-1] if x not in self._idle][:3]), *after[2:]]
        return self._first_aspect(unit, near)

    def meant(self, measures: Sequence[Measure], dimension: str, aspect: str) -> list[Measure]:
        """Those of that aspect, or else those that name none. The weight of "13 oz denim" is not the jacket's."""
        own = [one for one in measures if one.dimension == dimension]
        aspect = aspect or self._usual.get(dimension, "")
        named = [one for one in own if one.in_name]
        if not aspect:
            return named or own
        return [one for one in own if one.aspect == aspect] or [one for one in named or own if not one.aspect]

    def meanings(self, unit: str, aspect: str) -> list[tuple[str, float]]:
        if unit != "oz" or aspect not in ("", "capacity", "reservoir"):
            return [self._sizes.get(unit, (unit, 1))]
        return [self._sizes["floz"]] if aspect else [self._sizes["floz"], self._sizes["oz"]]

    def _unit_after(self, words: Sequence[str], place: int) -> str:
        """In "72 x 24 in" the unit is both numbers'."""
        after = [*words[place + 1 : place + 7], "", "", ""]
        while after[0] == "x" and after[1][:1].isdecimal():
            after = after[2:]
        if after[0][:1].isdecimal() and after[1] in (term("mbps"), "gb"):  # "7300/3900 MB/s"
            after = after[1:]
        if after[0] == "x":  # "3x ARGB fans"
            after = after[1:]
        if after[:2] in (["fl", "oz"], ["fluid", "oz"]):
            return "floz"
        if after[0] == "in":
            return "" if after[1] in _NOT_AFTER_INCHES else "inch"
        return after[0] if after[0] in self._sizes or (after[0].isalpha() and after[0] not in self._idle) else ""

    def _aspect_near(self, unit: str, words: Sequence[str], place: int) -> str:
        after, before = (
            words[place + 1 : place + 1 + MAX_ASPECT_DISTANCE],
            words[max(place - MAX_ASPECT_DISTANCE, 0) : place][::-1],
        )
        sides = [_in_clause(after[:2]), _in_clause(before), _in_clause(after)]
        return self._first_aspect(unit, [word for side in sides for word in side])

    def _first_aspect(self, unit: str, words: list[str]) -> str:
        keys = (
            (dimension, word) for word in words if word in self._aspect_of for dimension, _ in self.meanings(unit, "")
        )
        return next(filter(None, map(self._aspects.get, keys)), "")


def number_of(word: str) -> float:
    above, _, below = word.partition("/")
    return float(above) / (float(below or 1) or 1)


def _is_g_of_a_name(words: Sequence[str], place: int, in_name: bool) -> bool:
    """Whether a "G" is a phone's network, as in "4G", or part of a model, as in "V15 G4", and so not grams."""
    is_a_model = 0 < place < len(words) - 2 and len(words[place - 1]) == 1 and words[place + 2].isdecimal()
    return is_a_model or (in_name and words[place] in ("2", "2.5", "3", "4", "5"))


def _in_clause(words: Sequence[str]) -> list[str]:
    ends = (n for n, word in enumerate(words) if word in (BREAK, "and", "or", "with") or word[0].isdecimal())
    return list(words[: next(ends, len(words))])


def _side(words: Sequence[str], place: int) -> str:
    """Of "72 x 24 in", the first is taken as the length and the second as the width."""
    if place > 1 and words[place - 1] == "x" and words[place - 2][0].isdecimal():
        return "width"
    return "length" if len(words) > place + 2 and words[place + 1] == "x" and words[place + 2][0].isdecimal() else ""


def _figures(value: float, is_data: bool) -> list[str]:
    candidates = [round(value, digits) for digits in (0, 1, 2, 3)]
    if is_data:
        candidates += [value * 1.024, value / 1.024]
    else:
        candidates = [number for number in candidates if isclose(number, value, rel_tol=0.01)]
    figures = [f"{number:g}" for number in candidates if 0.1 <= number < 1e5]
    figures += [f"{round(value * n)}/{n}" for n in (2, 4, 8, 16) if 0 < value < 1 and (value * n) % 2 == 1]
    return [figure for figure in dict.fromkeys(figures) if not is_data or _is_near(figure, value)]


def _is_near(figure: str, value: float) -> bool:
    return isclose(number_of(figure), value, rel_tol=ROUNDING)
