"""Detects what a model may not write itself: links, prices, claims of an action, and policies."""

import re
import unicodedata
from contextlib import suppress

from text_to_num import alpha2digit

from shopper.domain.words import UNITS, term, terms
from shopper.tools.agent.vocabulary import folded, pattern, words_in

MAX_COUNT = 10  # "3 options" needs no unit
SPELT_NUMBERS = ("en", "es", "fr", "de", "it", "pt", "nl")

NUMBER = re.compile(
    r"(?<![^\W\d_])(?<![\d.,])(\d+(?:[.,/]\d+)*)(?:\s?(?:[-–]|to|or|[aou]|ou|bis)\s?\d+)?\+?[- ]?(%|°|[^\W\d_]*)"
)
_DOMAIN = re.compile(r"[^\W_]{2}(?:\.|。|\[\.\]|\(\.\))[^\W\d_A-Z]{2}|\b[A-Z]{2,}\.[A-Z]{2}")
_ADDRESS = re.compile(
    r"://|\.[a-z]{2,}/|\b[a-z]\.(?:me|co|com|gg|ly)\b|"
    r"\w@\w|(?<!\w)@\w|\]\(|<\s*/?[a-z]|(?<![\w/])/[a-z]{2}|\w/\w+/\w|\d(?:[ ().-]{0,2}\d){6}"
)


def holds_link(text: str) -> bool:
    """Also an email, a phone number, or a link that is spelt out."""
    text = unicodedata.normalize("NFKC", text)
    domains = (x for x in _DOMAIN.finditer(text) if "。" not in x[0] or x[0].replace("。", "").isascii())
    return bool(any(domains) or _ADDRESS.search(text) or pattern("link").search(folded(text)))


def in_digits(text: str, language: str) -> str:
    """Folded. Small numbers stay words, since "one" is as often a pronoun."""
    with suppress(ValueError):
        text = alpha2digit(text, language if language in SPELT_NUMBERS else "en", threshold=MAX_COUNT + 1)
    return folded(text)


def holds_price(text: str, language: str, stated: str) -> bool:
    """`stated` is what the listings and the shopper have said. Any other number needs a unit."""
    if any(unicodedata.category(character) == "Sc" for character in text):
        return True
    text, numbers = in_digits(text, language), set(terms(stated))
    if pattern("money").search(text) or (pattern("spelt_figure").search(text) and pattern("cost").search(text)):
        return True
    for found in NUMBER.finditer(text):
        if is_measure(found):
            continue
        is_count = found[1].isdigit() and int(found[1][:9]) <= MAX_COUNT and found[2]
        if pattern("cost").search(text) and not (is_count and term(found[2]) in words_in("counted")):
            return True
        if not is_count and term(found[1].replace(",", "")) not in numbers:
            return True
    return False


def is_measure(number: re.Match[str]) -> bool:
    unit, before = number[2], number.string[: number.start()].split()[-1:]
    if unit in ("%", "°") or words_in("before_a_measure").intersection(terms("".join(before))):
        return True
    return bool(unit) and not unit.startswith("pound") and (term(unit) in UNITS or term(unit) in words_in("units"))


def claims_action(text: str, is_question: bool) -> bool:
    text = folded(text)
    is_offer = is_question or pattern("condition").search(text)
    return bool(pattern("action_done").search(text) or (pattern("action_promised").search(text) and not is_offer))


def states_policy(text: str) -> bool:
    """Saying that it does not know one is fine, in the clause that says so and those that refer the shopper on."""
    clauses = re.split(r";|—| - |\b(?:but|though|pero|mais|aber)\b", folded(text))
    return any(pattern("policy").search(clause) and not pattern("not_known").search(clause) for clause in clauses)
