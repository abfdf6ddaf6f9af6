"""What a message can ask for. An interpreter makes these; the graph decides what they lead to."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from shopper.domain.address import Address
from shopper.domain.base import Frozen
from shopper.domain.memory import Preference, Topic
from shopper.domain.products import Key
from shopper.domain.queries import Limit, OptionChoice, Query, Sort

Tab = Literal["overview", "description", "features", "reviews"]
Step = Literal["more", "previous", "back", "cheaper", "dearer", "similar"]
Subject = Literal["price", "stock", "options", "fact"]
Smalltalk = Literal[
    "thanks", "bye", "help", "policy", "how_to_buy", "how_to_change",
    "how_to_cancel", "how_to_forget", "okay", "agree", "amend", "kept", "why", "advice",
    "language", "off_topic", "unclear",
]  # fmt: skip
UndoMode = Literal["any", "put_back", "restore"]
Memory = Topic | Literal["email", "address", "persona", "saved", "history"]


class Ref(Frozen):
    """Points at products, or at lines of the cart. With nothing set it means "it": the one being spoken of."""

    positions: tuple[int, ...] = ()  # in the last list, from 1; -1 is the last
    name: str = ""
    pick: Sort | None = None  # "the cheapest one"
    every: bool = False  # "both", "all of them"
    other: bool = False  # "the other one"
    having: OptionChoice = OptionChoice()  # a line's present options: "the purple one"
    key: Key | None = None  # set by code alone, as is `options`
    options: dict[str, str] | None = None  # with `key`, exactly one line

    def __bool__(self) -> bool:
        return bool(self.positions or self.name or self.pick or self.every or self.other or self.having or self.key)


class OrderRef(Frozen):
    """Points at orders. With nothing set it means the latest."""

    ids: tuple[str, ...] = ()
    positions: tuple[int, ...] = ()  # from 1, the oldest; -1 is the latest
    names: tuple[str, ...] = ()  # for each order, a product in it
    every: bool = False
    other: bool = False  # all but those that the other fields point at

    def __bool__(self) -> bool:
        return bool(self.ids or self.positions or self.names or self.every or self.other)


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
    wish: OptionChoice = OptionChoice()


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
    """Puts a product in the cart. Options that are left open are asked for."""

    do: Literal["add"] = "add"
    quantity: int | None = None
    number: str = ""  # a size if the product has that size, and otherwise the quantity
    replaces: Ref | None = None  # a swap: this line goes only once the new one is in
    gift: bool = False
    buying: bool = False  # "buy it" does not add what the cart already holds
    values: dict[str, str] = {}  # options already settled; set by code alone


class Change(AboutProduct):
    """Changes the options or the quantity of cart lines, all of them or none. Other options stay as they are."""

    do: Literal["change"] = "change"
    quantity: int | None = None
    more: int = 0
    times: int = 1
    number: str = ""  # as in Add
    size_steps: float = 0  # "one size up" is 1, and "half a size down" is -0.5
    ask_for: Literal["size", "color"] | None = None  # "another size"
    values: dict[str, str] = {}


class Remove(AboutProduct):
    """Takes lines out of the cart, or only so many of one line."""

    do: Literal["remove"] = "remove"
    quantity: int | None = None
    keep: tuple[Ref, ...] = ()  # "everything except the gloves"


class Undo(Frozen):
    """Reverses the latest changes to the cart, the search or the memory.

    "put_back" passes over searches. "restore" does too, and never just takes an item out. With `ref`, only that
    product's lines go back to how they were.
    """

    do: Literal["undo"] = "undo"
    steps: int = 1
    mode: UndoMode = "any"
    ref: Ref = Ref()


class Reorder(Frozen):
    """Fills the cart from an earlier order, at today's prices. It orders nothing."""

    do: Literal["reorder"] = "reorder"
    order: OrderRef = OrderRef()
    only_named: bool = False  # just the products that `order.names` names
    skip_missing: bool = False  # go on without what can no longer be had


class ShowCart(Frozen):
    do: Literal["cart"] = "cart"


class Checkout(Frozen):
    do: Literal["checkout"] = "checkout"


class Yes(Frozen):
    """Stands for a lone yes. It carries no authority: whatever needs a yes reads the message itself."""

    do: Literal["yes"] = "yes"


class No(Frozen):
    do: Literal["no"] = "no"


class Contact(Frozen):
    """Gives an email or an address, and is made by code alone. `renew` asks to be asked for one again."""

    do: Literal["contact"] = "contact"
    email: str | None = None
    address: str | None = None
    partial: Address | None = None  # an address that still lacks a part
    renew: Literal["email", "address"] | None = None
    order: OrderRef | None = None  # the address is for an order that was placed


class Answer(Frozen):
    """Answers the open profile question: `label` is one of its choices, or None when it was not understood."""

    do: Literal["answer"] = "answer"
    label: str | None = None
    ruled_out: str | None = None  # the choice that the shopper said it is not
    maybe: str | None = None  # the likeliest choice, when that is not sure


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
    currency: str | None = None  # of a budget, if the shopper named one


class Forget(Frozen):
    """Takes things out of the memory. `everything` asks first, and cannot be undone."""

    do: Literal["forget"] = "forget"
    words: str = ""
    topics: tuple[Memory, ...] = ()
    ref: Ref | None = None  # one of the favourites
    just_one: bool = False  # "my size": if several are remembered, it asks which
    everything: bool = False
    keep: tuple[Memory, ...] = ()  # "everything except my address"


class Recall(Frozen):
    do: Literal["recall"] = "recall"
    saved_only: bool = False
    export: bool = False  # "download my data"


class ListOrders(Frozen):
    do: Literal["orders"] = "orders"


class CancelOrder(Frozen):
    """Asks whether to cancel whole orders."""

    do: Literal["cancel"] = "cancel"
    order: OrderRef = OrderRef()
    only_named: bool = False  # just the products that `order.names` names
    quantity: int | None = None  # just so many of it


class Readdress(Frozen):
    """Asks whether to send orders to the shopper's saved address instead."""

    do: Literal["readdress"] = "readdress"
    order: OrderRef = OrderRef()


Guess = Annotated[
    Add | Change | Remove | Undo | Reorder | Save | Reject | Remember | Forget | Contact, Field(discriminator="do")
]


class Suggest(Frozen):
    """A message that may ask for these changes. Nothing changes: they are offered as a button."""

    do: Literal["suggest"] = "suggest"
    guesses: tuple[Guess, ...] = ()
    words: str = ""  # the part of the message that was not followed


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
    | CancelOrder | Readdress | Reorder | Undo | Suggest | Watch | Unwatch | ListWatches | Chat | Refuse,
    Field(discriminator="do"),
]  # fmt: skip
