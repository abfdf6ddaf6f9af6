"""WooCommerce's product export: a variable product's row, and its variations' rows that name it as their Parent."""

import re
from collections.abc import Iterator
from functools import partial

from shopper.domain.options import is_color
from shopper.tools.catalog.importers.facts import only_facts, set_category
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.options import PRODUCT_POOL, combinations, option_pairs, paired_options
from shopper.tools.catalog.importers.rows import ListingDraft, Row, Sheet
from shopper.tools.catalog.importers.stock import HIDDEN_NOTE, is_hidden

Pairs = list[tuple[str, str]]

# Each is followed by its unit: "Weight (kg)".
MEASURES = ("weight?*", "length?*", "width?*", "height?*", "gewicht?*", "poids?*", "peso?*")

_KEY_FIELDS = ("id", "sku", "group", "title")


def woocommerce_drafts(sheet: Sheet, notes: Notes) -> Iterator[ListingDraft]:
    ids = {row.cells["sku"]: _id(row) for row in sheet.rows(_KEY_FIELDS) if "sku" in row.cells}
    pairs = option_pairs(sheet.positions)
    for rows in sheet.groups(partial(_by_product, ids), _KEY_FIELDS):
        variations = [row for row in rows if _is_variation(row)]
        products = [row for row in rows if not _is_variation(row)]
        if not products:
            yield _orphans(variations)
        for product in products:
            if not product.fault and is_hidden(product.cells):
                notes.count(HIDDEN_NOTE)
            elif "grouped" in product.cells.get("kind", "").lower():
                notes.count("Grouped products skipped, because their parts are sold one by one")
            else:
                yield _draft(product, variations, pairs, notes)


def _id(row: Row) -> str:
    return row.cells.get("id") or row.cells.get("sku") or row.cells.get("title", "")


def _by_product(ids: dict[str, str], rows: Iterator[Row]) -> Iterator[tuple[str, Row]]:
    for row in rows:
        if parent := row.cells.get("group"):  # the parent's SKU, or "id:123"
            yield ids.get(parent) or re.sub(r"(?i)^id:\s*", "", parent), row
        else:
            yield _id(row), row


def _is_variation(row: Row) -> bool:
    return "group" in row.cells or "variation" in row.cells.get("kind", "").lower()


def _orphans(variations: list[Row]) -> ListingDraft:
    for row in variations:
        row.fault = row.fault or f'a variation whose parent "{row.cells.get("group", "")[:40]}" is not in the file'
    return ListingDraft("", variations, variations)


def _draft(product: Row, variations: list[Row], pairs: Pairs, notes: Notes) -> ListingDraft:
    choices = {name: _values(text) for name, text in paired_options(product, pairs, {}).items()}
    shown = [row for row in variations if row.fault or not is_hidden({"published": row.cells.get("published", "")})]
    if len(shown) < len(variations):
        notes.count("Variations skipped because they are not enabled", len(variations) - len(shown))
    if variations:
        variants = _variants(product, _for_sale(shown, pairs, notes), pairs, choices)
    else:
        product.options = {name: values[0] for name, values in choices.items() if _is_size_or_color(name, values)}
        variants = [product]
    offered = {name for row in variants for name in row.options}
    _tidy_product(product, {name: values for name, values in choices.items() if name not in offered})
    is_external = "external" in product.cells.get("kind", "").lower()
    return ListingDraft(_id(product), [product, *map(only_facts, shown)], variants, external=is_external)


def _for_sale(variations: list[Row], pairs: Pairs, notes: Notes) -> list[Row]:
    """WooCommerce sells no variation that lacks a price, and of two with the same attributes only the first."""
    sold: dict[object, Row] = {}
    for row in variations:
        if row.fault:
            sold[row.line] = row
        elif row.cells.keys() & {"price", "sale_price"}:
            sold.setdefault(frozenset(paired_options(row, pairs, {}).items()), row)
    if sold and len(sold) < len(variations):
        notes.count("Variations skipped because they have no price, or repeat another", len(variations) - len(sold))
    return list(sold.values())


def _is_size_or_color(name: str, values: tuple[str, ...]) -> bool:
    return len(values) == 1 and (name.lower() == "size" or is_color(name))


def _variants(product: Row, variations: list[Row], pairs: Pairs, choices: dict[str, tuple[str, ...]]) -> list[Row]:
    """An attribute that a variation leaves empty means any of the product's values that no other variation sells."""
    names = [name for row in variations for field, _ in pairs if (name := row.cells.get(field))]
    for row in variations:
        _prepare_variation(row, product, pairs)
    sold = {frozenset(row.options.items()) for row in variations}
    variants = []
    for row in variations:
        free = {name: choices[name] for name in names if name in choices and name not in row.options}
        for variant in combinations(row, free):
            if not free or frozenset(variant.options.items()) not in sold:
                sold.add(frozenset(variant.options.items()))
                variants.append(variant)
    return variants


def _prepare_variation(row: Row, product: Row, pairs: Pairs) -> None:
    """Sets its options, its picture, and its stock if it shares the product's."""
    options = paired_options(row, pairs, product.cells)
    row.options = {name: value.replace("\\,", ",") for name, value in options.items()}
    if row.cells.get("stock", "").lower() == "parent":
        row.cells |= {"stock": product.cells.get("stock", "-"), "backorders": product.cells.get("backorders", "")}
        row.pool = PRODUCT_POOL
    if "image" in row.cells:
        row.cells["variant_image"] = row.cells["image"]


def _tidy_product(product: Row, attributes: dict[str, tuple[str, ...]]) -> None:
    """Undoes the export's escapes, and keeps the attributes that are not options as facts."""
    cells = product.cells
    for field in cells.keys() & {"description", "summary"}:
        cells[field] = re.sub(r"\\(\\?)n", lambda found: "\\n" if found[1] else "\n", cells[field])
    cells["tags"] = "|".join(_values(cells.get("tags", "")))
    set_category(cells, (path for path in _values(cells.get("category", "")) if path.lower() != "uncategorized"))
    facts = {name: ", ".join(values) for name, values in attributes.items()}
    cells["features"] = "\n".join(f"{name}: {text}" for name, text in facts.items())
    for name, text in facts.items():
        if name.lower() in ("brand", "material", "warranty"):
            cells.setdefault(name.lower(), text)


def _values(text: str) -> tuple[str, ...]:
    values = (value.replace("\\,", ",").strip() for value in re.split(r"(?<!\\),|\|", text))
    return tuple(dict.fromkeys(filter(None, values)))
