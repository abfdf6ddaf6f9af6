"""Reads CSV and similar files: cells separated by commas, semicolons, tabs or bars."""

import csv
import os
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mode

from shopper.tools.catalog.importers.tables import (
    CUT,
    HEADER_SEARCH_ROWS,
    CountKnown,
    Table,
    TableLine,
    likeliest_header,
)

DELIMITERS = ",;\t|"
MAX_CELL = 1_000_000

_PADDED = "The rows have more cells than the header, and the extra ones are empty. Check that no cell has slipped."
_CUT_IN_QUOTES = f"{CUT}, before a quotation mark is closed"


def read_delimited(path: Path, encoding: str, count_known: CountKnown) -> Table:
    csv.field_size_limit(max(MAX_CELL, csv.field_size_limit()))
    openings = {mark: list(islice(_lines(path, encoding, mark), HEADER_SEARCH_ROWS)) for mark in DELIMITERS}
    headers = {mark: likeliest_header(lines, count_known) for mark, lines in openings.items()}
    delimiter = max(headers, key=lambda mark: (count_known(headers[mark].cells), len(headers[mark].cells)))
    header = headers[delimiter]
    width = _width(header, openings[delimiter])
    return Table(
        kind="TSV" if delimiter == "\t" else "CSV",
        header=header.cells,
        lines=lambda: _body(_lines(path, encoding, delimiter), header, width, ends_in_line_break(path)),
        remarks=(_PADDED,) if width > len(header.cells) else (),
    )


def ends_in_line_break(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 8, 0))
        return file.read().rstrip(b"\x00\x1a ").endswith((b"\n", b"\r"))


def _width(header: TableLine, opening: list[TableLine]) -> int:
    """Some programs end every row but the header with a separator."""
    rows = [line.cells for line in opening if line.number > header.number and any(line.cells)]
    usual = mode(map(len, rows or [header.cells]))
    padded = not any(any(cells[len(header.cells) :]) for cells in rows if len(cells) == usual)
    return max(len(header.cells), usual if padded else 0)


def _body(lines: Iterator[TableLine], header: TableLine, width: int, has_line_break: bool) -> Iterator[TableLine]:
    """A last row that is short and has no line break was cut, unless the file's other rows drop their empty cells."""
    columns = len(header.cells)
    is_ragged = False
    last = None
    for line in lines:
        if line.number <= header.number:
            continue
        if last:
            is_ragged = is_ragged or (not last.fault and 1 < len(last.cells) < columns)
            yield last
        last = _checked(line, columns, width)
    if last:
        is_cut = not has_line_break and not is_ragged and len(last.cells) < columns and any(last.cells)
        yield last._replace(fault=CUT) if is_cut and not last.fault else last


def _checked(line: TableLine, columns: int, width: int) -> TableLine:
    count = len(line.cells)
    if line.fault and line.fault != _CUT_IN_QUOTES and count == columns:
        return line._replace(fault=None)  # a quotation mark in a file that does not quote its cells
    if not line.fault and count > columns and (count > width or any(line.cells[columns:])):
        return line._replace(fault=f"{count} cells under {columns} columns; quote cells that hold the separator")
    return line


def _lines(path: Path, encoding: str, delimiter: str) -> Iterator[TableLine]:
    with path.open(encoding=encoding, newline="") as file:
        buffer = _LineBuffer(file)
        number = 1
        width = 0
        while True:
            try:
                for cells in csv.reader(buffer.lines(), delimiter=delimiter, strict=True, skipinitialspace=True):
                    yield TableLine(number, cells)
                    number += len(buffer.taken)
                    width = len(cells) or width
                    buffer.taken.clear()
                return
            except csv.Error as error:
                if "end of data" in str(error) and not _ends_in_a_row(buffer.taken, delimiter, width):
                    yield TableLine(number, _split_leniently(buffer.taken[0], delimiter), _CUT_IN_QUOTES)
                    return
                yield TableLine(number, _split_leniently(buffer.skip_first_line(), delimiter), _fault(error))
                number += 1


def _ends_in_a_row(rest: list[str], delimiter: str, width: int) -> bool:
    """After a stray quotation mark, whole rows go on to the end of the file. After a cut, they do not."""
    whole = [len(_split_leniently(text.rstrip("\r\n"), delimiter)) >= width for text in rest if text.strip()]
    if rest[-1].endswith(("\n", "\r")):
        return whole[-1]
    return len(whole) > 1 and all(whole)


def _split_leniently(text: str, delimiter: str) -> list[str]:
    if len(text) > MAX_CELL:
        return []
    if text.count('"') % 2:
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _fault(error: csv.Error) -> str:
    too_long = f", or a cell is longer than {MAX_CELL:,} characters" if "limit" in str(error) else ""
    return f"a quotation mark is not closed{too_long}"


class _LineBuffer:
    """Remembers the lines of the row being read, so that a stray quotation mark costs one row and not the next ones."""

    def __init__(self, file: Iterator[str]) -> None:
        self._file = file
        self._to_reread: deque[str] = deque()
        self.taken: list[str] = []

    def lines(self) -> Iterator[str]:
        while text := self._to_reread.popleft() if self._to_reread else next(self._file, ""):
            self.taken.append(text)
            yield text.removeprefix("\ufeff")

    def skip_first_line(self) -> str:
        """Returns the row's first line, and queues the others to be read again."""
        first, *rest = self.taken
        self._to_reread.extendleft(reversed(rest))
        self.taken.clear()
        return first.rstrip("\r\n")
