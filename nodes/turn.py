"""What a node works with: the conversation as typed objects, the tools, and the reply being drafted."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol

from langchain_core.messages import BaseMessage

from shopper.domain.activity import ActivityKind
from shopper.domain.commands import Checkout, Command, Search
from shopper.domain.consent import Gate
from shopper.domain.errors import RunError
from shopper.domain.learning import event_for
from shopper.domain.memory import Act, Event, Preference, Preferences, Profile, Status
from shopper.domain.orders import Buyer, Line
from shopper.domain.personas import Persona, Personas
from shopper.domain.products import Facts
from shopper.domain.queries import Findings, Query
from shopper.domain.replies import BACK, CHECKOUT, UNDO, Drawing, Question, QuestionKind
from shopper.nodes.agent_state import AgentState, ModelMessages, ToolCall
from shopper.nodes.context import Context, run_context, run_thread_id
from shopper.nodes.history import SearchBefore
from shopper.nodes.memory_changes import lift_forgotten, without_forgotten
from shopper.nodes.messages import message_to_answer
from shopper.nodes.state import Conversation, State
from shopper.nodes.streaming import tell_progress
from shopper.tools.request_origin import CALLER_NETWORK, ON_PAGE
from shopper.tools.services import Services

if TYPE_CHECKING:
    from shopper.tools.models.client import ModelClient

SENT_AT = "shopper_sent_at"  # in a message's additional_kwargs: when it arrived, before any wait for its turn


class Turn:
    def __init__(self, state: State, services: Services) -> None:
        self.services = services
        self.state = Conversation.model_validate(state)
        self.messages = state["messages"]
        self.message = message_to_answer(self.messages, self.state.reply.get("text", ""))
        self.replies: list[BaseMessage] = []
        self.model_messages: ModelMessages | None = state.get("model_messages")
        self.thread = run_thread_id()

    @property
    def user(self) -> str:
        return self.state.this_turn.user

    @property
    def text(self) -> str:
        """What the shopper wrote. A message in any other role says nothing."""
        return self.message.text.strip() if self.message and self.message.type == "human" else ""

    @property
    def command(self) -> Command | None:
        return self.state.this_turn.command

    @cached_property
    def context(self) -> Context:
        return run_context()

    @property
    def agent(self) -> AgentState:
        assert self.state.this_turn.agent, "no model leads this turn"
        return self.state.this_turn.agent

    @property
    def reading_call(self) -> ToolCall | None:
        """The tool call being served, if what it finds is for the model alone."""
        call = self.state.this_turn.agent.serving if self.state.this_turn.agent else None
        return call if call and call.only_reads else None

    def model(self, role: Literal["profiling", "shopping"] = "shopping") -> "ModelClient | None":
        return self.services.models.get(role, self.context.get("model"))

    @property
    def is_profiled(self) -> bool:
        """A persona in the run's context stands in for the questions."""
        return self.profile.status == Status.PROFILED or "persona" in self.context

    @property
    def must_onboard(self) -> bool:
        return self.services.settings.onboarding == "require" and not self.is_profiled

    @property
    def query(self) -> Query:
        return self.state.results.query or Query()

    @cached_property
    def profile(self) -> Profile:
        return self.services.shoppers.profile(self.user)

    @cached_property
    def personas(self) -> Personas:
        return self.services.personas.read()

    @property
    def persona_key(self) -> str | None:
        """The run's context overrides the shopper's own, which stays stored."""
        if not (name := self.context.get("persona")):
            return self.profile.persona
        if not (key := self.personas.key_of(name)):
            raise RunError(f"There is no persona {name!r}. Choose from {', '.join(self.personas.personas)}.")
        return key

    @property
    def stored_persona(self) -> Persona:
        return self.personas.get(self.profile.persona)

    @property
    def persona(self) -> Persona:
        return self.personas.get(self.persona_key)

    @property
    def currency(self) -> str:
        return self.services.market.currency

    @property
    def several_shops(self) -> bool:
        return len(self.services.catalogs.view().catalogs) > 1 or bool(self.services.market.live_shops)

    @property
    def buyer(self) -> Buyer:
        return Buyer(
            user=self.user,
            thread=self.thread,
            email=self.profile.email,
            address=self.profile.address,
            on_page=ON_PAGE.get(),
            network=CALLER_NETWORK.get(),
            **dict(self.state.checkout),
        )

    def search(self, query: Query) -> Findings:
        """A shop that fails is named in the reply, and not waited for again this turn."""
        if query.photo:
            return self.services.photos.search(query)
        findings = self.services.market.search(
            query.replace(angle=self.persona.angle), down=self.state.this_turn.outages
        )
        self.state.this_turn.outages |= findings.outages
        return findings

    def preferences(self, gift: bool) -> Preferences:
        return Preferences() if gift else self.state.preferences

    def says_yes_to(self, gate: Gate) -> bool:
        """Whether this message is the shopper's yes to that question, sent after they were asked."""
        asked = self.state.this_turn.answering
        if not self.message or self.message.id == asked.asked_after:
            return False
        sent_at = self.message.additional_kwargs.get(SENT_AT)
        return asked.gate == gate and asked.is_agreed_by(self.text) and (sent_at is None or sent_at >= asked.asked_at)

    def set_cart(self, cart: list[Line], about: list[Line]) -> None:
        """A change that the shopper asked for, and so can undo."""
        state = self.state
        if state.this_turn.undo.cart is None:
            state.this_turn.undo.cart, state.changed_lines = state.cart, []
        state.cart, state.changed_lines, state.in_view = cart, [*state.changed_lines, *about], "changes"

    def note_search(self) -> None:
        """Call before changing the search, so that undo can bring it back."""
        results, step = self.state.results, self.state.this_turn.undo
        step.search = step.search or SearchBefore(query=results.query, hidden=list(results.hidden))

    def note(self, kind: ActivityKind, subject: str = "") -> None:
        """For the owner's report."""
        if (kind, subject) not in self.state.this_turn.activity:
            self.state.this_turn.activity.append((kind, subject))

    def reload_profile(self) -> None:
        """Another thread or process may have changed it. A preference that is gone no longer limits the search."""
        self.profile = self.services.shoppers.profile(self.user)
        lift_forgotten(self.state, self.profile.preferences, self.services.lexicon)
        self.state.preferences = self.profile.preferences

    def learn(self, event: Event) -> None:
        self.services.shoppers.record(self.user, [event])
        self.reload_profile()

    def update_profile(self, **columns: Any) -> None:
        details = self.state.this_turn.undo.details
        for column, value in columns.items():
            before = details[column][0] if column in details else getattr(self.profile, column)
            details[column] = (before, value)
        self.services.shoppers.update(self.user, columns)
        self.reload_profile()

    def remember(self, stated: Sequence[Preference]) -> None:
        before, step = self.profile.preferences.stated, self.state.this_turn.undo
        self.services.shoppers.remember(self.user, stated)
        self.reload_profile()
        after = self.profile.preferences.stated
        step.added += [one for one in after if one not in before]
        step.removed += [one for one in before if one not in after]

    def forget(self, unwanted: Callable[[Preference | Event], bool]) -> list[Preference | Event]:
        gone = self.services.shoppers.forget(self.user, unwanted)
        self.state.this_turn.undo.removed += gone
        self.reload_profile()
        return gone

    def record(self, act: Act, product: Facts, options: dict[str, str] | None = None, always: bool = False) -> None:
        if act == "view":
            self.note("opened", product.title)
        if always or not self.is_for_a_gift(product):
            event = event_for(act, product, options or {}, self.state.shown)
            self.learn(event)
            if act in ("save", "reject"):
                self.state.this_turn.undo.added.append(event)

    def is_for_a_gift(self, product: Facts) -> bool:
        return self.query.gift and product.key in self.state.results.seen

    def say(self, *paragraphs: str) -> None:
        """Adds paragraphs to the reply. Empty ones, and a repeat of the last one, are skipped."""
        draft = self.state.this_turn.draft
        draft.paragraphs += [text for text in paragraphs if text and text not in draft.paragraphs[-1:]]

    def drawable(self, kind: Drawing, *paragraphs: str, of: Sequence[Facts] = ()) -> str:
        """Returns the text, and marks it as a span that a page may replace with cards or a table."""
        text = "\n\n".join(paragraphs)
        self.state.this_turn.draft.drawable.append((text, kind, [product.key for product in of]))
        return text

    def close_with(self, hint: str) -> None:
        """Sets the reply's last line, unless that is a question."""
        if not self.state.pending_input.question:
            self.state.this_turn.draft.closing = hint

    def offer(self, label: str, *commands: Command) -> None:
        """Adds a button that runs these commands."""
        self.state.pending_input.offers[label] = list(commands)
        self.state.this_turn.draft.buttons.append(label)

    def ask(
        self,
        kind: QuestionKind,
        text: str,
        choices: Mapping[str, Sequence[Command]] | None = None,
        pending: Command | None = None,
    ) -> bool:
        """A reply asks one question. If it has one already, `pending` waits behind that, and this returns False."""
        waiting = self.state.pending_input
        if waiting.question:
            if pending:
                waiting.held.append(pending)
            return False
        if self.state.this_turn.agent:  # drop the buttons that an earlier tool call of this turn offered
            draft = self.state.this_turn.draft
            draft.buttons = [label for label in draft.buttons if label not in (CHECKOUT, UNDO, BACK)]
        waiting.question, waiting.pending = Question(kind=kind, choices=list(choices or {})), pending
        self.state.this_turn.draft.closing = waiting.text = text
        for label, commands in (choices or {}).items():
            self.offer(label, *commands)
        if choices and len(choices) == 1 and pending:
            [only_choice] = choices.values()
            waiting.offers["Yes"] = list(only_choice)
        return True

    def then(self, *commands: Command) -> None:
        """Serves these next, before the rest of the message."""
        self.state.this_turn.todo[:0] = commands

    def next_command(self) -> None:
        this_turn = self.state.this_turn
        this_turn.command = this_turn.todo.pop(0) if this_turn.todo else None
        if not this_turn.command:
            return
        if this_turn.command.asks_for_a_yes and this_turn.agent and this_turn.agent.sentences:
            # The model's prose has been shown, and a question that needs a yes may not share a reply with it.
            self.offer(CHECKOUT if isinstance(this_turn.command, Checkout) else "Go on", this_turn.command)
            self.next_command()
            return
        if this_turn.agent and isinstance(this_turn.command, Search):
            this_turn.command = this_turn.command.replace(
                query=without_forgotten(this_turn.command.query, self.state.transcript)
            )
        this_turn.served.append(this_turn.command)
        this_turn.status = self.profile.status
        this_turn.persona = self.persona_key
        this_turn.must_onboard = self.must_onboard

    def give_up_checkout(self) -> None:
        """After a failed add, the shopper could take a quote for the rest of the cart to include that item."""
        self.state.this_turn.todo = [later for later in self.state.this_turn.todo if not isinstance(later, Checkout)]

    def leave_passing_phase(self) -> None:
        """An aside keeps the shopper's place among products or in the cart, but not in onboarding or at a receipt."""
        if self.state.phase in ("email", "profiling", "finalize"):
            self.state.phase = "inquiry"


class Node(Protocol):
    def __call__(self, state: State) -> dict[str, Any]: ...


def as_node(step: Callable[[Turn], None], services: Callable[[], Services], serves_a_command: bool) -> Node:
    """A LangGraph node that runs `step` and returns the keys that it changed."""

    def node(state: State) -> dict[str, Any]:
        tell_progress(step.__name__)
        turn = Turn(state, services())
        turn.state.this_turn.continues = False
        step(turn)
        if serves_a_command and not turn.state.this_turn.continues:
            turn.next_command()
        values = turn.state.as_state() | {"model_messages": turn.model_messages}
        update = {key: value for key, value in values.items() if state.get(key) != value}
        if turn.replies:
            update["messages"] = turn.replies
        return update

    return node
