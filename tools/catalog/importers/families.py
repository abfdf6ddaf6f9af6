"""Which rows are variants of one product. A shared group id is not proof: some shops give one to a whole category."""

import re
from collections import Counter

from shopper.domain.options import letter_size
from shopper.tools.catalog.importers.rows import Row
from shopper.tools.catalog.importers.text import one_line

_WORD = re.compile(r"\d+|[^\W\d_]+")
_SIZE_WORDS = re.compile(r"\b(?:extra[ -]|x+-?)?(?:small|medium|large)\b", re.IGNORECASE)
_JOINERS = frozenset(["size", "color", "colour", "in"])
_VARIANT_IN_LINK = re.compile(r"#.*|[?&](?:variant|variation|attribute_|utm_|size|colou?r)\w*=[^&#]*", re.IGNORECASE)
_LOOSE_END = re.compile(r"(?:[\s,/|:(–—-]|\(\s*\)|\b(?:size|colou?r|in)\b)+$", re.IGNORECASE)


def families(rows: list[Row]) -> list[list[Row]]:
    """Rows belong together when their titles differ only by their options. A row with no title joins the one above."""
    titled = [row for row in rows if "title" in row.cells and not row.fault]
    if len({row.cells["title"] for row in titled}) <= 1 or _share_a_page(titled):
        return [rows]
    found: dict[tuple[str, ...], list[Row]] = {}
    by_title: dict[str, tuple[str, ...]] = {}
    stem = _stem(titled[0])
    for row in rows:
        if "title" in row.cells and not row.fault:
            stem = by_title.setdefault(row.cells["title"], _stem(row))
        found.setdefault(stem, []).append(row)
    return list(found.values())


def split_by_title(rows: list[Row]) -> list[list[Row]]:
    """Rows with one id are one product, except those whose title shares less than half its words with the first."""
    if len({row.cells["title"] for row in rows if "title" in row.cells}) <= 1:
        return [rows]
    stems = {row.line: set(_stem(row)) for row in rows if "title" in row.cells and not row.fault}
    first = next(iter(stems.values()), set())
    unrelated = {line for line, stem in stems.items() if 2 * len(stem & first) < min(len(stem), len(first))}
    return [[row for row in rows if row.line not in unrelated], *([row] for row in rows if row.line in unrelated)]


def _share_a_page(rows: list[Row]) -> bool:
    """Their links differ, but only in the choice of variant."""
    links = {row.cells.get("url", "") for row in rows}
    pages = {_VARIANT_IN_LINK.sub("", link) for link in links}
    openings = {row.cells["title"].lower().split()[0] for row in rows}
    return len(links) == len(rows) and len(pages) == len(openings) == 1 and all(row.options for row in rows)


def _words(text: str) -> list[str]:
    return _WORD.findall(_SIZE_WORDS.sub(lambda found: letter_size(found[0]) or found[0], text).lower())


def _stem(row: Row) -> tuple[str, ...]:
    words = Counter(_words(row.cells["title"])) - Counter(_words(" ".join(row.options.values())))
    return tuple(sorted(word for word in words.elements() if word not in _JOINERS))


def common_title(rows: list[Row]) -> str:
    """The first title without the words in which the others differ."""
    titles = dict.fromkeys(row.cells["title"] for row in rows if "title" in row.cells and not row.fault)
    first, *others = [one_line(title) for title in titles] or [""]
    if not others:
        return first
    shared = Counter(_parts(first.lower()))
    for title in others:
        shared &= Counter(_parts(title.lower()))
    parts = []
    for part in _parts(first):
        shared[part.lower()] -= 1
        if shared[part.lower()] >= 0 or not part[0].isalnum():
            parts.append(part)
    if (title := "".join(parts)) == first:
        return first
    return _LOOSE_END.sub("", re.sub(r"\([\s,/-]*\)", "", " ".join(title[:500].split()))).lstrip(" ,/|:-") or first


def _parts(title: str) -> list[str]:
    return re.findall(r"\w+(?:[.'’-]\w+)*|\W|_", title)
