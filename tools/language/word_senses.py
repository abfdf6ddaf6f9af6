"""Tells a word's senses apart by its neighbours: a basket may be the cart, and a ring may be a verb."""

from shopper.domain.lexicon import Lexicon
from shopper.domain.options import COLORS, SHADES, has_color
from shopper.domain.words import phrase, term
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, merge, span_at

_PUT_IN = {"in", "into", "to", "from", "of", "empty", "clear", "view"}
_OBJECTS = {"me", "it", "them", "this", "my", "the"}
_BEFORE_AN_ORDER = {"", "please", "to", "and", "you", "just"}
_BEFORE_A_VERB = {"i", "cant", "dont", "can", "will", "ill", "wont"}


def tag_cart(spans: list[TaggedSpan]) -> None:
    for index, span in enumerate(spans):
        if span.tag == "WORD" and _means_the_cart(spans, index):
            span.tag = "cart"


def _means_the_cart(spans: list[TaggedSpan], index: int) -> bool:
    word, previous = spans[index].text, span_at(spans, index - 1).text
    before = [span.text for span in spans[max(index - 2, 0) : index]]
    is_a_container = not _PUT_IN.isdisjoint(before)
    if word in read_cues()["cart"] and (is_a_container or previous in ("my", "the") or len(spans) == 1):
        return True
    return word == "bag" and is_a_container and (previous == "my" or before == ["to"])


def tag_single_words(spans: list[TaggedSpan], lexicon: Lexicon) -> None:
    for index, span in enumerate(spans):
        if span.tag != "WORD":
            continue
        stems = phrase(span.text)
        if not stems or (span.text in lexicon["container"] | {"cup"} and _is_packaging(spans, index)):
            span.tag = "idle"
        elif term(span.text) in lexicon.terms("recipient") and _is_someone(spans, index):
            span.tag = "gift"
        elif len(stems) == 1 and (stems[0] in COLORS or _is_a_shade(spans, index)):
            span.tag, span.value = "COLOR", span.text
        elif lexicon.kind(stems) and lexicon.is_noun(span.text) and _is_a_noun(spans, index, lexicon):
            span.tag = "KIND"


def join_shades(spans: list[TaggedSpan]) -> None:
    """Merges a shade with its colour, as in "navy blue"."""
    for index in reversed(range(len(spans) - 1)):
        shade, color = spans[index], span_at(spans, index + 1)
        if shade.tag == color.tag == "COLOR" and has_color(shade.text, color.text):
            merge(spans, index, index + 2, "COLOR", shade.value)


def _is_packaging(spans: list[TaggedSpan], index: int) -> bool:
    """The bag of "a 2 lb bag" and of "a bag of coffee"."""
    before, after = span_at(spans, index - 1).text, span_at(spans, index + 1).text
    weights = ("lb", "kg", "gram", "oz") if spans[index].text == "bag" else ("lb", "kg", "gram")
    stems = phrase(before)
    follows_a_weight = bool(stems) and stems[-1] in weights
    return follows_a_weight or (after == "of" and before in ("a", "big", "small"))


def _is_a_shade(spans: list[TaggedSpan], index: int) -> bool:
    """Cream is a colour in "one in cream" and "the cream one"."""
    before, after = span_at(spans, index - 1), span_at(spans, index + 1)
    stands_alone = after.text in ("one", "ones") or (before.text == "in" and after.tag != "WORD")
    return term(spans[index].text) in SHADES and stands_alone


def _is_someone(spans: list[TaggedSpan], index: int) -> bool:
    """Whether the word is a gift's recipient, as in "for my kid". In "for kids" it is a department."""
    before = [span.text for span in spans[max(index - 4, 0) : index]]
    return (
        "my" in before
        or "our" in before
        or (before[-1:] == ["for"] and not spans[index].text.startswith(("kid", "child")))
    )


def _is_a_noun(spans: list[TaggedSpan], index: int, lexicon: Lexicon) -> bool:
    """False for "ring me up", "the top one" and "a light jacket"."""
    word, before, after = spans[index].text, span_at(spans, index - 1).text, span_at(spans, index + 1)
    if word == "fan" and after.text == "of":
        return False
    if word in lexicon["vague"]:
        return after.tag not in ("WORD", "KIND", "COLOR") and after.text not in ("one", "ones", "option", "pick")
    return before not in _BEFORE_A_VERB and not (after.text in _OBJECTS and before in _BEFORE_AN_ORDER)
