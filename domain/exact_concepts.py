"""The parts of a request that are more than words: a feature with its polarity, a measure, or a model's number."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from shopper.domain.attributes import material_needle
from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Feature, Lexicon
from shopper.domain.measures import number_of
from shopper.domain.polarity import DENIED, GIVEN_FREE
from shopper.domain.words import Phrase, phrase, terms_of, tokens

_CODE = re.compile(r"[a-z]+\d[a-z\d]*|\d+[a-z][a-z\d]*")
_SERIES = frozenset(phrase("pro series gen mark version iphone pixel"))
_ROMAN = {"2": "ii", "3": "iii", "4": "iv"}
_SPELT_NUMBERS = {"half": "0.5", "quarter": "0.25", "dual": "2", "quad": "4", "hexa": "6", "octa": "8"}


class ExactConcepts:
    """Reads them from one request. `is_named` tells whether some product's name holds a run of terms."""

    def __init__(
        self, words: list[str], written: str, lexicon: Lexicon, is_named: Callable[[Phrase], bool], is_described: bool
    ) -> None:
        self._words, self._stems, self._lexicon, self._is_named = words, terms_of(words), lexicon, is_named
        self._is_described = is_described  # the kind was named earlier, so a "fleece" here is a material
        self._codes = [tokens(code) for code in _CODE.findall(written.lower())]

    def __call__(self, place: int, kind_length: int) -> Concept | None:
        found = self._absence(place) or self._feature(place, kind_length)
        return found or (None if kind_length > 1 else self._measure(place) or self._model(place))

    def _absence(self, place: int) -> Concept | None:
        """ "fragrance free" and "non slip"."""
        pair = self._words[place : place + 2]
        if len(pair) < 2 or self._lexicon.feature(tuple(self._stems[place : place + 2])):
            return None
        is_a_word_of_its_own = not GIVEN_FREE.isdisjoint(self._stems[place + 2 : place + 3])  # "free standing"
        if (
            pair[1] == "free"
            and not is_a_word_of_its_own
            and pair[0].isalpha()
            and pair[0] not in self._lexicon.stop_words
        ):
            is_a_name = self._stems[place] not in self._lexicon.substances and self._is_named(phrase(" ".join(pair)))
            return None if is_a_name else replace(absence_of(pair[0], self._lexicon), text=" ".join(pair))
        return replace(absence_of(pair[1], self._lexicon), text=" ".join(pair)) if pair[0] == "non" else None

    def _feature(self, place: int, kind_length: int) -> Concept | None:
        """A longer name of a kind wins, as "trail mix" does. A "waterproof jacket" is any jacket that is so."""
        lexicon, stems = self._lexicon, self._stems
        length = lexicon.feature_at(stems, place)
        if not length or not (feature := lexicon.feature(tuple(stems[place : place + length]))):
            return None
        kind_follows = self._is_described or lexicon.holds_kind(stems[place + length :])
        is_split = lexicon.kind_at(stems, place + length) == kind_length - length and feature.name == "waterproof"
        if kind_length > length and not is_split:
            return None
        kind_precedes = any(lexicon.kind_at(stems, earlier) for earlier in range(place))
        if kind_length == length and not (kind_follows or (kind_precedes and "with" in self._words[:place])):
            return None
        said = tuple(stems[place : place + length])
        return feature_concept(" ".join(self._words[place : place + length]), said, feature, lexicon)

    def _measure(self, place: int) -> Concept | None:
        words, stems, units = self._words, [*self._stems, "", "", ""], self._lexicon.units
        figure = _SPELT_NUMBERS.get(words[place], stems[place])
        if not figure[0].isdecimal():
            return None
        end = place + 1
        if stems[end] == "x" and stems[end + 1][:1].isdecimal():  # "4 x 8 GB"
            end += 2 + units.is_unit(stems[end + 2])
            said = tuple(stems[place:end])
            return self._concept(place, end, [said], "measure") if self._is_named(said) or said[-1] == "gb" else None
        end += stems[end] in ("a", "an", "fl", "fluid")
        unit, value = stems[end], number_of(figure)
        if units.is_unit(unit) and not self._is_a_code(place):
            spellings = [(figure, unit), *units.spellings(value, unit)]
            return self._concept(place, self._past_its_aspect(place, end + 1), spellings, "measure")
        counts: list[Phrase] = [
            (figure, unit),
            *((word, unit) for word, number in _SPELT_NUMBERS.items() if number == figure),
        ]
        counts += [(unit, "of", figure)] if unit == "pack" else []
        is_a_count = len(unit) > 2 and unit not in self._lexicon.terms("edition") and not self._lexicon.kind((unit,))
        if is_a_count and value <= 64 and unit not in self._lexicon.idle_terms and any(map(self._is_named, counts)):
            return None if self._follows_a_name(place) else self._concept(place, end + 1, counts, "measure")
        return None

    def _past_its_aspect(self, start: int, end: int) -> int:
        """Takes in the "of storage" of "a phone with 256 GB of storage"."""
        after = end + (self._words[end : end + 1] == ["of"])
        word = "".join(self._words[after : after + 1])
        is_the_thing = self._lexicon.kind(phrase(word)) and "with" not in self._words[:start]
        is_an_aspect = word and self._lexicon.units.aspect_of(word) in (
            "storage",
            "memory",
            "capacity",
            "length",
            "thickness",
        )
        return after + 1 if is_an_aspect and not is_the_thing else end

    def _is_a_code(self, place: int) -> bool:
        """The "3200G" of a processor is no weight."""
        said = self._words[place : place + 2]
        return said in self._codes and len(said[1]) == 1 and len(said[0]) > 3 and self._words[place - 1].isdecimal()

    def _model(self, place: int) -> Concept | None:
        """Letters and digits written as one, or a number or letter that goes with the word before it, as in "Pro 7"."""
        words, stems, editions = self._words, self._stems, self._lexicon.terms("edition")
        length = max((len(code) for code in self._codes if words[place : place + len(code)] == code), default=0)
        is_part = words[place][0].isdecimal() or (len(words[place]) == 1 and words[place] not in "ai")
        follows = not length and is_part and self._follows_a_name(place)
        if not length and not follows and not (words[place].isdecimal() and len(words[place]) > 3):
            return None
        end = place + (length or 1)
        while end < len(words) and stems[end] in editions and self._goes_on(place, end):
            end += 1
        name = tuple(stems[place - follows : end])
        return self._concept(place, end, [name, tuple(_ROMAN.get(stem, stem) for stem in name)], "model")

    def _goes_on(self, place: int, end: int) -> bool:
        """An edition is part of the name, unless the shop's titles put it elsewhere."""
        stems = self._stems
        return self._is_named(tuple(stems[place : end + 1])) or stems[end] not in ("a", "x", "compact", "slim", "mini")

    def _follows_a_name(self, place: int) -> bool:
        if (
            not place
            or not self._words[place - 1].isalpha()
            or self._words[place - 1] in self._lexicon.stop_words | {"set", "pack"}
        ):
            return False
        before, own = self._stems[place - 1 : place + 1]
        is_a_series = before in _SERIES and own.isdecimal()
        return is_a_series or self._is_named((before, own)) or (own in _ROMAN and self._is_named((before, _ROMAN[own])))

    def _concept(self, start: int, end: int, names: list[Phrase], sort: Literal["measure", "model"]) -> Concept:
        text = " ".join(self._words[start:end])
        return Concept(text, tuple(dict.fromkeys(names)), sort=sort)


