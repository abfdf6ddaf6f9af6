"""A table's lines under our own field names, and their grouping into products."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from shopper.tools.catalog.importers.tables import Table

_NULLS = frozenset(["", "null", "NULL", "Null", "NaN", "nan", "#N/A", "N/A", "n/a", "\\N", "[]"])


@dataclass(slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by field; an empty cell is left out
    fault: str | None = None
    options: dict[str, str] = field(default_factory=dict)
    pool: str = ""  # names the stock figure that it shares with others
    skipped: str = ""  # why a platform's rule leaves it out
    remarks: tuple[str, ...] = ()  # of a platform's rules, for the owner

    @property
    def role(self) -> str:
        """One of those in data/platforms/README.md."""
        return self.cells.get("role", "product")


Keyed = Callable[[Iterator[Row]], Iterator[tuple[str, Row]]]


@dataclass(slots=True)
class ListingDraft:
    """One product: the rows that describe it (the first value of each field wins), and the rows of its variants."""

    id: str
    facts: list[Row]
    variants: list[Row]
    external: bool = False


@dataclass(frozen=True)
class Sheet:
    table: Table
    positions: dict[str, int]

    @property
    def columns(self) -> dict[str, str]:
        return {name: self.table.header[position].strip() for name, position in self.positions.items()}

    def rows(self, only: Collection[str] | None = None) -> Iterator[Row]:
        """Every row but the empty ones and repeats of the header."""
        wanted = [(name, at) for name, at in self.positions.items() if only is None or name in only]
        header, ids = self.table.header, self.positions.keys() & {"id", "group"}
        for number, cells, fault in self.table.lines():
            if cells == header or not (fault or any(map(str.strip, cells))):
                continue
            if len(cells) < len(header):
                cells = cells + [""] * (len(header) - len(cells))
            filled = {name: text for name, at in wanted if (text := cells[at].strip()) not in _NULLS}
            for name in ids:
                if filled.get(name, "").endswith(".0") and filled[name][:-2].isdecimal():
                    filled[name] = filled[name][:-2]  # a data frame's way to write a whole number
            yield Row(number, filled, fault)

    def groups(self, keyed: Keyed, key_fields: Collection[str]) -> Iterator[list[Row]]:
        """Rows with one key, wherever they stand. A first pass counts them, so only unfinished groups are held."""
        sizes = Counter(name for name, _ in keyed(self.rows(key_fields)))
        waiting: dict[str, list[Row]] = {}
        for name, row in keyed(self.rows()):
            if not name or sizes[name] == 1:
                yield [row]
                continue
            group = waiting.setdefault(name, [])
            if group and len(waiting) > 1:
                _share_texts(row, group[0])
            group.append(row)
            if len(group) == sizes[name]:
                yield waiting.pop(name)
        yield from waiting.values()


def _share_texts(row: Row, first: Row) -> None:
    """Saves memory: in a file sorted by size most rows are held, and each repeats the description."""
    row.cells.update({name: text for name, text in first.cells.items() if row.cells.get(name) == text})


def first_cells(rows: list[Row]) -> dict[str, str]:
    """The first value of each field. Faulty rows are ignored: their cells may have slipped into the wrong columns."""
    if len(rows) == 1 and not rows[0].fault:
        return rows[0].cells
    return {name: text for row in reversed(rows) if not row.fault for name, text in row.cells.items()}
