"""What a message can ask for. An interpreter makes these; the graph decides what they lead to."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from shopper.domain.base import Frozen
from shopper.domain.memory import Preference, Topic
from shopper.domain.products import Key
from shopper.domain.queries import Limit, Query, Sort, Wish

Tab = Literal["overview", "description", "features", "reviews"]
Step = Literal["more", "previous", "back", "cheaper", "dearer", "similar"]
Subject = Literal["price", "stock", "options", "fact"]
Smalltalk = Literal["thanks", "bye", "help", "policy", "how_to_buy", "okay", "agree", "amend", "off_topic", "unclear"]
Memory = Topic | Literal["email", "address", "persona", "saved", "history"]


class Ref(Frozen):
    """Points at products. With nothing set it means "it": the product being spoken of."""

    positions: tuple[int, ...] = ()  # in the last list, from 1; -1 is the last
    name: str = ""
    pick: Sort | None = None  # "the cheapest one"
    every: bool = False  # "both", "all of them"
    key: Key | None = None  # set by buttons alone

    def __bool__(self) -> bool:
        return bool(self.positions or self.name or self.pick or self.every or self.key)


class Search(Frozen):
    do: Literal["search"] = "search"
    query: Query


class Refine(Frozen):
    """Changes the limits of the last search, and keeps its subject."""

    do: Literal["refine"] = "refine"
    change: Query = Query()
    drop: tuple[Limit, ...] = ()
    then: Step | None = None  # "cheaper, and in black"


class Page(Frozen):
    do: Literal["page"] = "page"
    step: Step
    ref: Ref = Ref()


class Browse(Frozen):
    """A need too vague to search for. The limits hold for whatever the shopper then names."""

    do: Literal["browse"] = "browse"
    query: Query = Query()


class Greet(Frozen):
    do: Literal["greet"] = "greet"


class AboutProduct(Frozen):
    ref: Ref = Ref()
    wish: Wish = Wish()


class Show(AboutProduct):
    do: Literal["show"] = "show"
    tab: Tab = "overview"


class Ask(AboutProduct):
    do: Literal["ask"] = "ask"
    question: str
    about: Subject = "fact"


class Compare(Frozen):
    do: Literal["compare"] = "compare"
    refs: tuple[Ref, ...] = ()
    advise: bool = False  # "which would you pick?"


class Save(AboutProduct):
    do: Literal["save"] = "save"


class Reject(AboutProduct):
    do: Literal["reject"] = "reject"


class Watch(AboutProduct):
    do: Literal["watch"] = "watch"
    price: Decimal | None = None  # in major units; None: any drop
    currency: str | None = None
    or_equal: bool = False
    for_stock: bool = False


class Unwatch(Frozen):
    do: Literal["unwatch"] = "unwatch"
    words: str = ""
    everything: bool = False


class ListWatches(Frozen):
    do: Literal["watches"] = "watches"


class Add(AboutProduct):
    do: Literal["add"] = "add"
    quantity: int | None = None
    gift: bool = False
    buying: bool = False  # "buy it" does not add what the cart already holds
    values: dict[str, str] = {}  # options already settled; set by buttons alone


class Change(AboutProduct):
    """Changes the options or the quantity of a cart line."""

    do: Literal["change"] = "change"
    quantity: int | None = None
    more: int = 0
    line: dict[str, str] | None = None  # the options that the line has now; set by buttons alone
    values: dict[str, str] = {}


class Remove(AboutProduct):
    do: Literal["remove"] = "remove"
    quantity: int | None = None
    others: bool = False  # keep this one, and remove the rest
    line: dict[str, str] | None = None


class ShowCart(Frozen):
    do: Literal["cart"] = "cart"


class Checkout(Frozen):
    do: Literal["checkout"] = "checkout"


class Yes(Frozen):
    """Stands for a message that is a lone yes. It carries no authority: finalize reads the message itself."""

    do: Literal["yes"] = "yes"


class No(Frozen):
    do: Literal["no"] = "no"


class Contact(Frozen):
    """Gives an email or an address. `renew` asks to be asked for one again."""

    do: Literal["contact"] = "contact"
    email: str | None = None
    address: str | None = None
    renew: Literal["email", "address"] | None = None


class Answer(Frozen):
    """Answers the open profile question: `label` is one of its choices, or None when it was not understood."""

    do: Literal["answer"] = "answer"
    label: str | None = None


class Skip(Frozen):
    do: Literal["skip"] = "skip"
    everything: bool = False


class Retake(Frozen):
    do: Literal["retake"] = "retake"


class SetPersona(Frozen):
    do: Literal["persona"] = "persona"
    persona: str | None = None  # None asks which


class Remember(Frozen):
    do: Literal["remember"] = "remember"
    preferences: tuple[Preference, ...]


class Forget(Frozen):
    do: Literal["forget"] = "forget"
    words: str = ""
    topics: tuple[Memory, ...] = ()
    everything: bool = False
    confirmed: bool = False


class Recall(Frozen):
    do: Literal["recall"] = "recall"
    saved_only: bool = False


class ListOrders(Frozen):
    do: Literal["orders"] = "orders"


class CancelOrder(Frozen):
    do: Literal["cancel"] = "cancel"
    words: str = ""  # an order's id, or a product in it
    confirmed: bool = False


class Chat(Frozen):
    do: Literal["chat"] = "chat"
    about: Smalltalk = "unclear"


class Refuse(Frozen):
    """A message that cannot be read at all."""

    do: Literal["refuse"] = "refuse"
    cause: str


Command = Annotated[
    Search | Refine | Page | Browse | Greet | Show | Ask | Compare | Save | Reject | Add | Change | Remove | ShowCart
    | Checkout | Yes | No | Contact | Answer | Skip | Retake | SetPersona | Remember | Forget | Recall | ListOrders
    | CancelOrder | Watch | Unwatch | ListWatches | Chat | Refuse,
    Field(discriminator="do"),
]  # fmt: skip
