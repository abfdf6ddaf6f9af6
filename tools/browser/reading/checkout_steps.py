"""Tells a button that only ends one step of a checkout from the one that orders. In doubt, it is taken to order."""

from itertools import groupby

from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.checkout_pages import (
    asks_for_card,
    asks_for_details,
    can_take_order,
    confirmation_on,
    field_kind,
    total_on,
)
from shopper.tools.browser.reading.controls import is_search_box, plainly_orders
from shopper.tools.browser.reading.page import PageTree, cached_per_page
from shopper.tools.browser.words import letters, pattern, says, word_lists
from shopper.tools.pages.flow import Box, Piece

STEPS = ("details", "shipping", "payment", "review", "receipt")  # in the order in which a checkout has them
_NOT_THE_LAST = ("wallet", "buy_now", "pay_later", "pay_online")  # these may only choose how to pay


def order_button(page: PageTree) -> Control | None:
    """The button that places the order. It may still be disabled."""
    buttons = [one for one in page.content_controls if one.role == "button"]
    own = [one for one in buttons if not any(says(kind, one.label) for kind in _NOT_THE_LAST)]
    return next(filter(plainly_orders, reversed(own)), None)


def is_still_checking_out(page: PageTree) -> bool:
    """Whether the order is still to be placed: the page shows the order button, or asks for a step's fields."""
    fields = [one for one in page.content_controls if not one.is_button_or_link and one.type != "email"]
    step = _step_of(fields, page)
    return bool(order_button(page)) or asks_for_details(page) or step in ("shipping", "payment")


def unexpected_confirmation(page: PageTree, before: PageTree) -> str | None:
    """A stricter `confirmation_on` for a button not labelled as ordering: a later step may mention confirmation."""
    is_thanks = says("ordered", page.heading_text) and not order_button(page)
    return (
        confirmation_on(page, before)
        if is_thanks or not (is_still_checking_out(page) or can_take_order(page))
        else None
    )


def ends_an_earlier_step(button: Control, page: PageTree) -> bool:
    """Whether the button submits fields of its own, and the page shows that ordering comes later."""
    if not (section := _section(button, page)) or asks_for_card(page):
        return False
    inside = page.controls_in(section)
    step = _step_of([one for one in inside if not one.is_button_or_link], page)
    if last := order_button(page):
        is_separate = last not in inside and not button.shares_form_with(last)
        return is_separate and (step is not None or any(one.readonly for one in inside))
    continues = says("onward", button.label) or says("save", button.label)
    return step is not None and continues and _lists_a_later_ordering_step(step, page)


def _lists_a_later_ordering_step(step: str, page: PageTree) -> bool:
    # A step called "Confirmation" may be the review or the thank-you page, so it counts only if no total is shown yet.
    ordering = ("payment", "review") if total_on(page) else ("payment", "review", "receipt")
    return any(later in ordering for later in _steps_ahead(page) if STEPS.index(later) > STEPS.index(step))


def _section(button: Control, page: PageTree) -> Box | None:
    """Its form, or else the smallest block around it that holds a field."""
    around = list(page.box(button).outwards())
    forms = [box for box in around if box.element.tag == "form" and button.type == "submit"]
    holding = (box for box in forms or around if any(not one.is_button_or_link for one in page.controls_in(box)))
    return next(holding, None)


def _step_of(fields: list[Control], page: PageTree) -> str | None:
    """The latest step that any of the fields belongs to."""
    steps = set()
    for field in (one for one in fields if not is_search_box(one)):
        words = " ".join([field.label, field.key, field.value])
        if field.role == "textbox" or field_kind(field, page) in ("country", "region"):
            if field_kind(field, page) not in (None, "other"):
                steps.add("details")
        elif any(says(kind, words) for kind in ("paying", "pay_later", "pay_online")):
            steps.add("payment")
        elif says("delivering", words):
            steps.add("shipping")
    return max(steps, key=STEPS.index, default=None)


@cached_per_page
def _steps_ahead(page: PageTree) -> set[str]:
    """The steps named in a progress bar or a row of closed panels. A menu's links to help pages do not count."""
    named = [(_step_named(piece), piece) for piece in page.flow.pieces if letters(piece.text) not in ("", "step")]
    rows = [list(row) for is_step, row in groupby(named, key=lambda pair: bool(pair[0])) if is_step]
    rows = [row for row in rows if len({step for step, _ in row}) > 1]
    return {step for row in rows for step, piece in row[1:] if step and not _leaves_the_checkout(piece, page)}


def _step_named(piece: Piece) -> str | None:
    text = letters(piece.text).removeprefix("step ")
    return next((step for step in STEPS if pattern(word_lists()["steps"][step]).fullmatch(text)), None)


def _leaves_the_checkout(piece: Piece, page: PageTree) -> bool:
    numbers = (outer.element.get("data-n") for outer in piece.box.outwards())
    links = (page.controls[int(n)].href for n in numbers if n)
    return any(link and not page.document.is_here(link) and not says("checkout", link) for link in links)
