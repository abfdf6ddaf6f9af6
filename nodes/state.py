"""What a checkpoint holds. It is all JSON, so that it opens after a class has changed."""

from typing import Annotated, Any, Literal, cast

from langchain_core.messages import AnyMessage, convert_to_messages
from langgraph.channels import UntrackedValue
from langgraph.graph.message import Messages, add_messages
from pydantic import BaseModel, Field, model_validator
from typing_extensions import TypedDict

from shopper.domain.activity import ActivityKind
from shopper.domain.commands import Command, SearchSet
from shopper.domain.consent import Gate, is_false_friend, is_yes
from shopper.domain.dialogue_context import InView
from shopper.domain.filters import Filter
from shopper.domain.languages import Language
from shopper.domain.memory import Preference, Preferences, Status
from shopper.domain.orders import Line, Missing, Order, Quote
from shopper.domain.personas import Layout
from shopper.domain.products import Key, Product
from shopper.domain.queries import OptionChoice, Query
from shopper.domain.replies import Drawing, Phase, Question
from shopper.nodes.agent_state import AgentState, Transcript
from shopper.nodes.history import MAX_UNDO_STEPS, CheckoutChoices, SearchBefore, UndoStep
from shopper.nodes.migrations import FORMAT, upgraded

KEPT_MESSAGES = 20
_IN_FULL = {"format", "phase", "reply", "commands", "preferences"}

Json = dict[str, Any]


def _latest(old: Messages, new: Messages) -> Messages:
    """New messages go last, in their order. A parent graph sends its whole history, of which only the end is kept."""
    incoming = convert_to_messages(cast("list[Any]", new if isinstance(new, list) else [new]))
    merged = cast("list[Any]", add_messages(old, cast("Messages", incoming)))
    places = {message.id: place for place, message in enumerate(incoming, 1)}  # add_messages gave each an id
    return sorted(merged, key=lambda message: places.get(message.id, 0))[-KEPT_MESSAGES:]


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], _latest]


class Output(Input, total=False):
    phase: Phase
    reply: Json
    commands: list[Json]  # what the last message amounted to
    preferences: Json
    erased_at: float | None  # changes at each erasure, so that a parent graph can delete its own copies


class State(Output, total=False):
    """`Conversation` gives each key its type and meaning."""

    format: int
    shopper: Json
    results: Json
    shown: list[Json]
    focus: Json | None
    focus_options: Json
    cart: list[Json]
    checkout: Json
    in_view: InView
    changed_lines: list[Json]
    undo_history: list[Json]
    just_changed: bool
    pending_input: Json
    notices_shown: list[str]
    transcript: Json
    this_turn: Json
    model_messages: Annotated[Any, UntrackedValue]


class Results(BaseModel):
    """The last search, and how far the shopper has read."""

    query: Query | None = None
    seen: list[Key] = []
    hidden: list[Key] = []  # rejected products, and the one that a search for similar ones started from
    start: int = 0
    end: int = 0
    total: int = 0
    set: SearchSet | None = None  # what was asked for, when it was several things
    is_a_set: bool = False  # the page holds things of several kinds
    named: bool = False  # it asked for one product by name
    request: str = ""  # as it was said back
    invited: bool = False  # the shopper was invited to personalize, which happens once a thread


class PendingInput(BaseModel):
    """What the last reply left open."""

    question: Question | None = None
    offers: dict[str, list[Command]] = {}  # what each button or choice does
    pending: Command | None = None  # lacks an option, a product, a part of an address, or a yes
    held: list[Command] = []  # to serve once the question is answered
    checking_out: bool = False
    quote_id: str | None = None
    approval: Gate | None = None  # `pending` is carried out on a yes to this
    terms: str = ""  # what was shown with the question, such as a total; if it changes, the yes does not count
    asked_at: float = 0  # a yes that was sent before this time was not to this question
    asked_after: str | None = None  # the id of the message that led to it, which cannot also answer it
    asks_which_line: bool = False
    asks_how_many: bool = False  # `pending` has a quantity that the shop does not sell
    asks_for: Missing | Literal["code", "shipping"] | None = None  # at the checkout
    profile_question: str | None = None
    brands: bool = False  # the question asks for the shopper's favourite brands
    text: str = ""  # of the question, to ask it again after a digression
    language: Language = "en"
    model_wrote: Literal["", "statement", "question"] = ""

    @property
    def gate(self) -> Gate | None:
        return "order" if self.quote_id else self.approval

    @property
    def commands(self) -> list[Command]:
        """All that waits for the answer, in order."""
        return [self.pending, *self.held] if self.pending else []

    def is_agreed_by(self, text: str) -> bool:
        """Whether the message would order, cancel, readdress or erase."""
        return bool(self.gate) and is_yes(text, self.gate) and not is_false_friend(text, self.language)


