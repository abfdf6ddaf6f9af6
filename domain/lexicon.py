"""What the product knows of shoppers' English, whatever the catalog."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from shopper.domain.words import phrase, term, tokens

Phrase = tuple[str, ...]
LONGEST_NAME = 4


@dataclass(frozen=True)
class Kind:
    """A kind of thing that shops sell."""

    name: str
    also: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


class Lexicon:
    def __init__(
        self, kinds: Iterable[Kind], word_lists: Mapping[str, list[str]], is_english: Callable[[str], bool]
    ) -> None:
        self.is_english = is_english
        self.kinds = list(kinds)
        self._kind_named = {phrase(name): kind for kind in self.kinds for name in kind.also}
        self._kind_named |= {phrase(kind.name): kind for kind in self.kinds}
        self._lists = {name: frozenset(entries) for name, entries in word_lists.items()}
        self._terms = {name: frozenset(map(term, entries)) for name, entries in word_lists.items()}

    def __getitem__(self, word_list: str) -> frozenset[str]:
        return self._lists[word_list]

    def terms(self, word_list: str) -> frozenset[str]:
        return self._terms[word_list]

    def kind_at(self, words: Sequence[str], start: int) -> int:
        """How many terms from `start` on name a kind: the most that do, or 0."""
        most = min(LONGEST_NAME, len(words) - start)
        return next((n for n in range(most, 0, -1) if tuple(words[start : start + n]) in self._kind_named), 0)

    def is_noun(self, word: str) -> bool:
        """False for a word that only shares its stem with a kind, as "skiing" and "hooded" do."""
        return word in self.spellings or not word.endswith(("ing", "ed", "able", "ly", "al", "er", "ive", "ion"))

    def kind(self, name: Phrase) -> Kind | None:
        return self._kind_named.get(name)

    def names_for(self, name: Phrase) -> list[Phrase]:
        """The name itself, its synonyms, and the names of every narrower kind."""
        names, waiting = {name: None}, [name]
        while waiting:
            if kind := self.kind(waiting.pop()):
                fresh = [p for p in map(phrase, (kind.name, *kind.also, *kind.covers)) if p not in names]
                names |= dict.fromkeys(fresh)
                waiting += fresh
        return list(names)

    def wider(self, name: Phrase) -> list[Phrase]:
        """The names of the kinds that directly cover this one."""
        own = self.kind(name)
        parents = [kind for kind in self.kinds if own and own.name in kind.covers]
        return [phrase(other) for kind in parents for other in (kind.name, *kind.also)]

    @cached_property
    def idle(self) -> frozenset[str]:
        """Words that say nothing of a product."""
        return self.stop_words | self["talk"]

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Those that are idle even among bare keywords, where a "shop light" or a "gas range" is meant."""
        return self["grammar"] | self["joining"] | self["negation"]

    @cached_property
    def idle_terms(self) -> frozenset[str]:
        return frozenset(map(term, self.idle))

    @cached_property
    def kind_terms(self) -> frozenset[str]:
        """The last term of each kind's name."""
        return frozenset(name[-1] for name in self._kind_named)

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every word in the name of a kind."""
        texts = [name for kind in self.kinds for name in (kind.name, *kind.also)]
        return frozenset(word for text in texts for word in tokens(text))
