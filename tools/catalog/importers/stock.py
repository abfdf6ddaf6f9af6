"""Reads how many can be bought, and whether a product is published."""

import re
from collections.abc import Mapping
from functools import lru_cache

from anyascii import anyascii

from shopper.domain.errors import CatalogError
from shopper.domain.products import Delay
from shopper.tools.catalog.importers.amounts import count, without_decimals

HIDDEN_NOTE = "Products skipped because they are drafts, hidden or not published"
STATE_FIELDS = ("published", "status", "visibility")

_YES = re.compile(r"1|true|yes|y|wahr|ja|vrai|oui|verdadero|si|sim|continue|notify|allow")
_NO = re.compile(r"0|false|no|n|falsch|nein|faux|non|falso|nao|deny")
_OUT_OF_STOCK = re.compile(
    r"outofstock|soldout|^not|^nostock|^none$|^out$|^oos$|unavailable|discontinued|comingsoon"
    r"|^nicht|ausverkauft|rupture|epuise|indisponi|^nodisponi|agotado|esgotado"
)
_IN_STOCK = re.compile(
    r"instock|availab|preorder|presale|backorder|toorder|limited|^low|onlineonly|ships|^left$|plenty"
    r"|auflager|lieferbar|verfugbar|vorratig|enstock|disponi|emestoque"
)
_HIDDEN = re.compile(r"draft|archived|unlisted|unpublished|inactive|disabled|hidden|private|deleted|trash|pending")
_COUNTED = re.compile(
    r"(?:only )?'?(-?)(\d[\d.,\s'’e+]*?) ?(?:pcs|pieces?|units?|items?|stk|left|in stock|available)*\.?"
)
_NONE_LEFT = re.compile(r"0+(?:[.,]0+)?|'?-[\d.,]+")
_AT_LEAST = re.compile(r">=? ?\d+|\d+ ?\+")


@lru_cache(maxsize=1024)
def _word(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", anyascii(without_decimals(text[:100])).lower())


@lru_cache(maxsize=1024)
def is_yes(text: str) -> bool:
    return _YES.fullmatch(_word(text)) is not None


def is_no(text: str) -> bool:
    return _NO.fullmatch(_word(text)) is not None


def is_hidden(cells: Mapping[str, str]) -> bool:
    states = [state for field in STATE_FIELDS if (state := cells.get(field))]
    return any(s.lstrip("'") == "-1" or is_no(s) or _HIDDEN.fullmatch(_word(s)) for s in states)


def read_stock(cells: Mapping[str, str]) -> int | None:
    """None when the shop does not count, or sells past zero."""
    if is_yes(cells.get("sold_out", "")) or ("status" in cells and _OUT_OF_STOCK.search(_word(cells["status"]))):
        return 0
    availability = cells.get("availability", "")
    available = None if not availability or is_yes(availability) else _quantity(availability)
    if available == 0:
        return 0
    if not cells.get("stock"):
        return available
    if is_yes(cells.get("backorders", "")) or "order" in availability.lower():
        return None
    return _quantity(cells["stock"])


def is_own_figure(stock: int | None, cells: Mapping[str, str]) -> bool:
    """Whether the stock comes from the stock cell, and not from another cell that overrules it."""
    return stock is not None and stock == read_stock({"stock": cells.get("stock", "")})


def read_delay(cells: Mapping[str, str]) -> Delay | None:
    """A preorder or backorder: the row says so, or its stock is zero and the shop allows backorders."""
    availability = _word(f"{cells.get('availability', '')} {cells.get('stock', '')}")
    if "preorder" in availability or "presale" in availability:
        return "preorder"
    sells_past_zero = is_yes(cells.get("backorders", "")) and bool(_NONE_LEFT.fullmatch(cells.get("stock", "")))
    return "backorder" if "backorder" in availability or sells_past_zero else None


@lru_cache(maxsize=4096)
def _quantity(text: str) -> int | None:
    found = _COUNTED.fullmatch(text[:100].lower().replace("left in stock", "left"))
    if found and (counted := count(found[2])) is not None:
        return 0 if found[1] else counted
    word = _word(text)
    if _NO.fullmatch(word) or _OUT_OF_STOCK.search(word):
        return 0
    if not word or _AT_LEAST.fullmatch(text) or _YES.fullmatch(word) or _IN_STOCK.search(word):
        return None
    raise CatalogError(f'the stock "{text[:40]}" is not a number, "in stock" or "out of stock"')
