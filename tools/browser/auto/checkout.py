"""From the basket through a guest's checkout, up to the click that orders. That click is never made here."""

from dataclasses import dataclass

from shopper.domain.orders import Buyer
from shopper.tools.browser.actions import Script
from shopper.tools.browser.auto.baskets import page_message
from shopper.tools.browser.auto.forms import fill_in
from shopper.tools.browser.auto.moves import press
from shopper.tools.browser.errors import HumanRequiredError, StoppedError
from shopper.tools.browser.observation import CHECKABLE_ROLES, Control
from shopper.tools.browser.reading.bot_checks import blocker_on
from shopper.tools.browser.reading.checkout_pages import asks_for_card, asks_for_details, total_on
from shopper.tools.browser.reading.controls import plainly_orders
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.safeguards import HeldClick, holds_click
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import says

MAX_PAGES = 8
PAYS_ONLINE = "the shop wants to be paid online, and payment details never pass through me"


class ManualCheckoutError(StoppedError):
    """A checkout that only the shopper can finish."""


@dataclass(frozen=True)
class PreparedOrder:
    held: HeldClick
    notes: list[str]  # what was chosen or agreed to on the shopper's behalf


def open_checkout(state: BrowsingState) -> Script[None]:
    """Goes from the basket, which the browser must be showing, to the checkout."""
    page = state.page
    buttons = [
        one
        for one in page.controls
        if one.is_button_or_link and says("checkout", one.label) and not holds_click(one, page)
    ]
    if not buttons and not asks_for_details(page):
        raise ManualCheckoutError("I found no way from its basket to its checkout")
    if buttons and not (outcome := (yield from press(state, buttons[-1], "I go to the checkout."))).ok:
        raise ManualCheckoutError(f"I could not open its checkout: {outcome.note}")
    if blocker := blocker_on(state.page):
        raise HumanRequiredError(blocker)
    if asks_for_card(state.page) and not _tick(state.page, "pay_later"):
        raise ManualCheckoutError(PAYS_ONLINE)


def fill_checkout(state: BrowsingState, buyer: Buyer) -> Script[PreparedOrder]:
    notes: list[str] = []
    for _ in range(MAX_PAGES):
        notes += yield from _tick_choices(state)
        yield from fill_in(state, buyer)
        page = state.page
        if _wants_online_payment(page):
            raise ManualCheckoutError(PAYS_ONLINE)
        buttons = [one for one in page.content_controls if one.is_button_or_link and not one.disabled]
        orders = [one for one in buttons if plainly_orders(one) and not says("wallet", one.label)]
        if orders and (total := total_on(page)):
            return PreparedOrder(HeldClick(orders[-1], total, page.url), notes)
        yield from _go_to_next_step(state, buttons)
    raise ManualCheckoutError("its checkout has more steps than I follow")


def _wants_online_payment(page: PageTree) -> bool:
    return asks_for_card(page) or any(one.selected and says("pay_online", one.label) for one in _radios(page))


def _go_to_next_step(state: BrowsingState, buttons: list[Control]) -> Script[None]:
    page = state.page
    if not (button := _continue_button(buttons)) or holds_click(button, page):
        raise ManualCheckoutError("I cannot tell which of its buttons places the order, or for what total")
    outcome = yield from press(state, button, "On to the next part of the checkout.")
    if not outcome.ok or {*map(str, state.page.controls)} == {*map(str, page.controls)}:
        reason = page_message(page, state.page) or f": {outcome.note}"
        raise StoppedError(f"its checkout did not go on{reason}")


def _tick_choices(state: BrowsingState) -> Script[list[str]]:
    """Chooses guest checkout and paying later, and accepts the terms. Returns what the shopper must be told of that."""
    notes = []
    for kind, note in (("guest", ""), ("pay_later", "Payment: {}."), ("terms", "Ordering ticks the shop's box “{}”.")):
        if tick := _tick(state.page, kind):
            if note:
                notes.append(note.format(tick.label.strip(" *.")))
            if not tick.selected:
                yield from press(state, tick, f"I choose “{tick.label}”.")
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
