"""Cells that hold more than words: lists, category paths, links and ratings."""

import json
import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from anyascii import anyascii

from shopper.tools.catalog.importers.amounts import number
from shopper.tools.catalog.importers.text import one_line, unescaped

_WEB = re.compile(r"https?://[^\s/]", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;|\s]")
_NEXT_LINK = re.compile(
    r"[,;]\s*(?=https?://)|\s+(?=https?://)|\||\n|(?<=\.(?:jpg|png|gif))[,;]|(?<=\.(?:jpeg|webp))[,;]"
)
_PICTURE = re.compile(r"[^:\x00]+\.(?:jpe?g|png|gif|webp|avif|bmp|tiff?)", re.IGNORECASE)
_RATING = re.compile(r"([\d.,]+)\s*(?:(?:/|out of|of|von|sur|de)\s*([\d.,]+))?\s*(?:stars?|★)?", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?:?|sum|summe|gesamt", re.IGNORECASE)
_MAX_LINK_LENGTH = 4000
_QUOTED = re.compile(r"'([^']*)'|\"([^\"]*)\"")


def _items(text: str) -> list[str] | None:
    """The items of a list written as JSON or as a Python literal."""
    if not (text.startswith("[") and text.endswith("]")):
        return None
    with suppress(ValueError, RecursionError):
        values = (v.get("name") or v.get("url") or v.get("src") if isinstance(v, dict) else v for v in json.loads(text))
        return [str(value) for value in values if value is not None]
    return [single or double for single, double in _QUOTED.findall(text)] or None


def split(text: str, separators: str) -> tuple[str, ...]:
    if not text:
        return ()
    parts = _items(text)
    if parts is None:
        parts = re.split(f"[{separators}]", unescaped(text))
    return tuple(dict.fromkeys(filter(None, map(one_line, parts))))


@lru_cache(maxsize=20_000)
def category(text: str) -> str | None:
    """A path written "A > B". A taxonomy's numeric id means nothing to a shopper and is dropped."""
    steps = [step.strip() for part in split(text, "|") for step in re.split(r"[>\u203a»]", part)]
    return " > ".join(step for step in steps if step and not re.fullmatch(r"\d+", step)) or None


def id_from_title(title: str, brand: str = "") -> str:
    """Empty for a row such as "Total"."""
    if not title or _TOTAL.fullmatch(title):
        return ""
    return re.sub(r"[^a-z0-9+]+", "-", anyascii(f"{brand} {title}").lower()).strip("-")


def web_link(text: str) -> str | None:
    text = unescaped(f"https:{text}" if text.startswith("//") else text)
    return text.replace(" ", "%20") if _WEB.match(text) and text.isprintable() else None


def picture(text: str, folder: Path) -> str | None:
    """The first of a cell's pictures: a web address, or a file's path from the catalog's folder."""
    several = _SEPARATOR.search(text)
    first = (_items(text) or (_NEXT_LINK.split(text[:_MAX_LINK_LENGTH]) if several else [text]))[0].strip()
    if link := web_link(first):
        return link
    name = first.replace("\\", "/")
    if not _PICTURE.fullmatch(name) or name.startswith(("www.", "//")):
        return None
    if not name.startswith("/"):
        return os.path.normpath(folder / name)
    # "/img/a.jpg" is more often a path on the shop's site than on this computer.
    places = (folder / name.lstrip("/"), Path(name))
    return next((os.path.normpath(path) for path in places if os.access(path, os.R_OK)), None)


@lru_cache(maxsize=1024)
def stars(text: str) -> float | None:
    """Out of 5. Shops write 0 for a product that nobody has rated."""
    if not (found := _RATING.fullmatch(text[:40])):
        return float(text.count("★")) if re.fullmatch("★{1,5}☆*", text) else None
    value, scale = number(found[1]), number(found[2] or "5")
    return round(float(value / scale * 5), 2) if value and scale and value <= scale else None
