"""What the shopper is told of a click that waits for their yes."""

from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.reading.tills import charges_on
from shopper.tools.browser.refusals import Held
from shopper.tools.browser.results import with_charges
from shopper.tools.browser.sight import Sight


class HeldError(StoppedError):
    def __init__(self, held: Held, sight: Sight) -> None:
        if held.is_sure:
            why = f"the {held.control} would place an order or pay, so I did not click it."
        else:
            why = f"I cannot tell whether the {held.control} places an order or only leads on, so I did not click it."
        entered = f"The checkout was given: {', '.join(sight.entered.values())}." if sight.entered else ""
        super().__init__(" ".join(filter(None, [why, _total(held, sight), entered])))
        self.held = held


def _total(held: Held, sight: Sight) -> str:
    if not held.total:
        return "The page shows no total."
    shown = with_charges(held.total, charges_on(sight.page))
    return (
        f"The page's total is {shown}."
        if held.is_sure
        else f"The page's total so far is {shown}, and a later step may add to it."
    )
