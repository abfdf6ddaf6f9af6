"""The word lists of data/language/pages.yaml."""

import re
from functools import cache, lru_cache
from typing import Any

import yaml

from shopper.tools.settings import packaged

_UNSPACED_SCRIPTS = "\u0e00"  # from Thai onwards, words need no space between them
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


@cache
def _word_lists() -> dict[str, Any]:
    return dict(yaml.load(packaged("data/language/pages.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader))


def table(section: str) -> dict[str, str]:
    return dict(_word_lists()[section])


def listed(section: str) -> list[str]:
    return str(_word_lists()[section]).split(", ")


def is_spaced_letter(character: str) -> bool:
    return character.isalpha() and character < _UNSPACED_SCRIPTS


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile("|".join(map(_whole_word, words.split(", "))), re.IGNORECASE)


def _whole_word(word: str) -> str:
    start = r"(?<![^\W\d])" if is_spaced_letter(word[0]) else ""
    end = r"(?![^\W\d])" if is_spaced_letter(word[-1]) else ""
    return start + re.escape(word.strip("*")).replace("/", r"/\s?") + end


@cache
def phrase(kind: str) -> re.Pattern[str]:
    return _pattern(_word_lists()["phrases"][kind])


@cache
def _name_patterns() -> dict[str, re.Pattern[str]]:
    return {kind: _pattern(words) for kind, words in _word_lists()["names"].items()}


@lru_cache(maxsize=8192)
def _name_kinds(name: str) -> frozenset[str]:
    words = " ".join(_NAME_PART.findall(name))
    return frozenset(kind for kind, pattern in _name_patterns().items() if pattern.search(words))


def name_kinds(names: str) -> frozenset[str]:
    """What classes and ids such as "oldPrice product-tile" say their element is."""
    return frozenset().union(*map(_name_kinds, names[:300].split()))
