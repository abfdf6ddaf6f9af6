"""What is kept of a shopper between threads."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

from shopper.domain.base import Argument, Frozen
from shopper.domain.products import Key

ANY_KIND = ""


class Status(StrEnum):
    NEW = "NEW"
    ONBOARDING = "ONBOARDING"
    PROFILED = "PROFILED"


Topic = Literal["size", "color", "brand", "budget", "avoid"]


class Preference(Frozen):
    """One thing that the shopper stated. A size or a budget may hold for one kind of product only."""

    topic: Annotated[Topic, Argument(required=True)]
    value: Annotated[str, Argument("One value; a budget is a bare number", required=True)]
    kind: Annotated[str, Argument("What a size or budget is for, such as shoes")] = ANY_KIND


Act = Literal["search", "view", "cart", "order", "save", "reject"]


class Event(Frozen):
    """One thing that the shopper did, with the facts that a taste can be learned from."""

    act: Act
    product: Key | None = None
    title: str = ""  # of the product, or the words of the search
    category: str | None = None
    brand: str | None = None
    color: str | None = None
    size: str | None = None
    price_rank: float | None = None  # from 0, the cheapest of the list that it was chosen from, to 1


class Tastes(Frozen):
    """What the shopper's acts suggest. Leanings run from -1 to 1."""

    brands: dict[str, float] = {}
    colors: dict[str, float] = {}
    price: float = 0.0  # below zero: picks the cheaper ones
    sizes: dict[str, str] = {}  # by category, as last ordered
    products: list[tuple[Key, float]] = []
    saved: list[Event] = []
    rejected: list[Event] = []
    searches: list[str] = []


class Preferences(Frozen):
    sizes: dict[str, str] = {}  # by kind of product; "" holds for any
    budgets: dict[str, Decimal] = {}
    colors: list[str] = []
    brands: list[str] = []
    avoid: list[str] = []
    learned: Tastes = Tastes()

    @classmethod
    def of(cls, stated: list[Preference], learned: Tastes) -> "Preferences":
        def values(topic: Topic) -> list[str]:
            return [preference.value for preference in stated if preference.topic == topic]

        return cls(
            sizes={p.kind: p.value for p in stated if p.topic == "size"},
            budgets={p.kind: Decimal(p.value) for p in stated if p.topic == "budget"},
            colors=values("color"),
            brands=values("brand"),
            avoid=values("avoid"),
            learned=learned,
        )

    @property
    def stated(self) -> list[Preference]:
        plain: dict[Topic, list[str]] = {"color": self.colors, "brand": self.brands, "avoid": self.avoid}
        return [
            *(Preference(topic="size", value=size, kind=kind) for kind, size in self.sizes.items()),
            *(Preference(topic="budget", value=str(most), kind=kind) for kind, most in self.budgets.items()),
            *(Preference(topic=topic, value=value) for topic, values in plain.items() for value in values),
        ]


class Profile(Frozen):
    user: str
    status: Status = Status.NEW
    email: str | None = None
    address: str | None = None
    persona: str | None = None
    answers: dict[str, str | None] = {}  # by question; None where it was skipped
    preferences: Preferences = Preferences()


def supersedes(new: Preference, old: Preference) -> bool:
    """One size and one budget a kind; and nothing is both liked and avoided."""
    if new.topic in ("size", "budget"):
        return (new.topic, new.kind.lower().rstrip("s")) == (old.topic, old.kind.lower().rstrip("s"))
    return old.topic not in ("size", "budget") and new.value.lower() == old.value.lower()
