"""Where words fail, meaning: turns a need, or a name that no listing uses, into words that the catalog does use."""

from collections.abc import Callable
from itertools import dropwhile

import numpy as np

from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import is_kind
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Findings, Query
from shopper.domain.words import phrase, tokens
from shopper.tools.catalog.shops import Shops
from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.language.listing_vectors import ListingVectors
from shopper.tools.language.suitability import Need, by_suitability
from shopper.tools.tracing import tool

WORTH_A_LOOK, LIKE_ENOUGH = 0.3, 0.46
LISTINGS_SHARE, USUAL = 0.7, 0.25  # how far a listing's own words move its kind, and how alike they mostly are
MISSED_BY = 0.38  # a kind this much further from the need than the best one is a substitute, not an answer
AS_GOOD = 0.04
SURE, STAYS_WITHIN = 0.6, 0.15  # a follow-up leaves the current kind only for one that is clearly better
KINDS_TRIED, KINDS_WEIGHED, MAX_KINDS = 60, 6, 3
CANDIDATES, OF_A_KIND = 12, 6
LISTING_MEETS_NEED, LISTING_IS_NAMED = 0.34, 0.5


class Needs:
    def __init__(
        self, shops: Shops, lexicon: Lexicon, encoder: Callable[[], Encoder | None], vectors: ListingVectors
    ) -> None:
        self._shops, self._lexicon, self._encoder, self._vectors = shops, lexicon, encoder, vectors
        self._uses = [(kind.name, use) for kind in lexicon.kinds for use in kind.uses]
        self._umbrellas = {kind.name for kind in lexicon.kinds if len(kind.covers) > 5}

    @tool
    def words_for(self, told: str, limits: Query | None = None) -> str | None:
        """Kinds that the shops sell, joined by "or", or a title; "" when nothing is near; None with no model."""
        if not (encoder := self._encoder()):
            return None
        merits = self._merits(self._need(told, encoder), encoder)
        if limits and limits.limits and merits:
            merits = self._within(limits, merits) or merits
        top = max(merits.values(), default=0)
        chosen = [name for name in sorted(merits, key=lambda name: -merits[name]) if merits[name] >= top - AS_GOOD]
        kinds = [self._as_listed(name) for name in chosen if self._lexicon.kind(phrase(name))]
        if top < LIKE_ENOUGH:
            return ""
        return " or ".join(kinds[:MAX_KINDS]) if self._lexicon.kind(phrase(chosen[0])) else chosen[0]

    @tool
    def bears_on(self, told: str, words: str) -> bool:
        """Whether the need says more of what was just searched for, and does not call for something else."""
        if not (encoder := self._encoder()):
            return False
        need, finder = self._need(told, encoder), self._shops.view().finder
        heads = [self._lexicon.kind(one.names[0]) for one in finder.requests.keywords(tokens(words)) if one.head]
        alike = max([USUAL, *(self._kinds_for(need.meaning, encoder).get(kind.name, 0) for kind in heads if kind)])
        listings = [match.listing for match in finder.find(Query(words=words), most=3 * OF_A_KIND).matches]
        best = max(need.scores(listings).values(), default=0)
        own, top = max(_merit(alike, best), best + 2 * AS_GOOD), max(self._merits(need, encoder).values(), default=0)
        if len(need.words) == 1 and " " not in told:
            return best >= USUAL and own >= top - STAYS_WITHIN
        if self._lexicon["placeholder"].isdisjoint(tokens(told)):
            return top < SURE or own >= top - STAYS_WITHIN
        return own >= max(LIKE_ENOUGH, top - STAYS_WITHIN)

    @tool
    def ordered(self, findings: Findings, query: Query) -> Findings:
        """The matches by how well they meet the query's need."""
        if len(findings.matches) < 2 or not (encoder := self._encoder()):
            return findings
        return findings.replace(matches=by_suitability(findings.matches, self._need(query.need, encoder), query))

    @tool
    def kind_for(self, told: str) -> str | None:
        """Like `words_for`, but among all kinds: for shops whose range is not known."""
        if not (encoder := self._encoder()):
            return None
        need = self._need(told, encoder)
        kinds = self._kinds_for(need.meaning, encoder)
        likely = [kind for kind in kinds if kinds[kind] >= LIKE_ENOUGH and phrase(kind) not in map(phrase, need.words)]
        return max(likely, key=kinds.__getitem__, default="")

    @tool
    def nearest_title(self, words: str) -> str:
        """For a name that no listing uses: a title that means the same, unless it is known to be another kind."""
        if not (encoder := self._encoder()):
            return ""
        view = self._shops.view()
        head = next((one for one in view.finder.requests.keywords(tokens(words)) if one.head), None)
        meant = encoder.encode([head.text if head else words])[0]
        if not (
            listings := [x for x in self._vectors.nearest(meant, view.catalogs, encoder, CANDIDATES) if x.for_sale]
        ):
            return ""
        titles = encoder.encode_recent([x.title[:80] for x in listings])
        nouns = encoder.encode_recent([x.title.split()[-1] for x in listings])
        likeness = np.maximum(titles @ meant, nouns @ meant - 0.05)
        for place in map(int, np.argsort(-likeness)[:3]):
            listing = listings[place]
            own = next(
                (one for one in view.finder.requests.keywords(tokens(listing.title)) if one.head and one.kind), None
            )
            is_wider = own is not None and head is not None and head.names[0] in own.names
            is_shelved = not self._lexicon.kind_terms.isdisjoint(phrase(listing.category or ""))
            if likeness[place] >= LISTING_IS_NAMED and (is_wider or not (own or is_shelved)):
                return listing.title
        return ""

    def _merits(self, need: Need, encoder: Encoder) -> dict[str, float]:
        """Of each kind that is sold for such a need, and of each listing that meets it, under its kind or its title."""
        kinds = self._kinds_for(need.meaning, encoder)
        kinds = {kind: alike for kind, alike in kinds.items() if kind not in need.owned or need.features}
        least = max(kinds.values(), default=0) - MISSED_BY
        sold = self._sold([kind for kind, alike in kinds.items() if alike >= max(WORTH_A_LOOK, least)], need)
        candidates = self._candidates(need, encoder)
        scores = need.scores([*candidates, *(one for listings in sold.values() for one in listings)])
        merits = {kind: _merit(kinds[kind], max(scores[one.key] for one in own)) for kind, own in sold.items()}
        strong = sorted(candidates, key=lambda one: -scores[one.key])[:OF_A_KIND]
        for listing in (one for one in strong if scores[one.key] >= max(LISTING_MEETS_NEED, least)):
            name = self._shelf_of(listing) or listing.title
            merit = max(scores[listing.key] + 2 * AS_GOOD, _merit(kinds.get(name, 0), scores[listing.key]))
            merits[name] = max(merits.get(name, 0), merit + 2 * AS_GOOD * (1 in need.polarities(listing)))
        return merits

    def _within(self, limits: Query, merits: dict[str, float]) -> dict[str, float]:
        """A beanbag will do to sit on, when the budget rules out a chair."""
        least, finder = max(LIKE_ENOUGH, max(merits.values()) - STAYS_WITHIN), self._shops.view().finder
        bare = Query(min_price=limits.min_price, max_price=limits.max_price)
        return {
            name: merit
            for name, merit in merits.items()
            if merit >= least and finder.find(bare.replace(words=name), most=1).matches
        }

    def _need(self, told: str, encoder: Encoder) -> Need:
        lead_in = self._lexicon.idle - {"my", "its", "not", "cant", "dont", "no", "type", "see", "make", "store"}
        words = list(dropwhile(lead_in.__contains__, tokens(told))) or [told]
        return Need(words, encoder, self._lexicon, self._vectors.boilerplate(self._shops.view().catalogs))

    def _candidates(self, need: Need, encoder: Encoder) -> list[Listing]:
        """By meaning and by words. The coffee of "keep my coffee hot" is what the shopper has already."""
        catalogs = self._shops.view().catalogs
        near = self._vectors.nearest(need.meaning, catalogs, encoder, 3 * CANDIDATES)
        self._vectors.read_the_rest(catalogs, encoder)
        worded = self._shops.nearest(Query(words=" ".join([*need.plain_words, *need.feature_names])), CANDIDATES)
        keys = dict.fromkeys(one.key for one in near)
        found = [near, [x for one in worded if one.key not in keys and (x := self._shops.store.lookup(one.key))]]
        wanted = [[x for x in own if x.for_sale and not self._is_owned(x, need)][:CANDIDATES] for own in found]
        return [listing for own in wanted for listing in own]

    def _is_owned(self, listing: Listing, need: Need) -> bool:
        is_that_kind = any(is_kind(listing.replace(tags=()), kind, self._lexicon) for kind in need.owned)
        return is_that_kind and 1 not in need.polarities(listing)

    def _sold(self, kinds: list[str], need: Need) -> dict[str, list[Listing]]:
        """For each of the first kinds that the shops sell, its listings that speak most of the need."""
        finder, sold = self._shops.view().finder, dict[str, list[Listing]]()
        hints = " ".join([*need.plain_words, *need.feature_names])
        for kind in kinds:
            found = finder.find(Query(words=kind, hints=hints), most=3 * OF_A_KIND)
            best_first = sorted(found.matches, key=lambda match: -match.relevance)
            listings = [match.listing for match in best_first if not self._is_owned(match.listing, need)]
            if listings and not found.unmatched:
                sold[kind] = listings[:OF_A_KIND]
            if len(sold) == KINDS_WEIGHED:
                break
        return sold

    def _shelf_of(self, listing: Listing) -> str:
        """The kind that a search for its like would name, if that search finds it."""
        finder, category = self._shops.view().finder, (listing.category or "").rpartition(">")[2]
        heads = [
            one
            for text in (listing.title, category)
            for one in finder.requests.keywords(tokens(text))
            if one.head and one.kind
        ]
        for head in heads[:1]:
            keys: list[Key] = [
                match.listing.key for match in finder.find(Query(words=head.text, hints=listing.title)).matches
            ]
            if listing.key in keys:
                return (
                    kind.name
                    if (kind := self._lexicon.kind(head.names[0])) and phrase(kind.name) == head.names[0]
                    else head.text
                )
        return ""

    def _as_listed(self, kind: str) -> str:
        """In the plural, where the catalog has it so."""
        plural = f"{kind.split()[-1]}s"
        return f"{kind}s" if plural in self._shops.view().reader.spellings(plural) else kind

    def _kinds_for(self, wanted: Vectors, encoder: Encoder) -> dict[str, float]:
        """A kind is as near as its nearest use, and a little nearer when its other uses agree."""
        likeness = encoder.encode_once([use for _, use in self._uses]) @ wanted
        by_kind: dict[str, list[float]] = {}
        for (kind, _), alike in zip(self._uses, likeness.tolist(), strict=True):
            by_kind.setdefault(kind, []).append(alike)
        scores = {
            kind: 0.75 * max(uses) + 0.25 * sum(sorted(uses)[-3:]) / len(uses[-3:]) for kind, uses in by_kind.items()
        }
        scores |= {kind: score - AS_GOOD * 2 for kind, score in scores.items() if kind in self._umbrellas}
        return dict(sorted(scores.items(), key=lambda entry: -entry[1])[:KINDS_TRIED])


def _merit(of_its_uses: float, of_its_best_listing: float) -> float:
    return of_its_uses + LISTINGS_SHARE * (of_its_best_listing - USUAL)
