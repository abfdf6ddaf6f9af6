"""Questions that a listing settles by what it states: of a feature, a material or a measure.

Likeness of meaning is no guide here, as "oven safe" is very like "dishwasher safe".
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shopper.domain.exact_concepts import absence_of, feature_concept
from shopper.domain.facts import Fact, quantity_facts
from shopper.domain.lexicon import Feature, Lexicon
from shopper.domain.measure_limits import MeasureLimit, parse_measure_limit
from shopper.domain.measures import Measure, Units
from shopper.domain.polarity import denied, statements, with_polarity
from shopper.domain.products import Listing
from shopper.domain.words import Phrase, phrase, spaced, term, terms, tokens

# The dimension and aspect that a question's subject asks for.
MEASURED = {"weight": ("mass", "weight"), "capacity": ("volume", "capacity"), "thickness": ("length", "thickness")}
FIGURES = ("speed", "caffeine", "inseam", "drop", "rise", "cache", "stack")  # aspects that only a figure answers
WEIGHT_IN_WORDS = ("lightweight", "light weight", "too heavy", "very heavy", "very light")
_HOW_MANY = re.compile(r"min|minimum|max|maximum|moq|limits?|many|quantity|multiples?|singl[ey]|individually|one|\d+")
_OF_BUYING = re.compile(
    r"buy|order|purchase|get|take|sell|sold|need|must|allowed|just|only|least|most|fewer|less|more|amount|per|time"
)


class StatedAnswer(NamedTuple):
    passages: list[Fact]
    unsettled: str = ""  # what the listing does not say, when the passages only bear on it


def stated_answer(
    question: str, asked: list[str], subjects: list[str], facts: list[Fact], listing: Listing, lexicon: Lexicon
) -> StatedAnswer | None:
    """None for any other question. `asked` are the question's words that carry meaning."""
    words = tokens(question)
    if (rules := quantity_facts(listing)) and _asks_how_many_to_buy(words, asked):
        return StatedAnswer(list(map(Fact, rules)))
    named = _features_named(words, lexicon)
    covered = {term(word) for text, _ in named for word in tokens(text)} | lexicon.terms("feature_talk")
    facts = [*facts, *map(Fact, _labels(listing))]
    if named and covered.issuperset(map(term, asked)):
        answers = [_of_feature(text, feature, facts, listing, lexicon) for text, feature in named]
        settled = [one for answer in answers if not answer.unsettled for one in answer.passages]
        return StatedAnswer(list(dict.fromkeys(settled))) if settled else answers[0]
    if (absent := _free_of(words)) and len(set(asked) - {absent, "free"}) < 2:
        return StatedAnswer(_holding([phrase(absent), *absence_of(absent, lexicon).names], facts, lexicon))
    return _of_measure(question, asked, facts, lexicon) or _of_subject(subjects, asked, facts, listing, lexicon)


def _asks_how_many_to_buy(words: list[str], asked: list[str]) -> bool:
    """Not "how many lumens?" or "what is the maximum load?"."""
    is_all_of_buying = all(_HOW_MANY.fullmatch(word) or _OF_BUYING.fullmatch(word) for word in asked)
    return is_all_of_buying and any(map(_HOW_MANY.fullmatch, words))


def _features_named(words: list[str], lexicon: Lexicon) -> list[tuple[str, Feature]]:
    stems = terms(" ".join(words))
    if len(stems) != len(words):
        return []
    found, place = [], 0
    while place < len(words):
        length = lexicon.feature_at(stems, place)
        if length and (feature := lexicon.feature(tuple(stems[place : place + length]))):
            found.append((" ".join(words[place : place + length]), feature))
        place += length or 1
    return found


def _free_of(words: list[str]) -> str:
    return words[words.index("free") - 1] if "free" in words[1:] else ""


def _labels(listing: Listing) -> list[str]:
    return [listing.title, *(f"Tagged: {tag}" for tag in listing.tags)]


