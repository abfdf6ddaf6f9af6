"""Finds the listings that a request means, and no others.

The best listing is found first with no limits, and sets the bar. Only then do the limits apply, so that a tight
budget gives an empty list, never a different product.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from math import log
from typing import Protocol

from shopper.domain.concepts import Concept, alternatives, concepts_of, names_a_thing, parted
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import fitting
from shopper.domain.products import Listing, Variant, cheapest
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.relevance import CALLED_IT, FILED_AS_IT, IN_ASIDE, IN_OPTIONS, IN_TEXT, IS_IT, Judge, Verdict
from shopper.domain.variants import Choice
from shopper.domain.variants import fit as variant_fit
from shopper.domain.words import phrase, term, terms_of, tokens
from shopper.tools.catalog.index import Hit, Reader
from shopper.tools.catalog.spelling import repaired, shortened_names

POOL = 150  # matches that go on to be ranked for the shopper
PAGE, BATCH = 150, 50
MOST_LOOKED_AT = 3000
MOST_CONCEPTS = 32
LEAST_COVERAGE, FAIR_COVERAGE = 0.3, 0.4  # of a long request
NEAR_THE_BEST = 0.7
WORTH_THE_KIND = 0.6  # a jacket that holds this share of what the best trousers hold is the better answer


class Listings(Protocol):
    def numbered(self, places: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Listing]: ...


@dataclass
class Bar:
    """What a listing must reach to be shown."""

    level: int = IS_IT
    strengths: dict[int, float] = field(default_factory=dict)  # by the concept's place
    coverage: float = 0

    def is_met(self, verdict: Verdict) -> bool:
        held = all(verdict.strengths[place] >= least for place, least in self.strengths.items())
        return held and verdict.level >= self.level and verdict.coverage >= self.coverage


class Finder:
    def __init__(self, reader: Reader, store: Listings, lexicon: Lexicon, categories: Collection[str] = ()) -> None:
        self._shelves = {phrase(name) for name in categories if lexicon.terms("audience").isdisjoint(phrase(name))}
        self._shortened = shortened_names(categories, lexicon)
        self._reader, self._store, self._lexicon = reader, store, lexicon
        self._highest = FILED_AS_IT if categories else IS_IT

    def repairs(self, words: list[str]) -> dict[str, str]:
        stems = terms_of(words)
        kinds = any(self._lexicon.kind_at(stems, place) for place in range(len(stems)))
        mended = {word: repaired(word, self._reader, self._lexicon) for word in words}
        mended |= {word: self._shortened[term(word)] for word in words if not kinds and term(word) in self._shortened}
        return {word: new for word, new in mended.items() if new != word}

    def concepts(self, words: list[str]) -> list[Concept]:
        return concepts_of(words, self._lexicon, self._reader.knows, self._shelves)[:MOST_CONCEPTS]

    def judge(self, concepts: list[Concept]) -> Judge:
        """Rare words weigh more. A word that no listing has tells no two listings apart, so it weighs little."""
        counts = [max(min(map(self._reader.frequency, name)) for name in concept.names) for concept in concepts]
        weights = [log(2 + self._reader.size / count) if count else 1.5 for count in counts]
        weights = [weight / (1 + concept.soft) for weight, concept in zip(weights, concepts, strict=True)]
        return Judge(concepts, weights, self._lexicon)

    def find(self, query: Query, several_currencies: bool = False, most: int = POOL) -> Findings:
        words = tokens(query.words)
        repairs = self.repairs(words)
        words = [part for word in words for part in repairs.get(word, word).split()]
        query = query.but(words=" ".join(words))
        priced = "price" in query.limits or query.sort in ("cheapest", "dearest")
        currency = self._main_currency(query) if several_currencies and priced and not query.currency else None
        query = query.but(currency=query.currency or currency)
        hints = [replace(hint, soft=True, head=False, chunk=1) for hint in self.concepts(tokens(query.hints))]
        groups = [
            self._find([*self.concepts(part), *hints], query, most) for part in alternatives(words, self._lexicon)
        ]
        matches = {m.listing.key: m.but(group=n) for n, found in enumerate(groups) for m in found.matches}
        unmatched = [word for found in groups for word in found.unmatched]
        return groups[0].but(matches=list(matches.values()), repairs=repairs, unmatched=unmatched, currency=currency)

    def _main_currency(self, query: Query) -> str | None:
        matches = self.find(Query(words=query.words)).matches
        return next(iter(Counter(match.listing.currency for match in matches).most_common(1)), [None])[0]

    def _find(self, concepts: list[Concept], query: Query, most: int) -> Findings:
        judge = self.judge(concepts)
        if not concepts:
            return Findings(matches=list(islice(self._matches(judge, Bar(), query, []), most)))
        best = self._best(judge, query if judge.is_long and judge.head else Query())
        if judge.is_long and not judge.head and query.limits and not (best and best.is_all_in_name):
            best = self._best(judge, query)
        if not (best and all(best.strengths) and self._is_wanted(judge, best)) and (
            name := self._title_before_head(judge)
        ):
            return self._find(name, query, most)
        if not best or not self._is_wanted(judge, best):
            if judge.head and " " in judge.head.text:
                split = [part for c in concepts for part in (parted(c, self._lexicon) if c.head else [c])]
                return self._find(split, query, most)
            return Findings(unmatched=[one.text for one in ([judge.head] if judge.head else concepts)])
        missing = [concept for concept, held in zip(concepts, best.strengths, strict=True) if not held]
        if not judge.is_long and (vital := [concept.text for concept in missing if self._is_vital(concept, judge)]):
            return Findings(unmatched=vital, instead=judge.head.text if judge.head else "")
        gone: list[tuple[Listing, Verdict]] = []
        matches = list(islice(self._matches(judge, self._bar(judge, best), query, gone), most))
        sold_out = [listing for listing, verdict in gone if listing.variants and (verdict.named or not matches)]
        unpriced = [listing for listing, _ in gone if not listing.variants]
        noted = [concept.text for concept in missing if not concept.soft and not judge.is_long]
        return Findings(
            matches=_tiered(matches, judge.is_detailed), unmatched=noted, sold_out=sold_out, unpriced=unpriced
        )

    def _title_before_head(self, judge: Judge) -> list[Concept]:
        """The "Moon Cycle" of "Moon Cycle tee", when a product has that title and is not filed as a tee."""
        name = list(takewhile(lambda concept: not concept.head, judge.concepts))
        if not judge.head or judge.is_long or not name or all(concept.soft or concept.kind for concept in name):
            return []
        best = self._best(self.judge(name), Query())
        return name if best and best.named and all(best.strengths) else []

    def _best(self, judge: Judge, limits: Query) -> Verdict | None:
        needed = [judge.head] if judge.head and not judge.is_long else []
        hits = self._reader.hits(judge.concepts, needed, limits.but(sort=None), PAGE * 2)
        verdicts = []
        for hit in hits:
            verdicts.append(verdict := judge.verdict(hit.card))
            if verdict.is_all_in_name and verdict.level >= (self._highest if judge.head else IS_IT):
                return verdict  # none can be better
        if judge.is_long:
            fair = max([FAIR_COVERAGE, *(one.coverage * WORTH_THE_KIND for one in verdicts)])
            of_the_kind = [one for one in verdicts if one.level >= CALLED_IT and one.coverage >= fair]
            return max(of_the_kind or verdicts, key=lambda one: one.coverage + _for_kind(one), default=None)

        def merit(verdict: Verdict) -> tuple[float, ...]:
            firm = [held for held, concept in zip(verdict.strengths, judge.concepts, strict=True) if not concept.soft]
            in_title, in_name = (sum(held >= least for held in firm) for least in (IN_ASIDE, IN_OPTIONS))
            is_it = verdict.level >= CALLED_IT or verdict.named
            return is_it, in_title, in_name, verdict.level, sum(map(bool, firm)), verdict.coverage

        return max(verdicts, key=merit, default=None)

    def _is_wanted(self, judge: Judge, best: Verdict) -> bool:
        if judge.is_long:
            return best.coverage >= (FAIR_COVERAGE if best.level < CALLED_IT or not judge.head else LEAST_COVERAGE)
        if not judge.head and max(best.strengths) <= IN_TEXT:  # a board whose text speaks of wax is no wax
            things = [one for one in judge.concepts if not one.chunk and names_a_thing(one, self._lexicon)]
            return all(one.text in self._lexicon["attribute"] or self._identifies(one) for one in things)
        return best.level >= CALLED_IT or best.named

    def _is_vital(self, concept: Concept, judge: Judge) -> bool:
        """Whether a listing that lacks this is another product: a "bike helmet" is not any helmet."""
        if concept.soft or concept.chunk or concept.names[0][0] in self._lexicon.terms("audience"):
            return False
        if not judge.head:
            return True
        foreign = not all(map(self._reader.knows, concept.names[0]))
        return (concept.kind and foreign) or (not concept.kind and self._identifies(concept))

    def _identifies(self, concept: Concept) -> bool:
        return concept.is_number or (" " not in concept.text and not self._lexicon.is_english(concept.text))

    def _bar(self, judge: Judge, best: Verdict) -> Bar:
        if judge.is_long and (judge.head or not best.is_all_in_name):
            return Bar(level=min(best.level, CALLED_IT), coverage=best.coverage * NEAR_THE_BEST)
        bar = Bar(level=min(best.level, self._highest))
        for place, (concept, held) in enumerate(zip(judge.concepts, best.strengths, strict=True)):
            if held and not concept.soft and not (concept.kind and not concept.head and held == IN_TEXT):
                exact = (
                    concept.is_number
                    or (concept.kind and not concept.chunk)
                    or concept.names[0][0] in self._lexicon.terms("audience")
                )
                bar.strengths[place] = min(held, IN_OPTIONS if exact or not (judge.head or concept.chunk) else IN_TEXT)
        return bar

    def _matches(self, judge: Judge, bar: Bar, query: Query, gone: list[tuple[Listing, Verdict]]) -> Iterator[Match]:
        needed = [judge.concepts[place] for place in bar.strengths]
        for offset in range(0, MOST_LOOKED_AT, PAGE):
            hits, read, met = self._reader.hits(judge.concepts, needed, query, PAGE, offset), 0, 0
            while batch := list(islice(hits, BATCH)):
                passed = [(hit, verdict) for hit in batch if bar.is_met(verdict := judge.verdict(hit.card))]
                read, met = read + len(batch), met + len(passed)
                yield from self._fitting(passed, judge, query, gone)
            if read < PAGE or (not met and not query.sort and (judge.is_long or offset)):
                return

    def _fitting(
        self, passed: list[tuple[Hit, Verdict]], judge: Judge, query: Query, gone: list[tuple[Listing, Verdict]]
    ) -> Iterator[Match]:
        listings = self._store.numbered([hit.place for hit, _ in passed]) if passed else {}
        for hit, verdict in passed:
            if (listing := listings.get(hit.place)) and (variants := fitting(listing, query, self._lexicon)):
                yield _match(listing, variants, query, judge, hit, verdict)
            elif listing and not listing.for_sale:
                gone.append((listing, verdict))


def _match(listing: Listing, fit: list[Variant], query: Query, judge: Judge, hit: Hit, verdict: Verdict) -> Match:
    choice = Choice(listing, fit)
    if len(fit) > 1:
        choice.prefer(query.wish)
    relevance = verdict.coverage
    if judge.is_detailed:
        relevance += 0.2 * judge.order_kept(hit.card) + _for_kind(verdict) + 0.1 * judge.literal(hit.card)
        relevance += 0.1 * variant_fit(fit, query.wish) + 0.2 * hit.score
    held = zip(judge.concepts, verdict.strengths, strict=True)
    return Match(
        listing=listing,
        variant=cheapest(choice.left),
        relevance=relevance,
        named=verdict.named,
        mentions=tuple(
            concept.text
            for concept, strength in held
            if strength == IN_TEXT and not concept.kind and concept.text not in query.hints
        ),
    )


def _for_kind(verdict: Verdict) -> float:
    return 0.02 * verdict.level + 0.08 * (verdict.level >= CALLED_IT)


def _tiered(matches: list[Match], is_long: bool) -> list[Match]:
    best = max((match.relevance for match in matches), default=0)
    width = 0.02 if is_long else 0.3
    return [m.but(tier=0 if m.named else 1 + int((best - m.relevance) / width)) for m in matches]
