"""Which column of a file holds which field."""

import difflib
import fnmatch
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import yaml
from anyascii import anyascii

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.currencies import split_currency
from shopper.tools.catalog.importers.platforms import platforms
from shopper.tools.settings import packaged

OPTION, FACT = "option: ", "fact: "
PRICE_FIELDS = ("price", "sale_price", "old_price")

_OPTION_COLUMN = re.compile(r"\s*option\s*:\s*(.*\S)", re.IGNORECASE)
_FACT_FIELD = re.compile(r"\s*fact\s*:\s*(.*\S)", re.IGNORECASE)
_OPTION_PARTS = {
    "name": re.compile(r"(?:option|attribute?)name|nom(?:bre)?delat+ributo?"),
    "value": re.compile(r"(?:option|attribute?)(?:values?|werte?)|val(?:eurs|ores)delat+ributo?"),
}
_MAX_NAME_LENGTH = 120
_MAX_LISTED = 12


@lru_cache(maxsize=4096)
def normalized_name(name: str) -> str:
    """A column's name in lower-case ASCII letters and digits, for comparison."""
    return re.sub(r"[^a-z0-9]", "", anyascii(re.sub(r"^\s*[gG]:", "", name[:_MAX_NAME_LENGTH])).lower())


@cache
def column_words() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.safe_load(packaged("data/language/columns.yaml").read_text(encoding="utf-8")))


@cache
def known_names(section: str) -> dict[str, list[str]]:
    """`section` is one of columns.yaml, or a file of data/platforms."""
    if section in column_words():
        fields = column_words()[section]
    else:
        platform = platforms()[section]
        fields = {field: list[str]() for field in platform.summed} | platform.columns
    return {field: [normalized_name(name) for name in names] for field, names in fields.items()}


@cache
def _all_names(sections: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name for section in sections for names in known_names(section).values() for name in names)


def count_known(cells: list[str], sections: tuple[str, ...], chosen: Mapping[str, str]) -> int:
    names = {normalized_name(cell) for cell in cells}
    return len(names & _all_names(sections)) + len(names & set(map(normalized_name, chosen.values())) - {""})


def match_columns(header: list[str], section: str, chosen: Mapping[str, str]) -> dict[str, int]:
    """Each field's position in the header. `chosen` overrides the known names; an empty choice drops the field."""
    chosen = {field_named(field, section): column for field, column in chosen.items()}
    found = {field: _position(column, header) for field, column in chosen.items() if column}
    for field, names in known_names(section).items():
        free = _free_columns(header, set(found.values()), priced=field in PRICE_FIELDS)
        if field not in chosen and (name := next((name for name in names if name in free), None)):
            found[field] = free[name]
    for position, column in enumerate(header):
        option = _numbered_option(column) or (_option(column) if section == "table" else None)
        if option and option not in chosen and position not in found.values():
            found.setdefault(option, position)
    return found


def positions_like(pattern: str, header: list[str]) -> list[int]:
    """The columns with that name, in which * stands for any characters and ? for one."""
    plain = re.sub(r"[^a-z0-9*?]", "", pattern)
    return [position for position, name in enumerate(header) if fnmatch.fnmatchcase(normalized_name(name), plain)]


def part_field(field: str, number: str) -> str:
    """The name of one of the columns over which a field is spread."""
    return f"{field} {number}"


def _free_columns(header: list[str], taken: set[int], priced: bool) -> dict[str, int]:
    """By name; of two columns with one name, the first. A price column may also name its currency."""
    free = [(position, column) for position, column in enumerate(header) if position not in taken][::-1]
    bare = {normalized_name(split_currency(column)[0]): position for position, column in free} if priced else {}
    return bare | {normalized_name(column): position for position, column in free}


def _option(name: str) -> str | None:
    found = _OPTION_COLUMN.match(name)
    return OPTION + found[1] if found else None


def _numbered_option(name: str) -> str | None:
    """option1_name for "Option1 Name", "Option name 1" or "Attribute 1 name", in a few languages."""
    words, digits = re.sub(r"\d", "", normalized_name(name)), re.sub(r"\D", "", normalized_name(name))
    part = next((part for part, pattern in _OPTION_PARTS.items() if pattern.fullmatch(words)), None)
    return f"option{digits}_{part}" if part and digits else None


def field_named(name: str, section: str) -> str:
    if fact := _FACT_FIELD.match(name):
        return FACT + fact[1]
    known = known_names(section)
    fields = {alias: field for field, names in reversed(known.items()) for alias in names}
    fields |= {normalized_name(field): field for field in known}
    if (
        field := (_option(name) if section == "table" else None)
        or _numbered_option(name)
        or fields.get(normalized_name(name))
    ):
        return field
    close = difflib.get_close_matches(name.lower(), known)
    raise CatalogError(f'There is no field "{name}". The fields are: {listed(list(known), first=close)}.')


def _position(column: str, header: list[str]) -> int:
    if column in header:
        return header.index(column)
    for position, name in enumerate(header):
        if normalized_name(name) == normalized_name(column):
            return position
    close = difflib.get_close_matches(column, header)
    raise CatalogError(f'The file has no column "{column}". Its columns are: {listed(header, first=close)}.')


def listed(header: list[str], first: Sequence[str] = ()) -> str:
    """A long list is cut, after those that come `first`."""
    ordered = header if len(header) <= _MAX_LISTED else list(dict.fromkeys([*first, *header]))
    names = [" ".join(name.split())[:30] for name in ordered if name.strip()]
    more = f" and {len(names) - _MAX_LISTED:,} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(names[:_MAX_LISTED]) + more
