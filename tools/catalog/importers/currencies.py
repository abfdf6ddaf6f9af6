"""Which currency a code or a sign stands for."""

import re
from functools import lru_cache

import iso4217

from shopper.domain.errors import CatalogError

CODES = frozenset(currency.code for currency in iso4217.Currency if currency.exponent is not None)

_SIGNS = {
    **{"€": "EUR", "EURO": "EUR", "EUROS": "EUR", "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY", "TL": "TRY"},
    **{"₪": "ILS", "₫": "VND", "₱": "PHP", "฿": "THB", "₴": "UAH", "₦": "NGN", "ZŁ": "PLN", "KČ": "CZK", "円": "JPY"},
    **{"US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "HK$": "HKD", "S$": "SGD"},
    **{"R$": "BRL", "MX$": "MXN", "NT$": "TWD", "RM": "MYR", "RP": "IDR", "FT": "HUF", "LEI": "RON", "元": "CNY"},
    **{"R": "ZAR", "FR": "CHF", "RMB": "CNY", "€EUR": "EUR", "EUR€": "EUR", "£GBP": "GBP", "GBP£": "GBP"},
}
# A sign that several currencies use: the one that it means when nothing else is said, if any, and all of them.
_SHARED_SIGNS = {
    "$": ("USD", "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP BRL JMD TTD BBD BSD BZD FJD NAD XCD"),
    "£": ("GBP", "GBP EGP GIP FKP SHP"),
    "¥": (None, "JPY CNY"),
    "KR": (None, "SEK NOK DKK ISK"),
    "RS": (None, "INR PKR LKR NPR MUR"),
}
_TRAILING_MARK = re.compile(r"(.+?)(?:[\s_(\[/-]+(?:in )?([^\s_()\[\]]{1,5})|([€$£]))[\s)\]]*", re.IGNORECASE)


def _tidy(mark: str) -> str:
    return mark.upper().replace(" ", "").rstrip(".")


def is_currency(mark: str) -> bool:
    mark = _tidy(mark)
    return mark.strip("$") in CODES or mark in _SIGNS or mark in _SHARED_SIGNS


def split_currency(column: str) -> tuple[str, str]:
    """("Price", "EUR") for "Price (EUR)"; the second is empty when the name holds no currency."""
    found = _TRAILING_MARK.fullmatch(column[:80])
    mark = found and (found[2] or found[3])
    return (found[1], mark) if found and mark and is_currency(mark) and not _is_short_word(mark) else (column, "")


def _is_short_word(mark: str) -> bool:
    """In a column's name, "ft" and "fr" are more often a unit and a country than money."""
    return mark.isascii() and mark.isalpha() and len(mark) < 3


@lru_cache(maxsize=1024)
def stated_currency(marks: tuple[str, ...], default: str | None) -> str | None:
    """The one currency that all these codes and signs can mean; `default` settles a shared sign."""
    if not (marks := tuple(filter(None, marks))):
        return default
    possible = frozenset.intersection(*map(_meanings, marks))
    if not possible:
        raise CatalogError(f"the currencies disagree: {' and '.join(dict.fromkeys(marks))}")
    if len(possible) == 1:
        return min(possible)
    if default in possible:
        return default
    if usual := _SHARED_SIGNS[_tidy(marks[0])][0]:
        return usual
    raise CatalogError(f'"{marks[0]}" may be {" or ".join(sorted(possible))}; say which with --currency')


def _meanings(mark: str) -> frozenset[str]:
    tidy = _tidy(mark)
    if tidy in _SHARED_SIGNS:
        return frozenset(_SHARED_SIGNS[tidy][1].split())
    if (code := _SIGNS.get(tidy, tidy.strip("$"))) in CODES:
        return frozenset([code])
    raise CatalogError(f'"{mark[:40]}" is not a currency; write a code such as USD or EUR')