def feature_concept(text: str, said: Phrase, feature: Feature, lexicon: Lexicon) -> Concept:
    stating = tuple(dict.fromkeys([said, *lexicon.stating(feature)]))
    if feature.is_material:
        return Concept(text, stating, sort="feature", material=material_needle(feature.name))
    denied = [_denied(name) for name in map(phrase, (feature.name, *feature.also)) if not {"free", "non"} & {*name}]
    names = [*stating, *(polar for name in stating for polar in _with_polarity(name, lexicon))]
    return Concept(text, tuple(names), sort="feature", against=(*denied, *lexicon.opposing(feature)))


def absence_of(word: str, lexicon: Lexicon) -> Concept:
    """That a listing says it has none of this."""
    said, feature = phrase(word), lexicon.feature(phrase(word))
    same = [phrase(name) for name in (feature.name, *feature.also)] if feature else [said]
    names = [(*said, "free"), *map(_denied, same), ("non", *said)]
    return Concept(
        f"{word} free", tuple(names), sort="feature", against=lexicon.stating(feature) if feature else (said,)
    )


def _with_polarity(name: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """How a card holds "fragrance free" or "non slip"."""
    if name[-1] == "free" and len(name) == 2:
        return list(absence_of(name[0], lexicon).names)
    return [_denied(name[1:])] if name[0] == "non" and len(name) == 2 else []


def _denied(name: Phrase) -> Phrase:
    return tuple(DENIED + word for word in name)
