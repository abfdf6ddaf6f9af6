"""The only place where an order is made."""

from contextlib import suppress

from shopper.domain import commands as c
from shopper.domain.consent import PLACE_ORDER
from shopper.domain.errors import AgentDownError, OrderRefusedError, ShopError, StaleQuoteError, StorageError
from shopper.domain.learning import event_for
from shopper.domain.orders import Handoff, Order
from shopper.domain.render.carts import cart_summary, receipt
from shopper.domain.render.markdown import plain
from shopper.domain.replies import CHECKOUT
from shopper.nodes.checkout import NO_LONGER, hand_over, say_refused, why_stale
from shopper.nodes.shortcuts import was_clicked
from shopper.nodes.turn import Turn


def finalize(turn: Turn) -> None:
    """Trusts neither the command nor the checkpoint: the yes comes from the message, the quote from the database."""
    try:
        outcome = _place(turn)
    except StaleQuoteError as error:
        turn.say(f"{plain(str(error))} Nothing was ordered.")
        turn.then(c.Checkout())
    except OrderRefusedError as error:
        say_refused(turn, error, turn.state.cart)
    except ShopError as error:
        _not_taken(turn, str(error))
    else:
        if isinstance(outcome, Handoff):
            hand_over(turn, outcome)
        else:
            _report(turn, outcome)


def _place(turn: Turn) -> Order | Handoff:
    services, quote_id = turn.services, turn.state.this_turn.answering.quote_id
    user, quote = services.threads.open(turn.thread, turn.user)
    if not quote_id or not turn.says_yes_to("order"):
        raise StaleQuoteError(NO_LONGER)
    if not quote and (placed := services.orders.get(user, quote_id)):
        return placed
    if (cause := why_stale(turn, quote)) or not quote:
        raise StaleQuoteError(cause)
    if quote.needs_button and not (turn.buyer.on_page and was_clicked(turn)):
        raise StaleQuoteError(f"This shop takes an order only from the “{PLACE_ORDER}” button on the web page.")
    bought = [(services.market.lookup(line.key), line) for line in quote.lines if not line.gift]
    outcome = services.ledger.place(quote, turn.buyer)
    if isinstance(outcome, Order) and outcome.status == "placed":
        # The order stands, so a failure to learn from it must not cost the shopper the receipt.
        with suppress(AgentDownError, StorageError):
            acts = [event_for("order", listing, line.options, turn.state.shown) for listing, line in bought if listing]
            services.shoppers.record(user, acts)
            turn.reload_profile()
    return outcome


def _report(turn: Turn, order: Order) -> None:
    state = turn.state
    if order.status == "failed":
        _not_taken(turn, order.progress or "it turned the order down")
        return
    state.phase = "finalize"
    state.this_turn.draft.order = order
    state.settle(order)
    turn.note("order")
    if order.status == "unknown":
        turn.say(f"I sent order **{order.id}** to **{plain(order.shop)}**, but it has not confirmed it.")
        turn.close_with(
            "It may have gone through, so please don't order it again. Say “my orders” and I'll ask the shop."
        )
        return
    turn.say(turn.drawable("order", *receipt(order)))
    if any(not line.handed_over for line in state.cart):
        turn.close_with(f"{cart_summary(state.cart)} Say “checkout” for the rest.")
        turn.offer(CHECKOUT, c.Checkout())
    elif order.shop:
        turn.close_with("Say “my orders” to hear how it is getting on.")
    else:
        turn.close_with("Say “my orders” to see it again, or “cancel my order” if you change your mind.")


def _not_taken(turn: Turn, cause: str) -> None:
    turn.say(f"The shop did not take the order: {plain(cause.rstrip('.'))}. Nothing was ordered.")
    turn.close_with("Your cart is as it was. Say “checkout” to try again.")
    turn.offer(CHECKOUT, c.Checkout())
