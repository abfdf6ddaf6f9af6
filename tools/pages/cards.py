"""Cards: the small repeated blocks in which a page offers other products."""

from collections import defaultdict

from shopper.tools.pages.currency import sign_pattern
from shopper.tools.pages.document import Document
from shopper.tools.pages.flow import Box, Flow, Piece

MAX_CARD_PIECES = 25  # pieces of text


def cards_in(flow: Flow, document: Document) -> set[Box]:
    """Similar siblings that each hold an amount and link to a page of their own; and picture links with an amount."""
    rows: defaultdict[tuple[Box | None, object, str], dict[Box, str]] = defaultdict(dict)
    cards = set()
    for link, address in _links_elsewhere(flow, document):
        has_picture = link.element.find(".//img") is not None
        for box in link.outwards():
            if box.size > MAX_CARD_PIECES:
                break
            price_at = _first_amount(box, flow) if box.size > 1 else None
            # A link after the price is about delivery or returns; a product's name comes before it.
            if price_at is not None and (has_picture or (link.size and link.first <= price_at)):
                rows[box.parent, box.element.tag, _first_class(box)].setdefault(box, address)
                if box is link and has_picture:
                    cards.add(box)
    for (_, tag, first_class), row in rows.items():
        if len(set(row.values())) >= (2 if first_class or tag in ("li", "article") else 3):
            cards.update(row)
    return cards


def _links_elsewhere(flow: Flow, document: Document) -> list[tuple[Box, str]]:
    links = ((box, box.element.get("href", "")) for box in flow.boxes if box.element.tag == "a")
    return [(box, to) for box, to in links if to and not to.startswith(("#", "javascript:")) and to != document.url]


def _first_class(box: Box) -> str:
    return next(iter(box.element.get("class", "").split()), "")


def _first_amount(box: Box, flow: Flow) -> int | None:
    return next((place for place in range(box.first, box.end) if _is_an_amount(flow.pieces[place])), None)


def _is_an_amount(piece: Piece) -> bool:
    return len(piece.text) <= 40 and ("price" in piece.box.kinds or bool(sign_pattern().search(piece.text)))
