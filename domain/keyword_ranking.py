"""Orders keyword matches. Its weights were fitted to 600 judged Home Depot queries: see docs/measurements.md."""

from math import log

from shopper.domain.cards import ListingCard
from shopper.domain.relevance import CALLED_IT, IN_TEXT, RelevanceScorer
from shopper.domain.words import BREAK

RARE_WORDS, WORDS, BM25, LITERAL, LETTERS, NUMBERS, FIRST_WORD = 1.6, 2.9, 1.3, 1.2, 2.5, 0.8, 0.3
RIGHT_KIND, ENDS_IN_A_WANTED_WORD, LENGTH, WHOLE_TITLE = 0.25, 0.4, -0.1, 2.0


class KeywordScorer:
    def __init__(self, judge: RelevanceScorer, said: list[str]) -> None:
        """`said` is the request's terms."""
        self._judge = judge
        self._said = "".join(said)
        self._triples = {self._said[start : start + 3] for start in range(len(self._said) - 2)}
        self._endings = {name[-1] for concept in judge.concepts for name in concept.names}
        self._worth = _concept_weights(judge)

    def of(self, card: ListingCard, bm25: float) -> float:
        """A weighted sum of features. Those that are true or false count as 1 or 0."""
        title = card.title + card.aside
        letters = title.replace(" ", "").replace(BREAK, "")
        strengths = self._judge.strengths(card)
        return (
            sum([worth if held > IN_TEXT else worth * held for worth, held in zip(self._worth, strengths, strict=True)])
            + BM25 * bm25
            + LITERAL * self._judge.literal(card)
            + LETTERS * sum([triple in letters for triple in self._triples]) / (len(self._triples) or 1)
            + RIGHT_KIND * (self._judge.level(card) >= CALLED_IT)
            + ENDS_IN_A_WANTED_WORD * (_noun(card) in self._endings)
            + LENGTH * log(title.count(" "))
            + WHOLE_TITLE * (letters == self._said and len(strengths) > 1)
        )


def _concept_weights(judge: RelevanceScorer) -> list[float]:
    numbers = sum(concept.is_number for concept in judge.concepts)
    weights = []
    for place, (concept, rarity) in enumerate(zip(judge.concepts, judge.weights, strict=True)):
        weight = RARE_WORDS * rarity + WORDS / len(judge.concepts)
        if place == 0:
            weight += FIRST_WORD
        if concept.is_number:
            weight += NUMBERS / numbers
        weights.append(weight)
    return weights


def _noun(card: ListingCard) -> str:
    """The "vanity" of "30 in. Vanity in White, 2 Doors"."""
    first = card.title.partition(BREAK)[0]
    return (first.rpartition(" in ")[0] or first).rstrip().rpartition(" ")[2]
