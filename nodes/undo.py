"""Reverses the latest changes to the cart, the search or the memory, and says what came back."""

from shopper.domain import commands as c
from shopper.domain.memory import Event, Preference, Status
from shopper.domain.orders import Line
from shopper.domain.products import as_product
from shopper.domain.render import profiles, requests, watches
from shopper.domain.render.carts import items
from shopper.domain.render.markdown import plain
from shopper.domain.watches import Watch
from shopper.domain.words import listed
from shopper.nodes.cart_lines import matching
from shopper.nodes.checkout import at_todays_prices
from shopper.nodes.confirm import close_with_cart_summary
from shopper.nodes.history import CheckoutChoices, SearchBefore, UndoStep
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn


def undo(turn: Turn) -> None:
    command = turn.command
    assert isinstance(command, c.Undo)
    turn.leave_passing_phase()
    turn.state.close_undo_step()  # what this same message did is the latest change
    if command.ref:
        _restore_product(turn, command)
    else:
        for _ in range(command.steps):
            if not _undo_one(turn, command):
                break
    if turn.state.phase == "confirm" and not turn.state.this_turn.todo:
        close_with_cart_summary(turn)


def _undo_one(turn: Turn, command: c.Undo) -> bool:
    state = turn.state
    steps = [UndoStep.model_validate(stored) for stored in state.undo_history]
    places = [place for place, step in enumerate(steps) if command.mode == "any" or not step.is_only_a_search]
    if not places:
        turn.say("There is nothing more to undo." if state.this_turn.draft.paragraphs else "There is nothing to undo.")
        return False
    step = steps[places[-1]]
    if step.order:
        _refuse_to_undo_order(turn, step.order)
        return False
    is_older = places[-1] < len(steps) - 1
    if (command.mode == "restore" and _only_added(step, state.cart)) or (is_older and not _took_out(step, state.cart)):
        turn.say("The last change took nothing out, so there is nothing to bring back. Say “undo” to reverse it.")
        return False
    del state.undo_history[places[-1]]
    _restore_memory(turn, step)
    if step.cart is not None:
        _restore_cart(turn, step.cart)
    if step.checkout:
        _restore_checkout(turn, step.checkout)
    if step.search:
        _restore_search(turn, step.search)
    state.this_turn.undo = UndoStep()  # so that the next undo goes one step further back
    return True


def _only_added(step: UndoStep, cart: list[Line]) -> bool:
    return step.cart is not None and all(line in cart for line in step.cart)


def _took_out(step: UndoStep, cart: list[Line]) -> bool:
    return bool(step.removed) or any(not any(map(line.is_same_item, cart)) for line in step.cart or [])


def _refuse_to_undo_order(turn: Turn, order_id: str) -> None:
    order = turn.services.orders.get(turn.user, order_id)
    if order and order.status == "cancelled":
        turn.say(
            f"Order **{order_id}** is cancelled, and that can't be undone. Say “order the same again” to repeat it."
        )
    elif order and order.status == "shipped":
        turn.say(f"Order **{order_id}** has shipped, and that can't be undone.")
    else:
        turn.say(f"Undo can't change order **{order_id}**. Say “cancel my order”, or give me another address for it.")
        turn.offer("Cancel the order", c.CancelOrder(order=c.OrderRef(ids=(order_id,))))


def _restore_product(turn: Turn, command: c.Undo) -> None:
    """Only that product's lines go back. What has changed since stays, so this is itself a change to undo."""
    state = turn.state
    now = matching(turn, command.ref, state.cart)
    for stored in reversed(state.undo_history):
        cart = UndoStep.model_validate(stored).cart
        if cart is None or (before := matching(turn, command.ref, cart)) == now:
            continue
        if command.mode == "restore" and all(line in now for line in before):
            break
        restored = [line for line in state.cart if line not in now]
        for line in before:
            restored.insert(cart.index(line), line)
        if len({line.price.currency for line in restored}) < 2:
            _restore_cart(turn, restored)
            return
    if now:
        turn.say(f"Your cart has {listed(list(map(items, now)))}, and I have nothing earlier to go back to.")
    else:
        turn.say("I don't see that among what was in your cart, so I changed nothing.")


