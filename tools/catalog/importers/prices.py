"""A row's price. Whatever could be read in two ways is refused."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from itertools import islice

from shopper.domain.errors import CatalogError
from shopper.domain.money import Money, decimals
from shopper.tools.catalog.importers.amounts import ambiguous_mark, decimal_mark, number
from shopper.tools.catalog.importers.columns import PRICE_FIELDS
from shopper.tools.catalog.importers.currencies import is_currency, split_currency, stated_currency
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.rows import Row, Sheet
from shopper.tools.catalog.importers.sales import sale_is_on

ASSUMED = "USD"

_PARTS = re.compile(r"'?([^\d.,]*(?:(?<=[^\W\d])\.)?)\s*([\d.,](?:[\d.,\s'’]*\d)?(?:[.,][-–]+|[eE][+-]\d+)?)\s*(\D*)")
_WRITTEN_WITH_A_POINT = frozenset(["USD", "GBP", "INR", "AUD", "NZD", "SGD", "HKD", "CNY", "MXN", "PHP", "THB", "MYR"])
_NO_PRICE = frozenset(["-", "–", "—", "n/a", "na", "none"])
_MAX_PRICE_LENGTH = 60
_MAX_SAMPLED_ROWS = 5000
_MAX_CACHED = 100_000


def _parts(text: str) -> re.Match[str] | None:
    """What stands before the number, the number, and what stands after it."""
    return _PARTS.fullmatch(unicodedata.normalize("NFKC", text)) if len(text) <= _MAX_PRICE_LENGTH else None


def _marks(parts: re.Match[str] | None) -> list[str]:
    return [mark for mark in (parts[1].strip(), parts[3].strip()) if mark] if parts else []


def _is_written_with_a_point(currency: str, mark: str) -> bool:
    return currency in _WRITTEN_WITH_A_POINT if mark == "," else decimals(currency) == 3


def _is_higher(old: Money | None, price: Money) -> bool:
    return old is not None and old.currency == price.currency and old.amount > price.amount


def _percent(text: str) -> Decimal:
    if (percent := number(text.rstrip("% "))) is None:
        raise CatalogError(f'"{text[:_MAX_PRICE_LENGTH]}" is not a percentage')
    return percent


def _percent_of(money: Money, percent: str) -> Money:
    return Money.of(money.major * _percent(percent) / 100, money.currency)


def _less_percent(price: Money, percent: str) -> Money:
    """The resulting price is rounded, not the discount."""
    if _percent(percent) > 100:
        raise CatalogError("the discount is more than the price")
    return Money.of(price.major * (100 - _percent(percent)) / 100, price.currency)


class Prices:
    def __init__(self, sheet: Sheet, currency: str | None, notes: Notes, *, may_be_free: bool) -> None:
        self._sheet, self._currency, self._notes, self._may_be_free = sheet, currency, notes, may_be_free
        named = {field: split_currency(column)[1] for field, column in sheet.columns.items() if field in PRICE_FIELDS}
        self._column_marks = {field: named.get(field) or named.get("price", "") for field in PRICE_FIELDS}
        self._cache: dict[tuple[str, str, str], Money] = {}
        self.currency_assumed = False

    def read(self, row: Row) -> tuple[Money, Money | None]:
        """What the row costs today, and what it cost before if that was more."""
        price, sale, old = self._listed_prices(row)
        if price and not sale:
            sale = self._discounted(price, row)
        if sale and sale.amount and self._is_on_sale(row, sale, price):
            old = old or price
            price = sale
        if price is None:
            raise CatalogError("no price")
        if not price.amount and not self._may_be_free:
            raise CatalogError("the price is 0")
        return price, old if _is_higher(old, price) else None

    def _listed_prices(self, row: Row) -> tuple[Money | None, Money | None, Money | None]:
        """The price, the sale price and the old price, each with the row's surcharges."""
        currency = row.cells.get("currency", "")
        price = self._money(row, "price", currency)
        if price:
            currency = price.currency
        sale = self._money(row, "sale_price", currency)
        old = self._money(row, "old_price", currency)
        if "surcharge" in row.cells:
            price = self._with_surcharges(price, row) if price else None
            sale, old = (self._with_surcharges(one, row) if one and one.amount else None for one in (sale, old))
        return price, sale, old

    def _with_surcharges(self, money: Money, row: Row) -> Money:
        """The cell has one surcharge on each line."""
        for text in row.cells["surcharge"].splitlines():
            sign = -1 if text.lstrip("'").startswith("-") else 1
            size = text.lstrip("'+-")
            step = _percent_of(money, size) if size.endswith("%") else self._parse(size, "surcharge", money.currency)
            money += step * sign
        if money.amount < 0:
            raise CatalogError("the surcharge makes the price negative")
        return money

    def _discounted(self, price: Money, row: Row) -> Money | None:
        off = self._money(row, "discount_amount", price.currency)
        if not (off and off.amount) and "discount_percent" in row.cells:
            return _less_percent(price, row.cells["discount_percent"])
        if off and off.amount > price.amount:
            raise CatalogError("the discount is more than the price")
        return price + off * -1 if off else None

    def _is_on_sale(self, row: Row, sale: Money, price: Money | None) -> bool:
        if price and price.amount and sale.amount >= price.amount:
            if sale.amount > price.amount:
                self._notes.count("Sale prices ignored because they are above the price")
            return False
        if not (on := sale_is_on(row.cells)):
            self._notes.count("Sale prices ignored because the sale is not on today")
        return on

    def _money(self, row: Row, field: str, currency: str) -> Money | None:
        if (text := row.cells.get(field)) is None or text.lower() in _NO_PRICE:
            return None
        key = (text, field, currency)
        if (money := self._cache.get(key)) is None:
            money = self._parse(*key)
            if len(self._cache) < _MAX_CACHED:
                self._cache[key] = money
        return money

    def _parse(self, text: str, field: str, row_currency: str) -> Money:
        found = _parts(text)
        marks = _marks(found)
        if not found or not all(map(is_currency, marks)) or number(found[2]) is None:
            raise CatalogError(
                f'the {field.replace("_", " ")} "{text[:_MAX_PRICE_LENGTH]}" is not one amount, such as 19.99'
            )
        currency = stated_currency((*marks, row_currency or self._column_marks.get(field, "")), self._currency)
        currency = currency or self._file_currency()
        if currency is None:
            self.currency_assumed = True
            self._notes.say(
                f"The file states no currency, so prices are taken as {ASSUMED}. Give another with --currency."
            )
        return Money.of(self._amount(found[2], currency or ASSUMED, known=currency is not None), currency or ASSUMED)

    def _file_currency(self) -> str | None:
        """For a price that states no currency: the one that the file's other prices state."""
        if len(stated := self._stated_currencies) > 1:
            raise CatalogError(f"no currency, in a file with {' and '.join(sorted(stated))}; add it or use --currency")
        return min(stated, default=None)

    @cached_property
    def _stated_currencies(self) -> set[str]:
        stated = set()
        for row in islice(self._sheet.rows(("price", "currency")), _MAX_SAMPLED_ROWS):
            with suppress(CatalogError):
                marks = (*_marks(_parts(row.cells.get("price", ""))), row.cells.get("currency", ""))
                stated.add(None if row.fault else stated_currency(marks, None))
        return {currency for currency in stated if currency}

    def _amount(self, digits: str, currency: str, known: bool) -> Decimal:
        if not (mark := ambiguous_mark(digits)):
            return number(digits) or Decimal(0)
        whole = Decimal(digits.replace(mark, ""))
        decimal = self._file_mark or ("." if known and _is_written_with_a_point(currency, mark) else None)
        if decimals(currency) == 0 or (decimal and decimal != mark):
            return whole
        if decimal and (decimals(currency) >= 3 or digits.endswith("0")):
            return whole / 1000
        raise CatalogError(f'the price "{digits}" may have thousands or decimals; write {whole} or give two decimals')

    @cached_property
    def _file_mark(self) -> str | None:
        """The decimal mark of the file's other prices, if they agree."""
        texts = (row.cells.get(field, "") for row in self._sheet.rows(PRICE_FIELDS) for field in PRICE_FIELDS)
        parts = (_parts(text) for text in set(texts))
        marks = {decimal_mark(found[2]) for found in parts if found} - {None}
        return marks.pop() if len(marks) == 1 else None
