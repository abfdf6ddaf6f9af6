"""The variants of one product of a platform, each as a row with its own options, price and stock."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from shopper.tools.catalog.importers.facts import label
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.options import PRODUCT_POOL, combinations, option_pairs, paired_options
from shopper.tools.catalog.importers.platforms import ExportPlatform
from shopper.tools.catalog.importers.rows import Row, Sheet
from shopper.tools.catalog.importers.stock import is_hidden, is_no
from shopper.tools.catalog.importers.text import one_line

_PRICE = ("price", "sale_price", "old_price", "sale_start", "sale_end", "discount_percent", "discount_amount")


class Variants:
    def __init__(self, platform: ExportPlatform, sheet: Sheet, notes: Notes) -> None:
        self._platform, self._notes = platform, notes
        set_by_rules = {field for rule in platform.rules for field in rule.set}
        self._option_fields = option_pairs(sheet.positions.keys() | set_by_rules)

    def of(self, rows: list[Row], children: Mapping[str, Row]) -> list[Row]:
        """The first of `rows` describes the product."""
        head = rows[0]
        variants = self._children(head, children) if "children" in head.cells else self._own_rows(rows)
        for variant in variants:
            _inherit(variant, head)
        for row in rows:
            if row.role == "adjustment":
                self._adjust(variants, row)
        if len(variants) == 1:
            own = variants[0].options.items()
            variants[0].options = {name: v for name, v in own if v.lower() not in self._platform.placeholders}
        choices = self._choices(head)
        variants = [one for variant in variants for one in combinations(variant, choices)]
        if self._platform.swatch:
            _name_swatches(variants, self._platform.swatch)
        _number_duplicates(variants)
        return variants

    def pairs(self, text: str) -> list[tuple[str, str]]:
        if not self._platform.pair_pattern:
            return []
        found = self._platform.pair_pattern.finditer(text)
        return [(one_line(pair["name"]), one_line(pair["value"])) for pair in found if pair["value"].strip()]

    def options_of(self, row: Row, head: Row) -> dict[str, str]:
        return paired_options(row, self._option_fields, head.cells) | dict(self.pairs(row.cells.get("options", "")))

    def children_of(self, parent: Row) -> dict[str, dict[str, str]]:
        """The options of each, by its SKU."""
        labels = dict(self.pairs(parent.cells.get("option_labels", "")))
        children: dict[str, dict[str, str]] = {}
        for text in re.split(r"\|\s*(?=\w+=)", parent.cells["children"]):
            values = dict(self.pairs(text))
            if sku := values.pop("sku", None):
                named = {labels.get(code) or label(code): value for code, value in values.items()}
                children[sku] = children.get(sku, {}) | named
        return children

    def _children(self, head: Row, known: Mapping[str, Row]) -> list[Row]:
        named = self.children_of(head)
        if missing := [sku for sku in named if sku not in known]:
            if len(missing) == len(named):
                return [replace(head, fault="none of its variations is in the file")]
            self._notes.count("Variations skipped because they are not in the file", len(missing))
        rows = [_as_variant(known[sku], options) for sku, options in named.items() if sku in known]
        for row in rows:
            row.cells.pop("visibility", None)  # it says only whether the variant is also listed by itself
        return self._shown(rows)

    def _own_rows(self, rows: list[Row]) -> list[Row]:
        head = rows[0]
        offers = [row for row in rows if row.role in ("offer", "variant") and not row.skipped]
        if not offers:
            return [replace(head, cells=dict(head.cells))]
        return self._shown([_as_variant(row, self.options_of(row, head)) for row in offers])

    def _shown(self, variants: list[Row]) -> list[Row]:
        """With every variant hidden, the platforms still show the product, as sold out."""
        shown = [row for row in variants if row.fault or not is_hidden(row.cells)]
        if not shown:
            return [replace(row, cells=row.cells | {"sold_out": "yes"}) for row in variants]
        if len(shown) < len(variants):
            self._notes.count("Variations skipped because they are not enabled", len(variants) - len(shown))
        return shown

    def _choices(self, head: Row) -> dict[str, tuple[str, ...]]:
        if head.role != "product":
            return {}
        return {name: self._split(text) for name, text in paired_options(head, self._option_fields, {}).items()}

    def _split(self, text: str) -> tuple[str, ...]:
        lists = (separator.split(text) for separator in self._platform.choice_separators)
        values = next((values for values in lists if len(values) > 1), [text])
        return tuple(dict.fromkeys(filter(None, map(str.strip, values))))

    def _adjust(self, variants: list[Row], adjustment: Row) -> None:
        """An adjustment may name several values of one option; a variant matches if it has any of them."""
        wanted, sku = self.pairs(adjustment.cells.get("options", "")), adjustment.cells.get("sku")
        for variant in variants:
            has_options = bool(wanted) and all((name, variant.options.get(name)) in wanted for name, _ in wanted)
            if has_options or (sku and sku == variant.cells.get("sku")):
                _apply_adjustment(adjustment.cells, variant.cells)


def _as_variant(row: Row, options: dict[str, str]) -> Row:
    picture = {"variant_image": row.cells["image"]} if "image" in row.cells else {}
    return replace(row, cells=picture | row.cells, options=options)


def _name_swatches(variants: list[Row], swatch: re.Pattern[str]) -> None:
    """ "Pink" for "#ffc0cb:Pink". A second shade of that name is "Pink 2"."""
    names: dict[tuple[str, str], str] = {}
    uses: Counter[tuple[str, str]] = Counter()
    for option, value in sorted({pair for variant in variants for pair in variant.options.items()}):
        name = value[found.end() :].strip() if (found := swatch.match(value)) else value
        uses[option, name] += 1
        names[option, value] = name if uses[option, name] == 1 else f"{name} {uses[option, name]}"
    for variant in variants:
        variant.options = {option: names[option, value] for option, value in variant.options.items()}


def _number_duplicates(variants: list[Row]) -> None:
    """Of two SKUs that are both "Red", the second becomes "Red 2". A repeated SKU is left for later checks."""
    skus: defaultdict[frozenset[tuple[str, str]], list[str]] = defaultdict(list)
    for variant in variants:
        if not variant.options or not (sku := variant.cells.get("sku")):
            continue
        same = skus[frozenset(variant.options.items())]
        if sku not in same:
            same.append(sku)
        if place := same.index(sku):
            name, value = list(variant.options.items())[-1]
            variant.options = variant.options | {name: f"{value} {place + 1}"}


def _inherit(variant: Row, head: Row) -> None:
    cells, product = variant.cells, head.cells
    if head.role != "offer":
        inherited = ("sku",) if "price" in cells else ("sku", *_PRICE)
        variant.cells = cells = {field: product[field] for field in inherited if field in product} | cells
    if is_no(product.get("availability", "")):
        cells["sold_out"] = "yes"
    if product.get("stock_holder") == "nobody":
        cells.pop("stock", None)
    elif product.get("stock_holder") == "product" and variant.line != head.line:
        cells["stock"], variant.pool = product.get("stock", ""), PRODUCT_POOL


def _apply_adjustment(adjustment: Mapping[str, str], cells: dict[str, str]) -> None:
    if "price" in adjustment:
        for field in (*_PRICE, "surcharge"):
            cells.pop(field, None)
        cells["price"] = adjustment["price"]
    if "surcharge" in adjustment:
        cells["surcharge"] = f"{cells.get('surcharge', '')}\n{adjustment['surcharge']}".strip()
    if "image" in adjustment:
        cells["variant_image"] = adjustment["image"]
    if is_no(adjustment.get("availability", "")):
        cells["sold_out"] = "yes"