def _of_feature(text: str, feature: Feature, facts: list[Fact], listing: Listing, lexicon: Lexicon) -> StatedAnswer:
    concept, labels = feature_concept(text, phrase(text), feature, lexicon), _labels(listing)
    names = [*concept.names, *(denied(phrase(name)) for name in (feature.name, *feature.also))]
    stated = [fact for fact in facts if not fact.is_review]
    if found := _holding(names, stated, lexicon) or _holding(concept.against, stated, lexicon):
        return StatedAnswer(_without(labels, found) or found[:1])
    if feature.is_material and listing.material:
        return StatedAnswer([stated[0]])
    if reviews := _holding(names, facts, lexicon):
        return StatedAnswer(reviews)
    near = [phrase(wording) for wording in feature.near]
    return StatedAnswer(_holding([*near, *map(denied, near)], _without(labels, facts), lexicon), unsettled=text)


def _without(texts: list[str], facts: list[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.text not in texts]


def _of_measure(question: str, asked: list[str], facts: list[Fact], lexicon: Lexicon) -> StatedAnswer | None:
    """For "is it under 300 g?" and "what is the refresh rate?", where the listing has such a figure."""
    limit = parse_measure_limit(question, lexicon.units)
    if not (wanted := _measures_asked(asked, limit, lexicon.units)):
        return None
    stated = _measures_in(facts, lexicon)
    for dimension, aspect in wanted:
        for measure in lexicon.units.meant(list(stated), dimension, aspect):
            if limit or measure.aspect or measure.dimension == "frequency":
                return StatedAnswer([stated[measure]])
    return None


def _measures_asked(asked: list[str], limit: MeasureLimit | None, units: Units) -> list[tuple[str, str]]:
    """Each dimension and aspect that would answer the question."""
    aspects = {units.aspect_of(word) for word in asked if not (limit and word in tokens(limit.text))}
    if limit and aspects <= {limit.aspect, "capacity"}:
        return [(dimension, limit.aspect) for dimension in limit.dimensions]
    if len(aspects) == 1 and (aspect := aspects.pop()) in FIGURES:
        return [(dimension, aspect) for dimension in units.dimensions_of(aspect)]
    return []


def _measures_in(facts: list[Fact], lexicon: Lexicon) -> dict[Measure, Fact]:
    stated: dict[Measure, Fact] = {}
    for fact in facts:
        for words in statements(fact.text):
            for measure in lexicon.units.read(words):
                stated.setdefault(measure, fact)
    return stated


def _of_subject(
    subjects: list[str], asked: list[str], facts: list[Fact], listing: Listing, lexicon: Lexicon
) -> StatedAnswer | None:
    """For a plain "how heavy is it?" or "what is it made of?"."""
    if not set(map(term, asked)) <= lexicon.terms("subject_talk"):
        return None
    if "material" in subjects and listing.material:
        return StatedAnswer(facts[:1])
    if "warranty" in subjects:
        return StatedAnswer(_holding([(stem,) for stem in lexicon.terms("about_warranty")], facts, lexicon))
    if len(measured := [MEASURED[subject] for subject in subjects if subject in MEASURED]) == 1:
        [(dimension, aspect)] = measured
        stated = _measures_in(facts, lexicon)
        meant = lexicon.units.meant(list(stated), dimension, aspect)
        if meant:
            return StatedAnswer([stated[meant[0]]])
        if aspect == "weight":
            return StatedAnswer(_holding(map(phrase, WEIGHT_IN_WORDS), facts, lexicon))
    if "origin" in subjects:
        return StatedAnswer(_holding(map(phrase, (f"{verb} in" for verb in lexicon["made"])), facts, lexicon))
    return None


def _holding(names: Iterable[Phrase], facts: Sequence[Fact], lexicon: Lexicon) -> list[Fact]:
    needles = [spaced(name) for name in names]

    def holds(fact: Fact) -> bool:
        text = " ".join(spaced(with_polarity(words, lexicon.substances)) for words in statements(fact.text))
        return any(needle in text for needle in needles)

    return [fact for fact in facts if holds(fact)]
