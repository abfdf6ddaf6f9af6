"""Finds the words of a listing that answer a question. It can only quote, so it cannot invent."""

from collections.abc import Callable, Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from shopper.domain.facts import Fact, facts_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Listing
from shopper.domain.stated_answers import StatedAnswer, stated_answer
from shopper.domain.words import phrase, term, terms, tokens
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.language.cues import read_cues
from shopper.tools.tracing import tool

MAX_QUOTED, MAX_OVERVIEW = 2, 6
MAX_WORDS = 600
# A passage's score is its likeness to the question, and a share for the question's words that it holds.
ANSWERS, NEAR_THE_BEST = 0.44, 0.08
FOR_SHARED_WORDS, FOR_THE_SUBJECT, FOR_THE_LISTING = 0.3, 0.15, 0.02
UNRELATED_WORDS = 0.4  # the likeness of any two words
LESS_THE_PRODUCT = 0.25  # every passage is about the product, so that much of it is taken out of the question


class Passages:
    def __init__(self, lexicon: Lexicon, encoder: Callable[[], Encoder | None]) -> None:
        self._lexicon, self._encoder = lexicon, encoder

    @tool
    def answering(self, question: str, listing: Listing) -> StatedAnswer:
        facts = _quotable(listing)
        question = self._respelt(question, facts)
        asked = self.asked_about(question, listing)
        subjects = read_cues().subjects.meanings_in(tokens(question))
        if stated := stated_answer(question, asked, subjects, facts, listing, self._lexicon):
            return stated._replace(passages=self._best(question, asked, stated.passages, listing))
        if not asked and not subjects:  # "what do you get in it?" asks for no one fact
            own = [one for one in facts if one.text in listing.description or one.text in listing.features]
            return StatedAnswer(own[:MAX_OVERVIEW])
        about = {stem for subject in subjects for stem in self._lexicon.terms(f"about_{subject}")}
        scores = [
            _with_bonuses(score, one, about)
            for score, one in zip(self.scores(question, asked, facts, listing), facts, strict=True)
        ]
        ranked = sorted(zip(scores, facts, strict=True), key=lambda pair: -pair[0])[:MAX_QUOTED]
        answers = [one for score, one in ranked if score >= max(ANSWERS, ranked[0][0] - NEAR_THE_BEST)]
        return StatedAnswer(answers)

    def asked_about(self, question: str, listing: Listing) -> list[str]:
        """The question's words, without those that only frame it or name the product."""
        framing = self._lexicon.idle | self._lexicon["asking_words"]
        product = set(phrase(f"{listing.title} {listing.category}"))
        words = [word for word in tokens(question) if word not in framing]
        specific = [word for word in words if term(word) not in product]
        return specific if specific or "what" in question.lower() else words

    def scores(self, question: str, asked: list[str], facts: Sequence[Fact], listing: Listing) -> list[float]:
        """With no sentence model, only the very words count."""
        held = [set(tokens(one.text)) - self._lexicon.idle for one in facts]
        if not (encoder := self._encoder()) or not facts:
            stems = set(map(term, asked))
            return [len(stems.intersection(map(term, words))) / (len(stems) or 1) for words in held]
        whole, gist, product = encoder.encode([question, " ".join(asked) or question, listing.title[:80]])
        whole = whole - LESS_THE_PRODUCT * float(whole @ product) * product
        likeness = encoder.encode_recent([one.text for one in facts]) @ (2 * whole / np.linalg.norm(whole) + gist) / 3
        shares = self._shares(asked, held, encoder)
        return [float(alike) + FOR_SHARED_WORDS * share for alike, share in zip(likeness, shares, strict=True)]

    def likeness(self, claim: str, passage: str) -> float:
        """In meaning. With no sentence model, anything may be alike."""
        if not (encoder := self._encoder()):
            return 1
        first, second = encoder.encode([claim, passage])
        return float(first @ second)

    def _respelt(self, question: str, facts: list[Fact]) -> str:
        """A slip of a word that the listing uses, or of a feature's name."""
        known = {word for one in facts for word in tokens(one.text)}
        known |= self._lexicon.feature_spellings | self._lexicon["spelt"]
        words = {word for word in tokens(question) if len(word) > 3 and word.isalpha()}
        for word in words - known - self._lexicon.idle:
            max_edits = 2 if len(word) > 8 else 1
            near = process.extractOne(word, sorted(known), scorer=OSA.distance, score_cutoff=max_edits)
            if near and not self._lexicon.is_english(word):
                question = question.lower().replace(word, near[0])
        return question

    def _best(self, question: str, asked: list[str], facts: list[Fact], listing: Listing) -> list[Fact]:
        if len(facts) <= MAX_QUOTED:
            return facts
        scored = zip(self.scores(question, asked, facts, listing), facts, strict=True)
        return [fact for _, fact in sorted(scored, key=lambda pair: -pair[0])[:MAX_QUOTED]]

    def _sense(self, word: str) -> str:
        """ "bladder" and "reservoir" are one."""
        return self._lexicon.units.aspect_of(word) or term(word)

    def _shares(self, asked: list[str], held: list[set[str]], encoder: Encoder) -> list[float]:
        """How much of the question each passage holds. A word may be there under another: "zip" for "zipper"."""
        words = list(dict.fromkeys(word for own in held for word in sorted(own)))[:MAX_WORDS]
        if not asked or not words:
            return [0.0] * len(held)
        likeness = encoder.encode_recent(asked[:MAX_WORDS]) @ encoder.encode_recent(words).T
        senses = list(map(self._sense, words))
        likeness[np.array([[own == other for other in senses] for own in map(self._sense, asked[:MAX_WORDS])])] = 1
        likeness = np.clip((likeness - UNRELATED_WORDS) / (1 - UNRELATED_WORDS), 0, 1)
        columns = [[place for place, word in enumerate(words) if word in own] for own in held]
        return [float(likeness[:, own].max(axis=1).mean()) if own else 0.0 for own in columns]


def _with_bonuses(score: float, fact: Fact, subject_terms: set[str]) -> float:
    if not subject_terms.isdisjoint(terms(fact.text)):
        score += FOR_THE_SUBJECT
    if not fact.is_review:
        score += FOR_THE_LISTING
    return score


def _quotable(listing: Listing) -> list[Fact]:
    facts = list(facts_of(listing))
    if listing.brand:
        facts.append(Fact(f"Brand: {listing.brand}"))
    return facts
