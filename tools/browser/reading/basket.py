"""The lines of a shop's basket, on its own page or in a drawer."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from pydantic import Field

from shopper.domain.base import Frozen
from shopper.domain.money import Money
from shopper.tools.browser.reading.controls import adds, is_quantity
from shopper.tools.browser.reading.line_asides import is_an_aside
from shopper.tools.browser.reading.options import pairs_in
from shopper.tools.browser.reading.page import HEADINGS, PageTree, in_frame, names_of, once, without_amounts
from shopper.tools.browser.words import is_just, letters, names_the_basket, says
from shopper.tools.pages.flow import Box
from shopper.tools.pages.roles import Role
from shopper.tools.pages.words import phrase

_COUNT = re.compile(
    r"(?i)(?:\b(?:qty|quantity|menge|anzahl)\W{0,3}|(?<!\d)(?<!\d )(?<![^\W\d])[x×]\s?)(\d{1,3})\b(?![.,]\d)"
    r"|(?<![\d.,])\b(\d{1,3})\s?[x×](?!\w|\s\d+\b(?![.,]))"
)
_MAX_LINE_PIECES = 30  # pieces of text


class BasketLine(Frozen):
    title: str
    options: dict[str, str] = {}
    quantity: int
    price: Money | None = None  # each
    words: str = Field(default="", exclude=True)  # all that it says of the product
    link: str = Field(default="", exclude=True)

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.title, self.words, self.link

    def __str__(self) -> str:
        options = ", ".join(f"{name}: {value}" for name, value in self.options.items())
        named = f"{self.title} ({options})" if options else self.title
        return f"{self.quantity} × {named}{f' at {self.price}' if self.price else ''}"


@once
def basket_on(page: PageTree) -> list[BasketLine] | None:
    """None if the page does not show the basket."""
    places = _places(page)
    found = (lines for place in places if (lines := _lines_in(place, page)))
    is_empty = page.is_basket or any(says("empty", page.text(place)) for place in places)
    return next(found, [] if is_empty else None)


def gained(before: list[BasketLine], after: list[BasketLine]) -> list[BasketLine]:
    """The lines that grew, each with the quantity that it grew by."""

    def count(lines: list[BasketLine], line: BasketLine) -> int:
        return sum(other.quantity for other in lines if other.identity == line.identity)

    grown = {line.identity: line.replace(quantity=count(after, line) - count(before, line)) for line in after}
    return [line for line in grown.values() if line.quantity > 0]


def _places(page: PageTree) -> list[Box]:
    if page.is_basket:
        return [page.flow.boxes[0]]
    panels = [
        box
        for box in page.flow.boxes
        if box.size > 1 and box.element.tag not in ("html", "body", "main", "a", "button")
    ]
    titled = [
        box
        for box in panels
        if names_the_basket(without_amounts(page.flow.pieces[box.first].text)) and _is_title(box, page)
    ]
    named = [box for box in panels if says("basket", names_of(box)) and not says("add", names_of(box))]
    return [
        box
        for box in dict.fromkeys([*titled, *named])
        if not (page.heading and page.heading.element.tag == "h1" and box.holds(page.heading.first))
    ]


def _is_title(box: Box, page: PageTree) -> bool:
    return not any(outer.element.get("data-n") for outer in page.flow.pieces[box.first].box.outwards())


def _lines_in(place: Box, page: PageTree) -> list[BasketLine]:
    for anchors in _anchors(place, page):
        anchors = [box for box in anchors if not (page.is_basket and in_frame(box))]
        boxes = dict.fromkeys(filter(None, (_line_around(anchor, anchors, place, page) for anchor in anchors)))
        inner = [box for box in boxes if not any(other is not box and box in other.outwards() for other in boxes)]
        lines = [(_line(box, page), _is_floating(box)) for box in inner]
        if lines:
            return [line for line, floats in lines if not floats] or [line for line, _ in lines]
    return []


def _is_floating(box: Box) -> bool:
    return any(outer.element.get("data-layer") or "mini" in names_of(outer).lower() for outer in box.outwards())


def _anchors(place: Box, page: PageTree) -> Iterator[list[Box]]:
    """What each line has one of, from the surest to the least sure."""
    controls, pieces = page.controls_in(place), page.flow.pieces[place.first : place.end]
    yield [page.box(control) for control in controls if is_quantity(control, page)]
    yield [
        page.box(one) for one in controls if says("remove", f"{one.name} {one.hint}") and not says("charge", one.label)
    ]
    yield [piece.box for piece in pieces if _COUNT.search(piece.text) or is_just("quantity", piece.text)]
    rows = [box for box in page.boxes_in(place) if box.element.tag in ("li", "tr") or says("line", names_of(box))]
    priced = [box for box in rows if page.mentions_in(box) and not _is_sum(page.texts(box)[0])]
    titled = [box for box in priced if _title(box, page)]
    items = [box for box in titled if box.element.tag in ("li", "tr")]
    outermost = [box for box in items if not any(other is not box and other in box.outwards() for other in items)]
    yield outermost or titled


def _is_sum(text: str) -> bool:
    return any(says(kind, text) for kind in ("total", "part_total", "charge")) and len(letters(text).split()) <= 4


def _line_around(anchor: Box, anchors: list[Box], place: Box, page: PageTree) -> Box | None:
    """The largest block around the anchor that holds no other line, and nothing of the basket as a whole."""
    line = None
    for box in anchor.outwards():
        if line and (line.element.tag in ("tr", "li") or _is_more_than_a_line(box, line, anchors, page)):
            break
        if box.size > _MAX_LINE_PIECES or box.element.tag == "thead" or any(map(adds, page.controls_in(box))):
            break
        if _title(box, page) and (page.mentions_in(box) or box.element.tag in ("tr", "li") or line):
            line = box
        if box is place:
            break
    return line


def _is_more_than_a_line(box: Box, line: Box, anchors: list[Box], page: PageTree) -> bool:
    added = [page.flow.pieces[place].text for place in range(box.first, box.end) if not line.holds(place)]
    has_another = any(box in anchor.outwards() and line not in anchor.outwards() for anchor in anchors)
    is_whole = any(
        _is_sum(text) or names_the_basket(text) or says("checkout", text) or is_just("quantity", text) for text in added
    )
    return has_another or is_whole or len(added) > 6


def _naming(box: Box, page: PageTree) -> list[tuple[str, Box]]:
    """The pieces of a line that say what it is, without amounts, counts, labels and buttons."""
    buttons = [page.box(one) for one in page.controls_in(box) if one.role == "button" and page.box(one).size < box.size]
    spans = [(mention.amount.start, mention.amount.end) for mention in page.mentions_in(box)]
    found: list[tuple[str, Box]] = []
    for place, piece in enumerate(page.flow.pieces[box.first : box.end], box.first):
        kept = "".join(
            sign
            for at, sign in enumerate(piece.text, piece.start)
            if not any(start <= at < end for start, end in spans)
        )
        text = _COUNT.sub("", kept).strip(" -–—@=·|")
        is_label = is_just("line_label", text) or is_just("remove", text) or _is_stock(text) or names_the_basket(text)
        follows_label = (
            bool(found) and found[-1][0].endswith(":") and page.flow.pieces[place - 1].text.endswith(found[-1][0])
        )
        if (
            (letters(text) or (follows_label and text))
            and (follows_label or not is_label)
            and not any(button.holds(place) for button in buttons)
            and not is_an_aside(place, box, page)
        ):
            found.append((text, piece.box))
    return found


def _is_stock(text: str) -> bool:
    return bool(phrase("in_stock").match(text))


def _title(box: Box, page: PageTree) -> str:
    def weight(text: str, own: Box) -> tuple[bool, bool]:
        near = [outer for outer in list(own.outwards())[:3] if outer.size <= 4]
        return any(outer.element.tag == "a" for outer in near), any(
            outer.element.tag in (*HEADINGS, "strong", "b") or "title" in outer.kinds for outer in near
        )

    named = [
        (text, own)
        for text, own in _naming(box, page)
        if len(letters(text)) > 2 and not text.endswith(":") and not _is_sum(text)
    ]
    named = [(text, own) for text, own in named if not is_just("option", text.partition(":")[0])]
    return max(named, key=lambda pair: weight(*pair))[0] if named else ""


def _line(box: Box, page: PageTree) -> BasketLine:
    title, texts = _title(box, page), [text for text, _ in _naming(box, page)]
    title, *details = _apart(title)
    details += " | ".join(text for text in texts if not text.startswith(title)).replace(": | ", ": ").split(" | ")
    pairs = [pair for text in details for pair in pairs_in(text).items()]
    options = {
        name: value for name, value in pairs if not is_just("line_label", name) and not is_just("line_aside", name)
    }
    quantity = _quantity(box, page)
    link = next((urlsplit(one.href).path for one in page.controls_in(box) if one.href and title in one.text), "")
    price, words = _each(box, quantity, page), " | ".join(texts)
    return BasketLine(title=title, options=options, quantity=quantity, price=price, words=words, link=link)


def _apart(title: str) -> list[str]:
    """The name, then any options that follow it: "Polo (Size: M)", "Polo - Size: M, Colour: Red"."""
    name, bracket, rest = title.partition(" (")
    if bracket and pairs_in(rest):
        return [name, rest]
    label = next((found for found in re.finditer(r"(?<= )(\w+): ", title) if is_just("option", found[1])), None)
    return [title[: label.start()].rstrip(" -–,"), title[label.start() :]] if label else [title]


def _quantity(box: Box, page: PageTree) -> int:
    fields = [control.value for control in page.controls_in(box) if is_quantity(control, page)]
    priced = {
        place
        for m in page.mentions_in(box)
        for place in range(page.flow.place(m.amount.start), page.flow.place(m.amount.end - 1) + 1)
    }
    texts = [(place, page.flow.pieces[place].text) for place in range(box.first, box.end)]
    counted = [
        found[1] or found[2]
        for found in _COUNT.finditer(
            " ".join(text for place, text in texts if not (place in priced and text[:1].isdigit() and len(text) < 3))
        )
    ]
    bare = [text for place, text in texts if place not in priced and not page.flow.pieces[place - 1].text.endswith(":")]
    return next((int(float(text)) for text in [*fields, *counted, *bare] if re.fullmatch(r"\d{1,4}(\.0+)?", text)), 1)


def _each(box: Box, quantity: int, page: PageTree) -> Money | None:
    """With one amount and several items, there is no telling the price of each from that of all."""
    sums = [m.amount.money for m in page.mentions_in(box) if m.amount.money and m.role is not Role.FORMER]
    if quantity == 1:
        return sums[-1] if sums else None
    is_each = len(sums) == 1 and bool(re.search(r"(?i)\d\s?[x×]\s?\W{1,3}\d|\beach\b", page.text(box)))
    return next((money for money in sums if is_each or money * quantity in sums), None)
