"""Shopify's product export: the rows of one Handle are a product's variants and pictures."""

from collections.abc import Iterator

from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.options import option_pairs, paired_options
from shopper.tools.catalog.importers.rows import ListingDraft, Row, Sheet, first_cells
from shopper.tools.catalog.importers.stock import HIDDEN_NOTE, is_hidden

_VARIANT_FIELDS = {"price", "option1_value"}


def shopify_drafts(sheet: Sheet, notes: Notes) -> Iterator[ListingDraft]:
    pairs = option_pairs(sheet.positions)
    for rows in sheet.groups(_by_handle, ["id"]):
        product = first_cells(rows)
        if is_hidden(product):
            notes.count(HIDDEN_NOTE)
            continue
        variants = [row for row in rows if row.fault or row.cells.keys() & _VARIANT_FIELDS]
        for row in variants:
            row.options = paired_options(row, pairs, product)
            if "tracker" in sheet.positions and "tracker" not in row.cells:
                row.cells.pop("stock", None)
        if len(variants) == 1:
            variants[0].options = without_placeholder(variants[0].options, product.get("title", ""))
        yield ListingDraft(product.get("id", ""), rows, variants)


def _by_handle(rows: Iterator[Row]) -> Iterator[tuple[str, Row]]:
    return ((row.cells.get("id", ""), row) for row in rows)


def without_placeholder(options: dict[str, str], title: str) -> dict[str, str]:
    """Shopify gives a product without options one called Title. It stays only if the shop put something new there."""
    placeholders = [("title", "default"), ("title", title.lower())]
    return {
        name: value
        for name, value in options.items()
        if value.lower() != "default title" and (name.lower(), value.lower()) not in placeholders
    }
