"""Parts a search into the thing wanted, which is said back, and what it is for, which orders the matches."""

import re
from itertools import groupby, pairwise

from shopper.domain import commands as c
from shopper.domain.lexicon import Lexicon
from shopper.domain.words import holds, phrase, terms, tokens
from shopper.tools.language.clause import Clause, Setting
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, at

MAX_NEED_WORDS, MAX_NAMING_TERMS = 30, 3

_DESCRIBING = ("WORD", "KIND", "COLOR", "SIZE", "OPTION", "N", "QUANTITY")
_TIE = re.compile(r"(?:^| )(for|with) ")


def with_purpose(search: c.Search, clauses: list[Clause]) -> c.Search:
    query, setting = search.query, clauses[0].setting
    if query.need and _names_only_features(query.words, setting.lexicon):
        return c.Search(query=query.replace(need="", is_only_a_need=False))
    thing, *rest = _TIE.split(query.words)
    if query.need or setting.scene.open_range or not thing:
        return search
    parts = list(zip(rest[::2], rest[1::2], strict=True))
    adjectives = [words for _, words in parts if _is_a_required_adjective(words, setting)]
    parts = [(tie, words) for tie, words in parts if words not in adjectives]
    audience = setting.lexicon.terms("audience")
    purposes = [words for tie, words in parts if tie == "for" and audience.isdisjoint(phrase(words))]
    unsaid = [] if _reads_well(purposes, clauses) else purposes
    firm = " ".join([*adjectives, thing, *(words for tie, words in parts if tie == "with")])
    is_by_meaning = _tells_more(clauses, firm) and not any(map(_has_a_digit, purposes))
    return c.Search(
        query=query.replace(
            words=" ".join([*adjectives, thing, *(f"{tie} {words}" for tie, words in parts if words not in unsaid)]),
            hints=" ".join([query.hints, *unsaid]).strip(),
            need=need_in(clauses) if is_by_meaning else "",
            described=_described(clauses),
        )
    )


def _reads_well(purposes: list[str], clauses: list[Clause]) -> bool:
    """As "gloves for skiing" does, and "headphones for long" or "for long for engine noise" do not."""
    if len(purposes) != 1:
        return False
    [purpose], pairs = purposes, (pair for clause in clauses for pair in pairwise(clause.plain))
    is_cut_short = any(span.text == purpose.split()[-1] and after.tag == "WORD" for span, after in pairs)
    is_as_said = holds(terms(clauses[0].setting.message), phrase(f"for {purpose}"))
    return (is_as_said and not is_cut_short) or _has_a_digit(purpose)


def _names_only_features(words: str, lexicon: Lexicon) -> bool:
    """ "anything eco friendly for women" tells no need."""
    stems = [x for x in phrase(words) if x not in lexicon.idle_terms and x not in lexicon.terms("audience")]
    feature = lexicon.feature(tuple(stems))
    return (
        feature is not None
        and all(" " not in use for use in feature.uses)
        and is_an_adjective(" ".join(tokens(feature.name)), lexicon)
    )


def _tells_more(clauses: list[Clause], firm: str) -> bool:
    """Whether words are left that the search does not use. A long request is judged by its words alone."""
    lexicon, used = clauses[0].setting.lexicon, set(phrase(firm))
    if len(used - lexicon.idle_terms) > MAX_NAMING_TERMS or any(x.has("NAME") and not x.has("KIND") for x in clauses):
        return False
    plain = lexicon["acting"] | (lexicon["vague"] - lexicon["felt"])
    left = [span for clause in clauses for span in clause.plain if span.tag in ("WORD", "KIND") and not span.negated]
    left = [span for span in left if span.text in lexicon["felt"] or not used.issuperset(phrase(span.text))]
    is_of_the_audience = lexicon.terms("audience") | lexicon.terms("for_men") | lexicon.terms("recipient")
    return any(
        x.text not in plain
        and x.text.isascii()
        and not is_of_the_audience.issuperset(phrase(x.text))
        and not _has_a_digit(x.text)
        for x in left
    )


def _described(clauses: list[Clause]) -> str:
    spans = [span for clause in clauses for span in clause.plain]
    kept = [
        span.text
        for place, span in enumerate(spans)
        if not span.negated and (span.tag in _DESCRIBING or at(spans, place - 1).text in ("color", "colour", "style"))
    ]
    return " ".join(kept) if len(kept) > MAX_NAMING_TERMS else ""


def need_in(clauses: list[Clause]) -> str:
    """The message without its limits, or the occasion of a gift."""
    parts = [
        list(part)
        for clause in clauses
        for is_a_break, part in groupby(clause.plain, lambda span: span.text in PUNCTUATION)
        if not is_a_break
    ]
    telling = [part for part in parts if _tells_of_the_need(part, clauses[0].setting.lexicon)] or parts
    told = [span.text for part in telling for span in part if span.tag in ("WORD", "KIND", "idle", "not", "gift")]
    return " ".join(tokens(" ".join(told))[:MAX_NEED_WORDS])


def _tells_of_the_need(spans: list[TaggedSpan], lexicon: Lexicon) -> bool:
    """Not "my mum's birthday is next week", or "$30 or so"."""
    if not any(span.tag in ("gift", "PRICE") for span in spans):
        return True
    occasion = lexicon.terms("recipient") | lexicon.terms("dates")
    return any(span.tag in ("WORD", "KIND") and not occasion.issuperset(phrase(span.text)) for span in spans)


def is_an_adjective(words: str, lexicon: Lexicon) -> bool:
    """A feature that reads well before its noun, as "waterproof" does."""
    said = phrase(words)
    is_a_feature = bool(lexicon.feature(said)) and not lexicon.kind(said)
    return (is_a_feature or said[1:] == ("free",)) and words.endswith(
        ("proof", "able", "ed", "free", "safe", "less", "ant", "ly", "ic", "made", "an")
    )


def _is_a_required_adjective(words: str, setting: Setting) -> bool:
    return is_an_adjective(words, setting.lexicon) and not holds(terms(setting.message), phrase(f"for {words}"))


def _has_a_digit(words: str) -> bool:
    return any(map(str.isdigit, words))
