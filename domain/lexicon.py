"""The English that the assistant knows whatever the catalog: kinds of product, features, units and word lists."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from shopper.domain.measures import Units
from shopper.domain.words import Phrase, phrase, term, tokens

MAX_NAME_WORDS = 4


@dataclass(frozen=True)
class Kind:
    """A kind of thing that shops sell."""

    name: str
    also: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Feature:
    """A material, or anything else that a listing can state or deny. features.yaml explains the fields."""

    name: str
    is_material: bool = False
    also: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


class Lexicon:
    def __init__(
        self,
        kinds: Iterable[Kind],
        features: Iterable[Feature],
        measures: Mapping[str, Any],
        word_lists: Mapping[str, list[str]],
        is_english: Callable[[str], bool],
    ) -> None:
        self.is_english = is_english
        self.features = list(features)
        self._feature_named = {phrase(name): one for one in self.features for name in (*one.also, one.name)}
        self.kinds = list(kinds)
        self._kind_named = {phrase(name): kind for kind in self.kinds for name in kind.also}
        self._kind_named |= {phrase(kind.name): kind for kind in self.kinds}
        self._lists = {name: frozenset(entries) for name, entries in word_lists.items()}
        self._terms = {name: frozenset(map(term, entries)) for name, entries in word_lists.items()}
        self.units = Units(measures, frozenset(map(term, self.stop_words)))
        self.stating = cache(self._stating)

    def __getitem__(self, word_list: str) -> frozenset[str]:
        return self._lists[word_list]

    def terms(self, word_list: str) -> frozenset[str]:
        return self._terms[word_list]

    def kind_at(self, words: Sequence[str], start: int) -> int:
        """How many terms from `start` on name a kind: the most that do, or 0."""
        most = min(MAX_NAME_WORDS, len(words) - start)
        return next((n for n in range(most, 0, -1) if tuple(words[start : start + n]) in self._kind_named), 0)

    def holds_kind(self, stems: Sequence[str]) -> bool:
        return any(self.kind_at(stems, place) for place in range(len(stems)))

    def is_noun(self, word: str) -> bool:
        """False for a word that only shares its stem with a kind, as "skiing" and "hooded" do."""
        return word in self.spellings or not word.endswith(("ing", "ed", "able", "ly", "al", "er", "ive", "ion"))

    def kind(self, name: Phrase) -> Kind | None:
        return self._kind_named.get(name)

    def names_for(self, name: Phrase) -> list[Phrase]:
        """The name itself, its synonyms, and the names of every narrower kind."""
        names, waiting = {name: None}, [name]
        while waiting:
            if kind := self.kind(waiting.pop()):
                fresh = [p for p in map(phrase, (kind.name, *kind.also, *kind.covers)) if p not in names]
                names |= dict.fromkeys(fresh)
                waiting += fresh
        return list(names)

    def wider(self, name: Phrase) -> list[Phrase]:
        """The names of the kinds that directly cover this one."""
        own = self.kind(name)
        parents = [kind for kind in self.kinds if own and own.name in kind.covers]
        return [phrase(other) for kind in parents for other in (kind.name, *kind.also)]

    def feature(self, name: Phrase) -> Feature | None:
        return self._feature_named.get(name)

    def feature_at(self, words: Sequence[str], start: int) -> int:
        """How many terms from `start` on name a feature: the most that do, or 0."""
        most = min(MAX_NAME_WORDS, len(words) - start)
        return next((n for n in range(most, 0, -1) if tuple(words[start : start + n]) in self._feature_named), 0)

    def _stating(self, feature: Feature) -> tuple[Phrase, ...]:
        """Every wording by which a listing states the feature."""
        narrower = [self.feature(phrase(name)) for name in feature.covers]
        own = [phrase(name) for name in (feature.name, *feature.also, *feature.covers)]
        return tuple(dict.fromkeys([*own, *(name for one in narrower if one for name in self.stating(one))]))

    def opposing(self, feature: Feature) -> list[Phrase]:
        """Every wording by which a listing states the opposite."""
        return [other for name in feature.against for other in self.wordings(name)]

    def wordings(self, name: str) -> tuple[Phrase, ...]:
        """Of the feature of that name, or else the name in its long and short forms, as "mitten" and "mitt"."""
        said = phrase(name)
        if feature := self.feature(said):
            return self.stating(feature)
        kind = self.kind(said)
        if not kind or len(said) != 1:
            return (said,)
        synonyms = [other for other in map(phrase, kind.also) if len(other) == 1]
        return said, *(other for other in synonyms if other[0].startswith(said[0]) or said[0].startswith(other[0]))

    @cached_property
    def material_wordings(self) -> dict[str, list[tuple[Phrase, str]]]:
        """By first term, each wording of a material, with the material that it stands for."""
        found: dict[str, list[tuple[Phrase, str]]] = {}
        materials = [feature for feature in self.features if feature.is_material]
        for material in materials:
            for name in self.stating(material):
                found.setdefault(name[0], []).append((name, "_".join(phrase(material.name))))
        return found

    @cached_property
    def substances(self) -> frozenset[str]:
        """What a product can be free of."""
        return self.terms("substance").union(self.material_wordings)

    @cached_property
    def idle(self) -> frozenset[str]:
        """Words that say nothing of a product."""
        return self.stop_words | self["talk"]

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Those that are idle even among bare keywords, where a "shop light" or a "gas range" is meant."""
        return self["grammar"] | self["joining"] | self["negation"]

    @cached_property
    def idle_terms(self) -> frozenset[str]:
        return frozenset(map(term, self.idle))

    @cached_property
    def kind_terms(self) -> frozenset[str]:
        """The last term of each kind's name."""
        return frozenset(name[-1] for name in self._kind_named)

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every word in the name of a kind."""
        texts = [name for kind in self.kinds for name in (kind.name, *kind.also)]
        return frozenset(word for text in texts for word in tokens(text))

    @cached_property
    def feature_spellings(self) -> frozenset[str]:
        texts = [name for feature in self.features for name in (feature.name, *feature.also)]
        return frozenset(word for text in texts for word in tokens(text))
