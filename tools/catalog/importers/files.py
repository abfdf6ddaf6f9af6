"""Opens a file as a table. The format is judged by the first bytes, since file extensions are often wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.delimited import ends_in_line_break, read_delimited
from shopper.tools.catalog.importers.feeds import read_feed
from shopper.tools.catalog.importers.json_files import read_json, read_json_lines
from shopper.tools.catalog.importers.tables import CUT, MAX_COLUMNS, CountKnown, Table, TableLine
from shopper.tools.catalog.importers.workbooks import read_workbook
from shopper.tools.text_files import decode_text

# The kinds with the lower limits are held in memory; the others are streamed.
MAX_MEGABYTES = {"CSV": 1000, "JSON Lines": 1000, "JSON": 250, "XML": 250, "xlsx": 50}

_UNSUPPORTED_FORMATS = {
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Excel file. Save it as xlsx without a password, or as CSV.",
    b"\x1f\x8b": "is compressed. Unpack it first.",
    b"%PDF": "is a PDF. Export the catalog as CSV or xlsx.",
}
_SAMPLE_BYTES = 1 << 25
_OPENING_BYTES = 1 << 20
_JSON_LINES = re.compile(rb"(?:.*\n)??\{.*\}[ \t]*[\r\n]\s*\{")


def open_table(path: Path, count_known: CountKnown) -> Table:
    with _as_catalog_errors(path):
        kind = _kind(path)
        if path.stat().st_size > MAX_MEGABYTES[kind] * 10**6:
            raise CatalogError(
                f"{path.name} is over the limit of {MAX_MEGABYTES[kind]:,} MB for {kind}. "
                f"Split it into shops, or export it as CSV of at most {MAX_MEGABYTES['CSV']:,} MB."
            )
        table = _read(path, kind, count_known)
        if kind in ("CSV", "JSON Lines"):
            table.ending.has_line_break = ends_in_line_break(path)
    if "\x00" in "".join(table.header):
        raise _not_text(path)
    if len(table.header) > MAX_COLUMNS:
        raise CatalogError(f"{path.name} is over the limit of {MAX_COLUMNS:,} columns. Export fewer.")
    return replace(table, lines=lambda: _checked_lines(table, path))


def _kind(path: Path) -> str:
    with path.open("rb") as file:
        opening = file.read(_OPENING_BYTES)
    for signature, problem in _UNSUPPORTED_FORMATS.items():
        if opening.startswith(signature):
            raise CatalogError(f"{path.name} {problem}")
    if opening.startswith(b"PK\x03\x04"):
        return "xlsx"
    start = opening.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"<"):
        return "XML"
    if _JSON_LINES.match(start) or (start.startswith(b"{") and path.suffix.lower() in (".jsonl", ".ndjson")):
        return "JSON Lines"
    return "JSON" if re.match(rb"\{|\[\s*[{\]]", start) else "CSV"


def _read(path: Path, kind: str, count_known: CountKnown) -> Table:
    match kind:
        case "xlsx":
            return read_workbook(path, count_known)
        case "XML":
            return read_feed(path)
        case "JSON":
            return read_json(path, _encoding(path))
        case "JSON Lines":
            return read_json_lines(path, _encoding(path))
    return read_delimited(path, _encoding(path), count_known)


def _encoding(path: Path) -> str:
    """Judged from the first lines, since the file may be too large to hold in memory."""
    with path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES)
    if len(sample) == _SAMPLE_BYTES:
        sample = sample.rpartition(b"\n")[0]
    return decode_text(sample).encoding


def _not_text(path: Path) -> CatalogError:
    return CatalogError(f"{path.name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV in UTF-8.")


def _checked_lines(table: Table, path: Path) -> Iterator[TableLine]:
    with _as_catalog_errors(path):
        for line in table.lines():
            if line.fault and line.fault.startswith(CUT):
                table.ending.cut_at_line = line.number
            yield line


@contextmanager
def _as_catalog_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CatalogError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    except UnicodeError as error:
        raise _not_text(path) from error
