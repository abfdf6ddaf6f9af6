"""Finds the listings that a request means, and no others.

The best listing is found first with no limits, and sets the bar. Only then do the limits apply, so that a tight
budget gives an empty list, never a different product.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice, takewhile
from statistics import mode

from shopper.domain.concepts import Concept, alternatives, split_concept
from shopper.domain.implied_limits import hints_for, with_implied_limits
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import card_allows, fitting
from shopper.domain.matches import in_the_measures, match_of, tiered
from shopper.domain.products import Listing, Variant, cheapest
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.relevance import CALLED_IT, FILED_AS_IT, IS_IT, RelevanceScorer, Verdict
from shopper.domain.selection import Threshold, is_wanted, threshold_from, without_features
from shopper.domain.words import tokens
from shopper.tools.catalog.best_listing import FIRST_PASS_HITS, BestListing
from shopper.tools.catalog.by_code import by_code
from shopper.tools.catalog.index import Hit, Listings, Reader
from shopper.tools.catalog.request_reader import RequestReader

# How many matches go on to be ranked. A bare kind matches many listings equally well, so the persona gets more.
POOL, DESCRIBED_POOL, MEASURED_POOL = 150, 30, 1000
PAGE, BATCH = 150, 30
MAX_CANDIDATES = 3000

Unavailable = list[tuple[Listing, Verdict]]  # would match, but cannot be bought


class Finder:
    def __init__(self, reader: Reader, store: Listings, lexicon: Lexicon, categories: Collection[str] = ()) -> None:
        self._reader, self._store, self._lexicon = reader, store, lexicon
        self.requests = RequestReader(reader, lexicon, categories)
        self._highest = FILED_AS_IT if categories else IS_IT
        self._best = BestListing(reader, self.requests, lexicon, self._highest)

    def find(self, query: Query, several_currencies: bool = False, most: int | None = None) -> Findings:
        if coded := by_code(query.words, self._reader, self._store):
            return self._found_by_code(coded, query)
        written = query.words
        words, repairs = self.requests.respelt(written)
        query = query.replace(words=" ".join(words))
        priced = "price" in query.limits or query.sort in ("cheapest", "priciest")
        currency = self._main_currency(query) if several_currencies and priced and not query.currency else None
        query = query.replace(currency=query.currency or currency)
        groups = [self._find_one(part, written, query, most) for part in alternatives(words, self._lexicon)]
        return groups[0].replace(
            matches=_merged_matches(groups),
            unmatched=[_as_written(word, written) for found in groups for word in found.unmatched],
            other_model=_as_written(groups[0].other_model, written),
            repairs=repairs,
            currency=currency,
        )

    def is_held(self, words: str, thing: str) -> bool:
        """Whether some listing of the thing holds the words too."""
        concepts = self.requests.concepts(tokens(f"{thing} with {words}"), f"{thing} {words}")
        judge, needed = self.requests.judge(concepts), [one for one in concepts if not one.soft or one.chunk]
        verdicts = (judge.verdict(hit.card) for hit in self._reader.hits(concepts, needed, Query(), FIRST_PASS_HITS))
        return bool(needed) and any(
            one.level >= CALLED_IT and all(held for held, x in zip(one.strengths, concepts, strict=True) if x.chunk)
            for one in verdicts
        )

    def _found_by_code(self, coded: list[tuple[Listing, list[Variant]]], query: Query) -> Findings:
        allowed = [(one, fitting(one.replace(variants=tuple(own)), query, self._lexicon)) for one, own in coded]
        matches = [Match(listing=one, variant=cheapest(fit), relevance=1, named=True) for one, fit in allowed if fit]
        return Findings(matches=matches, sold_out=[one for one, own in coded if not any(v.in_stock for v in own)])

    def _main_currency(self, query: Query) -> str | None:
        matches = self.find(Query(words=query.words)).matches
        return mode(match.listing.currency for match in matches) if matches else None

    def _find_one(self, words: list[str], written: str, query: Query, most: int | None) -> Findings:
        concepts, query = with_implied_limits(self.requests.concepts(words, written), query, self._lexicon)
        hints = self.requests.concepts(tokens(query.hints))
        if concepts:
            hints = [*hints, *hints_for(query, self._lexicon)]
        soft = [replace(hint, soft=True, head=False, chunk=1) for hint in [*hints, *self._shared_with_host(concepts)]]
        return self._find([*concepts, *soft], query, most or _pool_for(concepts, query))

    def _shared_with_host(self, concepts: list[Concept]) -> list[Concept]:
        """Model numbers in the title of the product that it must fit: a processor for the "A620M-PLUS" needs AM5."""
        host = [replace(one, soft=False, chunk=0) for one in concepts if one.soft and one.chunk]
        if not any(one.head for one in concepts) or not any(one.sort == "model" for one in host):
            return []
        judge = self.requests.judge(host)
        hits = self._reader.hits(host, [], Query(), FIRST_PASS_HITS)
        places = list(islice((hit.place for hit in hits if judge.verdict(hit.card).is_all_in_name), 1))
        details = "".join(one.title.partition(",")[2] for one in self._store.numbered(places).values())
        return [replace(x, text="") for x in self.requests.concepts(tokens(details), details) if x.sort == "model"]

    def _find(self, concepts: list[Concept], query: Query, most: int) -> Findings:
        judge = self.requests.judge(concepts)
        if not concepts:
            return Findings(matches=list(islice(self._matches(judge, Threshold(), query, []), most)))
        best = self._best.of(judge, query)
        if best and not is_wanted(best, judge, self._lexicon):
            best = None
        if best and all(best.strengths):
            return self._like_the_best(best, judge, query, most)
        if name := self._title_before_head(judge):
            return self._find(name, query, most)
        if best:
            found = self._like_the_best(best, judge, query, most)
        else:
            found = Findings(unmatched=[judge.head.text] if judge.head else [one.text for one in concepts])
        if found.matches:
            return found
        return self._find_wider(judge, query, most, is_sold=bool(best)) or found

    def _find_wider(self, judge: RelevanceScorer, query: Query, most: int, is_sold: bool) -> Findings | None:
        """None where a looser request has nothing better to say."""
        if not (looser := self._with_a_looser_head(judge, is_sold)):
            return None
        wider = self._find(looser, query, most)
        return wider if wider.matches or not is_sold else None

    def _with_a_looser_head(self, judge: RelevanceScorer, is_sold: bool) -> list[Concept]:
        """A "ski helmet" may be listed as a plain helmet, and "ski" may ask for anything to ski in."""
        if judge.head and " " in judge.head.text:
            return [
                part for one in judge.concepts for part in (split_concept(one, self._lexicon) if one.head else [one])
            ]
        if judge.head and not is_sold and judge.head.text in self._lexicon["activity"]:
            return [replace(one, head=False, kind=False) if one.head else one for one in judge.concepts]
        return []

    def _title_before_head(self, judge: RelevanceScorer) -> list[Concept]:
        """The "Moon Cycle" of "Moon Cycle tee", when a product has that title and is not filed as a tee."""
        name = list(takewhile(lambda concept: not concept.head, judge.concepts))
        if not judge.head or judge.is_long or not name or all(concept.soft or concept.kind for concept in name):
            return []
        best = self._best.of(self.requests.judge(name), Query())
        return name if best and best.named and all(best.strengths) else []

    def _like_the_best(self, best: Verdict, judge: RelevanceScorer, query: Query, most: int) -> Findings:
        missing = [concept for concept, held in zip(judge.concepts, best.strengths, strict=True) if not held]
        if vital := [concept.text for concept in missing if self._best.is_vital(concept, judge)]:
            return Findings(unmatched=vital, instead=judge.head.text if judge.head else "")
        matches, unavailable = self._matches_near(best, judge, query, most)
        return Findings(
            matches=tiered(matches, judge.is_detailed),
            unmatched=_held_by_none(judge, missing, matches),
            other_model=judge.models[-1].text if best.other_model else "",
            sold_out=[
                listing for listing, verdict in unavailable if listing.variants and (verdict.named or not matches)
            ],
            unpriced=[listing for listing, _ in unavailable if not listing.variants],
        )

    def _matches_near(
        self, best: Verdict, judge: RelevanceScorer, query: Query, most: int
    ) -> tuple[list[Match], Unavailable]:
        unavailable: Unavailable = []
        bar = threshold_from(best, judge, self._highest, bool(query.sort or query.superlative), self._lexicon)
        matches = list(islice(self._matches(judge, bar, query, unavailable), most))
        if not matches and bar.coverage and query.limits and not query.sort:  # a long request may be met in part
            matches = list(islice(self._matches(judge, without_features(bar, judge), query, []), most))
        return matches, unavailable

    def _matches(
        self, judge: RelevanceScorer, bar: Threshold, query: Query, unavailable: Unavailable
    ) -> Iterator[Match]:
        needed = [judge.concepts[place] for place in bar.strengths]
        for offset in range(0, MAX_CANDIDATES, PAGE):
            hits = self._reader.hits(judge.concepts, needed, query, PAGE, offset)
            read = met = 0
            while batch := list(islice(hits, BATCH)):
                passed = [(hit, verdict) for hit in batch if bar.is_met(verdict := judge.verdict(hit.card))]
                read += len(batch)
                met += len(passed)
                yield from self._fitting(passed, judge, query, unavailable)
                if met and not passed and not query.is_narrowed:  # later hits score lower still
                    return
            if read < PAGE or (not met and not query.sort and (judge.is_long or offset)):
                return

    def _fitting(
        self, passed: list[tuple[Hit, Verdict]], judge: RelevanceScorer, query: Query, unavailable: Unavailable
    ) -> Iterator[Match]:
        passed = [(hit, verdict) for hit, verdict in passed if card_allows(hit.card, query, self._lexicon)]
        listings = self._store.numbered([hit.place for hit, _ in passed]) if passed else {}
        for hit, verdict in passed:
            if not (listing := listings.get(hit.place)):
                continue
            if variants := in_the_measures(listing, fitting(listing, query, self._lexicon, hit.card), judge):
                yield match_of(listing, variants, query, judge, hit.card, hit.score)
            elif not listing.for_sale:
                unavailable.append((listing, verdict))


def _merged_matches(groups: list[Findings]) -> list[Match]:
    """One match for each listing, marked with the alternative that found it."""
    merged = {}
    for number, found in enumerate(groups):
        for match in found.matches:
            merged[match.listing.shop, match.listing.id] = match.replace(group=number) if number else match
    return list(merged.values())


def _held_by_none(judge: RelevanceScorer, missing: list[Concept], matches: list[Match]) -> list[str]:
    """The parts of the request that the reply must admit no match has."""
    held = {text for match in matches for text in match.holds}
    lacking = [one for one in judge.concepts if one in missing or (matches and one.sort == "feature")]
    return [one.text for one in lacking if one.text and one.text not in held and _is_worth_mentioning(one, judge)]


def _is_worth_mentioning(concept: Concept, judge: RelevanceScorer) -> bool:
    if concept.sort == "model":
        return True
    is_filler = judge.is_long and concept.sort == "word"
    return not concept.soft and not is_filler


def _pool_for(concepts: list[Concept], query: Query) -> int:
    if query.superlative:
        return MEASURED_POOL
    is_described = sum(not one.soft for one in concepts) > 1 and not query.sort
    return query.shown + (DESCRIBED_POOL if is_described else POOL)


def _as_written(words: str, written: str) -> str:
    """ "b 550" was typed as "B550"."""
    joined = words.replace(" ", "")
    return joined if joined in written.lower() else words
