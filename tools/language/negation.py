"""Marks what a "not" negates: the first thing after it, and any that "or" or "and" joins to that."""

from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

_THINGS = ("WORD", "KIND", "BRAND", "COLOR", "SIZE", "OPTION")
_PRODUCTS = ("NAME", "POSITION", "N", "QUANTITY")
_DETERMINERS = ("the", "a", "an", "any")
_LINKS = ("or", "nor", "and", ",", "/")


def mark_negated(spans: list[TaggedSpan]) -> None:
    for index, span in enumerate(spans):
        if span.tag == "not" and not _states_a_lack(spans, index) and _refuses(span, span_at(spans, index + 1)):
            _negate(spans[index + 1 :])


def _states_a_lack(spans: list[TaggedSpan], index: int) -> bool:
    """Neither "my laptop has no drive" nor "my laptop doesn't have a drive" excludes anything."""
    before, after = span_at(spans, index - 1).text, span_at(spans, index + 1).text
    is_without = spans[index].text in ("dont", "doesnt") and after == "have" and before not in ("that", "which", "it")
    return (before in ("has", "have", "got") or is_without) and spans[0].text in ("my", "i", "our", "we", "ive")


def _refuses(cue: TaggedSpan, following: TaggedSpan) -> bool:
    """The "no" of "no I meant the third" refuses nothing, nor does the "non" of "non slip"."""
    if cue.text == "non":
        return following.tag != "WORD" or following.text in read_cues()["material"]
    if cue.text in ("cant", "cannot", "wont") and following.text in read_cues()["spending"]:
        return False
    if cue.text in ("dont", "do not", "cant", "cannot", "wont", "wouldnt") and following.tag == "WORD":
        return following.text in read_cues()["attitude"]  # any other is a verb, as in "can't decide"
    return cue.text != "no" or following.tag in _THINGS


def _negate(spans: list[TaggedSpan]) -> None:
    last: TaggedSpan | None = None
    for index, span in enumerate(spans):
        if span.text in _DETERMINERS or (last is None and _is_a_leading_verb(spans, index)):
            continue
        if _points_at_the_results(spans, index):
            return
        if span.tag in _THINGS + _PRODUCTS and (last is None or _continues_the_list(span, last, spans[:index])):
            span.negated = True
            last = span
        elif _ends_the_negation(span, has_negated=last is not None):
            return


def _is_a_leading_verb(spans: list[TaggedSpan], index: int) -> bool:
    """The "like" of "don't like wool", or the "wearing" of "not wearing wool"."""
    span = spans[index]
    is_a_verb = span.text in read_cues()["attitude"] or (span.tag == "WORD" and span.text.endswith("ing"))
    return is_a_verb and index + 1 < len(spans)


def _points_at_the_results(spans: list[TaggedSpan], index: int) -> bool:
    """As in "none of these grab me"."""
    word = spans[index].text
    return word == "theirs" or (word in ("these", "those", "them") and span_at(spans, index + 1).tag == "WORD")


def _ends_the_negation(span: TaggedSpan, has_negated: bool) -> bool:
    if span.tag != "idle":
        return True
    return span.text not in _LINKS if has_negated else span.text == ","


def _continues_the_list(span: TaggedSpan, last: TaggedSpan, before: list[TaggedSpan]) -> bool:
    """Whether the span continues a list of negated things."""
    link = next(other.text for other in reversed(before) if other.text not in _DETERMINERS)
    if link == "and":
        return span.tag == last.tag and span.tag in ("BRAND", "COLOR", "WORD")
    if link == ",":
        return span.tag == last.tag == "BRAND"
    return link in ("or", "nor", "/")
