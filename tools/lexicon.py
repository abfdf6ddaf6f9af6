from functools import cache
from typing import Any

import yaml

from shopper.domain.lexicon import Feature, Kind, Lexicon
from shopper.tools.settings import packaged

_FEATURE_FIELDS = ("also", "covers", "against", "near", "for")


def language_data(name: str) -> Any:
    return yaml.load(packaged(f"data/language/{name}.yaml").read_bytes(), yaml.CBaseLoader)


@cache
def read_lexicon() -> Lexicon:
    kinds = [
        Kind(name, *(tuple(entry.get(key, ())) for key in ("also", "covers", "for")))
        for name, entry in language_data("kinds").items()
    ]
    features = [
        Feature(name, sort == "materials", *(tuple(entry.get(key, ())) for key in _FEATURE_FIELDS))
        for sort, entries in language_data("features").items()
        for name, entry in entries.items()
    ]
    word_lists = {name: words.split() for name, words in language_data("words").items()}
    return Lexicon(kinds, features, language_data("measures"), word_lists, lambda word: word in _english())


@cache
def _english() -> frozenset[str]:
    """Dictionary words. Loading them takes a moment, so ask only about a word that the catalog lacks."""
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.dictionary)
