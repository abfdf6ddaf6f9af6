"""`confirm`, the one tool that can order, cancel or readdress an order, or erase a profile."""

from functools import partial
from typing import Annotated

from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult, MCPServer, Resolve
from mcp_types import ToolAnnotations
from pydantic import Field

from shopper.app.mcp import consent
from shopper.app.mcp.consent import Agreement, Decision
from shopper.app.mcp.desk import DEFAULT_THREAD, Desk, ReplyResult, Thread, result_of
from shopper.domain.consent import is_yes
from shopper.domain.errors import ShopperError
from shopper.domain.render.carts import order_line
from shopper.domain.replies import Reply

DESTRUCTIVE = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)

QuoteId = Annotated[str, Field(max_length=100, description="The quote's id. Leave it out where there is no quote")]
Answer = Annotated[str, Field(max_length=200, description="The shopper's own reply, word for word. Never invent it")]


def add_confirm(server: MCPServer, desk: Desk) -> None:
    """The SDK fills `Resolve` parameters itself, so no argument from a model can stand in for the person's answer."""

    def at_stake(context: Context, quote_id: str, thread: str) -> Decision | Reply:
        with desk.serving(context) as user:
            return _at_stake(desk, user, thread, quote_id)

    def agreement(
        context: Context, answer: str, stake: Annotated[Decision | Reply, Resolve(at_stake)]
    ) -> Elicit[Agreement] | Agreement:
        if isinstance(stake, Reply):
            return Agreement(confirm=False)
        with desk.serving(context, counted=False):
            return Elicit(stake.question, Agreement) if consent.can_ask(context) else _relayed(desk, answer, stake)

    @server.tool(annotations=DESTRUCTIVE)
    def confirm(
        context: Context,
        stake: Annotated[Decision | Reply, Resolve(at_stake)],
        agreed: Annotated[ElicitationResult[Agreement], Resolve(agreement)],
        quote_id: QuoteId = "",
        answer: Answer = "",
        thread: Thread = DEFAULT_THREAD,
    ) -> ReplyResult:
        """Order the standing quote, or go ahead with the cancellation, new address or erasure last asked about.

        The shopper is asked directly if the client can do that. If not, ask them first, and give their `answer`.
        """
        if isinstance(stake, Reply):
            return result_of(stake)
        with desk.serving(context, counted=False) as user:
            if not isinstance(agreed, AcceptedElicitation) or not agreed.data.confirm:
                raise ShopperError(consent.DECLINED)
            return result_of(desk.assistant._turn("yes", user, thread, guard=partial(consent.let_through, stake)))


def _at_stake(desk: Desk, user: str, thread: str, quote_id: str) -> Decision | Reply:
    """A quote that is an order already gets that order again, so that a call whose answer was lost can be repeated."""
    state = desk.assistant._conversation(user, thread)
    if order := desk.assistant._tools.orders.get(user, quote_id):
        return Reply(
            text=f"That was ordered already: {order_line(order)}", phase=state.phase, cart=state.cart, order=order
        )
    if not (decision := consent.decision_in(state)):
        raise ShopperError(consent.NOTHING_WAITS)
    if quote_id != (decision.quote_id or ""):
        raise ShopperError(consent.NOT_THAT_QUOTE)
    return decision


def _relayed(desk: Desk, answer: str, decision: Decision) -> Agreement:
    if desk.assistant._tools.settings.mcp_consent == "elicited":
        raise ShopperError(consent.CANNOT_ASK)
    if not is_yes(answer, decision.gate):
        raise ShopperError(consent.NEEDS_A_LONE_YES)
    return Agreement(confirm=True)
