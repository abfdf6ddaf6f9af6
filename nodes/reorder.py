"""Fills the cart from an earlier order, and goes on to a quote."""

from shopper.domain import commands as c
from shopper.domain.orders import Line
from shopper.domain.render.carts import item, priced
from shopper.domain.words import listed
from shopper.nodes.cart import cart_refusal, line_of, with_line
from shopper.nodes.order_refs import chosen_orders, named_lines
from shopper.nodes.turn import Turn


def reorder(turn: Turn, command: c.Reorder) -> None:
    earlier = [order for order in turn.services.orders.of(turn.user) if order.status != "failed"]
    if not earlier:
        turn.say("You have no orders yet, so there is nothing to repeat.")
        return
    orders = chosen_orders(turn, command.order, earlier, earlier)
    wanted = [line for order in orders for line in order.lines]
    if command.only_named:
        wanted = named_lines(turn, command.order, orders)
    cart, lines, problems = _filled(turn, wanted)
    turn.say(*problems)
    if problems and lines and not command.skip_missing:
        choices: dict[str, list[c.Command]] = {"Yes": [command.replace(skip_missing=True)], "No": [c.No()]}
        turn.ask(
            "clarify", f"I have changed nothing. Shall I add the rest: {listed(list(map(priced, lines)))}?", choices
        )
    elif lines:
        turn.set_cart(cart, lines)
        turn.say(f"From order **{orders[-1].id}**, your cart now has {listed(list(map(priced, lines)))}.")
        if not turn.state.this_turn.todo:
            turn.then(c.Checkout())


def _filled(turn: Turn, wanted: list[Line]) -> tuple[list[Line], list[Line], list[str]]:
    """The cart with those lines, the lines at today's prices, and why any could not go in."""
    cart = turn.state.cart
    lines, problems = [], []
    for old in wanted:
        listing = turn.services.market.lookup(old.key)
        variant = listing.variant(old.options) if listing else None
        if not listing or not variant or not variant.in_stock or listing.external:
            problems.append(f"{item(old)} is no longer available.")
            continue
        same = next((line for line in cart if line.is_same_item(old)), None)
        line = line_of(listing, variant, max(old.quantity, same.quantity if same else 0), old.gift)
        if refusal := cart_refusal(cart, line, listing, variant):
            problems.append(refusal)
        else:
            cart = with_line(cart, line, same)
            lines.append(line)
    return cart, lines, problems
