"""A table that grades products for queries, read as catalogs are, so however it was saved."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from shopper.domain.errors import ShopperError
from shopper.tools.catalog.importers.columns import listed, squeezed
from shopper.tools.catalog.importers.files import open_table
from shopper.tools.catalog.importers.rows import Row, Sheet
from shopper.tools.catalog.importers.tables import Table

NAMES = {
    "query": ("query", "searchterm", "search", "keywords"),
    "id": ("productid", "id", "handle"),
    "relevance": ("relevance", "grade", "rating", "score"),
}


@dataclass(frozen=True)
class Judgments:
    grades: dict[str, dict[str, float]]  # by query, then by product id
    notes: list[str]


def read_judgments(path: Path, is_product: Callable[[str], bool]) -> Judgments:
    table = open_table(path, lambda cells: sum(bool({*map(squeezed, cells)} & {*names}) for names in NAMES.values()))
    places = {field: _places(field, table, path) for field in NAMES}
    readings = {
        place: _grades(Sheet(table, {"query": places["query"][0], "id": place, "relevance": places["relevance"][0]}))
        for place in places["id"]
    }
    ids = {place: {product for graded in grades.values() for product in graded} for place, grades in readings.items()}
    known = {place: sum(map(is_product, ids[place])) for place in ids}
    best = max(known, key=known.__getitem__)
    if not ids[best]:
        raise ShopperError(f"{path.name} has no judgments. It needs a row for each query and product.")
    if not known[best]:
        raise ShopperError(f"No id in {path.name} is a product of the imported shops. Import its catalog first.")
    notes = [f"Several columns could be the id. Column {best + 1} matches the catalog best."] if len(ids) > 1 else []
    if missing := len(ids[best]) - known[best]:
        notes.append(f"Judged products that the shops do not have, and so cannot be found: {missing:,}.")
    return Judgments(readings[best], notes)


def _places(field: str, table: Table, path: Path) -> list[int]:
    found = [place for name in NAMES[field] for place, column in enumerate(table.header) if squeezed(column) == name]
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
    return {query: {product: mean(all_) for product, all_ in graded.items()} for query, graded in grades.items()}


def _grade(row: Row) -> float:
    if fault := row.fault or next((f"the {field} is empty" for field in NAMES if field not in row.cells), None):
        raise ShopperError(f"Line {row.line} of the judgments: {fault}.")
    if not re.fullmatch(r"(?i)[+-]?\d{0,6}[.,]?\d{1,20}(e[+-]?\d\d?)?", text := row.cells["relevance"]):
        raise ShopperError(f'Line {row.line} of the judgments: the relevance "{text[:40]}" is not a number.')
    return float(text.replace(",", "."))
