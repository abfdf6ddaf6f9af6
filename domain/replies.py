from collections.abc import Callable
from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.commands import Tab
from shopper.domain.filters import Filter
from shopper.domain.orders import Line, Order, Quote
from shopper.domain.products import Key, Product

MAX_MESSAGE_LENGTH = 2000  # of what the shopper sends

OnEvent = Callable[[dict[str, str]], None]  # {"progress": ...} or {"text": ...}
Phase = Literal["email", "profiling", "inquiry", "search", "explore", "confirm", "finalize"]
QuestionKind = Literal["email", "profile", "option", "address", "confirm", "clarify"]
Drawing = Literal["pick", "list", "comparison", "cart", "quote", "order", "choices"] | Tab

DESCRIPTION, FEATURES, REVIEWS = "Description", "Features", "Reviews"
PREVIOUS, NEXT, BACK = "< Prev", "Next >", "Back to Search"
BUY, ADD, CHECKOUT, SKIP, UNDO = "Buy Now", "Add to Cart", "Checkout", "Skip", "Undo"
ADD_ALL = "Add all"


class Question(Frozen):
    kind: QuestionKind
    choices: list[str] = []


class Span(Frozen):
    """`text[start:end]` spells out typed fields of the reply, so a screen may draw those in its place."""

    kind: Drawing
    start: int
    end: int
    products: list[Key] = []


class Reply(Frozen):
    text: str
    phase: Phase
    products: list[Product] = []
    question: Question | None = None
    buttons: list[str] = []
    cart: list[Line] = []
    quote: Quote | None = None
    order: Order | None = None
    spans: list[Span] = []
    limits: list[Filter] = []  # of the search that it shows
    narrowings: list[Filter] = []
