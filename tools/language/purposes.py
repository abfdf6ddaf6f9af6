"""Splits a search into the product wanted, which the reply repeats, and its purpose, which ranks the matches."""

import re
from itertools import groupby, pairwise

from shopper.domain import commands as c
from shopper.domain.lexicon import Lexicon
from shopper.domain.words import holds, phrase, terms, tokens
from shopper.tools.language.clause import Clause, Utterance
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, span_at

MAX_NEED_WORDS, MAX_NAMING_TERMS = 30, 3

_DESCRIBING = ("WORD", "KIND", "COLOR", "SIZE", "OPTION", "N", "QUANTITY")
_ADJECTIVE_ENDINGS = ("proof", "able", "ed", "free", "safe", "less", "ant", "ly", "ic", "made", "an")
_LINK = re.compile(r"(?:^| )(for|with) ")

Modifier = tuple[str, str]  # "for" or "with", and the words after it


def with_purpose(search: c.Search, clauses: list[Clause]) -> c.Search:
    query = search.query
    utterance = clauses[0].utterance
    if query.need and _names_only_features(query.words, utterance.lexicon):
        return c.Search(query=query.replace(need="", is_only_a_need=False))
    thing, modifiers = _thing_and_modifiers(query.words, utterance)
    if query.need or utterance.context.has_live_shops or not thing:
        return search
    purposes = _purposes(modifiers, utterance.lexicon)
    hidden = [] if _reads_well(purposes, clauses) else purposes
    shown = [f"{link} {words}" for link, words in modifiers if words not in hidden]
    query = query.replace(
        words=" ".join([thing, *shown]),
        hints=" ".join([query.hints, *hidden]).strip(),
        described=_described(clauses),
    )
    if _has_unused_words(clauses, _required_words(thing, modifiers)) and not any(map(_has_a_digit, purposes)):
        query = query.replace(need=need_in(clauses))
    return c.Search(query=query)


def _thing_and_modifiers(text: str, utterance: Utterance) -> tuple[str, list[Modifier]]:
    """Splits "jacket with waterproof for hiking" into "waterproof jacket" and [("for", "hiking")]."""
    thing, *rest = _LINK.split(text)
    if not thing:
        return "", []
    modifiers = list(zip(rest[::2], rest[1::2], strict=True))
    adjectives = [words for _, words in modifiers if _is_a_required_adjective(words, utterance)]
    return " ".join([*adjectives, thing]), [(link, words) for link, words in modifiers if words not in adjectives]


def _purposes(modifiers: list[Modifier], lexicon: Lexicon) -> list[str]:
    return [words for link, words in modifiers if link == "for" and lexicon.terms("audience").isdisjoint(phrase(words))]


def _required_words(thing: str, modifiers: list[Modifier]) -> str:
    return " ".join([thing, *(words for link, words in modifiers if link == "with")])


def _reads_well(purposes: list[str], clauses: list[Clause]) -> bool:
    """Whether the reply can repeat it: "gloves for skiing", but not "headphones for long"."""
    if len(purposes) != 1:
        return False
    [purpose] = purposes
    pairs = [pair for clause in clauses for pair in pairwise(clause.plain)]
    is_cut_short = any(span.text == purpose.split()[-1] and after.tag == "WORD" for span, after in pairs)
    is_as_said = holds(terms(clauses[0].utterance.message), phrase(f"for {purpose}"))
    return (is_as_said and not is_cut_short) or _has_a_digit(purpose)


def _names_only_features(words: str, lexicon: Lexicon) -> bool:
    """True for "anything eco friendly for women", which describes no need."""
    stems = [x for x in phrase(words) if x not in lexicon.idle_terms and x not in lexicon.terms("audience")]
    feature = lexicon.feature(tuple(stems))
    return (
        feature is not None
        and all(" " not in use for use in feature.uses)
        and is_an_adjective(" ".join(tokens(feature.name)), lexicon)
    )


def _has_unused_words(clauses: list[Clause], required: str) -> bool:
    """Whether the message has words that the search does not use. A long request is searched by its words alone."""
    lexicon = clauses[0].utterance.lexicon
    used = set(phrase(required))
    if len(used - lexicon.idle_terms) > MAX_NAMING_TERMS or any(x.has("NAME") and not x.has("KIND") for x in clauses):
        return False
    spans = [span for clause in clauses for span in clause.plain if span.tag in ("WORD", "KIND") and not span.negated]
    return any(_adds_meaning(span.text, used, lexicon) for span in spans)


def _adds_meaning(word: str, used: set[str], lexicon: Lexicon) -> bool:
    if word not in lexicon["felt"] and (word in lexicon["vague"] or used.issuperset(phrase(word))):
        return False
    if word in lexicon["acting"] or not word.isascii() or _has_a_digit(word):
        return False
    audience = lexicon.terms("audience") | lexicon.terms("for_men") | lexicon.terms("recipient")
    return not audience.issuperset(phrase(word))


def _described(clauses: list[Clause]) -> str:
    spans = [span for clause in clauses for span in clause.plain]
    words = [
        span.text
        for index, span in enumerate(spans)
        if not span.negated
        and (span.tag in _DESCRIBING or span_at(spans, index - 1).text in ("color", "colour", "style"))
    ]
    return " ".join(words) if len(words) > MAX_NAMING_TERMS else ""


def need_in(clauses: list[Clause]) -> str:
    """The message, leaving out its limits and the occasion of a gift."""
    parts = [part for clause in clauses for part in _split_at_punctuation(clause.plain)]
    relevant = [part for part in parts if _describes_the_need(part, clauses[0].utterance.lexicon)] or parts
    words = [span.text for part in relevant for span in part if span.tag in ("WORD", "KIND", "idle", "not", "gift")]
    return " ".join(tokens(" ".join(words))[:MAX_NEED_WORDS])


def _split_at_punctuation(spans: list[TaggedSpan]) -> list[list[TaggedSpan]]:
    return [list(part) for is_a_mark, part in groupby(spans, lambda span: span.text in PUNCTUATION) if not is_a_mark]


def _describes_the_need(spans: list[TaggedSpan], lexicon: Lexicon) -> bool:
    """False for "my mum's birthday is next week" and for "$30 or so"."""
    if not any(span.tag in ("gift", "PRICE") for span in spans):
        return True
    occasion = lexicon.terms("recipient") | lexicon.terms("dates")
    return any(span.tag in ("WORD", "KIND") and not occasion.issuperset(phrase(span.text)) for span in spans)


def is_an_adjective(words: str, lexicon: Lexicon) -> bool:
    """A feature that reads well before its noun, as "waterproof" does."""
    said = phrase(words)
    is_a_feature = bool(lexicon.feature(said)) and not lexicon.kind(said)
    return (is_a_feature or said[1:] == ("free",)) and words.endswith(_ADJECTIVE_ENDINGS)


def _is_a_required_adjective(words: str, utterance: Utterance) -> bool:
    return is_an_adjective(words, utterance.lexicon) and not holds(terms(utterance.message), phrase(f"for {words}"))


def _has_a_digit(words: str) -> bool:
    return any(map(str.isdigit, words))
