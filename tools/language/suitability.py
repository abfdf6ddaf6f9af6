"""Scores how well a listing meets a need: by meaning, by shared words, and by the features that the need implies."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from shopper.domain.cards import ListingCard, card_of
from shopper.domain.concepts import Concept
from shopper.domain.exact_concepts import feature_concept
from shopper.domain.facts import CARE_LABEL, facts_of, summary_of
from shopper.domain.lexicon import Feature, Lexicon
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Match, Query
from shopper.domain.words import phrase, spaced, term, terms, terms_of
from shopper.tools.embeddings.encoder import Encoder

MAX_SCORED = 24
MAX_READ_IN_FULL = 16  # listings whose passages are scored one by one
MAX_PASSAGES = 8
PASSAGE_WEIGHT = 0.4
SHARED_WORDS_WEIGHT = 0.2
FEATURE_WEIGHT = 0.15
MIN_USE_LIKENESS = 0.56  # between the need and a use of a feature, for the feature to be implied
MIN_QUOTE_LIKENESS = 0.3
TIER_WIDTH = 0.03
MAX_SCORE_GAP = 0.2

_CLAUSE_BREAK = re.compile(r" (?:but|and|so|because|that|when|while) ")


class Need:
    def __init__(self, words: list[str], encoder: Encoder, lexicon: Lexicon, boilerplate: frozenset[str]) -> None:
        self._boilerplate = boilerplate
        self.words = words
        self._encoder = encoder
        self._lexicon = lexicon
        self.meaning = encoder.encode([" ".join(words)])[0]
        self.passages: dict[Key, str] = {}  # the closest passage of each listing scored
        self._cards: dict[Key, ListingCard] = {}

    @cached_property
    def owned(self) -> set[str]:
        """The kinds that the need mentions, which the shopper already has, except in "something like a dresser"."""
        words, lexicon = self.words, self._lexicon
        had = [word for n, word in enumerate(words) if "like" not in words[max(n - 2, 0) : n] and lexicon.is_noun(word)]
        kinds = [lexicon.kind(phrase(word)) for word in had]
        return {kind.name for kind in kinds if kind}

    @cached_property
    def plain_words(self) -> list[str]:
        lexicon = self._lexicon
        idle = (
            lexicon.idle
            | lexicon["placeholder"]
            | lexicon["recipient"]
            | {"keep", "keeps", "put", "good", "nice", "start", "started"}
        )
        return [word for word in self.words if word not in idle]

    @cached_property
    def features(self) -> list[Feature]:
        return list(dict.fromkeys([*self._named_features(), *self._implied_features()]))

    def _named_features(self) -> list[Feature]:
        """By their names, or by a one-word use such as "rain"."""
        lexicon = self._lexicon
        stems = terms_of(self.words)
        named = [lexicon.feature(tuple(stems[n : n + lexicon.feature_at(stems, n)])) for n in range(len(stems))]
        named += [one for one in lexicon.features if any(" " not in use and term(use) in stems for use in one.uses)]
        return [feature for feature in named if feature and not feature.is_material]

    def _implied_features(self) -> list[Feature]:
        """The one feature, if any, with a use that is close to the need or to one of its clauses."""
        uses = [(feature, use) for feature in self._lexicon.features for use in feature.uses if " " in use]
        clauses = [part for part in _CLAUSE_BREAK.split(" ".join(self.words)) if " " in part]
        meanings = [self.meaning]
        if len(clauses) > 1:
            meanings.extend(self._encoder.encode(clauses))
        likeness = (self._encoder.encode_once([use for _, use in uses]) @ np.stack(meanings).T).max(axis=1)
        feature, _ = uses[int(likeness.argmax())]
        return [feature] if likeness.max() >= MIN_USE_LIKENESS else []

    @property
    def feature_names(self) -> list[str]:
        return [feature.name for feature in self.features]

    def scores(self, listings: Sequence[Listing]) -> dict[Key, float]:
        listings = list({listing.key: listing for listing in listings}.values())
        if not listings:
            return {}
        overall = (
            self._encoder.encode_recent([summary_of(listing, self._boilerplate) for listing in listings]) @ self.meaning
        )
        close = {listings[index].key for index in np.argsort(-overall)[:MAX_READ_IN_FULL]}
        scores = {}
        for listing, summary, shared in zip(listings, map(float, overall), self._shared_words(listings), strict=True):
            passage = self._best_passage(listing) if listing.key in close else 0
            likeness = (1 - PASSAGE_WEIGHT) * summary + PASSAGE_WEIGHT * max(passage, summary)
            scores[listing.key] = (
                likeness + SHARED_WORDS_WEIGHT * shared + FEATURE_WEIGHT * sum(self.polarities(listing))
            )
        return scores

    def polarities(self, listing: Listing) -> list[int]:
        """For each feature: 1 where the listing states it, -1 where it says the opposite, else 0."""
        return [_polarity(self._card(listing), concept) for concept in self._concepts]

    def has_a_feature(self, listing: Listing) -> bool:
        return 1 in self.polarities(listing)

    @cached_property
    def _concepts(self) -> list[Concept]:
        return [feature_concept(one.name, phrase(one.name), one, self._lexicon) for one in self.features]

    def _card(self, listing: Listing) -> ListingCard:
        if (card := self._cards.get(listing.key)) is None:
            card = self._cards[listing.key] = card_of(listing, self._lexicon)
        return card

    def _usage_passages(self, listing: Listing) -> list[str]:
        """Its text without care labels and warnings: "Hand wash" is not about hands."""
        own = [line for line in listing.description.splitlines() if line not in self._boilerplate]
        trimmed = listing.replace(description="\n".join(own), warranty=None, material=None, reviews=())
        texts = [fact.text for fact in facts_of(trimmed) if not CARE_LABEL.search(fact.text)]
        return [text for text in texts if not _is_a_warning(text)]

    def _best_passage(self, listing: Listing) -> float:
        if not (texts := self._usage_passages(listing)[:MAX_PASSAGES]):
            return 0
        likeness = self._encoder.encode_recent(texts) @ self.meaning
        if likeness.max() >= MIN_QUOTE_LIKENESS:
            self.passages[listing.key] = texts[int(likeness.argmax())]
        return float(likeness.max())

    def _shared_words(self, listings: list[Listing]) -> list[float]:
        """A word counts for more when few of the listings have it."""
        stems = set(map(term, self.plain_words))
        held = [
            stems.intersection([*self._card(x).name.split(), *terms(" ".join(self._usage_passages(x))[:1000])])
            for x in listings
        ]
        counts = Counter(stem for own in held for stem in own)
        return [sum(counts[stem] ** -0.5 for stem in own) / (len(stems) or 1) ** 0.5 for own in held]


def by_suitability(matches: list[Match], need: Need, query: Query) -> list[Match]:
    """Reranks the matches. Poor ones are dropped if the best has a needed feature, or a sort could lift them."""
    matches = sorted(matches, key=lambda match: (match.tier, -match.relevance))
    scored = matches[:MAX_SCORED]
    rest = matches[MAX_SCORED:]
    scored = [match for match in scored if -1 not in need.polarities(match.listing)] or scored
    scores = need.scores([match.listing for match in scored])
    merits = [scores[match.listing.key] + 0.3 * match.relevance for match in scored]
    best = max(merits)
    ordered = [
        match.replace(
            tier=0 if match.named else 1 + int((best - merit) / TIER_WIDTH),
            relevance=merit,
            group=0,
            passage=need.passages.get(match.listing.key, ""),
        )
        for match, merit in zip(scored, merits, strict=True)
    ]
    if query.sort or query.superlative or need.has_a_feature(scored[merits.index(best)].listing):
        return [x for x in ordered if x.relevance >= best - MAX_SCORE_GAP or need.has_a_feature(x.listing)]
    return [*ordered, *(match.replace(tier=match.tier + int(1 / TIER_WIDTH)) for match in rest)]


def _is_a_warning(text: str) -> bool:
    """A text such as "Not for use in pregnancy" is very similar to the need that it rules out."""
    return text.lower().startswith(("not ", "does not ", "do not ", "too "))


def _polarity(card: ListingCard, feature: Concept) -> int:
    text = card.name + card.body
    if any(needle in text for needle in feature.needles):
        return 1
    return -1 if any(spaced(name) in text for name in feature.against) else 0
