"""Markdown whose tables stay readable in a narrow terminal: no word is cut, and none is left out."""

from collections.abc import Sequence
from typing import ClassVar

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, MarkdownElement, TableElement
from rich.table import Column, Table
from rich.text import Text

GAP = 2
MIN_PROSE_WIDTH = 15  # in a narrower column, prose wraps after every word

Rows = Sequence[Sequence[Text]]


class FittedTable(TableElement):
    """Drawn as written if that fits, else transposed, else as a block of fields for each row."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        header = [self.header.row] if self.header and self.header.row else []
        rows = [[cell.content for cell in row.cells] for row in [*header, *(self.body.rows if self.body else [])]]
        transposed = list(zip(*rows, strict=True))
        for layout in (rows, transposed):
            if widths := _widths(layout, options.max_width):
                yield _table(layout, widths)
                return
        yield _row_by_row(rows)


class FittedMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {**Markdown.elements, "table_open": FittedTable}


def _widths(rows: Rows, room: int) -> list[int] | None:
    """The width of each column, or None if the table cannot fit."""
    columns = [[cell.plain for cell in column] for column in zip(*rows, strict=True)]
    wanted = [max(1, *map(cell_len, column)) for column in columns]
    longest_words = [max(map(cell_len, " ".join(column).split()), default=1) for column in columns]
    widths = [max(word, min(whole, MIN_PROSE_WIDTH)) for word, whole in zip(longest_words, wanted, strict=True)]
    spare = room - sum(widths) - GAP * (len(widths) - 1)
    for _ in range(min(spare, sum(wanted) - sum(widths))):
        widths[max(range(len(widths)), key=lambda n: wanted[n] / widths[n])] += 1
    return widths if spare >= 0 else None


def _table(rows: Rows, widths: list[int]) -> Table:
    columns = [Column(title, width=width) for title, width in zip(rows[0], widths, strict=True)]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, GAP - 1, 0, 0))
    for row in rows[1:]:
        table.add_row(*row)
    return table


def _row_by_row(rows: Rows) -> Table:
    grid = Table.grid(Column(style="dim", overflow="fold"), Column(overflow="fold"), padding=(0, GAP))
    for row in rows[1:]:
        if grid.row_count:
            grid.add_row()
        for title, cell in zip(rows[0], row, strict=True):
            if cell.plain:
                grid.add_row(title, cell)
    return grid
