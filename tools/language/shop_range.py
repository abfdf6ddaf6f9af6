"""What the shops sell. A preference typed into the profile form is checked against it."""

import re

from shopper.domain.errors import ShopperError
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import Findings, Query
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.catalog.spelling import repaired

SEPARATOR = re.compile(r"\s*(?:,(?!\d)|(?<!\d),|[;&+]|(?<!\d)/|\b(?:and|or|nor)\b)\s*", re.IGNORECASE)
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\b)")


class NotUnderstoodError(ShopperError):
    """Its message is for the shopper."""


class ShopRange:
    def __init__(self, shops: Catalogs, lexicon: Lexicon, is_open: bool) -> None:
        self._shops = shops
        self.lexicon = lexicon
        self.view = shops.view()
        self.currency = self.view.vocabulary.currency
        self.is_open = is_open  # some shop is searched live, and may sell anything in any size
        self.remarks: list[str] = []  # for the shopper, on preferences that are valid but match nothing at present

    def search(self, query: Query) -> Findings:
        return self._shops.search(query)

    def sells(self, query: Query) -> bool:
        return bool(self.search(query).matches)

    def spell_corrected(self, words: list[str]) -> list[str]:
        if self.is_open:  # an unknown word may be a brand of another shop
            return words
        return " ".join(repaired(word, self.view.reader, self.lexicon) for word in words).split()
