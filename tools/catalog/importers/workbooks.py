"""Excel workbooks: the sheet that looks most like a catalog."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.amounts import disambiguated
from shopper.tools.catalog.importers.currencies import is_currency
from shopper.tools.catalog.importers.tables import (
    HEADER_SEARCH_ROWS,
    MAX_COLUMNS,
    CountKnown,
    Table,
    TableLine,
    likeliest_header,
)

MAX_UNPACKED_MEGABYTES = 500

_DAMAGE = (zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, SyntaxError, RuntimeError, EOFError)
_CURRENCY_IN_FORMAT = re.compile(r'\[\$([^\]-]+)|"([^"]+)"|([€£])')


def read_workbook(path: Path, count_known: CountKnown) -> Table:
    try:
        _check_unpacked_size(path)
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:  # warnings are about unused styles
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                return _best_table([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"], count_known)
    except _DAMAGE as error:
        raise CatalogError(
            f"{path.name} is not an xlsx workbook that can be read. "
            "If it is an archive, unpack it; otherwise save it again as xlsx or CSV."
        ) from error


def _check_unpacked_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
            raise CatalogError(f"{path.name} unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB. Save it as CSV.")


def _best_table(sheets: list[Any], count_known: CountKnown) -> Table:
    headers = {sheet: likeliest_header(islice(_lines(sheet), HEADER_SEARCH_ROWS), count_known) for sheet in sheets}
    best = max(sheets, key=lambda sheet: count_known(headers[sheet].cells))
    header = headers[best]
    lines = [line for line in _lines(best) if line.number > header.number]
    others = ", ".join(f'"{sheet.title}"' for sheet in sheets if sheet is not best and headers[sheet].cells)
    remarks = (f'Only the sheet "{best.title}" was read, not {others}.',) if others else ()
    return Table("xlsx", header.cells, lambda: iter(lines), remarks)


def _lines(sheet: Any) -> Iterator[TableLine]:
    sheet.reset_dimensions()  # some programs record a wrong extent
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield TableLine(number, cells)


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return _number(value, cell.number_format or "")
        case datetime() if value.time() == time.min:
            return value.date().isoformat()
    return str(value)


def _number(value: float, number_format: str) -> str:
    if isinstance(value, int) and number_format and not number_format.strip("0"):
        return str(value).zfill(len(number_format))
    digits = str(value) if isinstance(value, int) else disambiguated(f"{value:.15g}")
    return f"{digits} {_currency(number_format)}".strip()


@lru_cache(maxsize=256)
def _currency(number_format: str) -> str:
    """A cell formatted as money holds a bare number, and its currency only in the format."""
    marks = ("".join(groups).strip() for groups in _CURRENCY_IN_FORMAT.findall(number_format))
    return next(filter(is_currency, marks), "")
