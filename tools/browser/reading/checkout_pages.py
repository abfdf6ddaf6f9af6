"""Checkout pages: whether a page could take an order, and the totals that it shows."""

import re
from urllib.parse import urlsplit

from shopper.domain.money import Money
from shopper.domain.orders import Charge
from shopper.tools.browser.observation import FIELD_ROLES, Control
from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.controls import is_card_field, is_search_box, is_secret
from shopper.tools.browser.reading.page import PageTree, cached_per_page, in_boilerplate
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.words import letters, normalized, pattern, says, word_lists
from shopper.tools.pages.amounts import Amount

_MAX_CHARGE_ROWS = 8  # amounts above the total that may be its charges
_ORDER_NUMBER = re.compile(
    r"(?i)\b(?:order|reference)(?: (?:number|no\.?|id|reference))?(?: is)?[ :#]+([A-Z-]*\d[\w-]{0,30})"
)


def field_kind(control: Control, page: PageTree) -> str | None:
    """Which part of an address a field takes."""
    if control.role not in FIELD_ROLES or is_secret(control) or is_search_box(control):
        return None
    for words in (control.type, control.name or page.text_before(page.box(control)), control.key, control.hint):
        for kind, phrases in word_lists()["fields"].items():
            if pattern(phrases).search(normalized(words)):
                return str(kind)
    return None


@cached_per_page
def asks_for_details(page: PageTree) -> bool:
    return asks_for_card(page) or any(field_kind(control, page) == "street" for control in page.controls)


def asks_for_card(page: PageTree) -> bool:
    return any(map(is_card_field, page.controls)) or any(says("card_frame", frame) for frame in page.observation.frames)


@cached_per_page
def can_take_order(page: PageTree) -> bool:
    """Whether a button here could place an order: it is a basket or a checkout, and it shows money or takes a card."""
    if asks_for_card(page):
        return True
    if all(in_boilerplate(mention.amount.box) for mention in page.mentions) and not total_on(page):
        return False
    if page.is_basket or asks_for_details(page):
        return True
    if product_view_on(page):
        return False
    parts = urlsplit(page.url)
    if says("checkout_page", f"{parts.path} {parts.query} {page.heading_text}"):
        return True
    return bool(total_on(page)) and len(cards_on(page)) < 4


def is_at_checkout(page: PageTree) -> bool:
    return not page.is_basket and (can_take_order(page) or asks_for_details(page) or says("checkout", page.url))


@cached_per_page
def _labelled_amounts(page: PageTree) -> list[tuple[str, Amount]]:
    """Each amount with the words that stand before it."""
    rows, previous_end = [], 0
    for amount in (mention.amount for mention in page.mentions):
        parts = [part for part in page.flow.text[previous_end : amount.start].split("\n") if letters(part)]
        label = " ".join(parts[-1].split())[-60:].strip(" :") if parts else ""
        previous_end = amount.end
        if not in_boilerplate(amount.box):
            rows.append((label, amount))
    return rows


def _total_row(page: PageTree) -> int | None:
    rows = list(enumerate(_labelled_amounts(page)))
    grand = [place for place, (label, _) in rows if says("grand_total", label) and not says("part_total", label)]
    plain = [place for place, (label, _) in rows if says("total", label) and not says("part_total", label)]
    return next(reversed(grand or plain), None)


def total_on(page: PageTree) -> Money | None:
    place = _total_row(page)
    return None if place is None else _labelled_amounts(page)[place][1].money


def charges_on(page: PageTree) -> list[Charge]:
    end = _total_row(page) or 0
    charges = {}
    for label, amount in _labelled_amounts(page)[max(0, end - _MAX_CHARGE_ROWS) : end]:
        if amount.money and says("charge", label) and not says("total", label):
            is_deduction = page.flow.text[: amount.start].rstrip().endswith(("-", "−")) or says("deduction", label)  # noqa: RUF001
            charges[label] = Charge(label=label.rstrip(" -−"), amount=amount.money * (-1 if is_deduction else 1))  # noqa: RUF001
    return list(charges.values())


def confirmation_on(page: PageTree, before: PageTree) -> str | None:
    """None unless the page confirms an order. Otherwise a sentence with the order's number, or "" if it shows none."""
    # Only new text counts: a checkout may list "Order confirmation" as its last step.
    if not says("ordered", " ".join(piece.text for piece in page.pieces_added_since(before))):
        return None
    found = _ORDER_NUMBER.search(" ".join(page.flow.text.split()))
    return f"The shop's number for it is {found[1]}." if found else ""
