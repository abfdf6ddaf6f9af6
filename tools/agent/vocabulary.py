"""The word lists and patterns of data/language/screen.yaml."""

import re
import unicodedata
from functools import cache
from typing import Any

from anyascii import anyascii

from shopper.domain.phrases import expand
from shopper.domain.words import phrase, terms
from shopper.tools.lexicon import language_data


def folded(text: str) -> str:
    """Lower case, with Latin letters unaccented. Other scripts stay as they are."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return re.sub(r"[\u00c0-\u024f]", lambda letter: anyascii(letter[0]), text)


@cache
def _data() -> Any:
    return language_data("screen")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches any entry of the list, in folded text."""
    entries = _data()["patterns"][name].replace("\n  ", "").splitlines()
    return re.compile(rf"(?<![a-z0-9])(?:{'|'.join(entries)})(?![a-z0-9])")


@cache
def words_in(name: str) -> frozenset[str]:
    """As terms."""
    return frozenset(terms(_data()["words"][name]))


@cache
def synonyms(name: str) -> list[list[tuple[str, ...]]]:
    """Each entry is one meaning, with the phrases that say it."""
    return [[phrase(wording) for wording in expand(entry)] for entry in _data()[name]]


@cache
def countries() -> frozenset[str]:
    """The terms that stand for one alone."""
    import pycountry

    names = (phrase(getattr(one, "common_name", one.name).partition(",")[0]) for one in pycountry.countries)
    return frozenset(name[0] for name in names if len(name) == 1)
