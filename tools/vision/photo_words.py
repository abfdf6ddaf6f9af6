"""Reads the words that come with a photo. The photo says what is wanted, so a word in doubt is left out."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import dropwhile, takewhile

from shopper.domain.lexicon import Lexicon
from shopper.domain.words import term, tokens
from shopper.tools.catalog.index import Reader
from shopper.tools.lexicon import language_data


def without_asides(text: str) -> str:
    """ "add it to my bag" names no bag."""
    return _pattern("asides").sub(" ", text.replace("’", "'")).strip()


def asks_to_buy(text: str) -> bool:
    return bool(_pattern("buying").search(text.replace("’", "'")))


def known_words(text: str, lexicon: Lexicon, reader: Reader) -> list[str]:
    meaningful = [word for word in tokens(text) if word not in lexicon.idle and word not in lexicon["photo_talk"]]
    return [word for word in meaningful if reader.knows_word(word) or term(word) in lexicon.kind_terms]


def describing_words(words: str, message: str, lexicon: Lexicon, reader: Reader) -> list[str]:
    """Those of `words` that describe the product. Being in the catalog is not enough: a large one has any word."""
    said = tokens(message)
    named = _kinds_and_features(tokens(words), lexicon) | _kinds_and_features(said, lexicon)
    offered = {*_keywords(said, lexicon), *_adjectives(said, lexicon)} - lexicon["acting"]

    def is_a_name(word: str) -> bool:
        return not lexicon.is_english(word) and reader.knows_word(word, ("name", "options"))

    return [word for word in known_words(words, lexicon, reader) if word in named | offered or is_a_name(word)]


def _kinds_and_features(words: list[str], lexicon: Lexicon) -> set[str]:
    stems, found = list(map(term, words)), set()
    for start in range(len(words)):
        length = max(lexicon.kind_at(stems, start), lexicon.feature_at(stems, start))
        found.update(words[start : start + length])
    return found


def _keywords(words: list[str], lexicon: Lexicon) -> list[str]:
    """All of a message that is no sentence, or what follows "but" or "with"."""
    if lexicon.idle.isdisjoint(words):
        return words
    return list(dropwhile(lambda word: not _pattern("describing").fullmatch(word), words))


def _adjectives(words: list[str], lexicon: Lexicon) -> Iterator[str]:
    """As in "the striped one" and "a tall enamel mug"."""
    stems = list(map(term, words))
    for place, word in enumerate(words):
        if word in ("one", "ones") or lexicon.kind_at(stems, place):
            yield from takewhile(lambda before: before not in lexicon.idle, reversed(words[:place]))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    choices = "|".join(language_data("photos")[name])
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE)
