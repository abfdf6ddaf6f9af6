"""Seeks the listing that answers a request best, and tells whether what it lacks makes it another product."""

from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import Query
from shopper.domain.relevance import IN_NAME, IS_IT, RelevanceScorer, Verdict
from shopper.domain.selection import best_of, identifies
from shopper.tools.catalog.index import Reader
from shopper.tools.catalog.request_reader import RequestReader

FIRST_PASS_HITS, SECOND_PASS_HITS = 30, 120
MIN_RELATIVE_SCORE = 0.5  # of the best BM25 score


class BestListing:
    def __init__(self, reader: Reader, requests: RequestReader, lexicon: Lexicon, highest: int) -> None:
        """`highest` is the highest `Verdict.level` that a listing of this catalog can reach."""
        self._reader, self._requests, self._lexicon, self._highest = reader, requests, lexicon, highest

    def of(self, judge: RelevanceScorer, query: Query) -> Verdict | None:
        """A long request describes and does not name, so its best listing is sought within the limits."""
        if not judge.is_long:
            return self._seek(judge, Query())
        if judge.head and not any(one.sort == "model" and not one.soft for one in judge.concepts):
            return self._seek(judge, query)
        best = self._seek(judge, Query())
        return best if not query.limits or (best and best.is_all_in_name) else self._seek(judge, query)

    def is_vital(self, concept: Concept, judge: RelevanceScorer) -> bool:
        """Whether a listing that lacks this is another product: a "bike helmet" is not any helmet."""
        if concept.soft:
            return False
        if concept.sort == "measure":
            return not judge.is_detailed or concept.is_of_data or not self._is_held_by_any(concept, judge)
        if concept.chunk or concept.names[0][0] in self._lexicon.terms("audience"):
            return False
        if judge.is_long:
            return concept.sort == "model" and (len(concept.text) > 2 or not judge.is_detailed)
        if not judge.head:
            return True
        if not concept.kind:
            return identifies(concept, self._lexicon)
        is_what_it_is_for = judge.head.names[0][-1] in self._lexicon.terms("accessory")  # a candle holder
        return is_what_it_is_for or not all(map(self._reader.knows, concept.names[0]))

    def _seek(self, judge: RelevanceScorer, limits: Query) -> Verdict | None:
        """First among the listings that hold every word, which is quicker, and then among those that hold any."""
        firm = [one for one in judge.concepts if not one.soft]
        head = [judge.head] if judge.head and not judge.is_long else []
        passes = [(head, SECOND_PASS_HITS)]
        if len(firm) > len(head) and all(map(self._requests.frequency, firm)):
            passes.insert(0, (firm, FIRST_PASS_HITS))
        verdicts: list[Verdict] = []
        for needed, count in passes:
            for hit in self._reader.hits(
                judge.concepts, needed, limits.replace(sort=None), count, floor=MIN_RELATIVE_SCORE
            ):
                verdict = judge.verdict(hit.card)
                verdicts.append(verdict)
                if self._is_perfect(verdict, judge):
                    return verdict
            if (best := best_of(verdicts, judge)) and best.level >= IS_IT and best.is_the_thing:
                break
        return best

    def _is_perfect(self, verdict: Verdict, judge: RelevanceScorer) -> bool:
        in_name = all(held == IN_NAME or one.soft for held, one in zip(verdict.strengths, judge.concepts, strict=True))
        is_whole = verdict.is_all_in_name if judge.is_long else in_name
        return is_whole and verdict.is_the_thing and verdict.level >= (self._highest if judge.head else IS_IT)

    def _is_held_by_any(self, concept: Concept, judge: RelevanceScorer) -> bool:
        needed = [concept, judge.head] if judge.head else [concept]
        return concept.names[0][-1] == "pack" or any(True for _ in self._reader.hits(needed, needed, Query(), 1))