class Draft(BaseModel):
    paragraphs: list[str] = []
    closing: str = ""
    drawable: list[tuple[str, Drawing, list[Key]]] = []  # the text of each span
    products: list[Product] = []
    buttons: list[str] = []
    quote: Quote | None = None
    order: Order | None = None
    limits: list[Filter] = []
    narrowings: list[Filter] = []


class TurnState(BaseModel):
    """The turn in progress."""

    heard: str | None = None  # the id of the message
    user: str = ""
    command: Command | None = None
    continues: bool = False  # the next node goes on with the same command
    todo: list[Command] = []
    served: list[Command] = []
    agent: AgentState | None = None
    stated: Query = Field(default_factory=Query)  # the limits that the message plainly states, when a model leads
    streamed: int = 0  # characters of the reply
    status: Status = Status.NEW
    persona: str | None = None
    must_onboard: bool = False
    layout: Layout = "list"
    has_page: bool = False  # the search left results for a layout to show
    outages: dict[str, str] = {}  # shops that gave no answer this turn, and why
    answering: PendingInput = Field(default_factory=PendingInput)
    dropped: list[Command] = []  # what waited for an answer, and got none
    activity: list[tuple[ActivityKind, str]] = []  # for the owner's report
    undo: UndoStep = Field(default_factory=UndoStep)
    draft: Draft = Field(default_factory=Draft)


class Conversation(BaseModel):
    format: int = FORMAT
    shopper: Json = {}  # the last turn's `user_id` and `persona`, for Studio to show; never read back
    phase: Phase = "inquiry"
    preferences: Preferences = Field(default_factory=Preferences)  # a copy: the database wins
    results: Results = Field(default_factory=Results)
    shown: list[Product] = []  # what "the second one" counts in
    focus: Product | None = None  # what "it" means
    focus_options: OptionChoice = Field(default_factory=OptionChoice)  # the options that it was last spoken of in
    cart: list[Line] = []
    checkout: CheckoutChoices = Field(default_factory=CheckoutChoices)
    in_view: InView = "products"
    changed_lines: list[Line] = []  # the lines that the last change to the cart was about
    undo_history: list[Json] = []  # each an UndoStep, oldest first, and parsed only to undo it
    just_changed: bool = False  # the last turn added a step to it
    pending_input: PendingInput = Field(default_factory=PendingInput)
    notices_shown: list[str] = []  # notices that this thread has had
    erased_at: float | None = None  # the last erasure that it has been reset for, if its checkpointer is not ours
    transcript: Transcript = Field(default_factory=Transcript)
    this_turn: TurnState = Field(default_factory=TurnState)
    commands: list[Json] = []
    reply: Json = {}

    @model_validator(mode="before")
    @classmethod
    def _in_this_format(cls, state: Json) -> Json:
        return upgraded(state)

    def as_state(self) -> Json:
        """The output in full. In the rest, what is at its default is left out, so that Studio shows what matters."""
        values = self.model_dump(mode="json", exclude_defaults=True, exclude=_IN_FULL)
        values |= self.model_dump(mode="json", include=_IN_FULL)
        return {key: values[key] if key in values else _brief(value) for key, value in self}

    @property
    def left_open(self) -> PendingInput:
        """What the next message answers. A turn that failed showed the shopper nothing."""
        return self.this_turn.answering if self.this_turn.heard else self.pending_input

    @property
    def just_removed(self) -> list[Line]:
        """The lines that the last turn took out, if that is all it did to the cart."""
        changed_the_cart = self.just_changed and "cart" in self.undo_history[-1]
        return (
            self.changed_lines if changed_the_cart and not any(line in self.cart for line in self.changed_lines) else []
        )

    @property
    def just_stated(self) -> Preference | None:
        step = self.undo_history[-1] if self.just_changed else {}
        added = UndoStep.model_validate(step).added if "added" in step and "cart" not in step else []
        return added[0] if len(added) == 1 and isinstance(added[0], Preference) else None

    def settle(self, order: Order) -> None:
        """The order's lines leave the cart. Earlier steps go too, or undo would put those lines back."""
        self.cart = order.taken_from(self.cart)
        self.in_view = "orders"
        if order.discount_code or not self.cart:
            self.checkout = CheckoutChoices()
        self.undo_history = []
        self.just_changed = False
        self.this_turn.undo = UndoStep(order=order.id)

    def close_undo_step(self) -> None:
        """Adds what this turn has changed so far to the history."""
        step, search = self.this_turn.undo, SearchBefore(query=self.results.query, hidden=self.results.hidden)
        if step.cart == self.cart:
            step.cart = None
        if step.checkout == self.checkout:
            step.checkout = None
        if step.search == search:
            step.search = None
        step.details = {name: (old, new) for name, (old, new) in step.details.items() if old != new}
        if stored := step.model_dump(mode="json", exclude_defaults=True):
            self.undo_history = [*self.undo_history, stored][-MAX_UNDO_STEPS:]
        self.this_turn.undo, self.just_changed = UndoStep(), bool(stored)


def _brief(default: Any) -> Any:
    return {} if isinstance(default, BaseModel) else default
