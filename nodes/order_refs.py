"""Works out which orders a command points at."""

from shopper.domain import commands as c
from shopper.domain.orders import Line, Order
from shopper.domain.positions import at_places
from shopper.domain.render.carts import order_list
from shopper.domain.render.markdown import plain, quoted
from shopper.domain.words import listed
from shopper.nodes.cart_lines import matching
from shopper.nodes.turn import Turn

MAX_LISTED = 10


def chosen_orders(turn: Turn, ref: c.OrderRef, placed: list[Order], usable: list[Order]) -> list[Order]:
    """`usable` are those that the command can be about. Empty when the reply says that there is no such order."""
    placed_ids = {order.id for order in placed}
    if unknown := [id for id in map(str.upper, ref.ids) if id not in placed_ids]:
        missing = plain(listed(unknown, "or"))
    elif orders := _matching_orders(turn, ref, placed, usable):
        return [order for order in usable if order not in orders] if ref.other else orders
    else:
        missing = f"with {listed(list(map(quoted, ref.names)), 'or')} in it" if ref.names else "like that"
    turn.say(f"You have no order {missing}. Yours are:", order_list(placed[-MAX_LISTED:]))
    return []


def _matching_orders(turn: Turn, ref: c.OrderRef, placed: list[Order], usable: list[Order]) -> list[Order]:
    if ref.ids:
        return [order for order in placed if order.id in map(str.upper, ref.ids)]
    if ref.names:
        found = [_holding(turn, name, ref, placed, usable) for name in ref.names]
        return [order for order in placed if any(order in some for some in found)] if all(found) else []
    return _by_place(ref, placed[-MAX_LISTED:] if ref.positions else usable or placed)


def named_lines(turn: Turn, ref: c.OrderRef, orders: list[Order]) -> list[Line]:
    lines = [line for order in orders for line in order.lines]
    return [line for line in lines if any(matching(turn, c.Ref(name=name), [line]) for name in ref.names)]


def _holding(turn: Turn, name: str, ref: c.OrderRef, placed: list[Order], usable: list[Order]) -> list[Order]:
    named = [order for order in placed if matching(turn, c.Ref(name=name), order.lines)]
    return _by_place(ref, [order for order in named if order in usable] or named)


def _by_place(ref: c.OrderRef, orders: list[Order]) -> list[Order]:
    if ref.positions:
        found = at_places(orders, ref.positions)
        return found if len(found) == len(ref.positions) else []
    return orders if ref.every else orders[-1:]
