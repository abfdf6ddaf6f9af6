"""The fixed phrases of data/language/cues.yaml."""

from functools import cache

from shopper.domain.phrases import Phrases
from shopper.tools.lexicon import language_data


class Cues:
    def __init__(self) -> None:
        data = language_data("cues")
        self.marks = Phrases.grouped(data["marks"] | data["currencies"])
        self.topics = Phrases.grouped(data["topics"])
        self.subjects = Phrases.grouped(data["subjects"])
        self.watching = Phrases.grouped(data["watching"])
        self.amounts = Phrases(data["amounts"])
        self.currencies = frozenset(data["currencies"])
        self._words = {name: Phrases.grouped({name: text}) for name, text in data["words"].items()}

    def __getitem__(self, name: str) -> Phrases:
        return self._words[name]


@cache
def read_cues() -> Cues:
    return Cues()
