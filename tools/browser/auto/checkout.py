"""From the basket through a guest's checkout, up to the click that orders. That click is never made here."""

from dataclasses import dataclass

from shopper.domain.orders import Buyer
from shopper.tools.browser.actions import Script
from shopper.tools.browser.auto.baskets import page_message
from shopper.tools.browser.auto.forms import fill_in
from shopper.tools.browser.auto.moves import press
from shopper.tools.browser.errors import StoppedError, WallError
from shopper.tools.browser.observation import CHECKABLE_ROLES, Control
from shopper.tools.browser.reading.bot_checks import blocker_on
from shopper.tools.browser.reading.checkout_pages import asks_for_card, asks_for_details, total_on
from shopper.tools.browser.reading.controls import plainly_orders
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.safeguards import HeldClick, holds_click
from shopper.tools.browser.words import says

MAX_PAGES = 8
PAYS_ONLINE = "the shop wants to be paid online, and payment details never pass through me"


class ByHandError(StoppedError):
    """A checkout that only the shopper can finish."""


@dataclass(frozen=True)
class Sale:
    held: HeldClick
    notes: list[str]  # what was chosen or agreed to on the shopper's behalf


def open_checkout(sight: Sight) -> Script[None]:
    """Goes from the basket, which the browser must be showing, to the checkout."""
    page = sight.page
    buttons = [
        one
        for one in page.controls
        if one.is_button_or_link and says("checkout", one.label) and not holds_click(one, page)
    ]
    if not buttons and not asks_for_details(page):
        raise ByHandError("I found no way from its basket to its checkout")
    if buttons and not (outcome := (yield from press(sight, buttons[-1], "I go to the checkout."))).ok:
        raise ByHandError(f"I could not open its checkout: {outcome.note}")
    if blocker := blocker_on(sight.page):
        raise WallError(blocker)
    if asks_for_card(sight.page) and not _tick(sight.page, "pay_later"):
        raise ByHandError(PAYS_ONLINE)


def to_the_last_click(sight: Sight, buyer: Buyer) -> Script[Sale]:
    notes: list[str] = []
    for _ in range(MAX_PAGES):
        notes += yield from _tick_choices(sight)
        yield from fill_in(sight, buyer)
        page = sight.page
        if _wants_online_payment(page):
            raise ByHandError(PAYS_ONLINE)
        buttons = [one for one in page.content_controls if one.is_button_or_link and not one.disabled]
        orders = [one for one in buttons if plainly_orders(one) and not says("wallet", one.label)]
        if orders and (total := total_on(page)):
            return Sale(HeldClick(orders[-1], total, page.url), notes)
        yield from _go_to_next_step(sight, buttons)
    raise ByHandError("its checkout has more steps than I follow")


def _wants_online_payment(page: PageTree) -> bool:
    return asks_for_card(page) or any(one.selected and says("pay_online", one.label) for one in _radios(page))


def _go_to_next_step(sight: Sight, buttons: list[Control]) -> Script[None]:
    page = sight.page
    if not (button := _continue_button(buttons)) or holds_click(button, page):
        raise ByHandError("I cannot tell which of its buttons places the order, or for what total")
    outcome = yield from press(sight, button, "On to the next part of the checkout.")
    if not outcome.ok or {*map(str, sight.page.controls)} == {*map(str, page.controls)}:
        reason = page_message(page, sight.page) or f": {outcome.note}"
        raise StoppedError(f"its checkout did not go on{reason}")


def _tick_choices(sight: Sight) -> Script[list[str]]:
    """Chooses guest checkout and paying later, and accepts the terms. Returns what the shopper must be told of that."""
    notes = []
    for kind, note in (("guest", ""), ("pay_later", "Payment: {}."), ("terms", "Ordering ticks the shop's box “{}”.")):
        if tick := _tick(sight.page, kind):
            if note:
                notes.append(note.format(tick.label.strip(" *.")))
            if not tick.selected:
                yield from press(sight, tick, f"I choose “{tick.label}”.")
    return notes


def _radios(page: PageTree) -> list[Control]:
    return [control for control in page.content_controls if control.role == "radio"]


def _tick(page: PageTree, kind: str) -> Control | None:
    ticks = [one for one in page.content_controls if one.role in CHECKABLE_ROLES] if kind == "terms" else _radios(page)
    return next((one for one in ticks if says(kind, one.label) and not one.disabled), None)


def _continue_button(buttons: list[Control]) -> Control | None:
    """Of several, the last: where earlier steps stay on the page, it belongs to the open step."""
    forward = [one for one in buttons if not says("close", one.label) and not says("previous", one.label)]
    for kind in ("guest", "named_step", "onward"):
        if fitting := [one for one in forward if says(kind, one.label) and not says("login", one.label)]:
            return max(fitting, key=lambda one: (one.role == "button", one.n))
    return None
