"""A page's own text, cut into passages that can be quoted."""

import re

from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.page import PageTree, cached_per_page
from shopper.tools.browser.words import letters
from shopper.tools.pages.flow import INLINE_EDGE, Box, Piece

MAX_ROW_SIZE = 6  # pieces of text

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")


@cached_per_page
def passages_on(page: PageTree) -> list[str]:
    """Without the listed products and the controls. A row stays whole, and a figure stays with its label."""
    in_cards = {place for card in cards_on(page) for place in range(card.box.first, card.box.end)}
    blocks: list[list[Piece]] = []
    for place, piece in enumerate(page.flow.pieces):
        if place in in_cards:
            continue
        if blocks and blocks[-1][-1] is page.flow.pieces[place - 1] and _continues_block(blocks[-1][-1], piece, page):
            blocks[-1].append(piece)
        else:
            blocks.append([piece])
    texts = (" ".join(piece.text for piece in block) for block in blocks if not all(map(_is_control, block)))
    return list(dict.fromkeys(sentence for text in texts for sentence in _SENTENCE_END.split(text)))


def _continues_block(before: Piece, piece: Piece, page: PageTree) -> bool:
    if page.flow.text[piece.start - 1] == INLINE_EDGE or before.text.endswith(":") or not letters(piece.text):
        return True
    row = _row(piece.box)
    return piece.box.element.tag == "dd" or (row is not None and row is _row(before.box))


def _row(box: Box) -> Box | None:
    return next((outer for outer in box.outwards() if outer.element.tag == "tr" and outer.size <= MAX_ROW_SIZE), None)


def _is_control(piece: Piece) -> bool:
    around = [outer.element for outer in piece.box.outwards()]
    return any(one.get("data-n") and not one.get("href", "").startswith(("mailto:", "tel:")) for one in around[:4])
