"""The lines of a shop's basket, on its own page or in a drawer."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from pydantic import Field

from shopper.domain.base import Frozen
from shopper.domain.money import Money
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.controls import adds_to_basket, is_quantity
from shopper.tools.browser.reading.line_details import is_line_detail
from shopper.tools.browser.reading.options import pairs_in
from shopper.tools.browser.reading.page import (
    HEADINGS,
    PageTree,
    cached_per_page,
    in_boilerplate,
    innermost,
    names_of,
    outermost,
    without_amounts,
)
from shopper.tools.browser.words import is_just, letters, names_the_basket, says
from shopper.tools.pages.amounts import Amount
from shopper.tools.pages.flow import Box, Piece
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
    words: str = Field(default="", exclude=True)  # all of the line's text about the product
    link: str = Field(default="", exclude=True)

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.title, self.words, self.link

    def __str__(self) -> str:
        options = ", ".join(f"{name}: {value}" for name, value in self.options.items())
        named = f"{self.title} ({options})" if options else self.title
        return f"{self.quantity} × {named}{f' at {self.price}' if self.price else ''}"


@cached_per_page
def basket_on(page: PageTree) -> list[BasketLine] | None:
    """None if the page does not show the basket."""
    containers = _containers(page)
    for container in containers:
        if lines := _lines_in(container, page):
            return lines
    is_empty = page.is_basket or any(says("empty", page.text(container)) for container in containers)
    return [] if is_empty else None


def gained(before: list[BasketLine], after: list[BasketLine]) -> list[BasketLine]:
    """The lines that grew, each with the quantity that it grew by."""

    def count(lines: list[BasketLine], line: BasketLine) -> int:
        return sum(other.quantity for other in lines if other.identity == line.identity)

    grown = {line.identity: line.replace(quantity=count(after, line) - count(before, line)) for line in after}
    return [line for line in grown.values() if line.quantity > 0]


def _containers(page: PageTree) -> list[Box]:
    """The elements that may hold the basket: the whole page, or panels that are titled or named as the basket."""
    if page.is_basket:
        return [page.flow.boxes[0]]
    panels = [box for box in page.flow.boxes if _may_be_a_panel(box, page)]
    titled = [box for box in panels if _has_basket_title(box, page)]
    named = [box for box in panels if says("basket", names_of(box)) and not says("add", names_of(box))]
    return list(dict.fromkeys([*titled, *named]))


def _may_be_a_panel(box: Box, page: PageTree) -> bool:
    holds_page_title = page.heading and page.heading.element.tag == "h1" and box.holds(page.heading.first)
    return box.size > 1 and box.element.tag not in ("html", "body", "main", "a", "button") and not holds_page_title


def _has_basket_title(box: Box, page: PageTree) -> bool:
    """Its first text names the basket, and is not the label of a control."""
    first = page.flow.pieces[box.first]
    if not names_the_basket(without_amounts(first.text)):
        return False
    return not any(outer.element.get("data-n") for outer in first.box.outwards())


def _lines_in(container: Box, page: PageTree) -> list[BasketLine]:
    for anchors in _anchor_candidates(container, page):
        if boxes := _line_boxes(anchors, container, page):
            in_page = [box for box in boxes if not _is_floating(box)]  # a mini-basket repeats the page's lines
            return [_line(box, page) for box in in_page or boxes]
    return []


def _line_boxes(anchors: list[Box], container: Box, page: PageTree) -> list[Box]:
    if page.is_basket:
        anchors = [box for box in anchors if not in_boilerplate(box)]
    boxes = (_line_around(anchor, anchors, container, page) for anchor in anchors)
    return innermost(dict.fromkeys(filter(None, boxes)))


def _is_floating(box: Box) -> bool:
    return any(outer.element.get("data-layer") or "mini" in names_of(outer).lower() for outer in box.outwards())


def _anchor_candidates(container: Box, page: PageTree) -> Iterator[list[Box]]:
    """Kinds of element that each line has one of, the most reliable kind first."""
    controls = page.controls_in(container)
    yield [page.box(control) for control in controls if is_quantity(control, page)]
    yield [page.box(control) for control in controls if _removes_a_line(control)]
    pieces = page.flow.pieces[container.first : container.end]
    yield [piece.box for piece in pieces if _COUNT.search(piece.text) or is_just("quantity", piece.text)]
    rows = [box for box in page.boxes_in(container) if _is_product_row(box, page)]
    yield outermost([row for row in rows if row.element.tag in ("li", "tr")]) or rows


def _removes_a_line(control: Control) -> bool:
    return says("remove", f"{control.name} {control.hint}") and not says("charge", control.label)


def _is_product_row(box: Box, page: PageTree) -> bool:
    if box.element.tag not in ("li", "tr") and not says("line", names_of(box)):
        return False
    return bool(page.mentions_in(box) and not _is_sum(page.texts(box)[0]) and _title(box, page))


def _is_sum(text: str) -> bool:
    return any(says(kind, text) for kind in ("total", "part_total", "charge")) and len(letters(text).split()) <= 4


def _line_around(anchor: Box, anchors: list[Box], container: Box, page: PageTree) -> Box | None:
    """The largest block around the anchor that holds no other line, and nothing of the basket as a whole."""
    line = None
    for box in anchor.outwards():
        if line and (line.element.tag in ("tr", "li") or _is_more_than_a_line(box, line, anchors, page)):
            break
        if box.size > _MAX_LINE_PIECES or box.element.tag == "thead" or any(map(adds_to_basket, page.controls_in(box))):
            break
        if _title(box, page) and (page.mentions_in(box) or box.element.tag in ("tr", "li") or line):
            line = box
        if box is container:
            break
    return line


def _is_more_than_a_line(box: Box, line: Box, anchors: list[Box], page: PageTree) -> bool:
    added = [page.flow.pieces[place].text for place in range(box.first, box.end) if not line.holds(place)]
    has_another = any(box in anchor.outwards() and line not in anchor.outwards() for anchor in anchors)
    is_whole = any(
        _is_sum(text) or names_the_basket(text) or says("checkout", text) or is_just("quantity", text) for text in added
    )
    return has_another or is_whole or len(added) > 6


def _describing_texts(box: Box, page: PageTree) -> list[tuple[str, Box]]:
    """The texts of a line that describe the product, each with its element: no amounts, counts, labels or buttons."""
    buttons = [page.box(one) for one in page.controls_in(box) if one.role == "button" and page.box(one).size < box.size]
    amounts = [mention.amount for mention in page.mentions_in(box)]
    found: list[tuple[str, Box]] = []
    for place in range(box.first, box.end):
        piece = page.flow.pieces[place]
        text = _without_figures(piece, amounts)
        previous = found[-1][0] if found else ""
        follows_label = previous.endswith(":") and page.flow.pieces[place - 1].text.endswith(previous)
        if not (text if follows_label else _is_description(text)):
            continue
        if not any(button.holds(place) for button in buttons) and not is_line_detail(place, box, page):
            found.append((text, piece.box))
    return found


def _without_figures(piece: Piece, amounts: list[Amount]) -> str:
    characters = enumerate(piece.text, piece.start)
    text = "".join(character for at, character in characters if not any(one.start <= at < one.end for one in amounts))
    return _COUNT.sub("", text).strip(" -–—@=·|")


def _is_description(text: str) -> bool:
    if not letters(text) or is_just("line_label", text) or is_just("remove", text):
        return False
    return not phrase("in_stock").match(text) and not names_the_basket(text)


def _title(box: Box, page: PageTree) -> str:
    candidates = [(text, own) for text, own in _describing_texts(box, page) if _may_be_a_title(text)]
    return max(candidates, key=lambda pair: _prominence(pair[1]))[0] if candidates else ""


def _may_be_a_title(text: str) -> bool:
    if len(letters(text)) <= 2 or text.endswith(":"):
        return False
    return not _is_sum(text) and not is_just("option", text.partition(":")[0])


def _prominence(box: Box) -> tuple[bool, bool]:
    near = [outer for outer in list(box.outwards())[:3] if outer.size <= 4]
    is_link = any(outer.element.tag == "a" for outer in near)
    is_emphasized = any(outer.element.tag in (*HEADINGS, "strong", "b") or "title" in outer.kinds for outer in near)
    return is_link, is_emphasized


def _line(box: Box, page: PageTree) -> BasketLine:
    texts = [text for text, _ in _describing_texts(box, page)]
    title, *details = _split_title(_title(box, page))
    details += " | ".join(text for text in texts if not text.startswith(title)).replace(": | ", ": ").split(" | ")
    quantity = _quantity(box, page)
    links = (urlsplit(one.href).path for one in page.controls_in(box) if one.href and title in one.text)
    return BasketLine(
        title=title,
        options=_options_in(details),
        quantity=quantity,
        price=_unit_price(box, quantity, page),
        words=" | ".join(texts),
        link=next(links, ""),
    )


def _options_in(details: list[str]) -> dict[str, str]:
    pairs = (pair for text in details for pair in pairs_in(text).items())
    return {name: value for name, value in pairs if not is_just("line_label", name) and not is_just("line_aside", name)}


def _split_title(title: str) -> list[str]:
    """The name, then any options that follow it: "Polo (Size: M)", "Polo - Size: M, Colour: Red"."""
    name, bracket, rest = title.partition(" (")
    if bracket and pairs_in(rest):
        return [name, rest]
    label = next((found for found in re.finditer(r"(?<= )(\w+): ", title) if is_just("option", found[1])), None)
    return [title[: label.start()].rstrip(" -–,"), title[label.start() :]] if label else [title]


def _quantity(box: Box, page: PageTree) -> int:
    numbers = (text for text in _quantity_candidates(box, page) if re.fullmatch(r"\d{1,4}(\.0+)?", text))
    return int(float(next(numbers, "1")))


def _quantity_candidates(box: Box, page: PageTree) -> Iterator[str]:
    """A quantity field's value, then a count such as "Qty: 2" or "2 ×", then any text that has no label."""
    yield from (control.value for control in page.controls_in(box) if is_quantity(control, page))
    priced = {place for mention in page.mentions_in(box) for place in mention.amount.places(page.flow)}
    texts = dict(enumerate(page.texts(box), box.first))
    price_digits = {place for place in priced & texts.keys() if texts[place][:1].isdigit() and len(texts[place]) < 3}
    for found in _COUNT.finditer(" ".join(text for place, text in texts.items() if place not in price_digits)):
        yield found[1] or found[2]
    for place, text in texts.items():
        if place not in priced and not page.flow.pieces[place - 1].text.endswith(":"):
            yield text


def _unit_price(box: Box, quantity: int, page: PageTree) -> Money | None:
    """None for several items with one unlabelled amount, which may be the unit price or the line's total."""
    amounts = [m.amount.money for m in page.mentions_in(box) if m.amount.money and m.role is not Role.FORMER]
    if quantity == 1:
        return amounts[-1] if amounts else None
    is_each = len(amounts) == 1 and bool(re.search(r"(?i)\d\s?[x×]\s?\W{1,3}\d|\beach\b", page.text(box)))
    return next((money for money in amounts if is_each or money * quantity in amounts), None)
