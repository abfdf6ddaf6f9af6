from shopper.domain.base import Frozen
from shopper.domain.orders import Line
from shopper.domain.products import Product
from shopper.domain.queries import Query
from shopper.domain.replies import Phase, Question


class Scene(Frozen):
    """What an interpreter may know of the conversation. It holds no email and no address."""

    phase: Phase = "inquiry"
    question: Question | None = None
    profile_question: str | None = None  # its key in personas.yaml
    asking_for_brands: bool = False
    query: Query | None = None
    shown: list[Product] = []
    focus: Product | None = None
    cart: list[Line] = []
    carted: list[Product] = []  # the products of the cart's lines
    open_range: bool = False  # some shop is asked live, so a word that no catalog has may still name a product

    @property
    def asks(self) -> str | None:
        return self.question.kind if self.question else None

    @property
    def has_product(self) -> bool:
        return bool(self.focus or self.shown or self.cart)
