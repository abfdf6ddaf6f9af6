"""Finds a name that no tool gave. It goes by capital letters and by the dictionary."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from shopper.domain.words import phrase, term, terms
from shopper.tools.agent.vocabulary import countries, folded, pattern, words_in

MIN_PART = 4

_PREFIX = re.compile(r"^(?:non|un|re|pre|mid|out|top|day|sun|dry|all|anti|over|ultra)")
_NAME = re.compile(r"\b(?:[A-ZÀ-Þ]|[a-z][A-Z])[^\W_]*(?:[ -](?:[A-ZÀ-Þ]|\d)[^\W_]*)*")


def unknown_name(text: str, language: str, given: list[str], said: str, is_english: Callable[[str], bool]) -> str:
    """`given` has the terms that the tools returned, and `said` what the shopper wrote. Empty if all are known."""
    allowed = set(given) | words_in("proper_nouns") | countries()
    for found in _NAME.finditer(text):
        unknown = _unknown_words(found, language, allowed, is_english)
        if unknown and not _is_the_shoppers_own(unknown, text[: found.start()], said):
            return found[0]
    for name in re.findall(r"(?<=[a-z] )[A-Z][a-z]+ [A-Z][a-z]+", said):  # the shopper's, echoed in lower case
        if name.lower() in text and not allowed >= set(phrase(name)):
            return str(name).lower()
    return _lower_case_name(text, allowed | words_in("materials"), is_english) if language == "en" else ""


def _unknown_words(
    name: re.Match[str], language: str, allowed: set[str], is_english: Callable[[str], bool]
) -> list[str]:
    words = re.split("[ -]", name[0])
    starts_a_sentence = not re.search(r"\w[^:\"(¿¡]*$", name.string[: name.start()])
    if starts_a_sentence and _is_ordinary(words[0], language, is_english):
        words = words[1:]
    unknown = [word for word in words if word[0].isalpha() and len(word) > 1 and not allowed >= set(phrase(word))]
    return [word for word in unknown if not _is_german_noun(word)] if language == "de" else unknown


def _is_the_shoppers_own(words: list[str], before: str, said: str) -> bool:
    """Whether it is a name that the shopper gave for something of theirs, as in "your Kindle"."""
    lead_in = " ".join(folded(before).split()[-2:])
    return bool(pattern("before_their_own").search(lead_in)) and set(terms(" ".join(words))) <= set(terms(said))


def _lower_case_name(text: str, allowed: set[str], is_english: Callable[[str], bool]) -> str:
    for before, word in pairwise(re.findall(r"[a-z'-]+", text.lower())):
        is_strange = len(word) >= MIN_PART and word.isalpha() and term(word) not in allowed
        if is_strange and pattern("before_a_name").fullmatch(before) and not _is_built_of_words(word, is_english):
            return str(word)
    return ""


def _is_built_of_words(word: str, is_english: Callable[[str], bool]) -> bool:
    """The dictionary lacks much of a shop's language: "midsole", "grippier", "moisturiser"."""
    stems = {word, word.replace("is", "iz").replace("our", "or"), re.sub(r"(.)\1?(?:y|ier|iest|able|s)$", r"\1", word)}
    if any(map(is_english, stems)) or is_english(_PREFIX.sub("", word)):
        return True
    return any(is_english(word[:n]) and is_english(word[n:]) for n in range(MIN_PART, len(word) - MIN_PART + 1))


def _is_ordinary(word: str, language: str, is_english: Callable[[str], bool]) -> bool:
    """Whether its place at the start of a sentence explains its capital."""
    if not word.istitle() and len(word) > 1:
        return False
    return language != "en" or is_english(word.lower()) or word.lower() in ("don", "doesn", "isn", "didn", "aren")


def _is_german_noun(word: str) -> bool:
    """Every noun has a capital there, and the dictionary lacks most compounds."""
    stem, known = word.lower(), _german()
    ends_in_a_word = any(stem[n:] in known for n in range(MIN_PART - 1, len(stem) - MIN_PART))
    return word.istitle() and (stem in known or stem.rstrip("ens") in known or ends_in_a_word)


@cache
def _german() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language="de").word_frequency.dictionary)
