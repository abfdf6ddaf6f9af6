"""Finds the listings that a request means, and no others.

The best listing is found first with no limits, and sets the bar. Only then do the limits apply, so that a tight
budget gives an empty list, never a different product.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from math import log
from typing import Protocol

from shopper.domain.codes import codes_of, may_be_a_code, squeezed
from shopper.domain.concepts import Concept, alternatives, concepts_of, parted, with_a_short_head, with_parts_loosened
from shopper.domain.exact_concepts import ExactConcepts
from shopper.domain.implied_limits import hints_for, with_implied_limits
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import card_allows, fitting
from shopper.domain.matches import in_the_measures, match_of, tiered
from shopper.domain.polarity import DENIED
from shopper.domain.products import Listing, Variant, cheapest
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.relevance import CALLED_IT, FILED_AS_IT, IN_NAME, IS_IT, Judge, Verdict
from shopper.domain.selection import Bar, bar_set_by, best_of, identifies, is_wanted, without_features
from shopper.domain.words import phrase, term, terms_of, tokens
from shopper.tools.catalog.index import Hit, Reader
from shopper.tools.catalog.spelling import repaired, shortened_names

# Matches that go on to be ranked for the shopper. Those for a bare kind are all as good, so the persona needs more.
POOL, DESCRIBED_POOL, MEASURED_POOL = 150, 30, 1000
PAGE, BATCH = 150, 30
FIRST_LOOK, SECOND_LOOK = 30, 120
HOPELESS = 0.5  # of the best BM25 score
MAX_CANDIDATES = 3000
MAX_CONCEPTS = 32

Gone = list[tuple[Listing, Verdict]]  # would match, but cannot be bought


class Listings(Protocol):
    def numbered(self, places: Sequence[tuple[str, int]]) -> dict[tuple[str, int], Listing]: ...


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

    def keywords(self, words: list[str]) -> list[Concept]:
        return concepts_of(words, self._lexicon, self._reader.knows, self._shelves)[:MAX_CONCEPTS]

    def concepts(self, words: list[str], written: str = "", is_described: bool = False) -> list[Concept]:
        """`written` is the request before it was cut into words, which shows "5900x" to be one."""
        exact = ExactConcepts(words, written, self._lexicon, self._reader.knows_phrase, is_described)
        found = concepts_of(words, self._lexicon, self._reader.knows, self._shelves, exact)[:MAX_CONCEPTS]
        return with_parts_loosened(with_a_short_head(found, self._lexicon))

    def traits(self, text: str) -> list[Concept]:
        """The features and measures in words that describe some product, and do not name it."""
        concepts = self.concepts(tokens(text), text, is_described=True)
        return [one for one in concepts if one.sort in ("feature", "measure")]

    def is_held(self, words: str, thing: str) -> bool:
        """Whether some listing of the thing holds the words too."""
        concepts = self.concepts(tokens(f"{thing} with {words}"), f"{thing} {words}")
        judge, needed = self.judge(concepts), [one for one in concepts if not one.soft or one.chunk]
        verdicts = (judge.verdict(hit.card) for hit in self._reader.hits(concepts, needed, Query(), FIRST_LOOK))
        return bool(needed) and any(
            one.level >= CALLED_IT and all(held for held, x in zip(one.strengths, concepts, strict=True) if x.chunk)
            for one in verdicts
        )

    def judge(self, concepts: list[Concept]) -> Judge:
        """Rare words weigh more. A word that no listing has tells no two listings apart, so it weighs little."""
        counts = [max(min(map(self._frequency, name)) for name in concept.names) for concept in concepts]
        weights = [log(2 + self._reader.size / count) if count else 1.5 for count in counts]
        weights = [weight / (1 + concept.soft) for weight, concept in zip(weights, concepts, strict=True)]
        return Judge(concepts, weights, self._lexicon)

    def by_code(self, words: str) -> list[tuple[Listing, list[Variant]]]:
        """The products whose SKU, barcode or maker's number is among the words, with the variants that carry it."""
        parts = words.split()
        for code in map(squeezed, filter(may_be_a_code, dict.fromkeys([words, *parts[:MAX_CONCEPTS]]))):
            if hits := self._reader.coded(code):
                listings = self._store.numbered([hit.place for hit in hits]).values()
                return [(one, _carrying(code, one)) for one in listings if one.variants]
        return []

    def find(self, query: Query, several_currencies: bool = False, most: int | None = None) -> Findings:
        if coded := self.by_code(query.words):
            return self._found_by_code(coded, query)
        written, words = query.words, tokens(query.words)
        repairs = self.repairs(words)
        words = [part for word in words for part in repairs.get(word, word).split()]
        query = query.but(words=" ".join(words))
        priced = "price" in query.limits or query.sort in ("cheapest", "dearest")
        currency = self._main_currency(query) if several_currencies and priced and not query.currency else None
        query = query.but(currency=query.currency or currency)
        groups = []
        for part in alternatives(words, self._lexicon):
            concepts, limits = with_implied_limits(self.concepts(part, written), query, self._lexicon)
            hints = [*self.concepts(tokens(query.hints)), *(hints_for(limits, self._lexicon) if concepts else [])]
            hints += self._shared_with_its_host(concepts)
            soft = [replace(hint, soft=True, head=False, chunk=1) for hint in hints]
            groups.append(self._find([*concepts, *soft], limits, most or _pool_for(concepts, query)))
        matches = [m.but(group=n) if n else m for n, found in enumerate(groups) for m in found.matches]
        matches = list({(m.listing.shop, m.listing.id): m for m in matches}.values())
        unmatched = [_as_written(word, written) for found in groups for word in found.unmatched]
        other_model = _as_written(groups[0].other_model, written)
        return groups[0].but(
            other_model=other_model, matches=matches, repairs=repairs, unmatched=unmatched, currency=currency
        )

    def _shared_with_its_host(self, concepts: list[Concept]) -> list[Concept]:
        """A processor for the "A620M-PLUS" is likely to name the AM5 that the title of that board does."""
        host = [replace(one, soft=False, chunk=0) for one in concepts if one.soft and one.chunk]
        if not any(one.head for one in concepts) or not any(one.sort == "model" for one in host):
            return []
        judge = self.judge(host)
        hit = next((x for x in self._reader.hits(host, [], Query(), 10) if judge.verdict(x.card).is_all_in_name), None)
        title = self._store.numbered([hit.place])[hit.place].title.partition(",")[2] if hit else ""
        return [replace(one, text="") for one in self.concepts(tokens(title), title) if one.sort == "model"]

    def _frequency(self, word: str) -> int:
        return self._reader.frequency(word.removeprefix(DENIED))

    def _found_by_code(self, coded: list[tuple[Listing, list[Variant]]], query: Query) -> Findings:
        allowed = [(one, fitting(one.but(variants=tuple(own)), query, self._lexicon)) for one, own in coded]
        matches = [Match(listing=one, variant=cheapest(fit), relevance=1, named=True) for one, fit in allowed if fit]
        return Findings(matches=matches, sold_out=[one for one, own in coded if not any(v.in_stock for v in own)])

    def _main_currency(self, query: Query) -> str | None:
        matches = self.find(Query(words=query.words)).matches
        return next(iter(Counter(match.listing.currency for match in matches).most_common(1)), [None])[0]

    def _find(self, concepts: list[Concept], query: Query, most: int) -> Findings:
        judge = self.judge(concepts)
        if not concepts:
            return Findings(matches=list(islice(self._matches(judge, Bar(), query, []), most)))
        best = self._best_within(judge, query)
        is_found = bool(best and is_wanted(best, judge, self._lexicon))
        if not (best and is_found and all(best.strengths)) and (name := self._title_before_head(judge)):
            return self._find(name, query, most)
        if best and is_found:
            found = self._like_the_best(best, judge, query, most)
            if found.matches or all(best.strengths) or not (judge.head and " " in judge.head.text):
                return found
            wider = self._find(self._parted(concepts), query, most)
            return wider if wider.matches else found
        if judge.head and judge.head.text in self._lexicon["activity"]:  # "ski" may ask for anything to ski in
            return self._find(
                [replace(one, head=False, kind=False) if one.head else one for one in concepts], query, most
            )
        if judge.head and " " in judge.head.text:
            return self._find(self._parted(concepts), query, most)
        return Findings(unmatched=[one.text for one in ([judge.head] if judge.head else concepts)])

    def _parted(self, concepts: list[Concept]) -> list[Concept]:
        return [part for one in concepts for part in (parted(one, self._lexicon) if one.head else [one])]

    def _like_the_best(self, best: Verdict, judge: Judge, query: Query, most: int) -> Findings:
        missing = [concept for concept, held in zip(judge.concepts, best.strengths, strict=True) if not held]
        if vital := [concept.text for concept in missing if self._is_vital(concept, judge)]:
            return Findings(unmatched=vital, instead=judge.head.text if judge.head else "")
        gone: Gone = []
        bar = bar_set_by(best, judge, self._highest, bool(query.sort or query.superlative), self._lexicon)
        matches = list(islice(self._matches(judge, bar, query, gone), most))
        if (
            not matches and bar.coverage and query.limits and not query.sort
        ):  # near enough, with a word of what is missing
            matches = list(islice(self._matches(judge, without_features(bar, judge), query, []), most))
            missing = [one for one in judge.concepts if one.sort == "feature" or one in missing]
        noted = [
            one
            for one in missing
            if one.sort == "model" or (not one.soft and (not judge.is_long or one.sort != "word"))
        ]
        noted = [one for one in noted if one.text]
        models = [one.text for one in judge.concepts if one.sort == "model"]
        return Findings(
            matches=tiered(matches, judge.is_detailed),
            unmatched=[one.text for one in noted if not any(one.text in match.holds for match in matches)],
            other_model=models[-1] if best.other_model else "",
            sold_out=[listing for listing, verdict in gone if listing.variants and (verdict.named or not matches)],
            unpriced=[listing for listing, _ in gone if not listing.variants],
        )

    def _title_before_head(self, judge: Judge) -> list[Concept]:
        """The "Moon Cycle" of "Moon Cycle tee", when a product has that title and is not filed as a tee."""
        name = list(takewhile(lambda concept: not concept.head, judge.concepts))
        if not judge.head or judge.is_long or not name or all(concept.soft or concept.kind for concept in name):
            return []
        best = self._best(self.judge(name), Query())
        return name if best and best.named and all(best.strengths) else []

    def _best_within(self, judge: Judge, query: Query) -> Verdict | None:
        """A long request describes and does not name, so its best listing is sought within the limits."""
        is_described = judge.is_long and not any(one.sort == "model" and not one.soft for one in judge.concepts)
        best = self._best(judge, query if is_described and judge.head else Query())
        if judge.is_long and query.limits and not (is_described and judge.head) and not (best and best.is_all_in_name):
            return self._best(judge, query)
        return best

    def _best(self, judge: Judge, limits: Query) -> Verdict | None:
        """Sought first among the listings that hold every word, which is quicker, and then among those that hold any."""
        firm, verdicts = [one for one in judge.concepts if not one.soft], list[Verdict]()
        head = [judge.head] if judge.head and not judge.is_long else []
        passes = [(firm, FIRST_LOOK)] if len(firm) > len(head) and all(map(self._is_known, firm)) else []
        for needed, count in [*passes, (head, SECOND_LOOK)]:
            for hit in self._reader.hits(judge.concepts, needed, limits.but(sort=None), count, floor=HOPELESS):
                verdicts.append(verdict := judge.verdict(hit.card))
                if self._cannot_be_bettered(verdict, judge):
                    return verdict
            if (best := best_of(verdicts, judge)) and best.level >= IS_IT and best.is_the_thing and needed is firm:
                return best
        return best_of(verdicts, judge)

    def _cannot_be_bettered(self, verdict: Verdict, judge: Judge) -> bool:
        in_name = all(held == IN_NAME or one.soft for held, one in zip(verdict.strengths, judge.concepts, strict=True))
        is_whole = verdict.is_all_in_name if judge.is_long else in_name
        return is_whole and verdict.is_the_thing and verdict.level >= (self._highest if judge.head else IS_IT)

    def _is_known(self, concept: Concept) -> bool:
        return any(all(map(self._frequency, name)) for name in concept.names)

    def _is_vital(self, concept: Concept, judge: Judge) -> bool:
        """Whether a listing that lacks this is another product: a "bike helmet" is not any helmet."""
        if concept.sort == "measure" and not concept.soft:
            return not judge.is_detailed or concept.is_of_data or not self._is_held_by_any(concept, judge)
        if concept.soft or concept.chunk or concept.names[0][0] in self._lexicon.terms("audience"):
            return False
        if judge.is_long:
            return concept.sort == "model" and (len(concept.text) > 2 or not judge.is_detailed)
        if not judge.head:
            return True
        foreign = not all(map(self._reader.knows, concept.names[0]))
        is_what_it_is_for = judge.head.names[0][-1] in self._lexicon.terms("accessory")  # a candle holder
        return (concept.kind and (foreign or is_what_it_is_for)) or (
            not concept.kind and identifies(concept, self._lexicon)
        )

    def _is_held_by_any(self, concept: Concept, judge: Judge) -> bool:
        needed = [concept, *filter(None, [judge.head])]
        return concept.names[0][-1] == "pack" or any(True for _ in self._reader.hits(needed, needed, Query(), 1))

    def _matches(self, judge: Judge, bar: Bar, query: Query, gone: Gone) -> Iterator[Match]:
        needed = [judge.concepts[place] for place in bar.strengths]
        for offset in range(0, MAX_CANDIDATES, PAGE):
            hits, read, met = self._reader.hits(judge.concepts, needed, query, PAGE, offset), 0, 0
            while batch := list(islice(hits, BATCH)):
                passed = [(hit, verdict) for hit in batch if bar.is_met(verdict := judge.verdict(hit.card))]
                read, met = read + len(batch), met + len(passed)
                yield from self._fitting(passed, judge, query, gone)
                if met and not passed and not query.is_narrowed:  # the rest hold less still
                    return
            if read < PAGE or (not met and not query.sort and (judge.is_long or offset)):
                return

    def _fitting(self, passed: list[tuple[Hit, Verdict]], judge: Judge, query: Query, gone: Gone) -> Iterator[Match]:
        passed = [(hit, verdict) for hit, verdict in passed if card_allows(hit.card, query, self._lexicon)]
        listings = self._store.numbered([hit.place for hit, _ in passed]) if passed else {}
        for hit, verdict in passed:
            if (listing := listings.get(hit.place)) and (variants := fitting(listing, query, self._lexicon, hit.card)):
                if variants := in_the_measures(listing, variants, judge):
                    yield match_of(listing, variants, query, judge, hit.card, hit.score)
            elif listing and not listing.for_sale:
                gone.append((listing, verdict))


def _pool_for(concepts: list[Concept], query: Query) -> int:
    if query.superlative:
        return MEASURED_POOL
    is_described = sum(not one.soft for one in concepts) > 1 and not query.sort
    return query.shown + (DESCRIBED_POOL if is_described else POOL)


def _as_written(words: str, written: str) -> str:
    """ "b 550" was typed as "B550"."""
    joined = words.replace(" ", "")
    return joined if joined in written.lower() else words


def _carrying(code: str, listing: Listing) -> list[Variant]:
    whole = [variant for variant in listing.variants if code in codes_of(variant)]
    begun = [variant for variant in listing.variants if any(own.startswith(code) for own in codes_of(variant))]
    return whole or begun or list(listing.variants)
