"""The rows that sell one product, as variants that can be told apart."""

import re
from collections.abc import Callable

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Rejected
from shopper.domain.products import Variant
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import Prices
from shopper.tools.catalog.importers.rows import Row
from shopper.tools.catalog.importers.stock import is_own_figure, read_delay, read_stock

UNSPECIFIED = "Unspecified"
MAX_VARIANTS = 10_000
CODE_FIELDS = ("sku", "barcode", "mpn")
MAX_CODE_LENGTH = 100

_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")


def read_variants(
    rows: list[Row], prices: Prices, picture: Callable[[Row], str | None], notes: Notes
) -> tuple[list[Variant], list[Rejected]]:
    unset = {name: UNSPECIFIED for row in rows if not row.fault for name in row.options}
    taken: dict[tuple[str, ...], tuple[int, Variant]] = {}
    rejected: dict[int, Rejected] = {}  # one row of the file may stand for several variants
    for row in rows:
        try:
            variant = _variant(row, unset, prices, picture(row))
            values = tuple(variant.options.values())
            if values in taken and _is_repeat(variant, taken[values][1]):
                notes.count("Rows skipped because they repeat another")
                continue
            if taken:
                _check_fits(variant, values, taken)
            taken[values] = (row.line, variant)
        except CatalogError as error:
            rejected[row.line] = Rejected(line=row.line, cause=str(error))
    return [variant for _, variant in taken.values()], list(rejected.values())


def _variant(row: Row, unset: dict[str, str], prices: Prices, image: str | None) -> Variant:
    if row.fault:
        raise CatalogError(row.fault)
    price, old_price = prices.read(row)
    stock = read_stock(row.cells)
    return Variant(
        options=unset | row.options,
        price=price,
        old_price=old_price,
        stock=stock,
        delay=read_delay(row.cells) if stock is None else None,
        image=image,
        stock_pool=row.pool if row.pool and is_own_figure(stock, row.cells) else "",
        **{field: _code(row.cells[field]) for field in CODE_FIELDS if field in row.cells},
    )


def _is_repeat(variant: Variant, first: Variant) -> bool:
    return (variant.price, variant.stock, variant.sku) == (first.price, first.stock, first.sku)


def _code(text: str) -> str:
    """Shopify puts an apostrophe before one. A spreadsheet may have turned one into 5.01E+12, which is lost."""
    code = text.lstrip("'").strip()
    return "" if _ROUNDED.fullmatch(code) or len(code) > MAX_CODE_LENGTH else code


def _check_fits(variant: Variant, values: tuple[str, ...], taken: dict[tuple[str, ...], tuple[int, Variant]]) -> None:
    line, first = next(iter(taken.values()))
    if variant.price.currency != first.price.currency:
        raise CatalogError(f"priced in {variant.price.currency}, but in {first.price.currency} on line {line}")
    if values in taken:
        same = f"id and options ({', '.join(values)})" if values else "id"
        raise CatalogError(f"the same {same} as line {taken[values][0]}")
    if len(taken) >= MAX_VARIANTS:
        raise CatalogError(f"a product may have at most {MAX_VARIANTS:,} variants")
