"""Every column that is read from a file: by the owner's choice now or last time, or by its name."""

from collections.abc import Mapping

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.columns import (
    FACT,
    field_named,
    known_names,
    match_columns,
    normalized_name,
    part_field,
    positions_like,
)
from shopper.tools.catalog.importers.formats import Format
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.unread import fact_columns


def with_remembered(
    header: list[str], format: Format, chosen: Mapping[str, str], remembered: Mapping[str, str], notes: Notes
) -> tuple[dict[str, str], list[str]]:
    """The choices for this file, by field; and the columns chosen earlier that it lacks."""
    choices = {field_named(name, format.section): column for name, column in chosen.items()}
    reused, lost = {}, []
    for field, column in remembered.items():
        if field in choices:
            continue
        try:
            match_columns(header, format.section, {field: column})
            reused[field] = column
        except CatalogError:
            if column:
                lost.append(column)
            notes.say(f"The last import's --column {field}={column} does not fit this file, and is forgotten.")
    if reused:
        notes.say(f"Kept from the last import: {' '.join(f'--column {f}={c}' for f, c in reused.items())}")
    return reused | choices, lost


def map_columns(header: list[str], format: Format, chosen: Mapping[str, str], notes: Notes) -> dict[str, int]:
    positions = match_columns(header, format.section, chosen)
    for field, pattern in format.spread.items():
        if field not in chosen:
            positions |= {part_field(field, str(n)): at for n, at in enumerate(positions_like(pattern, header), 1)}
    dropped = _dropped(header, format, chosen)
    if format.section == "table":
        return positions | fact_columns(header, positions, dropped, notes)
    shown = {at for pattern in format.facts for at in positions_like(pattern, header)} - {*dropped, *positions.values()}
    return positions | {FACT + header[at].strip(): at for at in sorted(shown)}


def _dropped(header: list[str], format: Format, chosen: Mapping[str, str]) -> set[int]:
    """The columns that the owner has left out."""
    names = set()
    for field, column in chosen.items():
        if not column:
            names.update(known_names(format.section).get(field) or [normalized_name(field.partition(":")[2])])
    return {position for position, name in enumerate(header) if normalized_name(name) in names}
