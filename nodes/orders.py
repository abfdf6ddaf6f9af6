"""Lists the shopper's orders, and cancels or readdresses them after asking."""

from collections.abc import Sequence

from shopper.domain import commands as c
from shopper.domain.errors import OrderRefusedError
from shopper.domain.orders import OPEN_STATUSES, Order, Quote
from shopper.domain.render.carts import STATUSES, cart_summary, order_line, order_list, progress_of
from shopper.domain.render.markdown import bullets, plain
from shopper.domain.replies import CHECKOUT
from shopper.domain.words import listed
from shopper.nodes.approval import approved
from shopper.nodes.order_refs import MAX_LISTED, chosen_orders, named_lines
from shopper.nodes.turn import Turn


def orders(turn: Turn) -> None:
    command, placed = turn.command, turn.services.orders.of(turn.user)
    placed[-MAX_LISTED:] = with_latest_status(turn, placed[-MAX_LISTED:])
    turn.state.phase, turn.state.in_view = "inquiry", "orders"
    if not placed:
        turn.say(
            "You have no open order to cancel." if isinstance(command, c.CancelOrder) else "You have no orders yet."
        )
        turn.close_with("What is in your cart is not ordered: say “checkout” for that." if turn.state.cart else "")
    elif isinstance(command, c.CancelOrder):
        _cancel(turn, command, placed)
    elif isinstance(command, c.Readdress):
        try:
            _readdress(turn, command, placed)
        except OrderRefusedError as error:
            turn.say(f"{plain(str(error))} So the order keeps its address.")
            turn.close_with(_how_to_reach_the_shop(turn, placed[-1]))
    else:
        turn.say(
            "Your latest orders:" if len(placed) > MAX_LISTED else "Your orders:", order_list(placed[-MAX_LISTED:])
        )
        _say_how_the_latest_stands(turn, placed[-1])


def _say_how_the_latest_stands(turn: Turn, order: Order) -> None:
    where = f"The latest goes to {plain(order.address)}." if order.status in (*OPEN_STATUSES, "shipped") else ""
    if order.shop:
        turn.say(where)
    else:
        turn.say(f"{where} {progress_of(order)}".strip())
        turn.close_with(_how_to_reach_the_shop(turn, order))


def _how_to_reach_the_shop(turn: Turn, order: Order) -> str:
    contact = turn.services.configs.for_lines(order.lines).contact
    return f"To reach the shop: {plain(contact)}" if contact else ""


def with_latest_status(turn: Turn, orders: list[Order]) -> list[Order]:
    followed, outages = turn.services.ledger.follow(orders)
    for shop, cause in outages.items():
        turn.say(f"I could not ask **{plain(shop)}** for news: {plain(cause)}.")
    return followed


def _changeable(turn: Turn, ref: c.OrderRef, placed: list[Order], verb: str) -> list[Order]:
    """The orders that are meant and can still be changed. Of each that cannot, the reply says why."""
    still_open = [order for order in placed if order.status in OPEN_STATUSES]
    meant = chosen_orders(turn, ref, placed, still_open)
    for order in meant:
        if order.status == "shipped":
            turn.say(f"Order **{order.id}** has shipped, so I can't {verb} it.")
            turn.close_with(_how_to_reach_the_shop(turn, order))
        elif order.status not in OPEN_STATUSES:
            turn.say(f"Order **{order.id}** is {STATUSES.get(order.status, order.status)}, so I can't {verb} it.")
        elif order.shop:
            turn.say(
                order_line(order), f"Only **{plain(order.shop)}** can {verb} that one. Please get in touch with them."
            )
    meant = [order for order in meant if order in still_open and not order.shop]
    if meant and not ref and len(still_open) > 1:
        turn.say("You have several orders. To choose another, give its place or its number.")
        turn.say(order_list(placed[-MAX_LISTED:]))
    return meant


