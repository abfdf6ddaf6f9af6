"""Checks what a sentence says of a product against its listing. It matches words, so it is no proof."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from shopper.domain.facts import Fact, facts_of
from shopper.domain.options import COLORS, has_color, has_size
from shopper.domain.words import UNITS, Phrase, holds, term, terms
from shopper.tools.agent.answer_text import KnownProduct
from shopper.tools.agent.own_claims import NUMBER, is_measure
from shopper.tools.agent.vocabulary import countries, folded, pattern, synonyms, words_in

DENIAL_REACH, NEAR_DENIAL = 6, 2  # words after a "not"
STEM_LENGTH = 4
FAMILIES = {"leather", "wool", "cotton"}  # these are attributes, which their members satisfy
MIN_LIKENESS = 0.22  # the cosine at which a passage bears on a claim


@dataclass(frozen=True)
class Claim:
    """The part of a sentence that is about these products, folded and with its references taken out."""

    text: str
    about: list[KnownProduct]
    cited: list[Fact]

    @cached_property
    def listed(self) -> list[str]:
        """All that the shop itself says of them."""
        texts = []
        for listing, product in self.about:
            texts += [listing.title, listing.brand or "", listing.category or "", *listing.tags]
            texts += [fact.text for fact in facts_of(listing) if not fact.is_review]
            texts += [value for values in product.options.values() for value in values]
        return texts

    @property
    def options(self) -> list[str]:
        by_option = [values for _, product in self.about for values in product.options.values()]
        return [value for values in by_option for value in values]


def stances(text: str, wordings: Sequence[Phrase], reach: int = DENIAL_REACH) -> set[bool]:
    """True where the text affirms one of the wordings, and False where it denies one."""
    found = set()
    for clause in pattern("clause_break").sub(",", folded(text)).replace(";", ",").replace(". ", ",").split(","):
        words = terms(clause)
        for start, word in enumerate(words):
            for wording in wordings:
                if word == wording[0] and tuple(words[start : start + len(wording)]) == wording:
                    before, after = words[max(start - reach, 0) : start], words[start + len(wording) :]
                    found.add(not _is_denied(before, after))
    return found


def _is_denied(before: list[str], after: list[str]) -> bool:
    has_denial = not words_in("denial").isdisjoint(before)
    return has_denial or before[-1:] == ["non"] or before[-2:] == ["free", "of"] or after[:1] == ["free"]


def wrong_attribute(claim: Claim, language: str) -> str:
    """A material, a feature or a certificate must be in the listing, the same way round."""
    for wordings in [*synonyms("attributes"), *_materials_and_origins(claim.text, language)]:
        if not (said := stances(claim.text, wordings)):
            continue
        listed = set().union(*(stances(text, wordings) for text in [*claim.listed, *(x.text for x in claim.cited)]))
        is_plainly_denied = stances(claim.text, wordings, NEAR_DENIAL + 1) == {False}
        if (said == {True} and True not in listed) or (is_plainly_denied and listed == {True} and claim.cited):
            named = next(" ".join(wording) for wording in wordings if stances(claim.text, [wording]))
            return f"the listing does not say that about {named!r}"
    return ""


def _materials_and_origins(text: str, language: str) -> list[list[Phrase]]:
    """Those that the text names, each as a list of its one wording."""
    checked: set[str] = set()
    if language == "en":
        checked |= words_in("materials") - FAMILIES
    if pattern("origin").search(text):
        checked |= countries()
    return [[(word,)] for word in dict.fromkeys(terms(text)) if word in checked]


def wrong_option(claim: Claim) -> str:
    if pattern("sold_out").search(claim.text):
        return ""
    for color in COLORS.intersection(terms(claim.text)):
        is_listed = any(has_color(text, color) for text in [*claim.listed, *(fact.text for fact in claim.cited)])
        if not is_listed and stances(claim.text, [(color,)]) == {True}:
            return "it does not come in that colour"
    for size in re.findall(r"\b(?:size|talla|taille|grosse) (\d+(?:\.5)?|x*[sml])\b|\b(x+[sl]|\dxl)\b", claim.text):
        is_offered = any(has_size(value, "".join(size)) for value in claim.options)
        if not is_offered and stances(claim.text, [tuple(terms("".join(size)))]) == {True}:
            return "it is not in stock in that size"
    return ""


def wrong_number(claim: Claim, said: str) -> str:
    """A measure is the listing's, or else one that the shopper gave of themselves."""
    facts = [fact.text for listing, _ in claim.about for fact in facts_of(listing)]
    figures = [f"{product.rating} stars {product.review_count} reviews" for _, product in claim.about]
    stated, theirs = terms(" | ".join([*claim.listed, *facts, *figures])), terms(said)
    text = re.sub(r"\b(one|two|three|five)[- ](year|month)", lambda x: f"{term(x[1])} {x[2]}", claim.text)
    for found in NUMBER.finditer(re.sub(r"(?<=\d),(?=\d\d?\b)", ".", re.sub(r"out of 5|of 5\b|/5\b", "stars", text))):
        measure = tuple(terms(f"{found[1]} {found[2]}"))
        if not is_measure(found) or pattern("size_word").search(found.string[: found.start()][-9:]):
            continue
        wanted = measure if measure[-1] in UNITS else measure[:1]
        pool = stated if len(wanted) > 1 else terms(" ".join([*facts, *figures, *(x.title for x, _ in claim.about)]))
        is_listed = holds(stated, measure) or holds(pool, wanted) or _is_cited_with_no_unit(claim, measure[0])
        if not is_listed and not (holds(theirs, measure[:1]) and measure[-1] not in words_in("spec_units")):
            return f"the listing does not give the figure {found[1]}"
    return ""


