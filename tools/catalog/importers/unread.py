"""The columns of a table that hold none of our fields: facts for shoppers, or not, by the words in their names."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from anyascii import anyascii

from shopper.tools.catalog.importers.columns import FACT, column_words, listed
from shopper.tools.catalog.importers.notes import Notes

_FIELDS = {"price": "price", "stock figure": "stock", "status": "status", "rating": "rating"}
_ENDS_OF_COMPOUNDS = ("price", "preis", "prijs", "cost", "kosten", "bestand", "supplier", "lieferant", "margin", "qty")


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name).lower())


@lru_cache(maxsize=4096)
def kind_of(name: str) -> str | None:
    """A key of `unread` in columns.yaml, or None for a fact."""
    text = f" {' '.join(words_of(anyascii(name[:120])))} "
    if not re.search("[a-z]", text):
        return "technical"
    kinds = dict(column_words()["unread"])
    for phrase in kinds.pop("fact"):
        text = text.replace(f" {phrase} ", " ")
    text = re.sub(rf"({'|'.join(_ENDS_OF_COMPOUNDS)})|\d+ ", r" \1 ", text)
    return next((kind for kind, phrases in kinds.items() if any(f" {phrase} " in text for phrase in phrases)), None)


def fact_columns(header: list[str], read: Mapping[str, int], dropped: Collection[int], notes: Notes) -> dict[str, int]:
    """The columns to keep as facts. The owner is told what became of every unread one."""
    unread = {name.strip(): at for at, name in enumerate(header) if name.strip() and at not in read.values()}
    by_kind: dict[str | None, list[str]] = {}
    for name, position in unread.items():
        if position not in dropped:
            by_kind.setdefault(kind_of(name), []).append(name)
    for kind, field in _FIELDS.items():
        if names := by_kind.get(kind):
            notes.say(f"Not read, though it looks like a {kind}: {', '.join(names)}. See --column {field}=COLUMN.")
    if withheld := [*by_kind.get("private", []), *by_kind.get("technical", [])]:
        notes.say(f"Not shown to shoppers: {listed(withheld)}. To show one, use --column fact:NAME=COLUMN.")
    if facts := by_kind.get(None, []):
        notes.say(f"Shown to shoppers as facts: {listed(facts)}. To hide one, use --column fact:COLUMN=.")
    return {FACT + name: unread[name] for name in facts}
