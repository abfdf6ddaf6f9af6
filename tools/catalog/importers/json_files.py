"""JSON and JSON Lines: one object for each product."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shopper.domain.errors import CatalogError
from shopper.domain.unicode import replace_surrogates
from shopper.tools.catalog.importers.amounts import disambiguated
from shopper.tools.catalog.importers.json_objects import object_rows
from shopper.tools.catalog.importers.records import Record, as_table
from shopper.tools.catalog.importers.shopify_json import is_shopify_product, shopify_rows
from shopper.tools.catalog.importers.tables import CUT, Table

_DECODER = json.JSONDecoder(parse_float=disambiguated, strict=False)  # a float would lose a price's digits
_LIST_START = re.compile(
    r'\A\s*\[|"(?:products?|items|data|results|records|rows|catalog|entries|resources|edges|nodes|reviews)"\s*:\s*\[',
    re.IGNORECASE,
)
_GAP = re.compile(r"[\s,]*")


def read_json(path: Path, encoding: str) -> Table:
    text = path.read_text(encoding=encoding).removeprefix("\ufeff")
    try:
        records = [record for line, value in _products(text) for record in _records(line, value)]
    except (ValueError, RecursionError) as error:
        raise CatalogError(f"{path.name} is not valid JSON ({error}). Export it again.") from error
    return as_table("JSON", lambda: iter(records))


def read_json_lines(path: Path, encoding: str) -> Table:
    return as_table("JSON Lines", lambda: _line_records(path, encoding))


def _products(text: str) -> Iterator[tuple[int, Any]]:
    """Decodes the list of products item by item, to know the line of each. Without a list, the file is one product."""
    start = _LIST_START.search(text)
    if not start or '"variants"' in text[: start.start()]:
        yield 1, _DECODER.decode(text)
        return
    line, counted_to = 1, 0
    at = _past_gap(text, start.end())
    while not text.startswith("]", at):
        line += text.count("\n", counted_to, at)
        counted_to = at
        value, end = _DECODER.raw_decode(text, at)
        yield line, value
        at = _past_gap(text, end)


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _line_records(path: Path, encoding: str) -> Iterator[Record]:
    with path.open(encoding=encoding) as file:
        for line, written in enumerate(file, 1):
            if not (text := written.strip("\ufeff, \t\n\x1a")):
                continue
            try:
                yield from _records(line, _DECODER.decode(text))
            except (ValueError, RecursionError):
                yield Record(line, {}, "not valid JSON" if written.endswith("\n") else CUT)


def _records(line: int, value: Any) -> list[Record]:
    if not isinstance(value, dict):
        return [Record(line, {}, "not a JSON object")]
    inner = value.get("node") or (len(value) == 1 and value.get("product"))
    if isinstance(inner, dict):
        return _records(line, inner)
    if isinstance(page := value.get("products"), list) and len(value) == 1:
        return [record for product in page for record in _records(line, product)]
    rows = shopify_rows(value) if is_shopify_product(value) else object_rows(value)
    return [Record(line, _without_surrogates(cells)) for cells in rows]


def _without_surrogates(cells: dict[str, str]) -> dict[str, str]:
    return {replace_surrogates(name): replace_surrogates(text) for name, text in cells.items()}
