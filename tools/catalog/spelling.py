"""Repairs a word that neither the catalog nor the dictionary has."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from shopper.domain.lexicon import Lexicon
from shopper.domain.words import Phrase, phrase, term, tokens
from shopper.tools.catalog.index import Reader

MIN_WORD_LENGTH = 4
TWO_SLIPS_FROM = 7
FAR_COMMONER = 5
SOUNDS_ALIKE = 0.89


def repaired(word: str, reader: Reader, lexicon: Lexicon) -> str:
    """The nearest spelling, the word as two words, or the word itself."""
    if len(word) < MIN_WORD_LENGTH or not word.isalpha() or word in _general_words(lexicon):
        return word
    if reader.knows(term(word)) or lexicon.is_english(word):
        return word
    general = [known for known in _general_words(lexicon) | lexicon["acting"] | lexicon["spelt"] if known[0] == word[0]]
    counts = dict.fromkeys([*general, *(f"{known}s" for known in general)], 0) | reader.spellings(word[0])
    slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
    near = process.extract(word, list(counts), scorer=OSA.distance, score_cutoff=slips, limit=None)
    best, distance, _ = min(near, key=lambda found: (found[1], -counts[found[0]], found[0]), default=(word, 3, 0))
    return best if distance == 1 else _in_two(word, reader) or (best if near else _mistyped_pair(word, reader))


@cache
def _general_words(lexicon: Lexicon) -> frozenset[str]:
    return lexicon.spellings | lexicon.feature_spellings | lexicon.idle


def misheard(word: str, reader: Reader, lexicon: Lexicon) -> str | None:
    """A last resort for a dictionary word that found nothing: the "neckless" that sounds like a kind on sale."""
    if len(word) < TWO_SLIPS_FROM - 1 or " " in word or word in lexicon.spellings or lexicon.kind(phrase(word)):
        return None
    sold = [
        known for known in reader.spellings(word[:3]) if lexicon.kind(phrase(known)) and abs(len(known) - len(word)) < 2
    ]
    near = process.extractOne(word, sold, scorer=JaroWinkler.similarity, score_cutoff=SOUNDS_ALIKE)
    return near[0] if near and term(near[0]) != term(word) else None


def _mistyped_pair(word: str, reader: Reader) -> str:
    """ "rustollum" is a known word and a slip of another."""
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
    """In a shop of snowboards a "board" is one: the term of each such ending, with the one word that it ends."""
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
        if counts[other] > FAR_COMMONER * reader.frequency(term(word), ["name"]):
            found.append((term(other),))
    if halves := _in_two(word, reader):
        first, second = phrase(halves)
        found += [(first, second), *([(first,)] if second == "room" else [])]
    return found
