"""Normalizes words for comparison, so that "Extra Large" matches "XL" and "500 millilitres" matches "500ml"."""

import re
from functools import lru_cache

from shopper.domain.options import SHADES, letter_size
from shopper.domain.words import UNITS, terms_of, tokens

_EXTRA = re.compile(r"(?i)\b(?:(?:extra|double|x{1,3})[ -]?){1,3}(?:large|small)\b|\b[2-6]x[ls]\b")
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\b")
_COMPOUNDS = re.compile(r"(?i)\b(?:t|tee)[ -]?(shirt)")


def words_of(text: str) -> list[str]:
    text = _EXTRA.sub(lambda found: letter_size(found[0]) or found[0], _POSSESSIVE.sub("", text))
    return tokens(_COMPOUNDS.sub(r"t\1", text))


@lru_cache(maxsize=8192)
def terms_in(text: str) -> tuple[str, ...]:
    """Letter sizes come out in capitals, and nothing else does."""
    words = words_of(text)
    pairs = zip(words, terms_of(words), strict=True)
    return tuple(term if term in UNITS else letter_size(word) or term for word, term in pairs)


def is_size(term: str) -> bool:
    return term.isupper() or term[0].isdigit()


def is_option(term: str) -> bool:
    """Whether it is more likely to pick a variant than to name a product."""
    return is_size(term) or term in SHADES or term in UNITS
