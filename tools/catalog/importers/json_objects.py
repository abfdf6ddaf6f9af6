"""A JSON object of any shape, as rows of cells."""

import json
from collections.abc import Iterator
from typing import Any

from shopper.tools.catalog.importers.columns import OPTION, normalized_name

_NAMES = ("title", "name")
_IDS = ("id", "sku")
_TELLS_APART = ("size", "color", "colour", "option")


def cell(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def objects(value: Any) -> list[dict[str, Any]]:
    """The objects of a list, or of a GraphQL connection."""
    if isinstance(value, dict):
        value = value.get("nodes") or [edge.get("node") for edge in objects(value.get("edges") or [])]
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def object_rows(product: dict[str, Any]) -> list[dict[str, str]]:
    """One row, or one for each of its `variants`."""
    variants = objects(product.get("variants"))
    shared = dict(_flat({name: value for name, value in product.items() if not (variants and name == "variants")}))
    return [shared | _variant_cells(variant) for variant in variants] or [shared]


def _variant_cells(variant: dict[str, Any]) -> dict[str, str]:
    cells = dict(_flat(variant))
    own = {name: text for name, text in cells.items() if text and normalized_name(name) not in _NAMES + _IDS}
    if not any(normalized_name(name).startswith(_TELLS_APART) for name in own):
        own["variant"] = next((cells[name] for name in _NAMES if name in cells), own.get("variant", ""))
    return own


def _flat(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """{"price": {"amount": 5}} has the column price.amount."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, OPTION if name == "options" else f"{prefix}{name}.")
        else:
            yield prefix + name, cell(value)