def _is_cited_with_no_unit(claim: Claim, number: str) -> bool:
    """As the 18 of "cold for 36 hours or hot for 18" is."""
    pairs = (pair for fact in claim.cited for pair in pairwise([*terms(fact.text), ""]))
    return any(word == number and following in ("", "with", "without", "in") for word, following in pairs)


def misplaced_number(claim: Claim, said: str) -> str:
    """The passage gives another number for the thing that the claim is about."""
    words, numbers = content_words(claim.text) - UNITS, _numbers(claim.text) - _numbers(said)
    clauses = [clause for fact in claim.cited for clause in re.split(r", | or | and ", fact.text) if _numbers(clause)]
    shared = [(len(words & content_words(clause)), bool(numbers & _numbers(clause))) for clause in clauses]
    words_in_common, has_the_number = max(shared, default=(0, False))  # of the clause most like the claim
    if len(claim.cited) > 1 or not numbers or has_the_number or not words_in_common:
        return ""
    is_listed_elsewhere = any(numbers & _numbers(text) and words & content_words(text) for text in claim.listed)
    return "" if is_listed_elsewhere and not any(same for _, same in shared) else "the passage gives another number"


def _numbers(text: str) -> set[str]:
    return {word for word in terms(text) if word[0].isdigit()} - {"1"}


def against_the_passage(claim: Claim) -> str:
    """The claim denies what its passage affirms, or says the opposite word."""
    cited = " , ".join(fact.text for fact in claim.cited)
    shared = content_words(claim.text) & content_words(cited)
    if len(claim.cited) == 1:
        for word in shared:
            if _disagree_on(word, claim.text, cited):
                return f"the cited passage says the opposite about {word!r}"
    negated = {word.removeprefix("un") for word in content_words(claim.text) - shared if word.startswith("un")}
    if any(stances(cited, [(word,)]) == {True} for word in negated):
        return "the cited passage says the opposite"
    for one, other in _opposites():
        if _affirms_only(claim.text, one, other) and _affirms_only(cited, other, one):
            return f"the cited passage says the opposite of {' '.join(one[0])!r}"
    return ""


def _disagree_on(word: str, claim: str, passage: str) -> bool:
    """Whether one affirms the word and the other denies it. A denial far from the word leaves that in doubt."""
    here, there = stances(claim, [(word,)], NEAR_DENIAL), stances(passage, [(word,)], NEAR_DENIAL)
    is_plain = stances(claim, [(word,)]) == here and stances(passage, [(word,)]) == there
    return bool(here and there) and here.isdisjoint(there) and is_plain


def _affirms_only(text: str, wordings: list[Phrase], opposites: list[Phrase]) -> bool:
    return stances(text, wordings) == {True} and not stances(text, opposites)


def beside_the_passage(claim: Claim, likeness: Callable[[str, str], float]) -> str:
    """For English, where a claim that rests on a passage shares a word or a meaning with it."""
    cited = " ".join(fact.text for fact in claim.cited)
    titles = set(terms(" ".join(listing.title for listing, _ in claim.about)))
    words = {word[:STEM_LENGTH] for word in content_words(claim.text) - titles}
    if not cited or not words or words & {word[:STEM_LENGTH] for word in content_words(cited)}:
        return ""
    listed = {word[:STEM_LENGTH] for word in content_words(" ".join(claim.listed))}
    if 2 * len(words & listed) >= len(words):
        return ""
    return "" if likeness(claim.text, cited) >= MIN_LIKENESS else "the cited passage is about something else"


def content_words(text: str) -> set[str]:
    return {word for word in terms(text) if word.isalpha()} - words_in("neutral") - words_in("denial")


def _opposites() -> Iterator[tuple[list[Phrase], list[Phrase]]]:
    sides = synonyms("opposites")
    for one, other in zip(sides[::2], sides[1::2], strict=True):
        yield one, other
        yield other, one
