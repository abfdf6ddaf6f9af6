"""Whether a product is what was asked for: first by its title, then by its own page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rapidfuzz import fuzz

from shopper.domain.options import COLORS
from shopper.domain.polarity import affirms
from shopper.domain.products import Product
from shopper.domain.words import UNITS, holds
from shopper.tools.browser.auto.tasks import Phrase, Want
from shopper.tools.browser.auto.terms import is_option, is_size, terms_in
from shopper.tools.browser.words import book, is_just
from shopper.tools.lexicon import read_lexicon

_SLIP = 84  # how alike two words must be for one to be a slip for the other


@dataclass(frozen=True)
class Fit:
    want: Want
    title: str

    @cached_property
    def own(self) -> tuple[str, ...]:
        return terms_in(self.title)

    @cached_property
    def hits(self) -> set[str]:
        """The wanted terms that the title has, also as a synonym, a compound or a slip."""
        return {term for phrase in self.want.phrases for term in _found(phrase.terms, self.own)}

    @cached_property
    def missing(self) -> list[str]:
        return [term for phrase in self.want.names for term in phrase.terms if term not in self.hits]

    @property
    def is_candidate(self) -> bool:
        return len(self.missing) < sum(len(phrase.terms) for phrase in self.want.names) or self.is_named

    @cached_property
    def unsaid(self) -> list[str]:
        said = terms_in(self.want.said)
        return [
            term
            for term in self.own
            if term not in _found(self.own, said, synonyms=False) and term not in ("the", "a", "and")
        ]

    @property
    def is_named(self) -> bool:
        """The task spells out the whole title."""
        return not self.unsaid and len(self.own) > 1

    @cached_property
    def is_accessory(self) -> bool:
        """A "Backpack Rain Cover" or a "Lid for Mugs" is no backpack or mug."""
        head = self.own[: self.own.index("for")] if "for" in self.own else self.own
        head = head[: head.index("with")] if "with" in head else head
        places = [place for place, term in enumerate(head) if term in self.hits and not is_option(term)]
        others = read_lexicon().kind_terms | set(terms_in(book()["accessory"]))
        rest = (
            [term for term in head[places[-1] + 1 :] if term in self.unsaid and not is_option(term)] if places else []
        )
        is_broken = any(mark in self.title for mark in (" - ", " – ", ",", "(", ":"))
        wanted = {term for phrase in self.want.names for term in phrase.terms[-1:]}
        is_kind = any(name[-1] in rest[-1:] for term in wanted for name in read_lexicon().names_for((term,)))
        return bool(self.hits) and (not places or (bool(rest) and rest[-1] in others and not is_kind and not is_broken))

    @property
    def rank(self) -> tuple[int, int, bool, bool, int]:
        exact = sum(term in self.own for term in self.want.terms)
        return (
            len(self.missing),
            -len(self.hits & {*self.want.terms}) - exact,
            not self.is_named,
            self.is_accessory,
            len(self.unsaid),
        )

    def leftover(self) -> list[str]:
        """The wanted terms that the title does not use up. They may name options."""
        left, titled = [], list(self.own)
        for term in self.want.terms:
            if term in titled:
                titled.remove(term)
            elif term in self.own or term not in self.hits:
                left.append(term)
        return left

    def unmet(self, chosen: set[str], offered: set[str], text: str) -> list[str]:
        """The words of the task that neither the title, the chosen options nor the page's text bear out."""
        return [
            word
            for phrase in self.want.phrases
            if phrase.part != "aside"
            for word, term in zip(phrase.words, phrase.terms, strict=True)
            if term not in self.hits | chosen and not self._is_borne_out(word, term, phrase, offered, text)
        ]

    def _is_borne_out(self, word: str, term: str, phrase: Phrase, offered: set[str], text: str) -> bool:
        if term in COLORS:
            return not COLORS & {*offered, *self.own} and affirms(text, word)
        if is_size(term):
            is_count = self.want.quantity is None and word == "one"
            return is_count or (not any(map(is_size, offered)) and len(word) > 1 and term in terms_in(text))
        if word in read_lexicon()["vague"] or term in UNITS or is_just("size_system", word) or is_just("option", word):
            return True
        is_talk = self.is_named and phrase.part == "name" and not self.hits & {*phrase.terms}
        return is_talk or affirms(text, word)


def is_within(want: Want, product: Product) -> bool:
    if not product.price:
        return True
    is_low, is_high = (
        (want.min_price or 0) > product.price.major,
        want.max_price is not None and product.price.major > want.max_price,
    )
    return not is_low and not is_high and (not want.on_sale or bool(product.old_price))


def _found(terms: tuple[str, ...], among: tuple[str, ...], synonyms: bool = True) -> set[str]:
    joined = {one + other for one, other in pairwise(among)}
    found = {term for term in terms if term in among or term in joined or _is_slip(term, among)}
    for size in (1, 2):
        for part in (terms[start : start + size] for start in range(len(terms) - size + 1)):
            if "".join(part) in among or (synonyms and any(holds(among, name) for name in _names_for(part))):
                found.update(part)
    return found


def _is_slip(term: str, among: tuple[str, ...]) -> bool:
    near = len(term) > 4 and any(other[0] == term[0] and fuzz.ratio(term, other) >= _SLIP for other in among)
    return near and not read_lexicon().is_english(term) and term not in read_lexicon().kind_terms


def _names_for(part: tuple[str, ...]) -> list[tuple[str, ...]]:
    names = read_lexicon().names_for(("t", "shirt") if part == ("tshirt",) else part)
    return [("tshirt",) if name == ("t", "shirt") else name for name in names]
