"""Reads the exports that data/platforms describes: which of a file's rows are one product."""

import zlib
from collections.abc import Iterator
from dataclasses import replace

from shopper.tools.catalog.importers.cells import id_from_title
from shopper.tools.catalog.importers.facts import add_attributes, only_facts, set_category
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.platform_rules import Rules
from shopper.tools.catalog.importers.platform_variants import Variants
from shopper.tools.catalog.importers.platforms import ExportPlatform
from shopper.tools.catalog.importers.rows import ListingDraft, Row, Sheet
from shopper.tools.catalog.importers.stock import HIDDEN_NOTE, is_hidden
from shopper.tools.catalog.importers.text import one_line

_HEADS = ("product", "offer", "fallback")  # the roles of rows that describe a product
_PROSE = ("description", "summary", "attributes")


def platform_drafts(platform: ExportPlatform, sheet: Sheet, notes: Notes) -> Iterator[ListingDraft]:
    return _Products(platform, sheet, notes).drafts()


def _title(row: Row) -> str:
    return one_line(row.cells.get("title", ""))


def _id(row: Row) -> str:
    return row.cells.get("id") or id_from_title(_title(row))


def _is_published(row: Row) -> bool:
    return bool(row.fault) or not (row.skipped or is_hidden(row.cells))


def _pictures(rows: list[Row]) -> list[Row]:
    ordered = (row for role in ("cover", "picture") for row in rows if row.role == role)
    return [Row(row.line, {"image": row.cells["image"]}) for row in ordered if "image" in row.cells]


def _tag_with_own_sku(head: Row, variants: list[Row]) -> None:
    """Only variants have SKUs, so the product's own becomes a tag that a search can find."""
    sku = head.cells.get("sku")
    if sku and head.role != "offer" and all(variant.cells.get("sku") != sku for variant in variants):
        head.cells["tags"] = f"{head.cells.get('tags', '')}|{sku}"


class _Products:
    def __init__(self, platform: ExportPlatform, sheet: Sheet, notes: Notes) -> None:
        self._platform, self._sheet, self._notes = platform, sheet, notes
        self._rules, self._variants = Rules(platform, sheet), Variants(platform, sheet, notes)
        self._children = self._named_children() if "children" in sheet.positions else {}

    def drafts(self) -> Iterator[ListingDraft]:
        for remark in self._platform.remarks:
            self._notes.say(remark)
        for rows in self._sheet.groups(self._by_product, self._sheet.positions):
            if rows[0].cells.get("id") in self._children:
                continue
            shown = [product for product in self._products(rows) if self._is_listed(product)]
            yield from map(self._draft, self._ids([product[0] for product in shown]), shown)

    def _rows(self) -> Iterator[Row]:
        return self._rules.applied(self._sheet.rows())

    def _named_children(self) -> dict[str, Row]:
        """The rows that a published product names as its variants. They may stand anywhere, and serve several."""
        parents = (row for row in self._rows() if "children" in row.cells and _is_published(row))
        named = {sku for parent in parents for sku in self._variants.children_of(parent)}
        found: dict[str, Row] = {}
        for row in self._rows():
            sku = row.cells.get("id", "")
            if sku in named and "children" not in row.cells and (sku not in found or row.role != "fallback"):
                found[sku] = replace(row, cells={name: text for name, text in row.cells.items() if name not in _PROSE})
        return found

    def _by_product(self, rows: Iterator[Row]) -> Iterator[tuple[str, Row]]:
        key = ""
        for row in self._rules.applied(rows):
            if "id" in row.cells or row.role in _HEADS:
                key = _id(row)
            yield key, row

    def _products(self, rows: list[Row]) -> list[list[Row]]:
        """Rows with one key may be several products. Each list starts with the row that describes it."""
        if any(row.role in ("product", "offer") for row in rows):
            rows = [row for row in rows if row.role != "fallback" or row.fault]
        first = next((row for row in rows if row.role in _HEADS), None)
        if first is None:
            return [[replace(row, fault=row.fault or "its product's row is not in the file") for row in rows]]
        products = [[first]]
        for row in rows:
            if row is first:
                continue
            if self._starts_another(row, products[-1]):
                products.append([row])
            else:
                products[-1].append(row)
        return products

    def _starts_another(self, row: Row, product: list[Row]) -> bool:
        if row.fault or row.role not in ("product", "offer"):
            return False
        if row.role == "product":
            return True
        if "id" in row.cells:
            return False
        head = product[0]
        is_alike = _title(row) == _title(head) and is_hidden(row.cells) == is_hidden(head.cells)
        options = self._variants.options_of(row, head)
        return not is_alike or any(options == self._variants.options_of(other, head) for other in product)

    def _is_listed(self, product: list[Row]) -> bool:
        head = product[0]
        if not head.fault and is_hidden(head.cells):
            self._notes.count(HIDDEN_NOTE)
            return False
        skipped = [row.skipped for row in product if row.skipped and not row.fault]
        for remark in skipped:
            self._notes.count(remark)
        return len(skipped) < len(product)

    def _ids(self, heads: list[Row]) -> list[str]:
        """Products with one title are numbered only as a last resort, since their order changes between exports."""
        ids = [_id(head) for head in heads]
        if len(heads) <= 1 or "id" in heads[0].cells:
            return ids
        for field in self._platform.told_apart_by:
            values = [head.cells.get(field, "") for head in heads]
            if len(set(values)) == len(heads):
                return [f"{id}-{zlib.crc32(mark.encode()):08x}" for id, mark in zip(ids, values, strict=True)]
        return [f"{id}-{place}" for place, id in enumerate(ids, 1)]

    def _draft(self, id: str, rows: list[Row]) -> ListingDraft:
        head = rows[0]
        if faulty := [row for row in rows if row.fault]:
            return ListingDraft(id, [head], faulty)
        for remark in dict.fromkeys(remark for row in rows for remark in row.remarks):
            self._notes.count(remark)
        variants = self._variants.of(rows, self._children)
        _tag_with_own_sku(head, variants)
        set_category(head.cells, head.cells.get("category", "").split("|"))
        add_attributes(head.cells, self._variants.pairs(head.cells.get("attributes", "")))
        return ListingDraft(id, [head, *_pictures(rows), *map(only_facts, variants)], variants)
