"""Ranks what a clause may mean, by kernel ridge regression over the examples in data/language/intents."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shopper.tools.embeddings.disk_cache import cached_array
from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.lexicon import language_data
from shopper.tools.settings import packaged

# The sentence model reads words, so each tag is shown to it as a typical one.
STAND_INS = {
    "KIND": "shoes", "BRAND": "Nike", "COLOR": "blue", "SIZE": "size large", "PRICE": "under $50",
    "SORT": "cheapest", "SALE": "on sale", "N": "2", "IT": "this one",
}  # fmt: skip
PRONOUNS = ("it", "that", "it", "them", "this", "it", "those")
SHARPNESS = 2.0  # how fast the kernel falls as two texts differ
WORDS_SHARE = 0.45  # of the similarity; the sentence model gives the rest
RIDGE = 0.05
MAX_CACHED_RANKINGS = 1000

_TOKEN = re.compile(r"\w+")


def examples() -> Iterator[tuple[str, str]]:
    for file in sorted(packaged("data/language/intents").glob("*.yaml")):
        for intent, texts in language_data(f"intents/{file.stem}").items():
            for place, text in enumerate(texts.split("|")):
                for wording in _wordings(intent, _normalized(text), place):
                    yield intent, wording


def _normalized(text: str) -> str:
    words = _TOKEN.findall(text.replace("'", ""))
    return " ".join(word if word in STAND_INS else word.lower() for word in words)


def _wordings(intent: str, text: str, place: int) -> list[str]:
    """An example that points at a product is also said with a pronoun, and with the product's kind."""
    if "IT" not in text.split() or text == "IT" or intent == "search":
        return [text]
    wordings = [text, text.replace("IT", PRONOUNS[place % len(PRONOUNS)], 1)]
    if intent != "show" or "about" in text:
        wordings.append(text.replace("IT", "the KIND"))
    return wordings


def _features(text: str) -> set[str]:
    words = text.split()
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


class Classifier:
    """With no sentence model it goes by words alone."""

    def __init__(self, encoder: Encoder | None, cache_folder: Path) -> None:
        labels, self._texts = zip(*examples(), strict=True)
        self._intents = list(dict.fromkeys(labels))
        self._encoder = encoder
        postings: dict[str, list[int]] = {}
        for place, text in enumerate(self._texts):
            for feature in _features(text):
                postings.setdefault(feature, []).append(place)
        self._postings = {feature: np.array(places) for feature, places in postings.items()}
        self._rarity = {feature: log(1 + len(labels) / len(places)) ** 2 for feature, places in postings.items()}
        self._norms = np.array([self._norm(text) for text in self._texts], dtype=np.float32)
        self._vectors = encoder.encode_once([_spoken(text) for text in self._texts]) if encoder else None
        model = encoder.content_hashes if encoder else None
        inputs = (model, labels, self._texts, STAND_INS, SHARPNESS, WORDS_SHARE, RIDGE)
        self._weights = cached_array(cache_folder, "weights", inputs, lambda: self._fit(labels))
        self.rank = lru_cache(MAX_CACHED_RANKINGS)(self._rank)  # once their slots are tagged, most clauses repeat

    def knows(self, word: str) -> bool:
        """Whether any example holds it."""
        return word in self._rarity

    def _rank(self, text: str) -> dict[str, float]:
        """Every intent with its score, best first. A sure one scores near 1."""
        cosines = None
        if self._encoder and self._vectors is not None:
            cosines = self._vectors @ self._encoder.encode([_spoken(text)])[0]
        scores = self._kernel_row(text, cosines) @ self._weights
        return {self._intents[place]: float(scores[place]) for place in np.argsort(-scores)}

    def _fit(self, labels: tuple[str, ...]) -> NDArray[np.float16]:
        cosines = None if self._vectors is None else self._vectors @ self._vectors.T
        kernel = np.empty((len(labels), len(labels)), dtype=np.float32)
        for place, text in enumerate(self._texts):
            kernel[place] = self._kernel_row(text, None if cosines is None else cosines[place])
            kernel[place, place] += RIDGE
        del cosines  # the solver needs the memory
        one_hot = np.array([[label == intent for intent in self._intents] for label in labels], dtype=np.float32)
        return np.asarray(np.linalg.solve(kernel, one_hot), dtype=np.float16)

    def _kernel_row(self, text: str, sentence_cosines: Vectors | None) -> Vectors:
        """Its similarity to each example: the cosine of their words and word pairs, mixed with the sentence model's."""
        shared = np.zeros(len(self._texts), dtype=np.float32)
        for feature in _features(text) & self._postings.keys():
            shared[self._postings[feature]] += self._rarity[feature]
        similarity = shared / (self._norms * self._norm(text))
        if sentence_cosines is not None:
            similarity = WORDS_SHARE * similarity + (1 - WORDS_SHARE) * sentence_cosines
        return np.asarray(np.exp(SHARPNESS * (similarity - 1)), dtype=np.float32)

    def _norm(self, text: str) -> float:
        unseen_words = sum(word not in self._rarity for word in text.split())
        unseen_rarity = (log(len(self._texts)) / 2) ** 2
        return (
            sqrt(sum(self._rarity.get(feature, 0) for feature in _features(text)) + unseen_words * unseen_rarity) or 1
        )


def _spoken(text: str) -> str:
    return " ".join(STAND_INS.get(word, word) for word in text.split())


@cache
def load_classifier(encoder: Encoder | None, cache_folder: Path) -> Classifier:
    return Classifier(encoder, cache_folder)
