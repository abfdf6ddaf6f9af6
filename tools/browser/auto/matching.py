"""Whether a product is what was asked for: first by its title, then by its own page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from rapidfuzz import fuzz

from shopper.domain.options import COLORS
from shopper.domain.polarity import affirms
from shopper.domain.products import Product
from shopper.domain.words import UNITS, holds
from shopper.tools.browser.auto.tasks import Phrase, WantedItem
from shopper.tools.browser.auto.terms import is_option, is_size, terms_in
from shopper.tools.browser.words import is_just, word_lists
from shopper.tools.lexicon import read_lexicon

_MIN_TYPO_SIMILARITY = 84


@dataclass(frozen=True)
class TitleMatch:
    want: WantedItem
    title: str

    @cached_property
    def title_terms(self) -> tuple[str, ...]:
        return terms_in(self.title)

    @cached_property
    def hits(self) -> set[str]:
        """The wanted terms that the title has, also as a synonym, a compound or a typo."""
        return {term for phrase in self.want.phrases for term in _terms_found(phrase.terms, self.title_terms)}

    @cached_property
    def missing(self) -> list[str]:
        return [term for phrase in self.want.names for term in phrase.terms if term not in self.hits]

    @property
    def is_candidate(self) -> bool:
        return len(self.missing) < sum(len(phrase.terms) for phrase in self.want.names) or self.is_named

    @cached_property
    def unmentioned(self) -> list[str]:
        """The title's terms that the task does not mention."""
        mentioned = _terms_found(self.title_terms, terms_in(self.want.said), synonyms=False) | {"the", "a", "and"}
        return [term for term in self.title_terms if term not in mentioned]

    @property
    def is_named(self) -> bool:
        """The task spells out the whole title."""
        return not self.unmentioned and len(self.title_terms) > 1

    @cached_property
    def is_accessory(self) -> bool:
        """A "Backpack Rain Cover" or a "Lid for Mugs" is no backpack or mug."""
        if not self.hits:
            return False
        head = list(takewhile(lambda term: term not in ("for", "with"), self.title_terms))
        places = [place for place, term in enumerate(head) if term in self.hits and not is_option(term)]
        if not places:
            return True
        following = [term for term in head[places[-1] + 1 :] if term in self.unmentioned and not is_option(term)]
        has_subtitle = any(mark in self.title for mark in (" - ", " – ", ",", "(", ":"))
        return bool(following) and not has_subtitle and self._names_another_kind(following[-1])

    def _names_another_kind(self, term: str) -> bool:
        lexicon = read_lexicon()
        wanted = {last for phrase in self.want.names for last in phrase.terms[-1:]}
        is_synonym = any(name[-1] == term for kind in wanted for name in lexicon.names_for((kind,)))
        return not is_synonym and (term in lexicon.kind_terms or term in terms_in(word_lists()["accessory"]))

    @property
    def rank(self) -> tuple[int, int, bool, bool, int]:
        exact = sum(term in self.title_terms for term in self.want.terms)
        return (
            len(self.missing),
            -len(self.hits & {*self.want.terms}) - exact,
            not self.is_named,
            self.is_accessory,
            len(self.unmentioned),
        )

    def leftover(self) -> list[str]:
        """The wanted terms that the title does not use up. They may name options."""
        left, titled = [], list(self.title_terms)
        for term in self.want.terms:
            if term in titled:
                titled.remove(term)
            elif term in self.title_terms or term not in self.hits:
                left.append(term)
        return left

    def unmet(self, chosen: set[str], offered: set[str], text: str) -> list[str]:
        """The words of the task that neither the title, the chosen options nor the page's text confirm."""
        return [
            word
            for phrase in self.want.phrases
            if phrase.part != "aside"
            for word, term in zip(phrase.words, phrase.terms, strict=True)
            if term not in self.hits | chosen and not self._is_confirmed(word, term, phrase, offered, text)
        ]

    def _is_confirmed(self, word: str, term: str, phrase: Phrase, offered: set[str], text: str) -> bool:
        if term in COLORS:
            return not COLORS & {*offered, *self.title_terms} and affirms(text, word)
        if is_size(term):
            is_count = self.want.quantity is None and word == "one"
            return is_count or (not any(map(is_size, offered)) and len(word) > 1 and term in terms_in(text))
        if word in read_lexicon()["vague"] or term in UNITS or is_just("size_system", word) or is_just("option", word):
            return True
        is_filler = self.is_named and phrase.part == "name" and not self.hits & {*phrase.terms}
        return is_filler or affirms(text, word)


def meets_price_limits(want: WantedItem, product: Product) -> bool:
    """Whether the product meets the wanted price limits. One with no price does."""
    if not product.price:
        return True
    if want.min_price is not None and product.price.major < want.min_price:
        return False
    if want.max_price is not None and product.price.major > want.max_price:
        return False
    return not want.on_sale or bool(product.old_price)


def _terms_found(terms: tuple[str, ...], among: tuple[str, ...], synonyms: bool = True) -> set[str]:
    joined = {one + other for one, other in pairwise(among)}
    found = {term for term in terms if term in among or term in joined or _is_typo(term, among)}
    for size in (1, 2):
        for part in (terms[start : start + size] for start in range(len(terms) - size + 1)):
            if "".join(part) in among or (synonyms and any(holds(among, name) for name in _names_for(part))):
                found.update(part)
    return found


def _is_typo(term: str, among: tuple[str, ...]) -> bool:
    near = len(term) > 4 and any(
        other[0] == term[0] and fuzz.ratio(term, other) >= _MIN_TYPO_SIMILARITY for other in among
    )
    return near and not read_lexicon().is_english(term) and term not in read_lexicon().kind_terms


def _names_for(part: tuple[str, ...]) -> list[tuple[str, ...]]:
    names = read_lexicon().names_for(("t", "shirt") if part == ("tshirt",) else part)
    return [("tshirt",) if name == ("t", "shirt") else name for name in names]
