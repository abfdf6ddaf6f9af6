"""The options that a row gives its variant."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product

from shopper.tools.catalog.importers.rows import Row
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.catalog.importers.variants import MAX_VARIANTS


def option_pairs(fields: Mapping[str, int]) -> list[tuple[str, str]]:
    """The fields of columns such as "Option1 Name" and "Option1 Value"."""
    values = sorted(field for field in fields if field.startswith("option") and field.endswith("_value"))
    return [(field.replace("_value", "_name"), field) for field in values]


def paired_options(row: Row, pairs: list[tuple[str, str]], product: Mapping[str, str]) -> dict[str, str]:
    """An option's name may stand only in the product's first row."""
    return {
        one_line(row.cells.get(name) or product.get(name) or f"Option {n}"): one_line(row.cells[value])
        for n, (name, value) in enumerate(pairs, 1)
        if value in row.cells
    }


def combinations(row: Row, choices: Mapping[str, tuple[str, ...]]) -> Iterator[Row]:
    """A row that is sold at one price with any of several values, as one row for each."""
    choices = {name: values for name, values in choices.items() if values}
    for values in islice(product(*choices.values()), MAX_VARIANTS + 1):
        yield replace(row, options=row.options | dict(zip(choices, values, strict=True)))