def _cancel(turn: Turn, command: c.CancelOrder, placed: list[Order]) -> None:
    if not (meant := _changeable(turn, command.order, placed, "cancel")):
        return
    whole = c.CancelOrder(order=c.OrderRef(ids=tuple(order.id for order in meant)))
    if _is_only_a_part(turn, command, meant):
        turn.say("I can't cancel part of an order, so it stays as it is.", _described(meant))
        turn.close_with("I can cancel all of it, and you can then order what you still want.")
        turn.offer("Cancel the whole order", whole)
        return
    question = "Cancel this order?" if len(meant) == 1 else f"Cancel these {len(meant)} orders?"
    if not approved(turn, "cancel", whole, f"{_described(meant)}\n\n{question}"):
        return
    for order in meant:
        if cancelled := turn.services.orders.cancel(turn.buyer, order.id):
            turn.state.this_turn.draft.order, turn.state.this_turn.undo.order = cancelled, order.id
            turn.say(f"Order **{order.id}** is cancelled. {progress_of(cancelled)}")
            turn.close_with(_how_to_reach_the_shop(turn, order) if cancelled.paid or cancelled.asked_to_pay else "")
        else:
            turn.say(f"Order **{order.id}** can no longer be cancelled.")
    if turn.state.cart:
        turn.close_with(f"{cart_summary(turn.state.cart)} That is not ordered: say “checkout” for it.")
        turn.offer(CHECKOUT, c.Checkout())


def _is_only_a_part(turn: Turn, command: c.CancelOrder, meant: list[Order]) -> bool:
    lines = [line for order in meant for line in order.lines]
    named = named_lines(turn, command.order, meant)
    is_fewer = command.quantity is not None and command.quantity < sum(line.quantity for line in named)
    return command.only_named and (named != lines or is_fewer)


def _readdress(turn: Turn, command: c.Readdress, placed: list[Order]) -> None:
    address, meant = turn.profile.address, _changeable(turn, command.order, placed, "readdress")
    moving = [order for order in meant if address and order.address != address]
    if not moving or not address:
        turn.say(*(f"Order **{order.id}** goes to {plain(order.address)}." for order in meant))
        return
    quotes = [turn.services.orders.moved(order, address) for order in moving]
    exact = c.Readdress(order=c.OrderRef(ids=tuple(order.id for order in moving)))
    terms = " ".join([address, _totals(quotes), *_new_methods(moving, quotes)])
    if not approved(turn, "readdress", exact, _readdress_question(moving, quotes, address), terms=terms):
        return
    for order, quote in zip(moving, quotes, strict=True):
        if moved := turn.services.orders.readdress(turn.buyer, order, quote):
            turn.state.this_turn.draft.order, turn.state.this_turn.undo.order = moved, order.id
            turn.say(f"Order **{order.id}** now goes to {plain(address)}.")
        else:
            turn.say(f"Order **{order.id}** can no longer be changed.")


def _readdress_question(moving: list[Order], quotes: list[Order], address: str) -> str:
    before, after = _totals(moving), _totals(quotes)
    cost = f"The total stays {before}." if before == after else f"The total changes from {before} to {after}."
    if methods := _new_methods(moving, quotes):
        cost += f" The shipping method becomes {plain(listed(methods))}."
    numbers = ("order " if len(moving) == 1 else "orders ") + listed([f"**{order.id}**" for order in moving])
    present = plain(listed(list(dict.fromkeys(order.address for order in moving))))
    return f"Current address: {present}  \nNew address: {plain(address)}\n\nSend {numbers} there instead? {cost}"


def _new_methods(moving: list[Order], quotes: list[Order]) -> list[str]:
    return [new.shipping for old, new in zip(moving, quotes, strict=True) if new.shipping != old.shipping]


def _totals(bills: Sequence[Quote]) -> str:
    return listed([str(bill.total) for bill in bills])


def _described(meant: list[Order]) -> str:
    return order_line(meant[0]) if len(meant) == 1 else bullets(list(map(order_line, meant)))
