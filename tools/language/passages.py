"""Finds the words of a listing that answer a question. It can only quote, so it cannot invent.

It uses the sentence model: a cross-encoder and a question-answering model did no better.
"""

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

MAX_QUOTED = 2
MAX_OVERVIEW = 6
MAX_WORDS = 600
# A passage's score is its similarity to the question, plus bonuses.
MIN_ANSWER_SCORE = 0.44
MAX_SCORE_GAP = 0.08  # between the best passage and any other that is quoted
SHARED_WORDS_WEIGHT = 0.3
SUBJECT_BONUS = 0.15
LISTING_BONUS = 0.02  # the seller's text wins a tie with a review
BASELINE_LIKENESS = 0.4  # the similarity of two unrelated words
TITLE_DISCOUNT = 0.25  # every passage resembles the title, so this share of it is subtracted from the question


class Passages:
    def __init__(self, lexicon: Lexicon, encoder: Callable[[], Encoder | None]) -> None:
        self._lexicon = lexicon
        self._encoder = encoder

    @tool
    def answering(self, question: str, listing: Listing) -> StatedAnswer:
        facts = _quotable(listing)
        question = self._spell_corrected(question, facts)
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
        answers = [one for score, one in ranked if score >= max(MIN_ANSWER_SCORE, ranked[0][0] - MAX_SCORE_GAP)]
        return StatedAnswer(answers)

    def asked_about(self, question: str, listing: Listing) -> list[str]:
        """The question's words, without those that only frame it or name the product."""
        framing = self._lexicon.idle | self._lexicon["asking_words"]
        product = set(phrase(f"{listing.title} {listing.category}"))
        words = [word for word in tokens(question) if word not in framing]
        specific = [word for word in words if term(word) not in product]
        return specific if specific or "what" in question.lower() else words

    def scores(self, question: str, asked: list[str], facts: Sequence[Fact], listing: Listing) -> list[float]:
        """With no sentence model, only exact words count."""
        passage_words = [set(tokens(one.text)) - self._lexicon.idle for one in facts]
        if not (encoder := self._encoder()) or not facts:
            stems = set(map(term, asked))
            return [len(stems.intersection(map(term, words))) / (len(stems) or 1) for words in passage_words]
        whole, gist, product = encoder.encode([question, " ".join(asked) or question, listing.title[:80]])
        whole = whole - TITLE_DISCOUNT * float(whole @ product) * product
        likeness = encoder.encode_recent([one.text for one in facts]) @ (2 * whole / np.linalg.norm(whole) + gist) / 3
        shares = self._shares(asked, passage_words, encoder)
        return [
            float(similarity) + SHARED_WORDS_WEIGHT * share for similarity, share in zip(likeness, shares, strict=True)
        ]

    def likeness(self, claim: str, passage: str) -> float:
        """Similarity of meaning. With no sentence model it is always 1."""
        if not (encoder := self._encoder()):
            return 1
        first, second = encoder.encode([claim, passage])
        return float(first @ second)

    def _spell_corrected(self, question: str, facts: list[Fact]) -> str:
        """Corrects misspellings of the listing's words and of feature names."""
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
        """The same for synonyms such as "bladder" and "reservoir"."""
        return self._lexicon.units.aspect_of(word) or term(word)

    def _shares(self, asked: list[str], passage_words: list[set[str]], encoder: Encoder) -> list[float]:
        """The share of the question's words that each passage has. Similar words count: "zip" for "zipper"."""
        words = list(dict.fromkeys(word for own in passage_words for word in sorted(own)))[:MAX_WORDS]
        if not asked or not words:
            return [0.0] * len(passage_words)
        likeness = encoder.encode_recent(asked[:MAX_WORDS]) @ encoder.encode_recent(words).T
        senses = list(map(self._sense, words))
        likeness[np.array([[own == other for other in senses] for own in map(self._sense, asked[:MAX_WORDS])])] = 1
        likeness = np.clip((likeness - BASELINE_LIKENESS) / (1 - BASELINE_LIKENESS), 0, 1)
        columns = [[index for index, word in enumerate(words) if word in own] for own in passage_words]
        return [float(likeness[:, own].max(axis=1).mean()) if own else 0.0 for own in columns]


def _with_bonuses(score: float, fact: Fact, subject_terms: set[str]) -> float:
    if not subject_terms.isdisjoint(terms(fact.text)):
        score += SUBJECT_BONUS
    if not fact.is_review:
        score += LISTING_BONUS
    return score


def _quotable(listing: Listing) -> list[Fact]:
    facts = list(facts_of(listing))
    if listing.brand:
        facts.append(Fact(f"Brand: {listing.brand}"))
    return facts
