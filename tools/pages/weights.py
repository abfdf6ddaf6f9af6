"""The evidence for and against an amount being the product's price. Distances are in pieces of text."""

from math import log2

from shopper.tools.pages.landmarks import Landmarks
from shopper.tools.pages.roles import PriceMention
from shopper.tools.pages.words import phrase


def proximity(mention: PriceMention, landmarks: Landmarks) -> float:
    place = mention.amount.place
    to_title = (max(0, place - t.end) if place >= t.first else 3 * (t.first - place) for t in landmarks.titles)
    to_button = (b.first - place if place <= b.first else 2 * (place - b.first) for b in landmarks.buy_buttons)
    title, button = min(to_title, default=1000), min(to_button, default=1000)
    return max(-1, 5 - log2(1 + title / 5)) + max(0, 2 - log2(1 + button / 8) * 0.7)


def appearance(mention: PriceMention, repeats: int) -> float:
    around = list(mention.amount.box.outwards())[:4]
    is_named = any("price" in box.kinds for box in around if box.size <= 15)
    is_bold = any(box.element.tag in ("b", "strong", "ins", "h1", "h2", "h3") for box in mention.own_boxes)
    return _sum_of_true(
        (2.0, is_named),
        (0.8, "current" in mention.kinds),
        (1.5, any(box.element.get("itemprop") == "price" for box in around)),
        (0.8, bool(phrase("price").search(mention.before))),
        (0.4, is_bold),
        (0.4 * min(2, repeats - 1), repeats > 1),
    )


def penalties(mention: PriceMention, landmarks: Landmarks, has_rival: bool) -> float:
    box = mention.amount.box
    apart = landmarks.apart_from_title(box)
    is_in_prose = len(landmarks.flow.pieces[mention.amount.place].text) > 45
    is_above_title = bool(landmarks.titles) and mention.amount.place < landmarks.titles[0].first
    return _sum_of_true(
        (3.0, landmarks.is_named_aside(box)),
        (7.0, landmarks.is_in_card(box)),
        (1.5, "former" in mention.kinds),
        (3.0, any("other_amount" in outer.kinds for outer in apart[:4] if outer.size <= 15)),
        (3.0, is_above_title and any("basket" in outer.kinds for outer in apart)),
        (1.5, any(outer.element.tag in ("a", "label") for outer in apart)),
        (2.0, any(outer.is_hidden for outer in apart)),
        (1.0, any("hidden" in outer.kinds for outer in apart[:3])),
        (2.0, is_in_prose),
        (2.5, mention.is_called_former and (has_rival or not mention.is_called_ordinary)),
        (1.5, mention.is_before_tax),
        (0.5, "regular" in mention.kinds),
        (1.5, not mention.amount.has_sign),
    )


def _sum_of_true(*evidence: tuple[float, bool]) -> float:
    """The sum of the weights whose conditions hold."""
    return sum(weight for weight, holds in evidence if holds)
