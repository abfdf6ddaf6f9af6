"""The fixed phrases of data/language/cues.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache

from shopper.tools.language.lexicon import language_data


class Phrases:
    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = {tuple(phrase.split()): meaning for phrase, meaning in meanings.items()}
        self._longest = max(map(len, self._meanings), default=0)

    def at(self, words: Sequence[str], start: int) -> tuple[int, str]:
        """The length and meaning of the longest phrase that starts there; 0 and "" when none does."""
        for length in range(min(self._longest, len(words) - start), 0, -1):
            if meaning := self._meanings.get(tuple(words[start : start + length])):
                return length, meaning
        return 0, ""

    def meanings_in(self, words: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.at(words, start)[1] for start in range(len(words))))))

    def __contains__(self, word: str) -> bool:
        return (word,) in self._meanings


def _grouped(groups: Mapping[str, str]) -> Phrases:
    return Phrases({phrase.strip(): name for name, text in groups.items() for phrase in text.split(",")})


class Cues:
    def __init__(self) -> None:
        data = language_data("cues")
        self.marks, self.topics, self.amounts = (
            _grouped(data["marks"]),
            _grouped(data["topics"]),
            Phrases(data["amounts"]),
        )
        self.subjects, self.watching = _grouped(data["subjects"]), _grouped(data["watching"])
        self._words = {name: _grouped({name: text}) for name, text in data["words"].items()}

    def __getitem__(self, name: str) -> Phrases:
        return self._words[name]


@cache
def read_cues() -> Cues:
    return Cues()
