"""The parts of a request that are more than words: a feature with its polarity, a measure, or a model's number."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from shopper.domain.attributes import material_needle
from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Feature, Lexicon
from shopper.domain.measures import number_of
from shopper.domain.polarity import GIVEN_FREE, denied
from shopper.domain.words import Phrase, phrase, terms_of, tokens

MAX_COUNT = 64

_ASPECTS = ("storage", "memory", "capacity", "length", "thickness")
_CODE = re.compile(r"[a-z]+\d[a-z\d]*|\d+[a-z][a-z\d]*")
_SERIES = frozenset(phrase("pro series gen mark version iphone pixel"))
_ROMAN = {"2": "ii", "3": "iii", "4": "iv"}
_SPELT_NUMBERS = {"half": "0.5", "quarter": "0.25", "dual": "2", "quad": "4", "hexa": "6", "octa": "8"}


class ExactConcepts:
    """Reads them from one request. `is_named` tells whether some product's name holds a run of terms."""

    def __init__(
        self, words: list[str], written: str, lexicon: Lexicon, is_named: Callable[[Phrase], bool], is_described: bool
    ) -> None:
        self._words = words
        self._stems = terms_of(words)
        self._padded_stems = [*self._stems, "", "", ""]  # to look ahead without checking the length
        self._lexicon = lexicon
        self._is_named = is_named
        self._is_described = is_described  # the kind was named earlier, so a "fleece" here is a material
        self._codes = [tokens(code) for code in _CODE.findall(written.lower())]

    def __call__(self, place: int, kind_length: int) -> Concept | None:
        found = self._absence(place) or self._feature(place, kind_length)
        if found or kind_length > 1:
            return found
        return self._measure(place) or self._model(place)

    def _absence(self, place: int) -> Concept | None:
        """Reads "fragrance free" and "non slip"."""
        lexicon, pair = self._lexicon, self._words[place : place + 2]
        if len(pair) < 2 or lexicon.feature(tuple(self._stems[place : place + 2])):
            return None
        first, second = pair
        text = f"{first} {second}"
        is_free_of = second == "free" and self._padded_stems[place + 2] not in GIVEN_FREE  # not "free standing"
        if is_free_of and first.isalpha() and first not in lexicon.stop_words:
            is_a_name = self._stems[place] not in lexicon.substances and self._is_named(phrase(text))
            return None if is_a_name else replace(absence_of(first, lexicon), text=text)
        return replace(absence_of(second, lexicon), text=text) if first == "non" else None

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
        stems, units = self._padded_stems, self._lexicon.units
        figure = _SPELT_NUMBERS.get(self._words[place], stems[place])
        if not figure[0].isdecimal():
            return None
        if stems[place + 1] == "x" and stems[place + 2][:1].isdecimal():
            return self._multiple(place)
        unit_place = place + 2 if stems[place + 1] in ("a", "an", "fl", "fluid") else place + 1
        unit, end = stems[unit_place], unit_place + 1
        if units.is_unit(unit) and not self._is_a_code(place):
            spellings = [(figure, unit), *units.spellings(number_of(figure), unit)]
            return self._concept(place, self._past_its_aspect(place, end), spellings, "measure")
        return self._count(place, end, figure, unit)

    def _multiple(self, place: int) -> Concept | None:
        """A measure such as "4 x 8 GB"."""
        end = place + 4 if self._lexicon.units.is_unit(self._padded_stems[place + 3]) else place + 3
        said = tuple(self._stems[place:end])
        return self._concept(place, end, [said], "measure") if self._is_named(said) or said[-1] == "gb" else None

    def _count(self, place: int, end: int, figure: str, noun: str) -> Concept | None:
        """A measure such as "3 drawer" or "quad core", where some product's name has it."""
        lexicon = self._lexicon
        is_countable = len(noun) > 2 and noun not in lexicon.terms("edition") and not lexicon.kind((noun,))
        if not is_countable or noun in lexicon.idle_terms or number_of(figure) > MAX_COUNT:
            return None
        names: list[Phrase] = [(figure, noun)]
        names += [(word, noun) for word, number in _SPELT_NUMBERS.items() if number == figure]
        if noun == "pack":
            names.append((noun, "of", figure))
        if not any(map(self._is_named, names)) or self._follows_a_name(place):
            return None
        return self._concept(place, end, names, "measure")

    def _past_its_aspect(self, start: int, end: int) -> int:
        """Extends the end over the "of storage" of "a phone with 256 GB of storage"."""
        after = end + 1 if self._words[end : end + 1] == ["of"] else end
        if after >= len(self._words):
            return end
        word = self._words[after]
        is_the_thing = self._lexicon.kind(phrase(word)) and "with" not in self._words[:start]
        return after + 1 if self._lexicon.units.aspect_of(word) in _ASPECTS and not is_the_thing else end

    def _is_a_code(self, place: int) -> bool:
        """Whether a number and a letter are part of a model's name: the "3200G" of "Ryzen 3 3200G" is not a weight."""
        said = self._words[place : place + 2]
        return said in self._codes and len(said[1]) == 1 and len(said[0]) > 3 and self._words[place - 1].isdecimal()

    def _model(self, place: int) -> Concept | None:
        """Letters and digits written as one, or a number or letter that goes with the word before it, as in "Pro 7"."""
        words, word = self._words, self._words[place]
        length = max((len(code) for code in self._codes if words[place : place + len(code)] == code), default=0)
        is_number_or_letter = word[0].isdecimal() or (len(word) == 1 and word not in "ai")
        if not length and is_number_or_letter and self._follows_a_name(place):
            start = place - 1
        elif length or (word.isdecimal() and len(word) > 3):
            start = place
        else:
            return None
        end = self._past_its_edition(place, place + (length or 1))
        name = tuple(self._stems[start:end])
        return self._concept(place, end, [name, tuple(_ROMAN.get(stem, stem) for stem in name)], "model")

    def _past_its_edition(self, start: int, end: int) -> int:
        """Extends the end over words such as "Pro Max". An ambiguous one counts only if some title has it there."""
        stems = self._stems
        while end < len(stems) and stems[end] in self._lexicon.terms("edition"):
            is_ambiguous = stems[end] in ("a", "x", "compact", "slim", "mini")
            if is_ambiguous and not self._is_named(tuple(stems[start : end + 1])):
                break
            end += 1
        return end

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
    denials = [denied(name) for name in map(phrase, (feature.name, *feature.also)) if not {"free", "non"} & {*name}]
    names = [*stating, *(polar for name in stating for polar in _with_polarity(name, lexicon))]
    return Concept(text, tuple(names), sort="feature", against=(*denials, *lexicon.opposing(feature)))


def absence_of(word: str, lexicon: Lexicon) -> Concept:
    """The concept of a listing saying that it has none of this."""
    said, feature = phrase(word), lexicon.feature(phrase(word))
    same = [phrase(name) for name in (feature.name, *feature.also)] if feature else [said]
    names = [(*said, "free"), *map(denied, same), ("non", *said)]
    return Concept(
        f"{word} free", tuple(names), sort="feature", against=lexicon.stating(feature) if feature else (said,)
    )


def _with_polarity(name: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """How a card holds "fragrance free" or "non slip"."""
    if name[-1] == "free" and len(name) == 2:
        return list(absence_of(name[0], lexicon).names)
    return [denied(name[1:])] if name[0] == "non" and len(name) == 2 else []
