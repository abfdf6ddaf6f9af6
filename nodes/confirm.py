"""The cart, the contact details and the quote. Nothing is bought here."""

from shopper.domain import commands as c
from shopper.domain.render import carts
from shopper.domain.replies import BACK, CHECKOUT, UNDO
from shopper.nodes import cart
from shopper.nodes.charges import apply_code, choose_shipping
from shopper.nodes.checkout import at_todays_prices, check_out
from shopper.nodes.contact import save_contact
from shopper.nodes.reorder import reorder
from shopper.nodes.turn import Turn


def confirm(turn: Turn) -> None:
    command, state = turn.command, turn.state
    state.phase = "confirm"
    match command:
        case c.Add():
            cart.add(turn, command)
        case c.Change():
            cart.change(turn, command)
        case c.Remove():
            cart.remove(turn, command)
        case c.Reorder():
            reorder(turn, command)
        case c.Contact():
            save_contact(turn, command)
        case c.ApplyCode():
            apply_code(turn, command)
        case c.ChooseShipping():
            choose_shipping(turn, command)
        case c.Checkout():
            check_out(turn)
        case c.No():
            if not state.this_turn.dropped:
                turn.say("All right, I changed nothing.")
        case _:
            _show_cart(turn)
    was_refused = isinstance(command, c.Checkout) and state.pending_input.checking_out
    if not state.pending_input.question and not state.this_turn.todo and not was_refused:
        close_with_cart_summary(turn)


def _show_cart(turn: Turn) -> None:
    state = turn.state
    at_todays_prices(turn, {place: turn.services.market.lookup(line.key) for place, line in enumerate(state.cart)})
    if state.cart:
        state.in_view = "cart"
        turn.say(turn.drawable("cart", carts.lines_table(state.cart)))
    elif state.this_turn.todo:
        turn.say(carts.cart_summary([]))


def close_with_cart_summary(turn: Turn) -> None:
    state = turn.state
    if isinstance(turn.command, c.Checkout) and state.cart and all(line.handed_over for line in state.cart):
        turn.close_with(
            "It stays in your cart here in case you want to change it. Say “empty my cart” when you are done."
        )
    elif state.cart:
        turn.close_with(f"{carts.cart_summary(state.cart)} Say “checkout” when you are ready.")
        turn.offer(CHECKOUT, c.Checkout())
    else:
        turn.close_with(carts.cart_summary([]))
    if state.this_turn.undo.cart not in (None, state.cart) or (isinstance(turn.command, c.No) and state.just_changed):
        turn.offer(UNDO, c.Undo())
    if state.results.seen:
        turn.offer(BACK, c.Page(step="back"))
