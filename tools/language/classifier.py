"""Ranks what a clause may mean, by kernel ridge regression over the examples in data/language/intents."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path

import numpy as np

from shopper.tools.embeddings.disk_cache import kept
from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.lexicon import language_data
from shopper.tools.settings import packaged

# The sentence model reads words, so each tag is shown to it as a typical one.
STAND_INS = {
    "KIND": "shoes", "BRAND": "Nike", "COLOR": "blue", "SIZE": "size large", "PRICE": "under $50",
    "SORT": "cheapest", "SALE": "on sale", "N": "2", "IT": "this one",
}  # fmt: skip
SHARPNESS, WORDS_SHARE, RIDGE = 2.0, 0.45, 0.05
REMEMBERED = 1000

_TOKEN = re.compile(r"\w+")


def examples() -> Iterator[tuple[str, str]]:
    for file in sorted(packaged("data/language/intents").glob("*.yaml")):
        for intent, texts in language_data(f"intents/{file.stem}").items():
            for place, text in enumerate(texts.split("|")):
                yield from ((intent, wording) for wording in _wordings(intent, _bare(text), place))


def _bare(text: str) -> str:
    words = _TOKEN.findall(text.replace("'", ""))
    return " ".join(word if word in STAND_INS else word.lower() for word in words)


def _wordings(intent: str, text: str, place: int) -> list[str]:
    if "IT" not in text.split() or text == "IT" or intent == "search":
        return [text]
    pronoun = ("it", "that", "it", "them", "this", "it", "those")[place % 7]
    by_kind = [] if intent == "show" and "about" not in text else [text.replace("IT", "the KIND")]
    return [text, text.replace("IT", pronoun, 1), *by_kind]


def _features(text: str) -> set[str]:
    words = text.split()
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


class Classifier:
    """With no sentence model it goes by words alone."""

    def __init__(self, encoder: Encoder | None, cache_folder: Path) -> None:
        labels, self._texts = zip(*examples(), strict=True)
        self._intents, self._encoder = list(dict.fromkeys(labels)), encoder
        holders: dict[str, list[int]] = {}
        for place, text in enumerate(self._texts):
            for feature in _features(text):
                holders.setdefault(feature, []).append(place)
        self._holders = {feature: np.array(places) for feature, places in holders.items()}
        self._rarity = {feature: log(1 + len(labels) / len(places)) ** 2 for feature, places in holders.items()}
        self._lengths = np.array([self._length(text) for text in self._texts], dtype=np.float32)
        self._meanings = encoder.encode_once([_spoken(text) for text in self._texts]) if encoder else None
        recipe = (encoder and encoder.name, labels, self._texts, STAND_INS, SHARPNESS, WORDS_SHARE, RIDGE)
        self._weights = kept(cache_folder, recipe, lambda: self._fit(labels))
        self.rank = lru_cache(REMEMBERED)(self._rank)  # with their slots tagged, most clauses are ones seen before

    def knows(self, word: str) -> bool:
        """Whether any example holds it."""
        return word in self._rarity

    def _rank(self, text: str) -> dict[str, float]:
        """Every intent with its score, best first. A sure one scores near 1."""
        meaning = self._encoder.encode([_spoken(text)])[0] if self._encoder else None
        scores = self._likeness(text, meaning) @ self._weights
        return {self._intents[place]: float(scores[place]) for place in np.argsort(-scores)}

    def _fit(self, labels: tuple[str, ...]) -> Vectors:
        kernel = np.empty((len(labels), len(labels)), dtype=np.float32)
        for place, text in enumerate(self._texts):
            kernel[place] = self._likeness(text, None if self._meanings is None else self._meanings[place])
            kernel[place, place] += RIDGE
        wanted = np.array([[label == intent for intent in self._intents] for label in labels], dtype=np.float32)
        return np.asarray(np.linalg.solve(kernel, wanted), dtype=np.float32)

    def _likeness(self, text: str, meaning: Vectors | None) -> Vectors:
        """To each example: the cosine of their words and pairs of words, mixed with that of their meanings."""
        shared = np.zeros(len(self._texts), dtype=np.float32)
        for feature in _features(text) & self._holders.keys():
            shared[self._holders[feature]] += self._rarity[feature]
        likeness = shared / (self._lengths * self._length(text))
        if meaning is not None and self._meanings is not None:
            likeness = WORDS_SHARE * likeness + (1 - WORDS_SHARE) * (self._meanings @ meaning)
        return np.asarray(np.exp(SHARPNESS * (likeness - 1)), dtype=np.float32)

    def _length(self, text: str) -> float:
        unseen = sum(word not in self._rarity for word in text.split()) * (log(len(self._texts)) / 2) ** 2
        return sqrt(sum(self._rarity.get(feature, 0) for feature in _features(text)) + unseen) or 1


def _spoken(text: str) -> str:
    return " ".join(STAND_INS.get(word, word) for word in text.split())


@cache
def trained(encoder: Encoder | None, cache_folder: Path) -> Classifier:
    return Classifier(encoder, cache_folder)
