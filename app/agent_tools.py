"""`search` and `click` for another agent's model, which may browse and fill the cart but never give the yes."""

from collections.abc import Callable
from contextvars import Context
from functools import partial
from typing import Annotated, Protocol

from langchain_core.tools import BaseTool, ToolException, tool

from shopper.app.conversations import TurnGuard
from shopper.domain.orders import Quote
from shopper.domain.replies import Reply
from shopper.nodes.state import Conversation

Approve = Callable[[Quote], bool]

NOT_ORDERED = (
    "Nothing was ordered: the shopper must confirm this order. Show them the quote and wait for their own answer. "
    "The quote stands until your next search or click."
)
NOT_DONE = "Nothing was changed: the shopper must confirm this. Put the question to them and wait for their own answer."
NOT_CURRENT = "Nothing was ordered: the quote changed while the shopper was deciding."
SHOPPER_TYPES = "Only the shopper can answer this. Put the question to them and wait for their own answer."


class TakeTurn(Protocol):
    def __call__(self, text: str, *, via: str, guard: TurnGuard | None) -> Reply: ...


class _QuoteNeedsYesError(ToolException):
    def __init__(self, quote: Quote) -> None:
        super().__init__(NOT_ORDERED)
        self.quote = quote


def agent_tools(take_turn: TakeTurn, approve: Approve | None) -> list[BaseTool]:
    def turn(text: str, via: str, guard: TurnGuard | None = None) -> Reply:
        # In the caller's context, our graph would run as a subgraph of theirs, and write to their message stream.
        return Context().run(take_turn, text, via=via, guard=guard)

    @tool(response_format="content_and_artifact")
    def search(
        keywords: Annotated[str, "What is wanted, with any limits: 'red gloves under $60'"],
    ) -> tuple[str, Reply]:
        """Search the shop. Returns a page of products, and the buttons that can be clicked next."""
        return _result(turn(keywords, "search"))

    @tool(response_format="content_and_artifact")
    def click(button: Annotated[str, "A button of the last result, exactly as written"]) -> tuple[str, Reply]:
        """Click a button: a product's id to open it, 'Next >', 'Reviews', an option, 'Buy Now' and so on.

        'Buy Now' leads to a quote. 'Place order' buys only if the shopper approves.
        """
        try:
            return _result(turn(button, "click", _block_consent))
        except _QuoteNeedsYesError as stopped:
            if not approve or approve(stopped.quote) is not True:
                raise
            return _result(turn(button, "click", partial(_require_approved_quote, stopped.quote)))

    click.handle_tool_error = True
    return [search, click]


def _block_consent(text: str, state: Conversation) -> None:
    if not state.left_open.is_agreed_by(text):
        return
    if state.left_open.quote_id:
        quote = Reply.model_validate(state.reply).quote
        raise _QuoteNeedsYesError(quote) if quote else ToolException(NOT_ORDERED)
    raise ToolException(NOT_DONE)


def _require_approved_quote(approved: Quote, text: str, state: Conversation) -> None:
    """The thread is not locked while a person decides, so it may have moved on."""
    if state.left_open.quote_id != approved.id:
        raise ToolException(NOT_CURRENT)


def button_lines(reply: Reply) -> list[str]:
    """A product's button is only its id, so a model is told what it opens."""
    titles = {label: p.title for p in reply.products for label in (p.id, f"{p.shop}/{p.id}")}
    return [f"[{label}] opens {titles[label]}" if label in titles else f"[{label}]" for label in reply.buttons]


def _result(reply: Reply) -> tuple[str, Reply]:
    buttons = button_lines(reply)
    needs_typing = reply.question and reply.question.kind in ("email", "address")
    parts = [reply.text, SHOPPER_TYPES if needs_typing else "", "\n".join(["Buttons:", *(buttons or ["none"])])]
    return "\n\n".join(filter(None, parts)), reply
