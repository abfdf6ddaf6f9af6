"""How well a listing meets a need: by its meaning, its very words, and the features that such a need calls for."""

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

MAX_WEIGHED, READ_CLOSELY, MAX_PASSAGES = 24, 16, 8
BEST_PASSAGE = 0.4  # its share of a listing's likeness
SHARED_WORDS, WITH_THE_FEATURE = 0.2, 0.15
CALLS_FOR = 0.56  # how like one of a feature's uses the need must be
WORTH_QUOTING = 0.3
TIER_WIDTH, FAR_BEHIND = 0.03, 0.2

_CLAUSE_BREAK = re.compile(r" (?:but|and|so|because|that|when|while) ")


class Need:
    def __init__(self, words: list[str], encoder: Encoder, lexicon: Lexicon, boilerplate: frozenset[str]) -> None:
        self._boilerplate = boilerplate
        self.words, self._encoder, self._lexicon = words, encoder, lexicon
        self.meaning = encoder.encode([" ".join(words)])[0]
        self.passages: dict[Key, str] = {}  # of each listing scored, the nearest
        self._cards: dict[Key, ListingCard] = {}

    @cached_property
    def owned(self) -> set[str]:
        """The kinds that it speaks of, which are not what is wanted, unless as in "something like a dresser"."""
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
        """Those that it names, or else the one that it is most like a use of."""
        lexicon, stems = self._lexicon, terms_of(self.words)
        named = [lexicon.feature(tuple(stems[n : n + lexicon.feature_at(stems, n)])) for n in range(len(stems))]
        named += [one for one in lexicon.features if any(" " not in use and term(use) in stems for use in one.uses)]
        uses = [(one, use) for one in lexicon.features for use in one.uses if " " in use]
        parts = [part for part in _CLAUSE_BREAK.split(" ".join(self.words)) if " " in part]
        meanings = np.stack([self.meaning, *(self._encoder.encode(parts) if len(parts) > 1 else [])])
        likeness = (self._encoder.encode_once([use for _, use in uses]) @ meanings.T).max(axis=1)
        implied = [uses[int(likeness.argmax())][0]] if likeness.max() >= CALLS_FOR else []
        return list(dict.fromkeys([*(one for one in named if one and not one.is_material), *implied]))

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
        close = {listings[place].key for place in np.argsort(-overall)[:READ_CLOSELY]}
        return {
            listing.key: (1 - BEST_PASSAGE) * float(alike)
            + BEST_PASSAGE * max(self._best_passage(listing) if listing.key in close else 0, float(alike))
            + SHARED_WORDS * shared
            + WITH_THE_FEATURE * sum(self.polarities(listing))
            for listing, alike, shared in zip(listings, overall, self._shared_words(listings), strict=True)
        }

    def polarities(self, listing: Listing) -> list[int]:
        """For each feature: 1 where the listing states it, -1 where it says the opposite, else 0."""
        return [_polarity(self._card(listing), concept) for concept in self._concepts]

    @cached_property
    def _concepts(self) -> list[Concept]:
        return [feature_concept(one.name, phrase(one.name), one, self._lexicon) for one in self.features]

    def _card(self, listing: Listing) -> ListingCard:
        if (card := self._cards.get(listing.key)) is None:
            card = self._cards[listing.key] = card_of(listing, self._lexicon)
        return card

    def _told(self, listing: Listing) -> list[str]:
        """What it says of its use. "Hand wash" says nothing of hands, or of washing them."""
        own = [line for line in listing.description.splitlines() if line not in self._boilerplate]
        told = listing.replace(description="\n".join(own), warranty=None, material=None, reviews=())
        texts = [fact.text for fact in facts_of(told) if not CARE_LABEL.search(fact.text)]
        return [text for text in texts if not _is_a_warning(text)]

    def _best_passage(self, listing: Listing) -> float:
        if not (texts := self._told(listing)[:MAX_PASSAGES]):
            return 0
        likeness = self._encoder.encode_recent(texts) @ self.meaning
        if likeness.max() >= WORTH_QUOTING:
            self.passages[listing.key] = texts[int(likeness.argmax())]
        return float(likeness.max())

    def _shared_words(self, listings: list[Listing]) -> list[float]:
        """A word that few of them hold counts for more."""
        stems = set(map(term, self.plain_words))
        held = [
            stems.intersection([*self._card(x).name.split(), *terms(" ".join(self._told(x))[:1000])]) for x in listings
        ]
        counts = Counter(stem for own in held for stem in own)
        return [sum(counts[stem] ** -0.5 for stem in own) / (len(stems) or 1) ** 0.5 for own in held]


def by_suitability(matches: list[Match], need: Need, query: Query) -> list[Match]:
    """Those far behind are left out where others have the very feature needed, or where a sort would lift them."""
    matches = sorted(matches, key=lambda match: (match.tier, -match.relevance))
    weighed, rest = matches[:MAX_WEIGHED], matches[MAX_WEIGHED:]
    weighed = [match for match in weighed if -1 not in need.polarities(match.listing)] or weighed
    scores = need.scores([match.listing for match in weighed])
    merits = [scores[match.listing.key] + 0.3 * match.relevance for match in weighed]
    best = max(merits)
    ordered = [
        match.replace(
            tier=0 if match.named else 1 + int((best - merit) / TIER_WIDTH),
            relevance=merit,
            group=0,
            passage=need.passages.get(match.listing.key, ""),
        )
        for match, merit in zip(weighed, merits, strict=True)
    ]
    if query.sort or query.superlative or 1 in need.polarities(weighed[merits.index(best)].listing):
        return [x for x in ordered if x.relevance >= best - FAR_BEHIND or 1 in need.polarities(x.listing)]
    return [*ordered, *(match.replace(tier=match.tier + int(1 / TIER_WIDTH)) for match in rest)]


def _is_a_warning(text: str) -> bool:
    """ "Not for use in pregnancy" is very like a need for just that, and no reason to show it."""
    return text.lower().startswith(("not ", "does not ", "do not ", "too "))


def _polarity(card: ListingCard, feature: Concept) -> int:
    text = card.name + card.body
    if any(needle in text for needle in feature.needles):
        return 1
    return -1 if any(spaced(name) in text for name in feature.against) else 0
