"""Reads a table that grades products for queries, in any format that a catalog may have."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import mean

from shopper.domain.errors import ShopperError
from shopper.tools.catalog.importers.columns import listed, normalized_name
from shopper.tools.catalog.importers.files import open_table
from shopper.tools.catalog.importers.rows import Row, Sheet
from shopper.tools.catalog.importers.tables import Table

COLUMN_NAMES = {
    "query": ("query", "searchterm", "search", "keywords"),
    "id": ("productid", "id", "handle"),
    "relevance": ("relevance", "grade", "rating", "score"),
}


@dataclass(frozen=True)
class Judgments:
    grades: dict[str, dict[str, float]]  # by query, then by product id
    notes: list[str]


def read_judgments(path: Path, is_product: Callable[[str], bool]) -> Judgments:
    """If several columns could be the id, the one that matches the most products is used."""
    table = open_table(path, _count_known_fields)
    query = _column_indexes("query", table, path)[0]
    id_columns = _column_indexes("id", table, path)
    relevance = _column_indexes("relevance", table, path)[0]
    readings = {
        index: _grades(Sheet(table, {"query": query, "id": index, "relevance": relevance})) for index in id_columns
    }
    ids = {index: set(chain.from_iterable(grades.values())) for index, grades in readings.items()}
    known = {index: sum(map(is_product, ids[index])) for index in ids}
    best = max(known, key=known.__getitem__)
    if not ids[best]:
        raise ShopperError(f"{path.name} has no judgments. It needs a row for each query and product.")
    if not known[best]:
        raise ShopperError(f"No id in {path.name} is a product of the imported shops. Import its catalog first.")
    notes = [f"Several columns could be the id. Column {best + 1} matches the catalog best."] if len(ids) > 1 else []
    if missing := len(ids[best]) - known[best]:
        notes.append(f"Judged products that the shops do not have, and so cannot be found: {missing:,}.")
    return Judgments(readings[best], notes)


def _count_known_fields(header: Sequence[str]) -> int:
    columns = set(map(normalized_name, header))
    return len([names for names in COLUMN_NAMES.values() if columns.intersection(names)])


def _column_indexes(field: str, table: Table, path: Path) -> list[int]:
    found = [
        index
        for name in COLUMN_NAMES[field]
        for index, column in enumerate(table.header)
        if normalized_name(column) == name
    ]
    if not found:
        raise ShopperError(
            f'{path.name} has no column "{field}". It needs query, id and relevance, '
            f"and has: {listed(table.header) or 'none'}."
        )
    return found


def _grades(sheet: Sheet) -> dict[str, dict[str, float]]:
    """A product that is graded twice for one query gets the mean."""
    grades: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in sheet.rows():
        grade = _grade(row)
        grades[" ".join(row.cells["query"].split())][row.cells["id"]].append(grade)
    return {query: {product: mean(values) for product, values in graded.items()} for query, graded in grades.items()}


def _grade(row: Row) -> float:
    if fault := row.fault or next((f"the {field} is empty" for field in COLUMN_NAMES if field not in row.cells), None):
        raise ShopperError(f"Line {row.line} of the judgments: {fault}.")
    if not re.fullmatch(r"(?i)[+-]?\d{0,6}[.,]?\d{1,20}(e[+-]?\d\d?)?", text := row.cells["relevance"]):
        raise ShopperError(f'Line {row.line} of the judgments: the relevance "{text[:40]}" is not a number.')
    return float(text.replace(",", "."))
