"""Any table, and Google Merchant feeds, which are tables with agreed names."""

from collections.abc import Iterator

from shopper.tools.catalog.importers.cells import id_from_title, split
from shopper.tools.catalog.importers.columns import OPTION
from shopper.tools.catalog.importers.families import common_title, families, split_by_title
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.options import combinations, option_pairs, paired_options
from shopper.tools.catalog.importers.rows import ListingDraft, Row, Sheet, first_cells
from shopper.tools.catalog.importers.stock import HIDDEN_NOTE, STATE_FIELDS, is_hidden
from shopper.tools.catalog.importers.text import one_line

_OPTIONS = {"size": "Size", "color": "Color", "pattern": "Pattern", "flavor": "Flavor", "variant": "Variant"}
_LISTED_OPTIONS = {"sizes": "Size", "colors": "Color"}
_INHERITED = ("currency", *STATE_FIELDS)
_KEY_FIELDS = {"id", "sku", "group", "title", "brand"}
_OFFER_FIELDS = {"price", "sale_price", "old_price", "stock", "availability", "sold_out"}


def plain_drafts(sheet: Sheet, notes: Notes) -> Iterator[ListingDraft]:
    return _Plain(sheet, notes).drafts()


class _Plain:
    def __init__(self, sheet: Sheet, notes: Notes) -> None:
        self._sheet, self._notes = sheet, notes
        fields = sheet.positions
        self._names = {field: name for field, name in _OPTIONS.items() if field in fields}
        self._names |= {field: field.removeprefix(OPTION) for field in fields if field.startswith(OPTION)}
        self._pairs = option_pairs(fields)
        self._option_fields = {*self._names, *(value for _, value in self._pairs)}
        self._lists = {field: name for field, name in _LISTED_OPTIONS.items() if field in fields}
        self._has_states = not fields.keys().isdisjoint(STATE_FIELDS)

    def drafts(self) -> Iterator[ListingDraft]:
        for rows in self._sheet.groups(self._by_product, _KEY_FIELDS | self._option_fields):
            if rows := self._published(rows):
                yield from self._products(rows)

    def _by_product(self, rows: Iterator[Row]) -> Iterator[tuple[str, Row]]:
        """A row that has options but no name continues the product above it, as with a spreadsheet's merged cells."""
        key = ""
        for row in rows:
            cells = row.cells
            if "title" in cells or "id" in cells or "group" in cells or self._option_fields.isdisjoint(cells):
                key = cells.get("group") or self._id(row)
            yield key, row

    def _id(self, row: Row) -> str:
        if id := row.cells.get("id") or row.cells.get("sku"):
            return id
        if "id" in self._sheet.positions:
            return ""
        return id_from_title(row.cells.get("title", ""), row.cells.get("brand", ""))

    def _published(self, rows: list[Row]) -> list[Row]:
        _inherit(rows)
        shown = [row for row in rows if row.fault or not is_hidden(row.cells)] if self._has_states else rows
        if len(shown) == len(rows):
            return rows
        self._notes.count("Products with some rows skipped because they are not published" if shown else HIDDEN_NOTE)
        if shown and "title" not in shown[0].cells:  # the hidden row was the one that described the product
            own = _OFFER_FIELDS | self._option_fields
            shown[0].cells = {field: text for field, text in rows[0].cells.items() if field not in own} | shown[0].cells
        return shown

    def _products(self, rows: list[Row]) -> Iterator[ListingDraft]:
        for row in rows:
            row.options = {
                name: one_line(row.cells[field]) for field, name in self._names.items() if field in row.cells
            }
            if self._pairs:
                row.options |= paired_options(row, self._pairs, rows[0].cells)
            if len(rows) > 1 and "image" in row.cells:
                row.cells.setdefault("variant_image", row.cells["image"])
        if len(rows) == 1:
            yield ListingDraft(self._id(rows[0]), rows, self._variants(rows))
        elif group := first_cells(rows).get("group"):
            yield from self._grouped(group, rows)
        else:
            yield from (self._draft(self._id(family[0]), family) for family in split_by_title(rows))

    def _grouped(self, group: str, rows: list[Row]) -> Iterator[ListingDraft]:
        parents = [row for row in rows if self._id(row) == group and not _is_offer(row)]
        offers = [row for row in rows if self._id(row) != group or _is_offer(row)]
        if parents and _make_distinct(offers):
            yield ListingDraft(group, parents + offers, self._variants(offers))
            return
        found = families(offers)
        for family in found:
            if len(family) > 1 and _make_distinct(family):
                yield self._draft(group if len(found) == 1 else self._id(family[0]), family)
            else:
                yield from (ListingDraft(self._id(row), [row, *parents], self._variants([row])) for row in family)

    def _draft(self, id: str, rows: list[Row]) -> ListingDraft:
        title = Row(rows[0].line, {"title": common_title(rows) if any(row.options for row in rows) else ""})
        offers = rows[1:] if len(rows) > 1 and not _is_offer(rows[0]) and not rows[0].options else rows
        return ListingDraft(id, [title, *rows] if title.cells["title"] else rows, self._variants(offers))

    def _variants(self, rows: list[Row]) -> list[Row]:
        if not self._lists:
            return rows
        return [variant for row in rows for variant in combinations(row, self._choices(row))]

    def _choices(self, row: Row) -> dict[str, tuple[str, ...]]:
        return {name: split(row.cells.get(field, ""), ",;|") for field, name in self._lists.items()}


def _inherit(rows: list[Row]) -> None:
    for row in rows[1:]:
        if "title" not in row.cells:
            row.cells = {field: rows[0].cells[field] for field in _INHERITED if field in rows[0].cells} | row.cells


def _is_offer(row: Row) -> bool:
    return bool(row.fault) or "price" in row.cells or "sale_price" in row.cells


def _make_distinct(rows: list[Row]) -> bool:
    """Whether options make every row distinct. Material becomes one where it is the only difference."""
    if _distinct(rows):
        return True
    if not _distinct(rows, "material"):
        return False
    for row in rows:
        if material := row.cells.pop("material", None):
            row.options["Material"] = one_line(material)
    return True


def _distinct(rows: list[Row], field: str = "") -> bool:
    return len({(*row.options.items(), row.cells.get(field)) for row in rows}) == len(rows)
