"""Semantic search: turns a need, or a name that no listing uses, into words that the catalog does use."""

from collections.abc import Callable, Iterable
from itertools import dropwhile

import numpy as np

from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import is_kind
from shopper.domain.products import Listing
from shopper.domain.queries import Findings, Query
from shopper.domain.words import phrase, tokens
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.language.listing_vectors import ListingVectors
from shopper.tools.language.suitability import Need, by_suitability
from shopper.tools.tracing import tool

# Likeness is a cosine similarity. A kind's merit is the likeness of its uses to the need, adjusted by its best listing.
MIN_KIND_LIKENESS = 0.3
MIN_MERIT = 0.46
LISTING_WEIGHT = 0.7  # of the best listing in its kind's merit
TYPICAL_LISTING_SCORE = 0.25
MAX_KIND_GAP = 0.38  # a kind this much further from the need than the best one is a substitute, not an answer
TIE_MARGIN = 0.04
BONUS = 2 * TIE_MARGIN  # enough to break a tie
# A follow-up leaves the current kind only for one that is clearly better.
HIGH_MERIT = 0.6
SWITCH_MARGIN = 0.15
MIN_LISTING_SCORE = 0.34
MIN_TITLE_LIKENESS = 0.5

MAX_KINDS_TRIED = 60
MAX_KINDS_SCORED = 6
MAX_KINDS = 3
MAX_CANDIDATES = 12
MAX_PER_KIND = 6


