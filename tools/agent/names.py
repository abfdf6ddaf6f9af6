"""Finds a name that no tool gave. It goes by capital letters, so it cannot see one in lower case."""

import re
from collections.abc import Callable
from functools import cache

from shopper.domain.words import phrase, terms
from shopper.tools.agent.vocabulary import folded, pattern, words_in

MAX_NAME_LENGTH = 8  # a longer unknown word in German is likely a compound

_NAME = re.compile(r"\b(?:[A-ZÀ-Þ]|[a-z][A-Z])[^\W_]*(?:[ -](?:[A-ZÀ-Þ]|\d)[^\W_]*)*")


def unknown_name(text: str, language: str, given: str, said: str, is_english: Callable[[str], bool]) -> str:
    """`given` is all that the tools returned, and `said` what the shopper wrote. Empty if every name is known."""
    allowed = set(terms(given)) | words_in("proper_nouns") | _places()
    for found in _NAME.finditer(text):
        words, before = re.split("[ -]", found[0]), text[: found.start()]
        if not re.search(r"\w[^:\"(¿¡]*$", before) and _is_ordinary(words[0], language, is_english):
            words = words[1:]
        strange = [word for word in words if word[0].isalpha() and len(word) > 1 and not allowed >= set(phrase(word))]
        if language == "de":
            strange = [word for word in strange if not _is_german_noun(word, is_english)]
        is_the_shoppers = pattern("before_their_own").search(" ".join(folded(before).split()[-2:]))
        if strange and not (is_the_shoppers and set(terms(" ".join(strange))) <= set(terms(said))):
            return found[0]
    return ""


def _is_ordinary(word: str, language: str, is_english: Callable[[str], bool]) -> bool:
    """Whether its place at the start of a sentence explains its capital."""
    if not word.istitle() and len(word) > 1:
        return False
    return language != "en" or is_english(word.lower()) or word.lower() in ("don", "doesn", "isn", "didn", "aren")


def _is_german_noun(word: str, is_english: Callable[[str], bool]) -> bool:
    is_compound = len(word) > MAX_NAME_LENGTH and not is_english(word.lower())
    return word.istitle() and (is_compound or word.lower() in _german())


@cache
def _german() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language="de").word_frequency.dictionary)


@cache
def _places() -> frozenset[str]:
    import pycountry

    return frozenset(terms(" ".join(country.name for country in pycountry.countries)))