def _restore_cart(turn: Turn, cart: list[Line]) -> None:
    state = turn.state
    back = [line for line in cart if line not in state.cart]
    gone = [line for line in state.cart if not any(map(line.is_same_item, cart))]
    turn.set_cart(cart, back or gone)
    text = "Undone."
    if gone:
        text += f" I took out {listed(list(map(items, gone)))}."
    if back:
        text += f" Your cart has {listed(list(map(items, back)))} again."
    turn.say(text)
    listings = {place: turn.services.market.lookup(line.key) for place, line in enumerate(cart) if line in back}
    at_todays_prices(turn, listings)
    restored = list(filter(None, listings.values()))
    state.phase = "confirm"
    state.focus = as_product(restored[0]) if len(restored) == 1 else None


def _restore_checkout(turn: Turn, before: CheckoutChoices) -> None:
    now = turn.state.checkout
    turn.state.checkout = before
    if before.discount_code != now.discount_code:
        code = plain(before.discount_code)
        turn.say(f"Undone: the code is {code} again." if code else "Undone: there is no code on your order.")
    if before.shipping != now.shipping:
        turn.say(f"Undone: shipping is {plain(before.shipping) or 'the usual method'} again.")


def _restore_search(turn: Turn, search: SearchBefore) -> None:
    state = turn.state
    state.results = Results(query=search.query, hidden=search.hidden, invited=state.results.invited)
    if search.query and (search.query.words or search.query.photo or search.query.limits):
        turn.say(f"Undone: back to {requests.request(search.query, turn.currency)}.")
        if c.Page(step="back") not in state.this_turn.todo:
            turn.then(c.Page(step="back"))
    else:
        state.shown, state.focus = [], None
        if state.phase in ("search", "explore"):
            state.phase = "inquiry"
        turn.say("Undone: I cleared that search.")


def _restore_memory(turn: Turn, step: UndoStep) -> None:
    if step.added:
        turn.forget(lambda known: known in step.added)
    if stated := [one for one in step.removed if isinstance(one, Preference)]:
        turn.remember(stated)
    turn.services.shoppers.record(turn.user, [one for one in step.removed if isinstance(one, Event)])
    turn.reload_profile()
    _restore_watches(turn, step)
    if step.added:
        turn.say(f"Undone: I no longer hold that {_facts(turn, step.added)}.")
    if step.removed:
        turn.say(f"I remember again that {_facts(turn, step.removed)}.")
    _restore_details(turn, step)


def _restore_watches(turn: Turn, step: UndoStep) -> None:
    for added in step.added:
        if isinstance(added, Watch):
            turn.services.watches.drop(turn.user, added.product)
    for removed in step.removed:
        if isinstance(removed, Watch):
            turn.services.watches.keep(turn.user, removed)


def _facts(turn: Turn, known: list[Preference | Event | Watch]) -> str:
    return listed(list(dict.fromkeys(_fact(one, turn.currency) for one in known)))


def _fact(known: Preference | Event | Watch, currency: str) -> str:
    if isinstance(known, Preference):
        return profiles.preference(known, currency)
    if isinstance(known, Watch):
        return f"you want to hear if {watches.condition(known)}"
    opinions = {"save": f"you saved {plain(known.title)}", "reject": f"you turned down {plain(known.title)}"}
    return opinions.get(known.act, "you looked at things here before")


def _restore_details(turn: Turn, step: UndoStep) -> None:
    """A detail that was changed again somewhere else is left alone."""
    columns = {name: old for name, (old, new) in step.details.items() if getattr(turn.profile, name) == new}
    if len(columns) < len(step.details):
        turn.say("Some of that has been changed again since, so I left it.")
    if not columns:
        return
    turn.update_profile(**columns)
    for name, value in (("email", turn.profile.email), ("address", turn.profile.address)):
        if name in columns:
            turn.say(f"Undone: your {name} is {plain(value)} again." if value else f"Undone: I have no {name} for you.")
    if "persona" in columns:
        turn.say(f"Undone: your style is **{plain(turn.stored_persona.name)}** again.")
    if "answers" in columns or "status" in columns:
        if not turn.state.this_turn.draft.paragraphs:
            turn.say("Undone: your answers are as they were.")
        if turn.profile.status == Status.ONBOARDING:
            turn.then(c.Retake())
