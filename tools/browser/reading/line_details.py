"""Details in a basket line that are neither title nor option, such as a model number or loyalty points."""

import re

from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.words import is_just, says
from shopper.tools.pages.flow import Box

_POINTS = re.compile(r"(?i)^\W*(?:\w+ ){0,3}\+?\d[\d,.]* (?:\w+ )?points\b")
_MAX_LABEL_WORDS = 4


def is_line_detail(place: int, line: Box, page: PageTree) -> bool:
    """Whether a piece of a basket line is such a detail, by its own label, the label before it or its column's head."""
    piece = page.flow.pieces[place]
    if is_just("line_aside", _column_of(piece.box)):
        return True
    is_linked = any(outer.element.tag == "a" for outer in piece.box.outwards())  # "Model 3" may be a title
    if not is_linked and (_POINTS.match(piece.text) or _is_labelled(piece.text)):
        return True
    before = page.flow.pieces[place - 1]
    is_a_label = place > line.first and (before.text.endswith(":") or before.box.element.tag == "dt")
    return is_a_label and _is_labelled(before.text)


def _is_labelled(text: str) -> bool:
    label, mark, _ = text.replace("#", ":").partition(":")
    return is_just("line_aside", label) or (
        bool(mark) and says("line_aside", label) and len(label.split()) <= _MAX_LABEL_WORDS
    )


def _column_of(box: Box) -> str:
    cell = next((outer.element for outer in box.outwards() if outer.element.tag == "td"), None)
    table = next(cell.iterancestors("table"), None) if cell is not None else None
    if cell is None or table is None:
        return ""
    heads, cells = list(next(table.iter("tr"))), list(next(cell.iterancestors()))
    return "".join(heads[cells.index(cell)].itertext()) if len(heads) == len(cells) and cell not in heads else ""
