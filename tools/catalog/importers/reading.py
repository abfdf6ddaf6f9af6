from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Rejected
from shopper.domain.products import Listing
from shopper.tools.catalog.importers.columns import count_known, listed, match_columns
from shopper.tools.catalog.importers.currencies import CODES
from shopper.tools.catalog.importers.files import open_table
from shopper.tools.catalog.importers.formats import SECTIONS, detect_format
from shopper.tools.catalog.importers.listings import Lister
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import Prices
from shopper.tools.catalog.importers.reviews import read_reviews, with_reviews
from shopper.tools.catalog.importers.rows import Sheet


@dataclass(frozen=True)
class Reading:
    format: str
    columns: dict[str, str]  # our field: the file's column
    items: Iterator[Listing | Rejected]
    _notes: Notes

    @property
    def notes(self) -> list[str]:
        """Remarks for the owner, complete once the items are consumed."""
        return self._notes.written()


def read_catalog(
    path: Path, *, currency: str | None = None, columns: Mapping[str, str] | None = None, reviews: Path | None = None
) -> Reading:
    """Raises CatalogError for a file that cannot be read at all. `currency` applies where the file states none."""
    currency, chosen, notes = currency_code(currency), columns or {}, Notes()
    table = open_table(path, partial(count_known, sections=SECTIONS, chosen=chosen))
    format = detect_format(table.header)
    sheet = Sheet(table, match_columns(table.header, format.section, chosen))
    _check(sheet, path)
    for remark in table.remarks:
        notes.say(remark)
    if "title" not in chosen and "description" in sheet.columns.get("title", "").lower():
        notes.say(f'The titles come from "{sheet.columns["title"]}". To change that, use --column title=COLUMN.')
    lister = Lister(path.absolute().parent, Prices(sheet, currency, notes, may_be_free=format.may_be_free), notes)
    items = lister.listings(format.drafts(sheet, notes))
    if reviews:
        items = with_reviews(items, read_reviews(reviews, notes), notes)
    return Reading(f"{format.name} {table.kind}", sheet.columns, items, notes)


def currency_code(currency: str | None) -> str | None:
    if currency and currency.strip().upper() not in CODES:
        raise CatalogError(f'"{currency}" is not a currency. Give an ISO 4217 code, such as USD or EUR.')
    return currency.strip().upper() if currency else None


def _check(sheet: Sheet, path: Path) -> None:
    for field, sources in (("title", {"title"}), ("price", {"price", "sale_price"})):
        if sheet.table.header and not sources & sheet.positions.keys():
            raise CatalogError(
                f"{path.name} has no column for the {field}. Name it with --column {field}=COLUMN. "
                f"Its columns are: {listed(sheet.table.header)}."
            )
    if next(sheet.rows(), None) is None:
        raise CatalogError(f"{path.name} has no products. It needs a row of column names, then a row for each product.")