class Needs:
    def __init__(
        self, shops: Catalogs, lexicon: Lexicon, encoder: Callable[[], Encoder | None], vectors: ListingVectors
    ) -> None:
        self._shops = shops
        self._lexicon = lexicon
        self._encoder = encoder
        self._vectors = vectors
        self._uses = [(kind.name, use) for kind in lexicon.kinds for use in kind.uses]
        self._umbrellas = {kind.name for kind in lexicon.kinds if len(kind.covers) > 5}

    @tool
    def words_for(self, text: str, limits: Query | None = None) -> str | None:
        """Kinds that the shops sell, joined by "or", or a title; "" when nothing is near; None with no model."""
        if not (encoder := self._encoder()):
            return None
        merits = self._merits(self._need(text, encoder), encoder)
        if limits and limits.limits and merits:
            merits = self._within_budget(limits, merits) or merits
        top = max(merits.values(), default=0)
        chosen = [name for name in sorted(merits, key=lambda name: -merits[name]) if merits[name] >= top - TIE_MARGIN]
        kinds = [self._as_listed(name) for name in chosen if self._lexicon.kind(phrase(name))]
        if top < MIN_MERIT:
            return ""
        return " or ".join(kinds[:MAX_KINDS]) if self._lexicon.kind(phrase(chosen[0])) else chosen[0]

    @tool
    def bears_on(self, text: str, words: str) -> bool:
        """Whether the need adds detail to the last search, as opposed to calling for another kind of product."""
        if not (encoder := self._encoder()):
            return False
        need = self._need(text, encoder)
        finder = self._shops.view().finder
        heads = [self._lexicon.kind(one.names[0]) for one in self._heads(words)]
        kinds = self._kinds_for(need.meaning, encoder)
        similarity = max([TYPICAL_LISTING_SCORE, *(kinds.get(kind.name, 0) for kind in heads if kind)])
        listings = [match.listing for match in finder.find(Query(words=words), most=3 * MAX_PER_KIND).matches]
        best = max(need.scores(listings).values(), default=0)
        own = max(_merit(similarity, best), best + BONUS)
        top = max(self._merits(need, encoder).values(), default=0)
        if len(need.words) == 1 and " " not in text:
            return best >= TYPICAL_LISTING_SCORE and own >= top - SWITCH_MARGIN
        if self._lexicon["placeholder"].isdisjoint(tokens(text)):
            return top < HIGH_MERIT or own >= top - SWITCH_MARGIN
        return own >= max(MIN_MERIT, top - SWITCH_MARGIN)

    @tool
    def ordered(self, findings: Findings, query: Query) -> Findings:
        """Sorts the matches by how well they meet the query's need."""
        if len(findings.matches) < 2 or not (encoder := self._encoder()):
            return findings
        return findings.replace(matches=by_suitability(findings.matches, self._need(query.need, encoder), query))

    @tool
    def kind_for(self, text: str) -> str | None:
        """Like `words_for`, but among all kinds: for shops whose range is not known."""
        if not (encoder := self._encoder()):
            return None
        need = self._need(text, encoder)
        kinds = self._kinds_for(need.meaning, encoder)
        likely = [kind for kind in kinds if kinds[kind] >= MIN_MERIT and phrase(kind) not in map(phrase, need.words)]
        return max(likely, key=lambda kind: kinds[kind], default="")

    @tool
    def nearest_title(self, words: str) -> str:
        """For a name that no listing uses: a title that means the same, unless it is known to be another kind."""
        if not (encoder := self._encoder()):
            return ""
        head = next(iter(self._heads(words)), None)
        meaning = encoder.encode([head.text if head else words])[0]
        nearest = self._vectors.nearest(meaning, self._shops.view().catalogs, encoder, MAX_CANDIDATES)
        listings = [listing for listing in nearest if listing.for_sale]
        if not listings:
            return ""
        likeness = _title_likeness(listings, meaning, encoder)
        for index in map(int, np.argsort(-likeness)[:3]):
            if likeness[index] >= MIN_TITLE_LIKENESS and self._may_be_called(listings[index], head):
                return listings[index].title
        return ""

    def _may_be_called(self, listing: Listing, head: Concept | None) -> bool:
        """Whether the listing's kind includes that name, or the listing has no known kind."""
        if kinds := self._kind_heads(listing.title):
            return head is not None and head.names[0] in kinds[0].names
        return self._lexicon.kind_terms.isdisjoint(phrase(listing.category or ""))

    def _heads(self, text: str) -> list[Concept]:
        """The head nouns: "gloves" in "wool gloves"."""
        return [concept for concept in self._shops.view().finder.requests.keywords(tokens(text)) if concept.head]

    def _kind_heads(self, text: str) -> list[Concept]:
        return [head for head in self._heads(text) if head.kind]

    def _merits(self, need: Need, encoder: Encoder) -> dict[str, float]:
        """The merit of each kind that suits the need. A suitable listing with no kind appears under its title."""
        kinds = self._kinds_for(need.meaning, encoder)
        kinds = {kind: similarity for kind, similarity in kinds.items() if kind not in need.owned or need.features}
        threshold = max(kinds.values(), default=0) - MAX_KIND_GAP
        close = [kind for kind, similarity in kinds.items() if similarity >= max(MIN_KIND_LIKENESS, threshold)]
        sold = self._sold(close, need)
        candidates = self._candidates(need, encoder)
        scores = need.scores([*candidates, *(one for listings in sold.values() for one in listings)])
        merits = {kind: _merit(kinds[kind], max(scores[one.key] for one in own)) for kind, own in sold.items()}
        for listing in sorted(candidates, key=lambda one: -scores[one.key])[:MAX_PER_KIND]:
            if scores[listing.key] < max(MIN_LISTING_SCORE, threshold):
                break
            name = self._kind_of(listing) or listing.title
            merit = max(scores[listing.key] + BONUS, _merit(kinds.get(name, 0), scores[listing.key]))
            if need.has_a_feature(listing):
                merit += BONUS
            merits[name] = max(merits.get(name, 0), merit)
        return merits

    def _within_budget(self, limits: Query, merits: dict[str, float]) -> dict[str, float]:
        """The near-best kinds that are affordable: a beanbag, if the budget rules out a chair."""
        threshold = max(MIN_MERIT, max(merits.values()) - SWITCH_MARGIN)
        finder = self._shops.view().finder
        bare = Query(min_price=limits.min_price, max_price=limits.max_price)
        return {
            name: merit
            for name, merit in merits.items()
            if merit >= threshold and finder.find(bare.replace(words=name), most=1).matches
        }

    def _need(self, text: str, encoder: Encoder) -> Need:
        lead_in = self._lexicon.idle - {"my", "its", "not", "cant", "dont", "no", "type", "see", "make", "store"}
        words = list(dropwhile(lambda word: word in lead_in, tokens(text))) or [text]
        return Need(words, encoder, self._lexicon, self._vectors.boilerplate(self._shops.view().catalogs))

    def _candidates(self, need: Need, encoder: Encoder) -> list[Listing]:
        """Listings found by meaning and by words, without what the shopper has: the coffee of "keep my coffee hot"."""
        catalogs = self._shops.view().catalogs
        near = self._vectors.nearest(need.meaning, catalogs, encoder, 3 * MAX_CANDIDATES)
        self._vectors.embed_remaining(catalogs, encoder)
        worded = self._shops.nearest(Query(words=" ".join([*need.plain_words, *need.feature_names])), MAX_CANDIDATES)
        seen = {listing.key for listing in near}
        others = [self._shops.store.lookup(hit.key) for hit in worded if hit.key not in seen]
        return [*self._eligible(near, need), *self._eligible(filter(None, others), need)]

    def _eligible(self, listings: Iterable[Listing], need: Need) -> list[Listing]:
        eligible = [listing for listing in listings if listing.for_sale and not self._is_owned(listing, need)]
        return eligible[:MAX_CANDIDATES]

    def _is_owned(self, listing: Listing, need: Need) -> bool:
        is_that_kind = any(is_kind(listing.replace(tags=()), kind, self._lexicon) for kind in need.owned)
        return is_that_kind and not need.has_a_feature(listing)

    def _sold(self, kinds: list[str], need: Need) -> dict[str, list[Listing]]:
        """For each of the first kinds that the shops sell, the listings that best match the need's words."""
        finder = self._shops.view().finder
        sold: dict[str, list[Listing]] = {}
        hints = " ".join([*need.plain_words, *need.feature_names])
        for kind in kinds:
            found = finder.find(Query(words=kind, hints=hints), most=3 * MAX_PER_KIND)
            best_first = sorted(found.matches, key=lambda match: -match.relevance)
            listings = [match.listing for match in best_first if not self._is_owned(match.listing, need)]
            if listings and not found.unmatched:
                sold[kind] = listings[:MAX_PER_KIND]
            if len(sold) == MAX_KINDS_SCORED:
                break
        return sold

    def _kind_of(self, listing: Listing) -> str:
        """The listing's kind, provided that a search for that kind finds it."""
        category = (listing.category or "").rpartition(">")[2]
        heads = self._kind_heads(listing.title) or self._kind_heads(category)
        if not heads:
            return ""
        head = heads[0]
        matches = self._shops.view().finder.find(Query(words=head.text, hints=listing.title)).matches
        if all(match.listing.key != listing.key for match in matches):
            return ""
        kind = self._lexicon.kind(head.names[0])
        return kind.name if kind and phrase(kind.name) == head.names[0] else head.text

    def _as_listed(self, kind: str) -> str:
        """In the plural, where the catalog has it so."""
        plural = f"{kind.split()[-1]}s"
        return f"{kind}s" if plural in self._shops.view().reader.spellings(plural) else kind

    def _kinds_for(self, wanted: Vectors, encoder: Encoder) -> dict[str, float]:
        """Scores each kind mostly by its closest use, and partly by its next closest."""
        likeness = encoder.encode_once([use for _, use in self._uses]) @ wanted
        by_kind: dict[str, list[float]] = {}
        for (kind, _), similarity in zip(self._uses, likeness.tolist(), strict=True):
            by_kind.setdefault(kind, []).append(similarity)
        scores = {
            kind: 0.75 * max(uses) + 0.25 * sum(sorted(uses)[-3:]) / len(uses[-3:]) for kind, uses in by_kind.items()
        }
        scores |= {kind: score - BONUS for kind, score in scores.items() if kind in self._umbrellas}
        return dict(sorted(scores.items(), key=lambda entry: -entry[1])[:MAX_KINDS_TRIED])


def _merit(use_likeness: float, best_listing_score: float) -> float:
    return use_likeness + LISTING_WEIGHT * (best_listing_score - TYPICAL_LISTING_SCORE)


def _title_likeness(listings: list[Listing], meaning: Vectors, encoder: Encoder) -> Vectors:
    """By the whole title or by its last word, whichever is nearer."""
    titles = encoder.encode_recent([listing.title[:80] for listing in listings])
    nouns = encoder.encode_recent([listing.title.split()[-1] for listing in listings])
    return np.asarray(np.maximum(titles @ meaning, nouns @ meaning - 0.05))
