"""Parses the words of a request into concepts, using one catalog's vocabulary."""

from collections.abc import Collection
from math import log

from shopper.domain.concepts import Concept, concepts_of, with_a_short_head, with_parts_loosened
from shopper.domain.exact_concepts import ExactConcepts
from shopper.domain.lexicon import Lexicon
from shopper.domain.polarity import DENIED
from shopper.domain.relevance import RelevanceScorer
from shopper.domain.words import phrase, term, terms_of, tokens
from shopper.tools.catalog.index import Reader
from shopper.tools.catalog.spelling import repaired, shortened_names

MAX_CONCEPTS = 32
UNKNOWN_WEIGHT = 1.5


class RequestReader:
    def __init__(self, reader: Reader, lexicon: Lexicon, categories: Collection[str]) -> None:
        self._categories = {phrase(name) for name in categories if lexicon.terms("audience").isdisjoint(phrase(name))}
        self._shortened = shortened_names(categories, lexicon)
        self._reader, self._lexicon = reader, lexicon

    def respelt(self, text: str) -> tuple[list[str], dict[str, str]]:
        """Its words, and each that was repaired, as typed and as searched."""
        words = tokens(text)
        spelt = {word: repaired(word, self._reader, self._lexicon) for word in words}
        if not self._lexicon.holds_kind(terms_of(words)):
            spelt |= {word: self._shortened[term(word)] for word in words if term(word) in self._shortened}
        repairs = {word: new for word, new in spelt.items() if new != word}
        return [part for word in words for part in repairs.get(word, word).split()], repairs

    def keywords(self, words: list[str]) -> list[Concept]:
        """Kinds and plain words alone."""
        return concepts_of(words, self._lexicon, self._reader.knows, self._categories)[:MAX_CONCEPTS]

    def concepts(self, words: list[str], written: str = "", is_described: bool = False) -> list[Concept]:
        """`written` is the request before it was cut into words, which shows "5900x" to be one."""
        exact = ExactConcepts(words, written, self._lexicon, self._reader.knows_phrase, is_described)
        found = concepts_of(words, self._lexicon, self._reader.knows, self._categories, exact)[:MAX_CONCEPTS]
        return with_parts_loosened(with_a_short_head(found, self._lexicon))

    def traits(self, text: str) -> list[Concept]:
        """The features and measures in words that describe some product, and do not name it."""
        concepts = self.concepts(tokens(text), text, is_described=True)
        return [one for one in concepts if one.sort in ("feature", "measure")]

    def judge(self, concepts: list[Concept]) -> RelevanceScorer:
        return RelevanceScorer(concepts, [self._weight(concept) for concept in concepts], self._lexicon)

    def _weight(self, concept: Concept) -> float:
        """Rare words weigh more. A word that no listing has tells no two listings apart, so it weighs little."""
        frequency = self.frequency(concept)
        weight = log(2 + self._reader.size / frequency) if frequency else UNKNOWN_WEIGHT
        return weight / 2 if concept.soft else weight

    def frequency(self, concept: Concept) -> int:
        """At most this many listings hold it, by its commonest name."""
        return max(min(self._reader.frequency(word.removeprefix(DENIED)) for word in name) for name in concept.names)
