"""What a checkpoint holds. It is all JSON, so that it opens after a class has changed."""

from typing import Annotated, Any, cast

from langchain_core.messages import AnyMessage
from langgraph.graph.message import Messages, add_messages
from pydantic import BaseModel
from typing_extensions import TypedDict

from shopper.domain.commands import Command
from shopper.domain.memory import Preferences, Status
from shopper.domain.orders import Line, Order, Quote
from shopper.domain.personas import Layout
from shopper.domain.products import Key, Product
from shopper.domain.queries import Query, Wish
from shopper.domain.replies import Drawing, Phase, Question

KEPT_MESSAGES = 20

Json = dict[str, Any]


def _latest(old: Messages, new: Messages) -> Messages:
    return cast("list[Any]", add_messages(old, new))[-KEPT_MESSAGES:]


class Context(TypedDict, total=False):
    user_id: str


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], _latest]


class State(Input, total=False):
    """`Talk` gives each key its type and meaning."""

    phase: Phase
    preferences: Json
    results: Json
    shown: list[Json]
    focus: Json | None
    wish: Json
    cart: list[Json]
    waiting: Json
    told: list[str]
    work: Json
    reply: Json


class Results(BaseModel):
    """The last search, and how far the shopper has read."""

    query: Query | None = None
    seen: list[Key] = []
    hidden: list[Key] = []  # turned down, or what these are similar to
    start: int = 0
    total: int = 0
    named: bool = False  # it asked for one product by name
    request: str = ""  # as it was said back
    invited: bool = False  # to personalize; once a thread is enough


class Waiting(BaseModel):
    """What the last reply left open."""

    question: Question | None = None
    offers: dict[str, list[Command]] = {}  # what each button or choice does
    pending: Command | None = None  # lacks an option, or a product
    held: list[Command] = []  # to serve once the question is answered
    checking_out: bool = False
    quote_id: str | None = None
    profile_question: str | None = None
    brands: bool = False

    @property
    def irreversible(self) -> list[Command]:
        """The cancellation or erasure that a yes would carry out."""
        return [command for offer in self.offers.values() for command in offer if getattr(command, "confirmed", False)]


class Draft(BaseModel):
    paragraphs: list[str] = []
    opening: int | None = None  # the paragraph that a voice may reword
    closing: str = ""
    drawable: list[tuple[str, Drawing, list[Key]]] = []  # the text of each span
    products: list[Product] = []
    buttons: list[str] = []
    quote: Quote | None = None
    order: Order | None = None


class Work(BaseModel):
    """The turn in progress."""

    heard: str | None = None  # the id of the message
    user: str = ""
    command: Command | None = None
    todo: list[Command] = []
    status: Status = Status.NEW
    must_onboard: bool = False
    layout: Layout = "list"
    has_page: bool = False  # the search left results for a layout to show
    outages: dict[str, str] = {}  # shops that gave no answer this turn, and why
    answering: Waiting = Waiting()
    draft: Draft = Draft()


class Talk(BaseModel):
    phase: Phase = "inquiry"
    preferences: Preferences = Preferences()  # a copy for whoever reads the state; the database is the truth
    results: Results = Results()
    shown: list[Product] = []  # what "the second one" counts in
    focus: Product | None = None  # what "it" means
    wish: Wish = Wish()  # the options that it was last spoken of in
    cart: list[Line] = []
    waiting: Waiting = Waiting()
    told: list[str] = []  # notices that this thread has had
    work: Work = Work()
    reply: Json = {}

    @property
    def left_open(self) -> Waiting:
        """What the next message answers. A turn that failed showed the shopper nothing."""
        return self.work.answering if self.work.heard else self.waiting
