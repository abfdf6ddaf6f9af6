"""What a message can ask for. The built-in interpreter or a model makes these, and the graph serves them.

A command that names a `tool` is offered to the model. The first paragraph of its docstring describes the tool, and the
fields marked `Argument` are its parameters.
"""

from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from shopper.domain.address import Address
from shopper.domain.base import Argument, Frozen
from shopper.domain.memory import Preference, Topic
from shopper.domain.products import Key
from shopper.domain.queries import Limit, OptionChoice, Query, Sort

Tab = Literal["overview", "description", "features", "reviews"]
Step = Literal["more", "previous", "back", "cheaper", "pricier", "similar"]
Subject = Literal["price", "stock", "options", "fact", "complaints", "praise"]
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


class BaseCommand(Frozen):
    tool: ClassVar[str] = ""
    only_reads: ClassVar[bool] = False  # what it finds goes to the model, and not to the shopper

    @model_serializer(mode="wrap")
    def _with_its_name(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """`do` tells the commands apart, so it stays even when defaults are left out."""
        return {"do": self.__dict__["do"], **dump(self)}

    @property
    def asks_for_a_yes(self) -> bool:
        return False


class Search(BaseCommand):
    """Finds products of one kind, ranked for this shopper."""

    tool = "search"
    only_reads = True
    do: Literal["search"] = "search"
    query: Annotated[Query, Argument()]


class SearchSet(BaseCommand):
    """Finds one product for each of several kinds, within a total if there is one."""

    do: Literal["search_set"] = "search_set"
    queries: tuple[Query, ...]
    total: Decimal | None = None
    other_than: tuple[Key, ...] = ()  # "a different jacket"


class Refine(BaseCommand):
    """Changes the limits of the last search, and keeps its subject."""

    do: Literal["refine"] = "refine"
    change: Query = Query()
    drop: tuple[Limit, ...] = ()
    drop_words: tuple[str, ...] = ()  # "it need not be waterproof"
    then: Step | None = None  # "cheaper, and in black"


class Page(BaseCommand):
    """Finds more results of the last search."""

    tool = "more_results"
    only_reads = True
    do: Literal["page"] = "page"
    step: Step = "more"
    ref: Ref = Ref()


class Browse(BaseCommand):
    """Asks what kind of thing is wanted, with a button for each department.

    The limits hold for whatever the shopper then names.
    """

    tool = "offer_departments"
    do: Literal["browse"] = "browse"
    query: Query = Query()


class Greet(BaseCommand):
    do: Literal["greet"] = "greet"


class AboutProduct(BaseCommand):
    ref: Annotated[Ref, Argument(name="product", required=True)] = Ref()
    wish: OptionChoice = OptionChoice()


class Show(AboutProduct):
    """Reads all of a product's facts and reviews."""

    tool = "product_details"
    only_reads = True
    do: Literal["show"] = "show"
    tab: Tab = "overview"


class Ask(AboutProduct):
    do: Literal["ask"] = "ask"
    question: str
    about: Subject = "fact"


class AskPolicy(BaseCommand):
    """Reads the shop's policies and FAQ: delivery, returns, payment, complaints, reaching a person."""

    tool = "shop_policies"
    only_reads = True
    do: Literal["policy"] = "policy"
    question: Annotated[str, Argument("Short, in English", required=True)] = ""
    after_listing: bool = False  # the open product's listing has been asked already


class UseSkill(BaseCommand):
    """Calls one of the tools that were passed as `skills=`. Each is offered under its own name and schema."""

    only_reads = True
    do: Literal["skill"] = "skill"
    name: str
    arguments: dict[str, Any] = {}


class Compare(BaseCommand):
    """Reads several products, and sets them in a table under the answer."""

    tool = "compare"
    only_reads = True
    do: Literal["compare"] = "compare"
    refs: Annotated[tuple[Ref, ...], Argument(name="products", required=True)] = ()
    advise: bool = False  # "which would you pick?"


class Save(AboutProduct):
    """Saves a product as a favourite."""

    tool = "save_favourite"
    do: Literal["save"] = "save"


class Reject(AboutProduct):
    """Notes that the shopper dislikes a product."""

    tool = "reject"
    do: Literal["reject"] = "reject"


class SetWatch(AboutProduct):
    """Watches for a price drop or a restock."""

    tool = "watch"
    do: Literal["watch"] = "watch"
    price: Annotated[Decimal | None, Argument()] = None  # in major units; None: any drop
    currency: str | None = None
    or_equal: bool = False
    for_stock: Annotated[bool, Argument()] = False


class Unwatch(BaseCommand):
    """Ends watches."""

    tool = "unwatch"
    do: Literal["unwatch"] = "unwatch"
    words: Annotated[str, Argument("Of the title")] = ""
    everything: Annotated[bool, Argument()] = False


class ListWatches(BaseCommand):
    """Shows what is being watched."""

    tool = "show_watches"
    do: Literal["watches"] = "watches"


class Add(AboutProduct):
    """Puts a product in the cart. The shop asks for options that are left open."""

    tool = "add_to_cart"
    do: Literal["add"] = "add"
    wish: Annotated[OptionChoice, Argument("Values that the shopper chose", "options")] = OptionChoice()
    quantity: Annotated[int | None, Argument()] = None
    number: str = ""  # a size if the product has that size, and otherwise the quantity
    replaces: Annotated[Ref | None, Argument("For a swap, the cart line that goes")] = None
    gift: Annotated[bool, Argument()] = False
    buying: bool = False  # "buy it" does not add what the cart already holds
    values: dict[str, str] = {}  # options already settled; set by code alone
    anew: bool = False  # open options are asked for, and not taken from its line in the cart


class Change(AboutProduct):
    """Changes the options or the quantity of a cart line. Other options stay.

    Several lines change all together or not at all.
    """

    tool = "change_cart"
    do: Literal["change"] = "change"
    ref: Annotated[Ref, Argument(name="line", required=True)] = Ref()
    wish: Annotated[OptionChoice, Argument("The new values", "options")] = OptionChoice()
    quantity: Annotated[int | None, Argument("The new total")] = None
    more: int = 0
    times: int = 1
    number: str = ""  # as in Add
    size_steps: float = 0  # "one size up" is 1, and "half a size down" is -0.5
    ask_for: Literal["size", "color"] | None = None  # "another size"
    values: dict[str, str] = {}


class Remove(AboutProduct):
    """Takes a line out of the cart, or "all"."""

    tool = "remove_from_cart"
    do: Literal["remove"] = "remove"
    ref: Annotated[Ref, Argument(name="line", required=True)] = Ref()
    quantity: int | None = None  # only so many of it
    keep: tuple[Ref, ...] = ()  # "everything except the gloves"


class Undo(BaseCommand):
    """Reverses the latest changes to the cart, the search or the memory.

    "put_back" passes over searches. "restore" does too, and never just takes an item out. With `ref`, only that
    product's lines go back to how they were.
    """

    tool = "undo"
    do: Literal["undo"] = "undo"
    steps: Annotated[int, Argument()] = 1
    mode: UndoMode = "any"
    ref: Annotated[Ref, Argument("To restore only its cart lines", "product")] = Ref()


class Reorder(BaseCommand):
    """Fills the cart from an earlier order, and shows the quote."""

    tool = "reorder"
    do: Literal["reorder"] = "reorder"
    order: Annotated[OrderRef, Argument(name="orders", required=True)] = OrderRef()
    only_named: bool = False  # just the products that `order.names` names
    skip_missing: bool = False  # go on without what can no longer be had

    @property
    def asks_for_a_yes(self) -> bool:
        return True


class ShowCart(BaseCommand):
    """Shows the cart and its total."""

    tool = "show_cart"
    do: Literal["cart"] = "cart"


class ApplyCode(BaseCommand):
    """Applies a discount code that the shopper gave. An empty one takes the code off."""

    tool = "discount_code"
    do: Literal["code"] = "code"
    code: Annotated[str, Argument()] = ""
    ask: bool = False  # "I have a code"
    only_tell: bool = False  # "is SPRING still good?"


class ChooseShipping(BaseCommand):
    """Picks a shipping method by its name. With none, it offers them."""

    tool = "choose_shipping"
    do: Literal["shipping"] = "shipping"
    method: Annotated[str, Argument()] = ""


class Checkout(BaseCommand):
    """Asks for any missing contact details, shows the quote and asks for the shopper's yes."""

    tool = "checkout"
    do: Literal["checkout"] = "checkout"

    @property
    def asks_for_a_yes(self) -> bool:
        return True


class Yes(BaseCommand):
    """Stands for a lone yes. It carries no authority: whatever needs a yes reads the message itself."""

    do: Literal["yes"] = "yes"


class No(BaseCommand):
    """Drops the shop's open question."""

    tool = "drop_question"
    do: Literal["no"] = "no"


class Contact(BaseCommand):
    """Asks the shopper for a new email or address.

    Only code fills in the details, from the message itself.
    """

    tool = "ask_for_contact"
    do: Literal["contact"] = "contact"
    email: str | None = None
    address: str | None = None
    partial: Address | None = None  # an address that still lacks a part
    renew: Annotated[Literal["email", "address"] | None, Argument(name="detail", required=True)] = None
    order: Annotated[OrderRef | None, Argument("Placed orders that it is for", "orders")] = None


class AnswerProfile(BaseCommand):
    """Records the answer to a profile question."""

    tool = "answer_question"
    do: Literal["answer"] = "answer"
    question: Annotated[str | None, Argument("Its key", required=True)] = None  # None: the open one
    label: Annotated[str | None, Argument("The closest choice", required=True)] = None  # None: not understood
    ruled_out: str | None = None  # the choice that the shopper said it is not
    maybe: str | None = None  # the likeliest choice, when that is not sure


class Skip(BaseCommand):
    """Skips the open profile question, or all that are left."""

    tool = "skip_question"
    do: Literal["skip"] = "skip"
    everything: Annotated[bool, Argument()] = False


class Retake(BaseCommand):
    """Starts the questions that find the shopper's style."""

    tool = "personalize"
    do: Literal["retake"] = "retake"


class SetPersona(BaseCommand):
    """Sets the style that the shopper named."""

    tool = "set_style"
    do: Literal["persona"] = "persona"
    persona: Annotated[str | None, Argument(name="style")] = None  # None asks which


class Remember(BaseCommand):
    """Keeps a lasting preference of the shopper's own."""

    tool = "remember"
    do: Literal["remember"] = "remember"
    preferences: Annotated[tuple[Preference, ...], Argument()]
    currency: str | None = None  # of a budget, if the shopper named one


class Forget(BaseCommand):
    """Takes things out of the memory."""

    tool = "forget"
    do: Literal["forget"] = "forget"
    words: Annotated[str, Argument("A remembered value, or the kind that it is for")] = ""
    topics: Annotated[tuple[Memory, ...], Argument()] = ()
    ref: Annotated[Ref | None, Argument("A product", "favourite")] = None
    just_one: bool = False  # "my size": if several are remembered, it asks which
    everything: Annotated[bool, Argument("Asks whether to erase the profile")] = False
    keep: Annotated[tuple[Memory, ...], Argument()] = ()  # "everything except my address"

    @property
    def asks_for_a_yes(self) -> bool:
        return self.everything


class Recall(BaseCommand):
    """Shows what is remembered."""

    tool = "show_memory"
    do: Literal["recall"] = "recall"
    saved_only: Annotated[bool, Argument(name="favourites")] = False
    export: Annotated[bool, Argument()] = False  # "download my data"


class ListOrders(BaseCommand):
    """Shows the orders and their status."""

    tool = "show_orders"
    do: Literal["orders"] = "orders"


class CancelOrder(BaseCommand):
    """Asks whether to cancel whole orders."""

    tool = "cancel_order"
    do: Literal["cancel"] = "cancel"
    order: Annotated[OrderRef, Argument(name="orders", required=True)] = OrderRef()
    only_named: bool = False  # just the products that `order.names` names
    quantity: int | None = None  # just so many of it

    @property
    def asks_for_a_yes(self) -> bool:
        return True


class Readdress(BaseCommand):
    """Asks whether to send orders to the saved address instead."""

    tool = "readdress_order"
    do: Literal["readdress"] = "readdress"
    order: Annotated[OrderRef, Argument(name="orders", required=True)] = OrderRef()

    @property
    def asks_for_a_yes(self) -> bool:
        return True


Guess = Annotated[
    Add | Change | Remove | Undo | Reorder | Save | Reject | Remember | Forget | Contact, Field(discriminator="do")
]


class Suggest(BaseCommand):
    """A message that may ask for these changes. Nothing changes: they are offered as a button."""

    do: Literal["suggest"] = "suggest"
    guesses: tuple[Guess, ...] = ()
    words: str = ""  # the part of the message that was not followed


class Chat(BaseCommand):
    do: Literal["chat"] = "chat"
    about: Smalltalk = "unclear"


class Refuse(BaseCommand):
    """A message that cannot be read at all."""

    do: Literal["refuse"] = "refuse"
    cause: str


Command = Annotated[
    Search | SearchSet | Refine | Page | Browse | Greet | Show | Ask | Compare | Save | Reject | Add | Change | Remove
    | ShowCart | Checkout | Yes | No | Contact | AnswerProfile | Skip | Retake | SetPersona | Remember | Forget | Recall
    | ListOrders | CancelOrder | Readdress | Reorder | Undo | Suggest | SetWatch | Unwatch | ListWatches | Chat
    | Refuse | AskPolicy | ApplyCode | ChooseShipping | UseSkill,
    Field(discriminator="do"),
]  # fmt: skip
ALL_COMMANDS: tuple[type[BaseCommand], ...] = get_args(get_args(Command)[0])
