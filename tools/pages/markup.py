"""JSON-LD, microdata and RDFa, brought to one shape."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import extruct
import json_repair

from shopper.domain.unicode import replace_surrogates
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.pages.document import Document

_MAX_DEPTH = 12
_MAX_SCOPE_DEPTH = 40  # extruct's time grows steeply with the nesting of microdata
MAX_PROPERTY_DEPTH = 4  # it reads the text of each property anew, with that of all the properties in it
MAX_RDFA_TAGS = 20_000
_MICRODATA_TEXT, _RDFA_TEXT = "@itemprop and not(@itemscope)", "@property and not(@typeof)"
_MAX_REPAIRED = 200_000  # characters of broken JSON on one page
_MAX_TEXT_LENGTH = 2000
_WRAPPING = re.compile(r"<!\[CDATA\[|\]\]>|<!--|-->")


@dataclass(eq=False)
class Thing:
    """A schema.org object. Names of types and properties are in lower case, without their vocabulary."""

    types: set[str] = field(default_factory=set)
    values: dict[str, list["Thing | str | Decimal"]] = field(default_factory=dict)

    def things(self, *names: str) -> list["Thing"]:
        return [value for name in names for value in self.values.get(name, []) if isinstance(value, Thing)]

    def plain(self, *names: str) -> list[str | Decimal]:
        return [value for name in names for value in self.values.get(name, []) if not isinstance(value, Thing)]

    def text(self, *names: str) -> str:
        return next(filter(None, (one_line(str(value)) for value in self.plain(*names))), "")

    def term(self, *names: str) -> str:
        """The local name of an enumeration's member."""
        return local_name(self.text(*names) or next((thing.text("@id") for thing in self.things(*names)), ""))


def local_name(name: str) -> str:
    """ "instock" for https://schema.org/InStock."""
    return re.sub(r"[\s_-]", "", re.split(r"[/#:]", name.rstrip("/"))[-1]).lower()


def things_in(document: Document) -> list[Thing]:
    """Every object on the page, with references by @id followed."""
    things: list[Thing] = []
    for data in (*_json_ld(document), *_attributes(document)):
        _values(data, things, 0)
    defined = {thing.text("@id"): thing for thing in things if thing.types and thing.text("@id")}
    for thing in things:
        for values in thing.values.values():
            values[:] = [_resolved(value, defined) for value in values]
    return things


def _resolved(value: Thing | str | Decimal, defined: dict[str, Thing]) -> Thing | str | Decimal:
    if isinstance(value, Thing) and set(value.values) == {"@id"}:
        return defined.get(value.text("@id"), value)
    return value


def _json_ld(document: Document) -> Iterator[Any]:
    scripts = (script for script in document.root.iter("script") if "ld+json" in script.get("type", "").lower())
    broken = 0
    for text in (script.text or "" for script in scripts):
        try:
            yield json.loads(text, strict=False)
        except (ValueError, RecursionError):
            broken += len(text)
            yield _repaired(text) if broken <= _MAX_REPAIRED else None


def _repaired(text: str) -> Any:
    """None for a script that was cut short, in which "price": 1299 may have become "price": 12."""
    text = _WRAPPING.sub("", text).strip("/*; \t\r\n")
    with suppress(ValueError, RecursionError):
        return json_repair.loads(text) if text.endswith(("}", "]")) else None
    return None


def _attributes(document: Document) -> Iterator[Any]:
    if not (_nests(document, "@itemscope", _MAX_SCOPE_DEPTH) or _nests(document, _MICRODATA_TEXT, MAX_PROPERTY_DEPTH)):
        yield extruct.extract(document.root, document.url, syntaxes=["microdata"], errors="ignore").get("microdata")
    has_rdfa = document.root.xpath("//*[contains(@typeof, 'Product')]")  # it is slow, and rare
    if has_rdfa and document.html.count("<") <= MAX_RDFA_TAGS and not _nests(document, _RDFA_TEXT, MAX_PROPERTY_DEPTH):
        yield extruct.extract(document.html.encode(), document.url, syntaxes=["rdfa"], errors="ignore").get("rdfa")


def _nests(document: Document, condition: str, depth: int) -> bool:
    return bool(document.root.xpath(f"//*[{condition}][ancestor::*[{condition}][{depth}]]"))


def _values(data: Any, things: list[Thing], depth: int) -> list[Thing | str | Decimal]:
    if depth > _MAX_DEPTH or data is None or isinstance(data, bool):
        return []
    if isinstance(data, list):
        return [value for item in data for value in _values(item, things, depth + 1)]
    if isinstance(data, dict):
        return _values(data["@value"], things, depth + 1) if "@value" in data else [_thing(data, things, depth)]
    if isinstance(data, str):
        return [replace_surrogates(data).strip()[:_MAX_TEXT_LENGTH]]
    return [Decimal(str(data))] if 0 <= data < 10**15 else []


def _thing(data: dict[str, Any], things: list[Thing], depth: int) -> Thing:
    thing = Thing()
    things.append(thing)
    properties = data.get("properties")
    for name, value in (data | properties if isinstance(properties, dict) else data).items():
        if name not in ("properties", "@context"):
            thing.values.setdefault(local_name(name), []).extend(_values(value, things, depth + 1))
    thing.types = {local_name(str(name)) for name in thing.plain("@type", "type")}
    return thing
