"""What a file says of a product beyond our own fields, as lines such as "Weight: 2 kg" that shoppers can ask about."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from shopper.tools.catalog.importers.cells import split
from shopper.tools.catalog.importers.columns import FACT
from shopper.tools.catalog.importers.rows import Row
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.catalog.importers.unread import kind_of, words_of

MAX_FACTS, MAX_FACT_LENGTH, MAX_VALUES = 40, 500, 6

_OWN_FIELDS = {"brand": "brand", "manufacturer": "brand", "material": "material", "warranty": "warranty"}
_UNIT = re.compile(r"(.+?) ?(?:\((\S{1,5})\)|(?<= )(kg|g|lbs?|oz|mm|cm|ml|mah))", re.IGNORECASE)
_NUMBER = re.compile(r"[\d.,]+(?: / [\d.,]+)*")
_EMPTY_VALUE = re.compile(r"[0.,-]*|none|unknown|use config", re.IGNORECASE)
_MACHINE_DATA = re.compile(r"://|^www\.|\w@\w|^[\[{]\s*[\[{]|^\{|[$€£]")


@lru_cache(maxsize=4096)
def label(name: str) -> str:
    """ "Screen size" for screen_size or screenSize. A name that was written for people stays."""
    return " ".join(words_of(name)).capitalize() if re.fullmatch(r"[a-z][\w.]*|\w*_\w*", name, re.ASCII) else name


def add_attributes(cells: dict[str, str], attributes: Iterable[tuple[str, str]]) -> None:
    """Adds a platform's custom attributes as facts, except those whose names look private or technical."""
    for name, value in attributes:
        if field := _OWN_FIELDS.get(name.lower()):
            cells.setdefault(field, value.replace("|", ", "))
        elif kind_of(name) is None:
            cells.setdefault(FACT + label(name), value.replace("|", ", "))


def set_category(cells: dict[str, str], categories: Iterable[str]) -> None:
    """The deepest category is the product's own, and the others become tags. Bare numbers are ignored."""
    named = (path for path in categories if path.strip() and not path.strip().isdecimal())
    first, *others = sorted(named, key=lambda path: -path.count(">")) or [""]
    cells["category"] = first
    cells["tags"] = "|".join([cells.get("tags", ""), *(path.rpartition(">")[2] for path in others)])


def only_facts(variant: Row) -> Row:
    return Row(variant.line, {field: text for field, text in variant.cells.items() if field.startswith(FACT)})


def fact_lines(rows: list[Row]) -> list[str]:
    """Where a product's rows differ, as its sizes do in weight, the line gives each value."""
    values: dict[str, dict[str, None]] = {}
    for name, value in _facts(rows):
        values.setdefault(name, {})[value] = None
    return [_line(name, " / ".join(own)) for name, own in values.items() if len(own) <= MAX_VALUES][:MAX_FACTS]


def _facts(rows: list[Row]) -> Iterator[tuple[str, str]]:
    for row in rows:
        for field, text in row.cells.items():
            if field.startswith(FACT) and _is_readable(text):
                value = ", ".join(split(text, "\n")) if text.startswith("[") else one_line(text)
                if value:
                    yield field.removeprefix(FACT), value


def _is_readable(text: str) -> bool:
    """Not a link, an email address, a sum of money or a program's data."""
    return len(text) <= MAX_FACT_LENGTH and not _EMPTY_VALUE.fullmatch(text) and not _MACHINE_DATA.search(text)


def _line(name: str, value: str) -> str:
    name = label(name)
    if value.lower() in ("no", "false", "n"):
        return _negation(name)
    if value.lower() in ("yes", "true", "y"):
        return f"{name}: yes"
    if _NUMBER.fullmatch(value) and (unit := _UNIT.fullmatch(name)):
        return f"{unit[1]}: {value} {unit[2] or unit[3]}"
    return f"{name}: {value}"


def _negation(name: str) -> str:
    """ "Not waterproof", since a search for "waterproof" would find "Waterproof: no"."""
    verb, _, rest = name.lower().rstrip("?").partition(" ")
    if rest and verb in ("has", "contains", "includes"):
        return f"No {rest}"
    return f"Not {rest}" if rest and verb == "is" else f"Not {verb} {rest}".strip()
