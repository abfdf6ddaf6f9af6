"""Repairs a word that neither the catalog nor the dictionary has."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from shopper.domain.lexicon import Lexicon
from shopper.domain.words import Phrase, phrase, term, tokens
from shopper.tools.catalog.index import Reader

MIN_WORD_LENGTH = 4
MIN_LENGTH_FOR_TWO_TYPOS = 7
COMMONER_FACTOR = 5
MIN_SOUND_SIMILARITY = 0.89


def repaired(word: str, reader: Reader, lexicon: Lexicon) -> str:
    """The nearest spelling, the word as two words, or the word itself."""
    if len(word) < MIN_WORD_LENGTH or not word.isalpha() or word in _general_words(lexicon):
        return word
    if reader.knows(term(word)) or lexicon.is_english(word):
        return word
    counts = _candidates(word[0], reader, lexicon)
    max_typos = 2 if len(word) >= MIN_LENGTH_FOR_TWO_TYPOS else 1
    near = process.extract(word, list(counts), scorer=OSA.distance, score_cutoff=max_typos, limit=None)
    if not near:
        return _in_two(word, reader) or _mistyped_pair(word, reader)
    best, typos, _ = min(near, key=lambda found: (found[1], -counts[found[0]], found[0]))
    return best if typos == 1 else _in_two(word, reader) or best


def _candidates(initial: str, reader: Reader, lexicon: Lexicon) -> dict[str, int]:
    """The known words that start with this letter, each with the number of listings that have it."""
    general = [word for word in _general_words(lexicon) | lexicon["acting"] | lexicon["spelt"] if word[0] == initial]
    plurals = [f"{word}s" for word in general]
    return dict.fromkeys([*general, *plurals], 0) | reader.spellings(initial)


@cache
def _general_words(lexicon: Lexicon) -> frozenset[str]:
    return lexicon.spellings | lexicon.feature_spellings | lexicon.idle


def misheard(word: str, reader: Reader, lexicon: Lexicon) -> str | None:
    """A last resort for a dictionary word that found nothing: the "neckless" that sounds like a kind on sale."""
    if (
        len(word) < MIN_LENGTH_FOR_TWO_TYPOS - 1
        or " " in word
        or word in lexicon.spellings
        or lexicon.kind(phrase(word))
    ):
        return None
    sold = [
        known for known in reader.spellings(word[:3]) if lexicon.kind(phrase(known)) and abs(len(known) - len(word)) < 2
    ]
    near = process.extractOne(word, sold, scorer=JaroWinkler.similarity, score_cutoff=MIN_SOUND_SIMILARITY)
    return near[0] if near and term(near[0]) != term(word) else None


def _mistyped_pair(word: str, reader: Reader) -> str:
    """ "rustollum" is a known word joined to a misspelt one."""
    for cut in range(len(word) - MIN_WORD_LENGTH, MIN_WORD_LENGTH - 1, -1):
        if reader.frequency(term(word[:cut]), ["name"]):
            rest = list(reader.spellings(word[cut]))
            if near := process.extractOne(word[cut:], rest, scorer=OSA.distance, score_cutoff=1):
                return f"{word[:cut]} {near[0]}"
    return word


def _in_two(word: str, reader: Reader) -> str | None:
    halves = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
    counts = {" ".join(pair): min(reader.frequency(term(half), ["name"]) for half in pair) for pair in halves}
    return max((pair for pair in counts if counts[pair]), key=counts.__getitem__, default=None)


def shortened_names(categories: Iterable[str], lexicon: Lexicon) -> dict[str, str]:
    """Maps "board" to "snowboards", if that is the only category whose name ends so."""
    ended: dict[str, set[str]] = {}
    for word in {word for category in categories for word in tokens(category)[-1:]}:
        for cut in range(MIN_WORD_LENGTH, len(word) - MIN_WORD_LENGTH + 1):
            if not lexicon.kind((term(word[cut:]),)) and term(word[cut:]) in lexicon.kind_terms:
                ended.setdefault(term(word[cut:]), set()).add(word)
    return {ending: words.pop() for ending, words in ended.items() if len(words) == 1}


@lru_cache(maxsize=20_000)
def lookalikes(word: str, reader: Reader) -> list[Phrase]:
    """Other ways in which the catalog may write a word: a far commoner spelling, its two halves, or its first half."""
    if len(word) <= MIN_WORD_LENGTH or not word.isalpha():
        return []
    counts = reader.spellings(word[:2])
    found: list[Phrase] = []
    for other, *_ in process.extract(word, list(counts), scorer=OSA.distance, score_cutoff=1, limit=None):
        if counts[other] > COMMONER_FACTOR * reader.frequency(term(word), ["name"]):
            found.append((term(other),))
    if halves := _in_two(word, reader):
        first, second = phrase(halves)
        found.append((first, second))
        if second == "room":  # a "bathroom" mat is a bath mat
            found.append((first,))
    return found
