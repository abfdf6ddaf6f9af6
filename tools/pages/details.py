"""Availability, brand, picture and rating, where only the visible page gives them."""

import re

from shopper.tools.catalog.importers.cells import stars
from shopper.tools.pages.flow import Piece
from shopper.tools.pages.landmarks import Landmarks
from shopper.tools.pages.structured import likeness
from shopper.tools.pages.words import phrase

_REACH = 60  # pieces of text after the title
_MAX_NOTICE_LENGTH = 50
_LAST_NUMBER = re.compile(r"(?<![\d.,/])([1-5][.,]\d\d?)\s?$")


def _near_title(landmarks: Landmarks) -> list[Piece]:
    start = landmarks.titles[0].end if landmarks.titles else 0
    return [
        piece
        for piece in landmarks.flow.pieces[start : start + _REACH]
        if len(piece.text) <= _MAX_NOTICE_LENGTH
        and not any(box.is_hidden or "hidden" in box.kinds for box in landmarks.apart_from_title(piece.box))
        and not landmarks.is_in_card(piece.box)
    ]


def in_stock(landmarks: Landmarks) -> bool | None:
    """A sold-out notice beside a working button may be about one size, so that is unknown."""
    texts = [piece.text for piece in _near_title(landmarks) if not landmarks.is_named_aside(piece.box)]
    sold_out = [text for text in texts if phrase("sold_out").search(text)]
    stocked = any(phrase("in_stock").search(text) for text in texts if text not in sold_out)
    can_buy = any(
        button.element.get("disabled") is None and not phrase("sold_out").search(landmarks.flow.text_of(button))
        for button in landmarks.buy_buttons
    )
    if sold_out:
        return None if stocked or can_buy else False
    return stocked or can_buy or None


def brand(landmarks: Landmarks) -> str | None:
    meta = landmarks.document.meta
    if named := meta.get("product:brand") or meta.get("og:brand"):
        return named
    pieces = [piece for piece in _near_title(landmarks) if not landmarks.is_named_aside(piece.box)]
    for piece, following in zip(pieces, [*(piece.text for piece in pieces[1:]), ""], strict=False):
        label, colon, value = piece.text.partition(":")
        if phrase("brand").fullmatch(label.strip()) and (colon or piece.box.element.tag in ("th", "td", "dt")):
            return value.strip() or following or None
    return None


def picture(landmarks: Landmarks) -> str | None:
    document = landmarks.document
    if link := document.link(document.meta.get("og:image") or document.meta.get("twitter:image")):
        return link
    for box in landmarks.flow.boxes:
        if box.element.tag != "img" or "decoration" in box.kinds or landmarks.is_in_card(box):
            continue
        is_named = any("picture" in outer.kinds for outer in [*box.outwards()][:2])
        is_described = likeness(box.element.get("alt", "")[:300], landmarks.heading) >= 90
        link = document.link(box.element.get("data-src")) or document.link(box.element.get("src"))
        if link and (is_named or is_described):
            return link
    return None


def rating(landmarks: Landmarks) -> float | None:
    """Only with a decimal, since "1/5" is more often a gallery's counter."""
    for piece in _near_title(landmarks)[:20]:
        scale = phrase("out_of_five").search(piece.text)
        is_whole_scale = scale and not piece.text[scale.end() : scale.end() + 1].isdigit()
        if scale and is_whole_scale and (value := _LAST_NUMBER.search(piece.text[: scale.start()])):
            return stars(value[1])
    return None
