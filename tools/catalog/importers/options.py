"""The options that a row gives its variant."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, product

from shopper.tools.catalog.importers.rows import Row
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.catalog.importers.variants import MAX_VARIANTS

PRODUCT_POOL = "product"


def option_pairs(fields: Iterable[str]) -> list[tuple[str, str]]:
    """The fields of columns such as "Option1 Name" and "Option1 Value"."""
    values = sorted(field for field in fields if field.startswith("option") and field.endswith("_value"))
    return [(field.replace("_value", "_name"), field) for field in values]


def paired_options(row: Row, pairs: list[tuple[str, str]], product: Mapping[str, str]) -> dict[str, str]:
    """An option's name may stand only in the product's first row. Two options with one name are numbered."""
    options: dict[str, str] = {}
    for n, (name_field, value_field) in enumerate(pairs, 1):
        if value_field in row.cells:
            name = one_line(row.cells.get(name_field) or product.get(name_field) or f"Option {n}")
            options[f"{name} {n}" if name in options else name] = one_line(row.cells[value_field])
    return options


def combinations(row: Row, choices: Mapping[str, tuple[str, ...]]) -> Iterator[Row]:
    """A row that is sold at one price with any of several values, as one row for each. They share its stock."""
    choices = {name: values for name, values in choices.items() if values and name not in row.options}
    if choices and not row.pool:
        own = ", ".join(f"{name}: {value}" for name, value in sorted(row.options.items()))
        row = replace(row, pool=own or PRODUCT_POOL)
    for values in islice(product(*choices.values()), MAX_VARIANTS + 1):
        yield replace(row, options=row.options | dict(zip(choices, values, strict=True)))
