"""The client's model may shop, but consent goes only through `confirm`, which asks the person."""

import hashlib
import json
from contextlib import AbstractContextManager
from dataclasses import dataclass

from mcp.server.mcpserver import Context
from pydantic import BaseModel, Field

from shopper.app.assistant import Assistant
from shopper.app.thread_ids import thread_id_of
from shopper.domain.consent import Gate
from shopper.domain.errors import ShopperError, StaleQuoteError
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
ON_A_PAGE = (
    "Nothing is done yet: the shopper must answer this themselves. {where} "
    "Once they have answered, call `confirm` again with the same arguments to learn the outcome. "
    "A search, click or chat on this thread before then withdraws the question."
)
ERASING_ENDS_TOKENS = " Their yes also ends any token that you call with: if it is then refused, they have been erased."
GIVE_THE_LINK = "Give them this link, and do not open it yourself: {link} (it works once, for {minutes} minutes)."
IN_THEIR_BROWSER = "Tell them that a page has opened in their browser."


class Agreement(BaseModel):
    confirm: bool = Field(title="Yes, go ahead")


@dataclass(frozen=True)
class Decision:
    """What a yes would do now: order a quote, cancel or readdress an order, or erase a profile."""

    question: str
    quote_id: str | None
    gate: Gate
    fingerprint: str  # differs each time that a question is asked, even the same one


def pending_decision(state: Conversation) -> Decision | None:
    waiting = state.left_open
    if not waiting.gate:
        return None
    reply = Reply.model_validate(state.reply)
    question = _quote_text(reply.quote) if reply.quote else reply.text
    command = waiting.pending.model_dump(mode="json") if waiting.pending else None
    asked = json.dumps([question, waiting.gate, command, waiting.asked_at])
    return Decision(question, waiting.quote_id, waiting.gate, hashlib.sha256(asked.encode()).hexdigest())


def block_consent(text: str, state: Conversation) -> None:
    if state.left_open.is_agreed_by(text):
        raise ShopperError(USE_CONFIRM)


def require_same_question(fingerprint: str, text: str, state: Conversation) -> None:
    """Raises unless that question is still the open one. The thread is not locked while a person decides."""
    if not (decision := pending_decision(state)) or decision.fingerprint != fingerprint:
        raise StaleQuoteError(MOVED_ON)


def outcome_lock(assistant: Assistant, user: str, thread: str) -> AbstractContextManager[None]:
    """Held from an answer on the page until its outcome is stored, so that `confirm` never reads between the two."""
    return assistant.services.database.lock("confirmation", thread_id_of(user, thread))


def can_elicit(context: Context) -> bool:
    """Whether the client can show a form. One that names no elicitation mode supports forms."""
    modes = context.client_capabilities.elicitation if context.client_capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def _quote_text(quote: Quote) -> str:
    extras = [f"{charge.label}: {charge.amount}" for charge in quote.charges] + quote.warnings
    delivery = [f"To: {quote.address}", f"Email: {quote.email}", f"Quote {quote.id}"]
    return "\n".join([f"Place this order for {quote.total}?", *map(_line_text, quote.lines), *extras, *delivery])


def _line_text(line: Line) -> str:
    options = f" ({', '.join(line.options.values())})" if line.options else ""
    return " ".join(f"{line.quantity} × {line.title}{options}: {line.price * line.quantity}".split())
