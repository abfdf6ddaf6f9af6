"""What no policy may do: make a click that could order or pay, or type a secret."""

import re
from dataclasses import dataclass

from shopper.domain.money import Money
from shopper.tools.browser.actions import Action, FillForm, Type
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.checkout_pages import asks_for_details, can_take_order
from shopper.tools.browser.reading.checkout_steps import ends_an_earlier_step
from shopper.tools.browser.reading.controls import (
    adds_to_basket,
    is_in_search_form,
    is_search_box,
    is_secret,
    plainly_orders,
)
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.words import is_just, names_the_basket, says

_DIGITS = re.compile(r"(?<!\d)[2-6](?:[ .-]?\d){12,18}(?!\d)")
_HARMLESS = ("harmless", "remove", "close", "refuse", "search", "more", "menu")


@dataclass(frozen=True)
class HeldClick:
    """A click that is held back, because it could order, until the shopper says yes."""

    control: Control
    total: Money | None  # as the page shows it
    url: str

    @property
    def is_sure(self) -> bool:
        """Whether the button says that it orders."""
        return plainly_orders(self.control)


def holds_click(control: Control, page: PageTree) -> bool:
    """Whether the click needs the shopper's yes. Where a page could take an order, only known safe ones do not."""
    if plainly_orders(control):
        return True
    return (
        control.is_button_or_link
        and control.role != "option"
        and can_take_order(page)
        and not _is_harmless(control, page)
    )


def _is_harmless(control: Control, page: PageTree) -> bool:
    label = control.label
    if control.role == "link" and control.href and control.href.partition("#")[0] != page.url.partition("#")[0]:
        return True
    if says("checkout", label) and not says("guest", label):
        return page.is_basket and not asks_for_details(page)
    return (
        _has_harmless_label(control)
        or _is_dropdown_or_consent(control, page)
        or is_in_search_form(control, page)
        or ends_an_earlier_step(control, page)
    )


def _has_harmless_label(control: Control) -> bool:
    label = control.label
    if says("named_step", label) or names_the_basket(label) or says("add", label) or is_just("close", label):
        return True
    is_stepper = control.text in ("+", "-", "−") or says("quantity", f"{label} {control.hint}")  # noqa: RUF001
    return is_stepper or (not says("onward", label) and any(says(kind, label) for kind in _HARMLESS))


def _is_dropdown_or_consent(control: Control, page: PageTree) -> bool:
    """A custom dropdown, or a cookie notice's "Accept". Not if it submits a form."""
    if control.type == "submit" and control.form is not None:
        return False
    if control.role == "combobox":
        return True
    return bool(control.layer) and says("accept", control.label) and says("notice", page.layer_text(control.layer))


def holds_enter(field: Control, page: PageTree) -> bool:
    """Whether Enter must be held back. It presses the form's first button, or whatever a script binds to it."""
    buttons = [one for one in page.controls if one.shares_form_with(field) and one.type in ("submit", "image")]
    if is_search_box(field) and not any(map(plainly_orders, buttons)):
        return False
    return can_take_order(page) or any(holds_click(button, page) and not adds_to_basket(button) for button in buttons)


def typing_refusal(field: Control, text: str) -> str | None:
    if is_secret(field):
        return "I never fill in a password or a card's details"
    return "I never type a card number" if has_card_number(text) else None


def without_secrets(action: Action, page: PageTree) -> Action:
    """The action with passwords and card details hidden, for the report."""

    def shown(n: int, text: str) -> str:
        return "[hidden]" if n < len(page.controls) and typing_refusal(page.controls[n], text) else text

    if isinstance(action, FillForm):
        return action.replace(entries=[one.replace(value=shown(one.element, one.value)) for one in action.entries])
    return action.replace(text=shown(action.element, action.text)) if isinstance(action, Type) else action


def has_card_number(text: str) -> bool:
    return any(_passes_luhn(re.sub(r"\D", "", found)) for found in _DIGITS.findall(text))


def without_card_numbers(text: str) -> str:
    return _DIGITS.sub(lambda found: "[hidden]" if has_card_number(found[0]) else found[0], text)


def _passes_luhn(digits: str) -> bool:
    total = 0
    for position, digit in enumerate(map(int, reversed(digits))):
        value = digit * 2 if position % 2 else digit
        total += value // 10 + value % 10
    return total % 10 == 0
