"""The client's model may shop, but a yes passes only through `confirm`, which asks the person wherever it can."""

from dataclasses import dataclass

from mcp.server.mcpserver import Context
from pydantic import BaseModel, Field

from shopper.domain.commands import Command
from shopper.domain.consent import Gate
from shopper.domain.errors import ShopperError
from shopper.domain.orders import Line, Quote
from shopper.domain.replies import Reply
from shopper.nodes.state import Conversation

USE_CONFIRM = "Nothing was done: only the shopper can say yes to this. Show them the question, then call `confirm`."
NOTHING_WAITS = "Nothing on this thread is waiting for a yes. Click “Checkout” for a quote."
NOT_THAT_QUOTE = (
    "Nothing was ordered: `quote_id` must be the id of the quote that the last reply on this thread showed."
)
MOVED_ON = "Nothing was done: the conversation moved on while the shopper was deciding."
DECLINED = "Nothing was done: the shopper did not agree. Ask them what they would like instead."
NEEDS_A_LONE_YES = (
    "Nothing was done: `answer` must be the shopper's own reply, and a yes with nothing else. "
    "Send any other reply to `chat`."
)
CANNOT_ASK = "Nothing was done: this shop takes a yes only from the shopper directly, and this client cannot ask them."


class Agreement(BaseModel):
    confirm: bool = Field(title="Yes, go ahead")


@dataclass(frozen=True)
class Decision:
    """What a yes would do now: order a quote, cancel or readdress an order, or erase a profile."""

    question: str
    quote_id: str | None
    gate: Gate
    command: Command | None


def decision_in(state: Conversation) -> Decision | None:
    waiting = state.left_open
    if not waiting.gate:
        return None
    reply = Reply.model_validate(state.reply)
    question = _in_plain_text(reply.quote) if reply.quote else reply.text
    return Decision(question, waiting.quote_id, waiting.gate, waiting.pending)


def stop_a_yes(text: str, state: Conversation) -> None:
    if state.left_open.is_agreed_by(text):
        raise ShopperError(USE_CONFIRM)


def let_through(agreed: Decision, text: str, state: Conversation) -> None:
    """The thread is not locked while a person decides."""
    if decision_in(state) != agreed:
        raise ShopperError(MOVED_ON)


def can_ask(context: Context) -> bool:
    """A client that names no mode of elicitation has forms."""
    modes = context.client_capabilities.elicitation if context.client_capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def _in_plain_text(quote: Quote) -> str:
    extras = [f"{charge.label}: {charge.amount}" for charge in quote.charges] + quote.warnings
    delivery = [f"To: {quote.address}", f"Email: {quote.email}", f"Quote {quote.id}"]
    return "\n".join([f"Place this order for {quote.total}?", *map(_line, quote.lines), *extras, *delivery])


def _line(line: Line) -> str:
    options = f" ({', '.join(line.options.values())})" if line.options else ""
    return " ".join(f"{line.quantity} × {line.title}{options}: {line.price * line.quantity}".split())
