"""A listing's words by field, as the index stores them. Judging relevance needs no more than this."""

import re
from typing import NamedTuple

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Listing, option_values
from shopper.domain.words import phrase, terms, tokens

BREAK = "|"
MOST_BODY_CHARACTERS = 6000

_TITLE_BREAK = re.compile(r",(?!\d)|[;:|()\[\]]|\s[-–—/+]\s")
_LABEL_BREAK = re.compile(r"[,&/]| and ")


class Card(NamedTuple):
    """Each field is its terms between spaces, so that `" wool sock " in field` finds a phrase."""

    title: str
    aside: str  # the end of a title such as "Cooler for Ryzen 9"
    brand: str
    category: str  # its narrowest part
    labels: str  # the tags, and the wider parts of the category
    options: str
    body: str

    @property
    def name(self) -> str:
        return f"{self.title}{self.aside}{self.category}{self.labels}{'' if self.brand in self.title else self.brand}"


def card_of(listing: Listing, lexicon: Lexicon) -> Card:
    title = f" {BREAK} ".join(" ".join(terms(part)) for part in _TITLE_BREAK.split(listing.title)).split()
    asides = lexicon.terms("aside")
    end = next((place for place, word in enumerate(title) if place and word in asides), len(title))
    *wider, narrowest = (listing.category or "").split(">")
    if phrase(narrowest)[-1:] in (("accessori",), ("part",)):  # "Laptops > Accessories" holds no laptops
        wider = []
    audience = lexicon.terms("audience").intersection(terms(listing.id)) if not listing.id.isdigit() else ()
    values = [value for values in option_values(listing.variants).values() for value in values]
    body = [listing.material, *listing.certifications, *listing.features, listing.description[:MOST_BODY_CHARACTERS]]
    return Card(
        title=spaced(title[:end]),
        aside=spaced(title[end:]),
        brand=spaced(phrase(listing.brand or "")),
        category=_labels(_LABEL_BREAK.split(narrowest)),
        labels=_labels([*listing.tags, *(part for text in wider for part in _LABEL_BREAK.split(text)), *audience]),
        options=_labels(values),
        body=spaced(terms(" ".join(filter(None, body)))),
    )


def spellings(listing: Listing) -> list[str]:
    """The words of a listing's names, as they are spelt."""
    names = " ".join(filter(None, [listing.title, listing.brand, listing.category, *listing.tags]))
    return [word for word in tokens(names) if len(word) > 2 and word.isalpha()]


def spaced(words: list[str] | tuple[str, ...]) -> str:
    return f" {' '.join(words)} " if words else " "


def _labels(texts: list[str]) -> str:
    return spaced([word for text in texts if phrase(text) for word in (*phrase(text), BREAK)])
