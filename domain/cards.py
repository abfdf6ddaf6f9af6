"""What is read from a listing once, at import, and stored in the index. Judging relevance needs no more than this."""

import re
from functools import lru_cache
from typing import NamedTuple

from shopper.domain import attributes
from shopper.domain.lexicon import Lexicon
from shopper.domain.polarity import DENIED, statements, title_with_polarity, with_polarity
from shopper.domain.products import Listing, option_values
from shopper.domain.words import BREAK, phrase, spaced, tokens

MAX_BODY_CHARACTERS = 6000

_LABEL_BREAK = re.compile(r"[,&/]| and ")


class ListingCard(NamedTuple):
    """Each field is its terms between spaces, and those that the listing denies are marked."""

    title: str
    aside: str  # the end of a title such as "Cooler for Ryzen 9"
    brand: str
    category: str  # its narrowest part
    labels: str  # the tags, and the wider parts of the category
    options: str
    body: str
    materials: str  # with their families: goatskin is leather
    audiences: str
    measures: str

    @property
    def name(self) -> str:
        return f"{self.title}{self.aside}{self.category}{self.labels}{'' if self.brand in self.title else self.brand}"

    def without_polarity(self) -> "ListingCard":
        """For keyword search, where a word is a word."""
        if DENIED not in f"{self.title}{self.aside}{self.labels}{self.body}":
            return self
        return ListingCard._make(field.replace(DENIED, "") for field in self)


def card_of(listing: Listing, lexicon: Lexicon) -> ListingCard:
    substances = lexicon.substances
    title = title_with_polarity(listing.title, substances)
    name, aside = _title_and_aside(title, lexicon)
    narrowest, wider = _category_labels(listing.category or "", maker_in_category(listing, lexicon))
    tags = [word for tag in listing.tags for word in _label(tag, substances)]
    in_id = lexicon.terms("audience").intersection(_terms_of_id(listing.id))
    values = [value for values in option_values(listing.variants).values() for value in values]
    material = _statements_in(listing.material or "", substances)
    features = _statements_in("\n".join([*listing.certifications, *listing.features]), substances)
    description = _statements_in(listing.description[:MAX_BODY_CHARACTERS], substances)
    body = [*material, *features, *description]
    may_name_materials = [tags, *features] if material else [tags, *features, *description]
    return ListingCard(
        title=spaced(name),
        aside=spaced(aside),
        brand=spaced(phrase(listing.brand or "")),
        category=_labels(narrowest),
        labels=spaced(tags) + _labels([*wider, *sorted(in_id)])[1:],
        options=_labels(values),
        body=spaced([word for statement in body for word in (*statement, BREAK)]),
        materials=attributes.materials([title, *material], may_name_materials, lexicon),
        audiences=attributes.audiences([*name, *aside, *tags, *phrase(listing.category or ""), *in_id], lexicon),
        measures=attributes.packed_measures(title, body, lexicon),
    )


def _statements_in(text: str, substances: frozenset[str]) -> list[list[str]]:
    return [with_polarity(words, substances) for words in statements(text)] if text else []


def _terms_of_id(id: str) -> tuple[str, ...]:
    """A Shopify handle may be all that says whom a product is for."""
    return phrase(id) if "-" in id or "_" in id else ()


def maker_in_category(listing: Listing, lexicon: Lexicon) -> str:
    """The "Corsair" of "Memory > Corsair", where that is the brand or starts the title, and names no kind."""
    *wider, last = (listing.category or "").split(">")
    name = phrase(last)
    if not wider or not name or name[-1] in lexicon.kind_terms or name[0] in lexicon.terms("audience"):
        return ""
    return last.strip() if name in (phrase(listing.brand or ""), phrase(listing.title)[: len(name)]) else ""


def spellings(listing: Listing) -> list[str]:
    """The words of a listing's names, as they are spelt."""
    names = " ".join(filter(None, [listing.title, listing.brand, listing.category, *listing.tags]))
    return [word for word in tokens(names) if len(word) > 2 and word.isalpha()]


def _title_and_aside(title: list[str], lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """Splits off what the product is "for", to the end of the title, and what it comes "with", to the next pause."""
    for place, word in enumerate(title[1:], 1):
        is_a_style = word == "fit" and lexicon.kind_terms.isdisjoint(title[:place])  # "Wide Fit Shoes"
        if word in lexicon.terms("aside") and not is_a_style:
            return title[:place], title[place:]
        if word in lexicon.terms("extras"):
            end = title.index(BREAK, place) if BREAK in title[place:] else len(title)
            name, aside = _title_and_aside(title[end:], lexicon)
            extras = ["with", *title[place + 1 : end]]
            if aside:
                extras += [BREAK, *aside]
            return [*title[:place], *name], extras
    return title, []


@lru_cache(maxsize=5000)
def _category_labels(category: str, maker: str) -> tuple[list[str], list[str]]:
    """The labels of the category's narrowest part, and of its other parts."""
    *wider, narrowest = category.split(">")
    if maker:
        narrowest = wider.pop()
    if phrase(narrowest)[-1:] in (("accessori",), ("part",)):  # "Laptops > Accessories" holds no laptops
        wider = []
    return _LABEL_BREAK.split(narrowest), [part for text in [*wider, maker] for part in _LABEL_BREAK.split(text)]


@lru_cache(maxsize=20_000)
def _label(tag: str, substances: frozenset[str]) -> list[str]:
    return [*title_with_polarity(tag, substances), BREAK] if phrase(tag) else []


def _labels(texts: list[str]) -> str:
    return spaced([word for text in texts if phrase(text) for word in (*phrase(text), BREAK)])
