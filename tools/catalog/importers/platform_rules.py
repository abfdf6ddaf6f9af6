"""Applies a platform's rules, which rewrite its rows into our own fields."""

import fnmatch
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from shopper.tools.catalog.importers.amounts import count, disambiguated, without_decimals
from shopper.tools.catalog.importers.columns import part_field
from shopper.tools.catalog.importers.platforms import Condition, ExportPlatform, Rule
from shopper.tools.catalog.importers.rows import Row, Sheet

_MAX_KEYWORD_LENGTH = 40


class Rules:
    def __init__(self, platform: ExportPlatform, sheet: Sheet) -> None:
        self._rules = [rule for rule in platform.rules if _applies_to(rule, sheet)]
        self._summed = {field: _parts(field, sheet) for field in platform.summed}
        self._appended = {field: _parts(field, sheet) for field in platform.appended}

    def applied(self, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            self._join_parts(row.cells)
            for rule in self._rules:
                if _meets(row.cells, rule.when) and not (rule.unless and _meets(row.cells, rule.unless)):
                    _apply(rule, row)
            yield row

    def _join_parts(self, cells: dict[str, str]) -> None:
        for field, parts in self._summed.items():
            if figures := [cells[part] for part in parts if part in cells]:
                cells[field] = _total(figures)
        for field, parts in self._appended.items():
            if texts := [cells[part] for part in parts if part in cells]:
                cells[field] = "".join(f"<div>{text}</div>" for text in [cells.get(field, ""), *texts])


def _applies_to(rule: Rule, sheet: Sheet) -> bool:
    if not rule.if_every_row:
        return True
    rows = (row for row in sheet.rows() if not row.fault)
    return all(any(_meets(row.cells, condition) for condition in rule.if_every_row) for row in rows)


def _parts(field: str, sheet: Sheet) -> list[str]:
    return fnmatch.filter(sheet.positions, part_field(field, "*"))


def _total(figures: list[str]) -> str:
    """Sums the stock of several locations. Negative ones count as 0, and text that is no number is passed on."""
    total = 0
    for figure in figures:
        if not figure.lstrip("'").startswith("-"):
            digits = disambiguated(figure) if "." in figure else figure  # 2.375 pounds
            if (counted := count(digits)) is None:
                return figure
            total += counted
    return str(total)


def _meets(cells: Mapping[str, str], condition: Condition) -> bool:
    for field, pattern in condition.items():
        text = cells.get(field, "")
        if not pattern.fullmatch(_keyword(text) if len(text) <= _MAX_KEYWORD_LENGTH else text):
            return False
    return True


@lru_cache(maxsize=4096)
def _keyword(text: str) -> str:
    """Normalized for matching: no full-width letters, closing period or ".0"."""
    return without_decimals(unicodedata.normalize("NFKC", text).removesuffix("."))


def _apply(rule: Rule, row: Row) -> None:
    changed = {field: template.format_map(defaultdict(str, row.cells)) for field, template in rule.set.items()}
    for field in fnmatch.filter(row.cells, rule.edit) if rule.edit else ():
        changed[field] = row.cells[field]
        for pattern, replacement in rule.substitute.items():
            changed[field] = pattern.sub(replacement, changed[field])
    for field, text in changed.items():
        if text.strip():
            row.cells[field] = text.strip()
        else:
            row.cells.pop(field, None)
    row.skipped = row.skipped or rule.skip
    if rule.note:
        row.remarks += (rule.note,)
