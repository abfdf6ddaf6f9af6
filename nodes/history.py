"""Notes what a turn changes, so that it can be undone."""

from pydantic import BaseModel

from shopper.domain.memory import Event, Preference
from shopper.domain.orders import Line
from shopper.domain.products import Key
from shopper.domain.queries import Query
from shopper.domain.watches import Watch

MAX_UNDO_STEPS = 20


class SearchBefore(BaseModel):
    query: Query | None = None
    hidden: list[Key] = []


class CheckoutChoices(BaseModel):
    shipping: str = ""  # the method's name; empty for the shop's first
    discount_code: str = ""


class UndoStep(BaseModel):
    """One message's changes. The memory is shared between threads, so its part is a difference and not a copy."""

    cart: list[Line] | None = None  # as it was
    checkout: CheckoutChoices | None = None
    search: SearchBefore | None = None
    details: dict[str, tuple[object, object]] = {}  # columns of the profile, before and after
    added: list[Preference | Event | Watch] = []
    removed: list[Preference | Event | Watch] = []
    order: str = ""  # the message placed, cancelled or readdressed this order, which undo cannot reverse

    @property
    def is_only_a_search(self) -> bool:
        return self.model_copy(update={"search": None}) == UndoStep()
