from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.commands import SearchSet
from shopper.domain.consent import Gate
from shopper.domain.memory import Preference
from shopper.domain.orders import Line
from shopper.domain.products import Facts, Listing, Product
from shopper.domain.queries import Query
from shopper.domain.replies import Phase, Question

InView = Literal["products", "changes", "cart", "orders", "favourites"]  # what the shopper was last shown


class DialogueContext(Frozen):
    """What an interpreter may know of the conversation. It holds no email and no address."""

    phase: Phase = "inquiry"
    question: Question | None = None
    gate: Gate | None = None  # what a yes would do now
    awaited: list[Listing] = []  # those whose options are being asked for, the first one now
    profile_question: str | None = None  # its key in personas.yaml
    asking_which_line: bool = False
    asking_for_budget: Preference | None = None  # the one that was given in another currency
    asking_for_brands: bool = False
    query: Query | None = None
    set: SearchSet | None = None  # what was asked for, when several things are on show as one set
    shown: list[Product] = []
    focus: Product | None = None
    cart: list[Line] = []
    carted: list[Listing] = []  # the products of the cart's lines
    just_changed: bool = False  # the last message changed something that can be undone
    just_removed: bool = False  # and that was to take lines out of the cart
    just_stated: Preference | None = None  # or to remember this, and no more
    in_view: InView = "products"
    nameable: list[Facts] = []  # products of live shops whose title shares a word with the message
    has_live_shops: bool = False  # some shop is asked live, so a word that no catalog has may still name a product

    @property
    def asks(self) -> str | None:
        return self.question.kind if self.question else None

    @property
    def known_products(self) -> list[Listing | Product]:
        return [*self.shown, *self.carted, *self.awaited, *filter(None, [self.focus])]

    @property
    def has_product(self) -> bool:
        return bool(self.focus or self.shown or self.cart)
