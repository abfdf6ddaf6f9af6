"""The messages about a click that waits for the shopper's yes."""

from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.reading.checkout_pages import charges_on
from shopper.tools.browser.results import NOTHING_ORDERED, with_charges
from shopper.tools.browser.safeguards import HeldClick
from shopper.tools.browser.state import BrowsingState

# The order in which the details are read back.
_KINDS = ("name", "first_name", "last_name", "street", "street_more", "city", "region", "postcode", "country", "email")


class HeldError(StoppedError):
    def __init__(self, held: HeldClick, state: BrowsingState) -> None:
        if held.is_sure:
            why = f"the {held.control} would place an order or pay, so I did not click it."
        else:
            why = f"I cannot tell whether the {held.control} places an order or only leads on, so I did not click it."
        goods = f"The basket holds {'; '.join(map(str, state.basket))}." if state.basket else ""
        super().__init__(" ".join(filter(None, [why, goods, _details(state), _total(held, state)])))
        self.held = held


def hold_notice(held: HeldClick) -> str:
    again = "the shopper will be asked" if held.total else "the run ends, as the page shows no total to ask about"
    return f"I held that back: the {held.control} might order or pay. Take another way, or click it again, and {again}"


def _details(state: BrowsingState) -> str:
    if not state.entered:
        return ""
    order = {kind: position for position, kind in enumerate(_KINDS)}
    entries = sorted(state.entered.values(), key=lambda entry: order.get(entry[0], len(order)))
    return f"The checkout was given: {', '.join(dict.fromkeys(value for _, value in entries))}."


def _total(held: HeldClick, state: BrowsingState) -> str:
    if not held.total:
        return f"The page shows no total for you to agree to, so this checkout is yours to make. {NOTHING_ORDERED}"
    shown = with_charges(held.total, charges_on(state.page))
    if held.is_sure:
        return f"The page's total is {shown}."
    return f"The page's total so far is {shown}, and a later step may add to it."
