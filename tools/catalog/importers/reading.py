from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Origin, Rejected
from shopper.domain.products import Listing
from shopper.tools.catalog.importers.columns import count_known, listed
from shopper.tools.catalog.importers.currencies import CODES
from shopper.tools.catalog.importers.files import open_table
from shopper.tools.catalog.importers.formats import detect_format, sections
from shopper.tools.catalog.importers.listings import ListingBuilder
from shopper.tools.catalog.importers.mapping import map_columns, with_remembered
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import Prices
from shopper.tools.catalog.importers.reviews import read_reviews, with_reviews
from shopper.tools.catalog.importers.rows import Sheet
from shopper.tools.catalog.importers.unread import kind_of

_NEEDED = {"title": {"title"}, "price": {"price", "sale_price", "price_with_tax"}}


@dataclass(frozen=True)
class CatalogReading:
    """Its notes and origin are complete once the items are consumed."""

    format: str
    items: Iterator[Listing | Rejected]
    _sheet: Sheet
    _builder: ListingBuilder
    _choices: Origin

    @property
    def columns(self) -> dict[str, str]:
        """Our field: the file's column."""
        return self._sheet.columns

    @property
    def notes(self) -> list[str]:
        return self._builder.notes.written()

    @property
    def origin(self) -> Origin:
        return self._choices.replace(
            currency_assumed=self._builder.prices.currency_assumed,
            states_stock=self._builder.has_seen_stock,
            ends_in_line_break=self._sheet.table.ending.has_line_break,
            cut_at_line=self._sheet.table.ending.cut_at_line,
        )


def read_catalog(
    path: Path,
    *,
    currency: str | None = None,
    columns: Mapping[str, str] | None = None,
    reviews: Path | None = None,
    remembered: Origin | None = None,
) -> CatalogReading:
    """Raises CatalogError for a file that cannot be read at all. `currency` applies where the file states none.

    What is not chosen now is chosen as `remembered` says.
    """
    remembered, notes = remembered or Origin(), Notes()
    currency = currency_code(currency) or remembered.currency
    table = open_table(path, partial(count_known, sections=sections(), chosen=remembered.columns | dict(columns or {})))
    format = detect_format(table.header)
    chosen, lost = with_remembered(table.header, format, columns or {}, remembered.columns, notes)
    sheet = Sheet(table, map_columns(table.header, format, chosen, notes))
    _check(sheet, path)
    for remark in table.remarks:
        notes.say(remark)
    if "title" not in chosen and "description" in sheet.columns.get("title", "").lower():
        notes.say(f'The titles come from "{sheet.columns["title"]}". To change that, use --column title=COLUMN.')
    builder = ListingBuilder(
        path.absolute().parent, Prices(sheet, currency, notes, may_be_free=format.may_be_free), notes
    )
    items = builder.listings(format.drafts(sheet, notes))
    if reviews:
        items = with_reviews(items, read_reviews(reviews, notes), notes)
    choices = Origin(currency=currency, columns=chosen, lost_columns=lost)
    return CatalogReading(f"{format.name} {table.kind}", items, sheet, builder, choices)


def currency_code(currency: str | None) -> str | None:
    if currency and currency.strip().upper() not in CODES:
        raise CatalogError(f'"{currency}" is not a currency. Give an ISO 4217 code, such as USD or EUR.')
    return currency.strip().upper() if currency else None


def _check(sheet: Sheet, path: Path) -> None:
    header = sheet.table.header
    for field, sources in _NEEDED.items():
        if header and not sources & sheet.positions.keys():
            likely = [name for name in header if kind_of(name) == field]
            raise CatalogError(
                f"{path.name} has no column for the {field}. Name it with --column {field}=COLUMN. "
                f"Its columns are: {listed(header, first=likely)}."
            )
    if next(sheet.rows(), None) is None:
        raise CatalogError(f"{path.name} has no products. It needs a row of column names, then a row for each product.")
