"""Adds a quantity of one product to the basket, and checks the result by reading the basket."""

from collections.abc import Callable

from shopper.tools.browser.actions import Script
from shopper.tools.browser.auto.baskets import is_line_of
from shopper.tools.browser.auto.product_page import ProductPage
from shopper.tools.browser.errors import StoppedError, UnavailableError
from shopper.tools.browser.reading.basket import BasketLine, gained
from shopper.tools.browser.state import BrowsingState


def add_items(
    state: BrowsingState, title: str, quantity: int, ready: Callable[[], Script[ProductPage]]
) -> Script[BasketLine]:
    """`ready` opens the product and chooses its options. It is called for each item if the page has no quantity box."""
    before = state.basket
    count = 0
    while count < quantity:
        product_page = yield from ready()
        outcome = yield from product_page.add(quantity - count)
        if not outcome.ok:
            how_many = f"only {count} of" if count else "no"
            raise UnavailableError(f"I could add {how_many} {title}: {outcome.note}")
        own = [line for line in gained(before, state.basket) if is_line_of(line, title)]
        if sum(line.quantity for line in own) <= count:
            raise StoppedError(f"{outcome.note}, which is not {title}")
        count = sum(line.quantity for line in own)
    if count > quantity:
        raise StoppedError(f"the shop added {count} of {title}, and not {quantity}")
    return own[0]
