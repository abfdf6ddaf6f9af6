"""Lists the shopper's orders, and cancels one after asking."""

from shopper.domain import commands as c
from shopper.domain.errors import ShopError
from shopper.domain.orders import NEXT_STATUSES, Order
from shopper.domain.render.carts import order_line, order_list
from shopper.domain.render.markdown import plain
from shopper.domain.words import phrase
from shopper.nodes.turn import Turn

MOST_LISTED = 10


def orders(turn: Turn) -> None:
    placed = turn.tools.orders.of(turn.user)
    placed[-MOST_LISTED:] = _followed(turn, placed[-MOST_LISTED:])
    turn.talk.phase = "inquiry"
    if isinstance(turn.command, c.CancelOrder):
        _cancel(turn, turn.command, [order for order in placed if order.status == "placed"])
    elif placed:
        turn.say(
            "Your latest orders:" if len(placed) > MOST_LISTED else "Your orders:", order_list(placed[-MOST_LISTED:])
        )
        turn.close_with("" if any(order.shop for order in placed) else "The shop gives me no tracking details.")
    else:
        turn.say("You have no orders yet.")
        turn.close_with("What is in your cart is not ordered: say “checkout” for that." if turn.talk.cart else "")


def _followed(turn: Turn, orders: list[Order]) -> list[Order]:
    """Outside shops are asked how their orders stand, the newest first. That settles an unknown one."""
    followed, down = [], set[str]()
    for order in reversed(orders):
        if order.shop and order.shop not in down and NEXT_STATUSES[order.status]:
            try:
                order = turn.tools.ledger.follow(turn.tools.adapters.named(order.shop), order)
            except ShopError as error:
                down.add(order.shop)
                turn.say(f"I could not ask **{plain(order.shop)}** for news: {plain(str(error))}.")
        followed.append(order)
    return followed[::-1]


def _cancel(turn: Turn, command: c.CancelOrder, open_orders: list[Order]) -> None:
    if command.confirmed and (cancelled := turn.tools.orders.cancel(turn.user, command.words)):
        turn.talk.work.draft.order = cancelled
        turn.say(f"Order **{cancelled.id}** is cancelled. Nothing was charged.")
        return
    if not open_orders:
        turn.say("You have no open order to cancel.")
        return
    order = max(reversed(open_orders), key=lambda order: _likeness(order, command.words))
    turn.say(order_line(order))
    if order.shop:
        turn.say(f"Only **{plain(order.shop)}** can cancel that one. Please get in touch with them.")
        return
    choices: dict[str, list[c.Command]] = {"Yes": [c.CancelOrder(words=order.id, confirmed=True)], "No": [c.No()]}
    other = " For another, say “cancel” and its number." if len(open_orders) > 1 else ""
    turn.ask("clarify", f"Cancel this order? Say “yes” or “no”.{other}", choices)


def _likeness(order: Order, words: str) -> int:
    titles = phrase(" ".join(line.title for line in order.lines))
    return 100 * (order.id.lower() in words.lower()) + len(set(titles) & set(phrase(words)))
