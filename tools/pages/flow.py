"""What a visitor sees, as one text that remembers which element each piece came from."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree
from lxml.html import HtmlElement

from shopper.tools.pages.words import name_kinds

INLINE_EDGE, BLOCK_EDGE = "\t", "\n"

_INVISIBLE_TAGS = {"head", "title", "script", "style", "noscript", "template", "svg", "select", "textarea", "iframe"}
_INLINE = {"a", "b", "i", "u", "s", "em", "strong", "span", "font", "sup", "sub", "small", "big", "del", "ins"}
_INLINE |= {"strike", "bdi", "abbr", "label", "meta", "link", "data", "mark"}
_NAME_ATTRIBUTES = ("class", "id", "itemprop", "data-testid", "data-test", "data-qa", "data-price-type")
_HIDING = re.compile(r"display:\s*none|visibility:\s*hidden", re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\xad]")
_ARABIC_NUMBERS = str.maketrans("\u066b\u066c", ".,")
_MAX_ANCESTORS = 40


@dataclass(eq=False)
class Box:
    """An element, and the pieces of text from `first` up to `end` that lie in it."""

    element: HtmlElement
    parent: "Box | None" = field(repr=False)
    kinds: frozenset[str]  # what its class and id suggest that it is, such as "price"
    first: int
    end: int = 0

    @property
    def size(self) -> int:
        return self.end - self.first

    @property
    def is_hidden(self) -> bool:
        return self.element.get("hidden") is not None or bool(_HIDING.search(self.element.get("style", "")))

    def holds(self, place: int) -> bool:
        return self.first <= place < self.end

    def outwards(self) -> Iterator["Box"]:
        """The box, then its ancestors from the nearest."""
        box: Box | None = self
        for _ in range(_MAX_ANCESTORS):
            if box:
                yield box
                box = box.parent


@dataclass(frozen=True)
class Piece:
    """A run of text with no tag in it. Its index in `Flow.pieces` is called its place."""

    text: str
    start: int
    box: Box


class Flow:
    def __init__(self, root: HtmlElement) -> None:
        self.pieces: list[Piece] = []
        self.boxes: list[Box] = []
        self._parts: list[str] = []
        self._length = 0
        self._edge = BLOCK_EDGE  # the separator that the next piece will follow
        self._walk(root)
        self.text = "".join(self._parts) + BLOCK_EDGE

    def place(self, offset: int) -> int:
        """The number of the piece that holds this character."""
        return bisect_right(self.pieces, offset, key=lambda piece: piece.start) - 1

    def text_of(self, box: Box) -> str:
        return " ".join(piece.text for piece in self.pieces[box.first : min(box.end, box.first + 20)])

    def _walk(self, root: HtmlElement) -> None:
        open_boxes: list[Box] = []
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "start":
                open_boxes.append(self._open(element, open_boxes[-1] if open_boxes else None))
                if element.tag in _INVISIBLE_TAGS and element.tag != "head":
                    walk.skip_subtree()
            else:
                self._close(open_boxes.pop())

    def _open(self, element: HtmlElement, parent: Box | None) -> Box:
        names = " ".join(filter(None, map(element.get, _NAME_ATTRIBUTES)))
        box = Box(element, parent, name_kinds(names), len(self.pieces))
        self.boxes.append(box)
        self._cross(box)
        if element.tag not in _INVISIBLE_TAGS:
            self._add(element.text, box)
        return box

    def _close(self, box: Box) -> None:
        box.end = len(self.pieces)
        self._cross(box)
        if box.parent:
            self._add(box.element.tail, box.parent)

    def _cross(self, box: Box) -> None:
        if box.element.tag not in _INLINE and "cents" not in box.kinds:
            self._edge = BLOCK_EDGE

    def _add(self, raw: str | None, box: Box) -> None:
        if not raw or raw.isspace():
            return
        text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", raw)).translate(_ARABIC_NUMBERS).split())
        if text:
            self.pieces.append(Piece(text, self._length + 1, box))
            self._parts.append(self._edge + text)
            self._length += 1 + len(text)
            self._edge = INLINE_EDGE
