"""Finds the words of a listing that answer a question. It can only quote, so it cannot invent."""

from collections.abc import Callable
from itertools import pairwise, zip_longest
from typing import NamedTuple

from shopper.domain.facts import facts_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Listing
from shopper.domain.words import phrase, term, terms, tokens
from shopper.tools.language.cues import read_cues
from shopper.tools.language.encoder import Encoder
from shopper.tools.tracing import tool

MOST_QUOTED = 2
ALIKE_IN_MEANING = 0.48
SAME_WORD, MOST_WORDS = 0.68, 400
NEAR_THE_BEST = 0.12
FOR_SHARED_WORDS = 0.5


class Passage(NamedTuple):
    source: str
    text: str


class Passages:
    def __init__(self, lexicon: Lexicon, encoder: Callable[[], Encoder | None]) -> None:
        self._lexicon, self._encoder = lexicon, encoder

    @tool
    def answering(self, question: str, listing: Listing) -> list[Passage]:
        passages = _passages(listing)
        idle = self._lexicon.idle | self._lexicon["asking_words"]
        own = set(phrase(f"{listing.title} {listing.category}"))
        asked = [word for word in tokens(question) if word not in idle]
        asked = [word for word in asked if term(word) not in own] or asked * ("what" not in question)
        topics = [{term(word), *self._related(word)} for word in asked]
        topics += [
            {term(word) for word in self._lexicon[f"about_{subject}"]}
            for subject in read_cues().subjects.meanings_in(tokens(question))
        ]
        topics = self._widened(topics, asked, passages)
        if not topics:  # "what do you get in it?" asks for no one fact
            return [
                passage
                for passage in passages
                if passage.text in listing.description or passage.text in listing.features
            ][: MOST_QUOTED + 4]
        shares = [_share(topics, passage.text) for passage in passages]
        likeness = self._likeness(question, passages)
        scores = [
            alike + FOR_SHARED_WORDS * share if share or alike >= ALIKE_IN_MEANING else 0
            for share, alike in zip(shares, likeness, strict=True)
        ]
        ranked = sorted(zip(scores, passages, strict=True), key=lambda pair: -pair[0])[:MOST_QUOTED]
        return [passage for score, passage in ranked if score and score >= ranked[0][0] - NEAR_THE_BEST]

    def likeness(self, claim: str, passage: str) -> float:
        """In meaning. With no sentence model, anything may be alike."""
        return self._likeness(claim, [Passage("", passage)])[0] if self._encoder() else 1

    def _widened(self, topics: list[set[str]], asked: list[str], passages: list[Passage]) -> list[set[str]]:
        """A word that the listing lacks may be there under another: "zip" for "zipper", "scent" for "fragrance"."""
        held = list(
            {word for passage in passages for word in tokens(passage.text) if len(word) > 3} - self._lexicon.idle
        )
        stems = set(map(term, held))
        if not (encoder := self._encoder()) or not held or all(topic & stems for topic in topics):
            return topics
        held = sorted(held)[:MOST_WORDS]
        likeness = (encoder.encode(asked) @ encoder.encode(held).T).tolist() if asked else []
        near = [{term(word) for word, alike in zip(held, row, strict=True) if alike >= SAME_WORD} for row in likeness]
        return [topic | more for topic, more in zip_longest(topics, near, fillvalue=set[str]())]

    def _related(self, word: str) -> list[str]:
        return [name[0] for name in self._lexicon.names_for(phrase(word)) if len(name) == 1]

    def _likeness(self, question: str, passages: list[Passage]) -> list[float]:
        if not (encoder := self._encoder()):
            return [0.0] * len(passages)
        vectors = encoder.encode([question, *(passage.text for passage in passages)])
        return [float(alike) for alike in vectors[1:] @ vectors[0]]


def _share(topics: list[set[str]], text: str) -> float:
    """A topic is also found in two words written as one, or the other way round."""
    stems, words = terms(text), tokens(text)
    held = {*stems, *(term(first + second) for first, second in pairwise(words))}
    found = [any(s in held or (len(s) > 3 and any(h.startswith(s) for h in held)) for s in topic) for topic in topics]
    return sum(found) / (len(found) or 1)


def _passages(listing: Listing) -> list[Passage]:
    facts = facts_of(listing)
    names = [f"Brand: {listing.brand}" if listing.brand else "", listing.title]
    stated = dict.fromkeys(filter(None, [*(fact.text for fact in facts if not fact.is_review), *names]))
    reviews = [Passage("a review says", fact.text) for fact in facts if fact.is_review]
    return [*(Passage("the listing says", text) for text in stated), *reviews]
