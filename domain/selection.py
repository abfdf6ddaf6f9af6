"""Which listing answers a request best, and the bar that it sets for the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from shopper.domain.concepts import Concept, names_a_thing
from shopper.domain.lexicon import Lexicon
from shopper.domain.relevance import CALLED_IT, IN_ASIDE, IN_OPTIONS, IN_TEXT, IS_IT, RelevanceScorer, Verdict

MIN_COVERAGE, FAIR_COVERAGE = 0.3, 0.4  # of a long request
NEAR_THE_BEST = 0.7
MIN_SHARE_FOR_THE_KIND = 0.6  # the right kind of thing wins if it has this share of the best coverage
EXACT_MATCH_WEIGHT = 0.1


@dataclass
class Threshold:
    """What a listing must reach to be shown."""

    level: int = IS_IT
    strengths: dict[int, float] = field(default_factory=dict)  # by the concept's place
    coverage: float = 0
    other_models: bool = True
    accessories: bool = True

    def is_met(self, verdict: Verdict) -> bool:
        if verdict.level < self.level or verdict.coverage < self.coverage or verdict.is_ruled_out:
            return False
        if (verdict.other_model and not self.other_models) or (verdict.accessory and not self.accessories):
            return False
        return all(verdict.strengths[place] >= least for place, least in self.strengths.items())


def best_of(verdicts: Sequence[Verdict], judge: RelevanceScorer) -> Verdict | None:
    verdicts = [one for one in dict.fromkeys(verdicts) if not one.is_ruled_out]
    if not judge.is_long:
        return max(verdicts, key=lambda one: _sort_key(one, judge), default=None)
    fair = max([FAIR_COVERAGE, *(one.coverage * MIN_SHARE_FOR_THE_KIND for one in verdicts)])
    of_the_kind = [one for one in verdicts if one.level >= CALLED_IT and one.coverage >= fair and not one.accessory]
    closest = max(verdicts, key=lambda one: closeness(one, judge), default=None)
    if closest and any(
        held == IN_OPTIONS and one.sort in ("model", "measure") for held, one in _firm_concepts(closest, judge)
    ):
        of_the_kind.append(closest)  # it comes in the very size or model, whatever its title calls it
    return max(of_the_kind, key=lambda one: closeness(one, judge), default=closest)


def closeness(verdict: Verdict, judge: RelevanceScorer) -> float:
    """For a long request, which no listing is expected to meet word for word."""
    exact = sum(
        held >= IN_ASIDE for held, one in _firm_concepts(verdict, judge) if one.is_number and one.sort != "word"
    )
    mismatches = [verdict.other_model, verdict.accessory].count(True)
    of_the_kind = 0.02 * verdict.level
    if verdict.level >= CALLED_IT:
        of_the_kind += 0.08
    return verdict.coverage + of_the_kind + EXACT_MATCH_WEIGHT * (exact - mismatches)


def _sort_key(verdict: Verdict, judge: RelevanceScorer) -> tuple[float, ...]:
    firm = [held for held, _ in _firm_concepts(verdict, judge)]
    exact = sum(bool(held) for held, concept in _firm_concepts(verdict, judge) if concept.sort != "word")
    in_title, in_name = (sum(held >= least for held in firm) for least in (IN_ASIDE, IN_OPTIONS))
    is_it = verdict.level >= CALLED_IT or verdict.named
    is_the_thing = not verdict.accessory and (bool(judge.head) or in_name == len(firm))
    held = sum(map(bool, firm))
    return is_it, is_the_thing, exact, in_title, not verdict.other_model, in_name, verdict.level, held, verdict.coverage


def _firm_concepts(verdict: Verdict, judge: RelevanceScorer) -> list[tuple[float, Concept]]:
    return [
        (held, concept) for held, concept in zip(verdict.strengths, judge.concepts, strict=True) if not concept.soft
    ]


def is_wanted(best: Verdict, judge: RelevanceScorer, lexicon: Lexicon) -> bool:
    if judge.is_long:
        return best.coverage >= (FAIR_COVERAGE if best.level < CALLED_IT or not judge.head else MIN_COVERAGE)
    if not judge.head and max(best.strengths) <= IN_TEXT:  # a snowboard that mentions wax is not wax
        things = [one for one in judge.concepts if not one.chunk and names_a_thing(one, lexicon)]
        return all(identifies(one, lexicon) for one in things)
    return best.level >= CALLED_IT or best.named


def identifies(concept: Concept, lexicon: Lexicon) -> bool:
    is_a_name = concept.sort == "word" and " " not in concept.text and not lexicon.is_english(concept.text)
    return concept.is_number or is_a_name


def threshold_from(best: Verdict, judge: RelevanceScorer, highest: int, is_sorted: bool, lexicon: Lexicon) -> Threshold:
    """The bar is stricter for a sorted list, because there any match at all may come first."""
    is_loose = judge.is_long and bool(judge.head or not best.is_all_in_name)
    bar = Threshold(
        min(best.level, CALLED_IT if is_loose else highest), other_models=best.other_model, accessories=best.accessory
    )
    bar.coverage = best.coverage * NEAR_THE_BEST if is_loose else 0
    for place, (concept, held) in enumerate(zip(judge.concepts, best.strengths, strict=True)):
        is_optional = is_loose and concept.sort == "word" and not (is_sorted and held > IN_TEXT)
        is_incidental = concept.kind and not concept.head and held == IN_TEXT
        if held and not concept.soft and not is_optional and not is_incidental:
            bar.strengths[place] = min(held, _least_strength(concept, judge, lexicon))
    return bar


def without_features(bar: Threshold, judge: RelevanceScorer) -> Threshold:
    kept = {place: least for place, least in bar.strengths.items() if judge.concepts[place].sort != "feature"}
    return replace(bar, strengths=kept)


def _least_strength(concept: Concept, judge: RelevanceScorer, lexicon: Lexicon) -> float:
    if concept.sort == "feature" or (concept.sort == "measure" and not concept.is_of_data):
        return IN_TEXT
    if concept.is_number:
        return IN_ASIDE
    is_exact = (concept.kind and not concept.chunk) or concept.names[0][0] in lexicon.terms("audience")
    return IN_OPTIONS if is_exact or not (judge.head or concept.chunk) else IN_TEXT
