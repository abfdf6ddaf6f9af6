"""`confirm`, the one tool that can order, cancel or readdress an order, or erase a profile."""

from functools import partial
from typing import Annotated

from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult, MCPServer, Resolve
from mcp_types import ToolAnnotations
from pydantic import Field

from shopper.app.mcp import consent
from shopper.app.mcp.consent import Agreement, Decision
from shopper.app.mcp.tool_context import DEFAULT_THREAD, Desk, ReplyResult, Thread, result_of
from shopper.domain.consent import is_yes
from shopper.domain.errors import ShopperError
from shopper.domain.render.carts import order_line
from shopper.domain.replies import Reply
from shopper.tools.storage.confirmations import GOOD_FOR_SECONDS, Confirmations

DESTRUCTIVE = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)

QuoteId = Annotated[str, Field(max_length=100, description="The quote's id. Leave it out where there is no quote")]
Answer = Annotated[str, Field(max_length=200, description="The shopper's own reply, if they gave one. Never invent it")]


def add_confirm(server: MCPServer, desk: Desk) -> None:
    """The SDK fills `Resolve` parameters itself, so no argument from a model can stand in for the person's answer."""

    def at_stake(context: Context, quote_id: str, thread: str) -> Decision | Reply:
        with desk.serving(context) as user, consent.outcome_lock(desk.assistant, user, thread):
            return _at_stake(desk, user, thread, quote_id)

    def agreement(
        context: Context, answer: str, thread: str, stake: Annotated[Decision | Reply, Resolve(at_stake)]
    ) -> Elicit[Agreement] | Agreement:
        if isinstance(stake, Reply):
            return Agreement(confirm=False)
        if consent.can_ask(context):
            return Elicit(stake.question, Agreement)
        with desk.serving(context, counted=False) as user:
            match desk.assistant.services.settings.mcp_consent:
                case "relayed":
                    return _relayed(answer, stake)
                case "elicited":
                    raise ShopperError(consent.CANNOT_ASK)
                case _:
                    waiting = consent.ON_A_PAGE.format(where=_ask_on_a_page(desk, user, thread, stake))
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
        with desk.serving(context, counted=False) as user:
            if not isinstance(agreed, AcceptedElicitation) or not agreed.data.confirm:
                raise ShopperError(consent.DECLINED)
            guard = partial(consent.let_through, stake.fingerprint)
            return result_of(desk.assistant.conversations.send("yes", user, thread, guard=guard))


def _at_stake(desk: Desk, user: str, thread: str, quote_id: str) -> Decision | Reply:
    """What was answered already gets its outcome again, which is how a model learns of an answer on the page."""
    state = desk.assistant.conversations.state(user, thread)
    decision, order = consent.decision_in(state), desk.assistant.services.orders.get(user, quote_id)
    if decision and not order and quote_id == (decision.quote_id or ""):
        return decision
    asked = Confirmations(desk.assistant.services.database).latest(user, thread)
    if asked and asked.reply and asked.quote_id == quote_id:
        if not asked.agreed:
            raise ShopperError(consent.DECLINED)
        outcome = Reply.model_validate_json(asked.reply)
        if outcome == Reply.model_validate(state.reply):  # else it may be true no longer
            return outcome
    if order:
        return Reply(
            text=f"That was ordered already: {order_line(order)}", phase=state.phase, cart=state.cart, order=order
        )
    raise ShopperError(consent.NOT_THAT_QUOTE if decision else consent.NOTHING_WAITS)


def _ask_on_a_page(desk: Desk, user: str, thread: str, decision: Decision) -> str:
    """Returns what the model should tell the person. Asking again gives the same page."""
    confirmations = Confirmations(desk.assistant.services.database)
    with consent.outcome_lock(desk.assistant, user, thread):
        consent.let_through(decision.fingerprint, "", desk.assistant.conversations.state(user, thread))
        asked = confirmations.latest(user, thread)
        if not asked or asked.fingerprint != decision.fingerprint or asked.reply:
            asked = confirmations.open(user, thread, decision.fingerprint, decision.quote_id or "")
    if link := desk.link_for_the_model(asked):
        return consent.GIVE_THE_LINK.format(link=link, minutes=GOOD_FOR_SECONDS // 60)
    return consent.IN_THEIR_BROWSER


def _relayed(answer: str, decision: Decision) -> Agreement:
    if not is_yes(answer, decision.gate):
        raise ShopperError(consent.NEEDS_A_LONE_YES)
    return Agreement(confirm=True)
