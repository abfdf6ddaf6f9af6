"""The shape that every kind of file is brought into: a header and numbered lines of cells."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

HEADER_SEARCH_ROWS = 50
MAX_COLUMNS = 2000
CUT = "the file ends in the middle of this row"

CountKnown = Callable[[list[str]], int]  # how many of these cells are known column names


class TableLine(NamedTuple):
    number: int
    cells: list[str]
    fault: str | None = None


@dataclass
class Ending:
    """Whether a CSV or JSON Lines file may have been cut short. Files of other kinds fail to open if they were."""

    has_line_break: bool | None = None
    cut_at_line: int | None = None  # known once the lines have been read


@dataclass(frozen=True)
class Table:
    kind: str
    header: list[str]
    lines: Callable[[], Iterator[TableLine]]  # each call starts again at the first line after the header
    remarks: tuple[str, ...] = ()
    ending: Ending = field(default_factory=Ending)


def likeliest_header(lines: Iterable[TableLine], count_known: CountKnown) -> TableLine:
    """Title rows may come first, so the header is the line with the most known names."""
    filled = (line for line in lines if any(line.cells))
    return max(filled, key=lambda line: count_known(line.cells), default=TableLine(0, []))
