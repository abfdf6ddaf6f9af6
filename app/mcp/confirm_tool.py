"""`confirm`, the one tool that can order, cancel or readdress an order, or erase a profile."""

from functools import partial
from typing import Annotated

from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult, MCPServer, Resolve
from mcp_types import ToolAnnotations
from pydantic import Field

from shopper.app.mcp import consent
from shopper.app.mcp.consent import Agreement, Decision
from shopper.app.mcp.tool_context import DEFAULT_THREAD, ReplyResult, Thread, ToolContext, result_of
from shopper.domain.consent import is_yes
from shopper.domain.errors import ShopperError
from shopper.domain.render.carts import order_line
from shopper.domain.replies import Reply
from shopper.nodes.state import Conversation
from shopper.tools.storage.confirmations import TTL_SECONDS, Confirmations

DESTRUCTIVE = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)

QuoteId = Annotated[str, Field(max_length=100, description="The quote's id. Leave it out where there is no quote")]
Answer = Annotated[str, Field(max_length=200, description="The shopper's own reply, if they gave one. Never invent it")]


def add_confirm(server: MCPServer, tool_context: ToolContext) -> None:
    """The SDK fills `Resolve` parameters itself, so no argument from a model can stand in for the person's answer."""

    def at_stake(context: Context, quote_id: str, thread: str) -> Decision | Reply:
        with tool_context.handle_call(context) as user, consent.outcome_lock(tool_context.assistant, user, thread):
            return _decision_or_outcome(tool_context, user, thread, quote_id)

    def agreement(
        context: Context, answer: str, thread: str, stake: Annotated[Decision | Reply, Resolve(at_stake)]
    ) -> Elicit[Agreement] | Agreement:
        if isinstance(stake, Reply):
            return Agreement(confirm=False)
        if consent.can_elicit(context):
            return Elicit(stake.question, Agreement)
        with tool_context.handle_call(context, counted=False) as user:
            match tool_context.assistant.services.settings.mcp_consent:
                case "relayed":
                    return _relayed_agreement(answer, stake)
                case "elicited":
                    raise ShopperError(consent.CANNOT_ASK)
                case _:
                    waiting = consent.ON_A_PAGE.format(where=_ask_on_a_page(tool_context, user, thread, stake))
                    raise ShopperError(waiting + (consent.ERASING_ENDS_TOKENS if stake.gate == "erase" else ""))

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

        The shopper is asked directly, by the client or on a page. The result says if you have more to do.
        """
        if isinstance(stake, Reply):
            return result_of(stake)
        with tool_context.handle_call(context, counted=False) as user:
            if not isinstance(agreed, AcceptedElicitation) or not agreed.data.confirm:
                raise ShopperError(consent.DECLINED)
            guard = partial(consent.require_same_question, stake.fingerprint)
            return result_of(tool_context.assistant.conversations.send("yes", user, thread, guard=guard))


def _decision_or_outcome(tool_context: ToolContext, user: str, thread: str, quote_id: str) -> Decision | Reply:
    """The decision that waits for a yes, or the outcome if it was already answered, as on the confirmation page."""
    state = tool_context.assistant.conversations.state(user, thread)
    decision = consent.pending_decision(state)
    order = tool_context.assistant.services.orders.get(user, quote_id)
    if decision and not order and quote_id == (decision.quote_id or ""):
        return decision
    if outcome := _page_outcome(tool_context, user, thread, quote_id, state):
        return outcome
    if order:
        return Reply(
            text=f"That was ordered already: {order_line(order)}", phase=state.phase, cart=state.cart, order=order
        )
    raise ShopperError(consent.NOT_THAT_QUOTE if decision else consent.NOTHING_WAITS)


def _page_outcome(
    tool_context: ToolContext, user: str, thread: str, quote_id: str, state: Conversation
) -> Reply | None:
    """The reply to a yes on the confirmation page, while it is still the thread's latest. Raises after a no."""
    confirmation = Confirmations(tool_context.assistant.services.database).latest(user, thread)
    if not confirmation or not confirmation.reply or confirmation.quote_id != quote_id:
        return None
    if not confirmation.agreed:
        raise ShopperError(consent.DECLINED)
    outcome = Reply.model_validate_json(confirmation.reply)
    return outcome if outcome == Reply.model_validate(state.reply) else None


def _ask_on_a_page(tool_context: ToolContext, user: str, thread: str, decision: Decision) -> str:
    """Returns what the model should tell the person. Asking again gives the same page."""
    confirmations = Confirmations(tool_context.assistant.services.database)
    with consent.outcome_lock(tool_context.assistant, user, thread):
        consent.require_same_question(
            decision.fingerprint, "", tool_context.assistant.conversations.state(user, thread)
        )
        confirmation = confirmations.latest(user, thread)
        if not confirmation or confirmation.fingerprint != decision.fingerprint or confirmation.reply:
            confirmation = confirmations.open(user, thread, decision.fingerprint, decision.quote_id or "")
    if link := tool_context.confirmation_link(confirmation):
        return consent.GIVE_THE_LINK.format(link=link, minutes=TTL_SECONDS // 60)
    return consent.IN_THEIR_BROWSER


def _relayed_agreement(answer: str, decision: Decision) -> Agreement:
    if not is_yes(answer, decision.gate):
        raise ShopperError(consent.NEEDS_A_LONE_YES)
    return Agreement(confirm=True)
