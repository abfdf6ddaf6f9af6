"""Records that name their own fields, as JSON objects and XML items do, laid out as a table."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.columns import normalized_name
from shopper.tools.catalog.importers.tables import MAX_COLUMNS, Table, TableLine


class Record(NamedTuple):
    line: int
    cells: dict[str, str]
    fault: str | None = None


def as_table(kind: str, records: Callable[[], Iterator[Record]]) -> Table:
    """ "Price" in one record and "price" in the next are one column."""
    names = dict.fromkeys(name for record in records() for name in record.cells)
    columns: dict[str, str] = {}
    for name in names:
        columns.setdefault(normalized_name(name) or name, name)
    if len(columns) > MAX_COLUMNS:
        raise CatalogError(f"The records have over {MAX_COLUMNS:,} different fields. Export only a product's own.")
    places = {column: place for place, column in enumerate(columns)}
    positions = {name: places[normalized_name(name) or name] for name in names}
    return Table(kind, list(columns.values()), lambda: (_line(record, positions, len(columns)) for record in records()))


def _line(record: Record, positions: dict[str, int], width: int) -> TableLine:
    cells = [""] * width
    for name, text in record.cells.items():
        if text and name in positions:
            cells[positions[name]] = text
    return TableLine(record.line, cells, record.fault)
