"""Lists of fixed phrases, and where they stand in a message."""

import re
from collections.abc import Mapping, Sequence
from typing import Self

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")


def expand(phrases: str) -> list[str]:
    """Each wording in a comma-separated list, where "(the|my|) order" is three."""
    wordings = []
    for phrase in phrases.split(","):
        if found := _ALTERNATIVES.search(phrase):
            for choice in found[1].split("|"):
                wordings += expand(f"{phrase[: found.start()]}{choice}{phrase[found.end() :]}")
        elif phrase.strip():
            wordings.append(" ".join(phrase.split()))
    return wordings


class Phrases:
    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = {tuple(phrase.split()): meaning for phrase, meaning in meanings.items()}
        self._longest = max(map(len, self._meanings), default=0)

    @classmethod
    def grouped(cls, lists: Mapping[str, str]) -> Self:
        """From a list of phrases for each meaning. A phrase in two lists has the later meaning."""
        return cls({phrase: meaning for meaning, phrases in lists.items() for phrase in expand(phrases)})

    def at(self, words: Sequence[str], start: int) -> tuple[int, str]:
        """The length and meaning of the longest phrase that starts there; 0 and "" when none does."""
        for length in range(min(self._longest, len(words) - start), 0, -1):
            if meaning := self._meanings.get(tuple(words[start : start + length])):
                return length, meaning
        return 0, ""

    def meanings_in(self, words: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.at(words, start)[1] for start in range(len(words))))))

    def covering(self, words: Sequence[str]) -> list[str] | None:
        """The meanings of the phrases that the words consist of, in order. None if any word is left over."""
        meanings, place = [], 0
        while place < len(words):
            length, meaning = self.at(words, place)
            if not length:
                return None
            meanings.append(meaning)
            place += length
        return meanings

    def __contains__(self, word: str) -> bool:
        return (word,) in self._meanings
