"""Which currency a page means by a sign, and how much by a number."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from urllib.parse import urlsplit

from shopper.domain.errors import CatalogError
from shopper.domain.money import Money, decimals
from shopper.tools.catalog.importers.amounts import ambiguous_mark, number
from shopper.tools.catalog.importers.currencies import CODES, is_currency, stated_currency
from shopper.tools.pages.document import Document
from shopper.tools.pages.words import is_spaced_letter, listed, table

_IN_SOURCE = re.compile(
    r"""(?:urrency|URRENCY)(?:_?[cC]ode|_?[iI]so)?\\?["']?\s{0,3}[:=]\s{0,3}(?:\{"active":)?\\?["']([A-Z]{3})\b"""
)
_LOCALE = re.compile(r"([a-z]{2})(?:(?:-[a-z]{4})?[-_]([a-z]{2})\b)?")
_USED_AS_GENERIC = frozenset(["co", "is", "am", "do"])


@cache
def sign_pattern() -> re.Pattern[str]:
    signs = sorted({*listed("signs"), *table("local_signs"), *CODES}, key=lambda sign: (-len(sign), sign))
    words = "|".join(re.escape(sign) for sign in signs if is_spaced_letter(sign[0]))
    symbols = "|".join(re.escape(sign) for sign in signs if not is_spaced_letter(sign[0]))
    return re.compile(rf"(?<![^\W\d])(?:{words})(?![^\W\d])|{symbols}")


@lru_cache(maxsize=512)
def _possible(sign: str) -> frozenset[str]:
    if local := table("local_signs").get(sign):
        return frozenset(local.split()) & CODES
    return frozenset(code for code in CODES if _may_mean(sign, code)) if is_currency(sign) else frozenset()


def _may_mean(sign: str, code: str) -> bool:
    with suppress(CatalogError):
        return stated_currency((sign, code), None) == code
    return False


def amount(digits: str, currency: str) -> Money | None:
    """An amount as a visitor reads it: three digits after a mark are thousands, unless the currency has 3 decimals."""
    mark = ambiguous_mark(digits)
    value = number(digits.replace(mark, "") if mark and decimals(currency) < 3 else digits)
    return positive(value, currency)


def positive(value: Decimal | None, currency: str) -> Money | None:
    money = Money.of(value, currency) if value else None
    return money if money and money.amount > 0 else None


class Currencies:
    def __init__(self, document: Document, declared: str | None = None) -> None:
        self._document, self._declared = document, declared

    def meant_by(self, sign: str) -> str | None:
        """For no sign at all, only a currency that the page states."""
        if not sign:
            return self._stated
        possible = _possible(sign)
        if len(possible) == 1:
            return min(possible)
        return next((code for code in (self._stated, *self._local, *self._usual) if code in possible), None)

    def is_credible(self, sign: str) -> bool:
        """A sign that is also a word, as in "TOP 10" or "R 16", counts only for the page's stated or local currency."""
        is_a_word = sign == "R" or sign in listed("not_codes")
        return not is_a_word or sign == "CAD" or self.meant_by(sign) in (self._stated, *self._local)

    @cached_property
    def _stated(self) -> str | None:
        if self._declared:
            return self._declared
        codes = set(_IN_SOURCE.findall(self._document.html)) & CODES
        return codes.pop() if len(codes) == 1 else None

    @cached_property
    def _locale(self) -> tuple[str, str]:
        written = self._document.root.get("lang") or self._document.meta.get("og:locale", "")
        found = _LOCALE.match(written.lower())
        return (found[1], found[2] or "") if found else ("", "")

    @cached_property
    def _local(self) -> list[str]:
        """Themes often leave `lang` at en-US, so the address comes first."""
        language, region = self._locale
        *labels, ending = self._document.host.split(".")
        if ending in _USED_AS_GENERIC and language in ("en", "") and labels[-1:] != ["com"]:
            ending = ""
        folder = urlsplit(self._document.url).path.lower().strip("/").partition("/")[0]
        places = [*reversed(re.split("[-_]", folder))] if _LOCALE.fullmatch(folder) else []
        places = [place for place in places if place != language]
        countries = table("countries")
        codes = [countries.get(place) for place in (ending, *places, *labels[:-1][:1], region)]
        return list(filter(None, [*codes, table("languages").get(language)]))

    @property
    def _usual(self) -> tuple[str, ...]:
        return ("GBP", "USD") if self._locale[0] in ("en", "") else ("GBP",)
