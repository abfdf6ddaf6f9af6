"""What the shops sell, which a typed preference is read against."""

import re

from shopper.domain.errors import ShopperError
from shopper.domain.queries import Findings, Query
from shopper.tools.catalog.spelling import repaired
from shopper.tools.services import Services

SEPARATOR = re.compile(r"\s*(?:,(?!\d)|(?<!\d),|[;&+]|(?<!\d)/|\b(?:and|or|nor)\b)\s*", re.IGNORECASE)
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\b)")


class NotUnderstoodError(ShopperError):
    """Its message is for the shopper."""


class ShopRange:
    def __init__(self, tools: Services) -> None:
        self.lexicon, self.view, self._shops = tools.lexicon, tools.shops.view(), tools.shops
        self.currency = self.view.vocabulary.currency
        self.is_open = bool(tools.market.live_shops)  # they may sell anything, in any size
        self.remarks: list[str] = []  # on what was understood, but finds nothing to apply to at present

    def search(self, query: Query) -> Findings:
        return self._shops.search(query)

    def sells(self, query: Query) -> bool:
        return bool(self.search(query).matches)

    def spelt(self, words: list[str]) -> list[str]:
        if self.is_open:  # an unknown word may be a brand of another shop
            return words
        return " ".join(repaired(word, self.view.reader, self.lexicon) for word in words).split()
