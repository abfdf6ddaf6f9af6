"""The word lists of data/language/browser.yaml."""

import re
from functools import cache, lru_cache
from typing import Any

from anyascii import anyascii

from shopper.tools.lexicon import language_data

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")


@lru_cache(maxsize=8192)
def normalized(text: str) -> str:
    """Plain lower-case words, so that "Add to Cart", "add-to-cart" and "addToCart" are one."""
    return " ".join(_WORD.findall(anyascii(text))).lower()


@cache
def word_lists() -> dict[str, Any]:
    return dict(language_data("browser"))


@cache
def pattern(phrases: str) -> re.Pattern[str]:
    longest_first = sorted(phrases.split(", "), key=len, reverse=True)
    choices = (normalized(phrase.replace("*", "zzz")).replace("zzz", r"\w*") for phrase in longest_first)
    return re.compile(rf"\b(?:{'|'.join(choices)})\b")


def says(kind: str, text: str) -> bool:
    """Whether the text contains a phrase from the word list `kind`."""
    return bool(pattern(word_lists()[kind]).search(normalized(text)))


def is_just(kind: str, text: str) -> bool:
    """Whether the text is one of the phrases, and besides that only numbers and signs."""
    return bool(pattern(word_lists()[kind]).fullmatch(letters(text)))


def letters(text: str) -> str:
    return " ".join(word for word in normalized(re.sub(r"[^\w\s]", " ", text)).split() if not word.isdecimal())


def names_the_basket(text: str) -> bool:
    """True for "View your bag (2)", and false for "Canvas Bag"."""
    rest = pattern(word_lists()["around_basket"]).sub("", letters(text))
    return bool(rest.split()) and all(is_just("basket", word) for word in rest.split())
