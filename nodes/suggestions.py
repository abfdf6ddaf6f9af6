"""Offers the best guess at a message as a button, and changes nothing."""

from shopper.domain import commands as c
from shopper.domain.name_matching import answers_to
from shopper.domain.positions import at_places
from shopper.domain.render import profiles
from shopper.domain.render.carts import label
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.words import listed, phrase
from shopper.nodes.cart_lines import lines_for
from shopper.nodes.forget import NAMES
from shopper.nodes.turn import Turn


def suggest(turn: Turn, command: c.Suggest) -> None:
    steps = [(text, guess) for guess in command.guesses if (text := _described(turn, guess))]
    if command.words:
        turn.say(f"I'm not sure what you meant by {quoted(shortened(command.words, 80))}, so I have not acted on it.")
    if not steps:
        return
    offer = listed([text for text, _ in steps])
    guesses = [guess for _, guess in steps]
    button = profiles.sentence(offer) if len(steps) == 1 else "Do all that"
    # A stray "yes" must not change personal data, so those guesses are only offered as a button.
    is_personal = any(isinstance(guess, c.Forget | c.Contact) for guess in guesses)
    if turn.state.pending_input.question or turn.state.this_turn.has_page or is_personal:
        turn.say(f"If you want me to {plain(offer)}, say so or use the button.")
        turn.offer(button, *guesses)
    else:
        turn.ask("clarify", f"Shall I {plain(offer)}?", {button: guesses, "No": [c.No()]})
        turn.state.pending_input.offers["Yes"] = list(guesses)


def _described(turn: Turn, guess: c.Guess) -> str:
    """What the guess would do, as plain text that follows "Shall I". Empty if it points at nothing."""
    match guess:
        case c.Add():
            return _addition(turn, guess)
        case c.Change() if lines := _lines(turn, guess):
            return f"change {lines} {_target(guess)}"
        case c.Remove():
            return _removal(turn, guess)
        case c.Undo() if turn.state.undo_history:
            return "undo the last change"
        case c.Reorder():
            return "fill the cart from your earlier order"
        case c.Save() | c.Reject() if product := product_name(turn, guess.ref):
            return f"{'save' if isinstance(guess, c.Save) else 'rule out'} {product}"
        case c.Remember():
            facts = profiles.preferences(guess.preferences, guess.currency or turn.currency)
            return f"remember that {listed(facts)}".replace("\\", "")  # a button is plain text
        case c.Forget():
            return _forgetting(turn, guess)
        case c.Contact():
            return f"use {guess.address or guess.partial} as your address"
    return ""


def product_name(turn: Turn, ref: c.Ref) -> str:
    state = turn.state
    if ref.key:
        listing = turn.services.market.lookup(ref.key)
        return listing.title if listing else ""
    if ref.positions or ref.every:
        return listed([product.title for product in at_places(state.shown, ref.positions) or state.shown])
    if ref.name:
        return _title_meant(turn, ref.name) or f"the {ref.name}"
    if ref:
        return f"the {ref.pick or 'other'} one"
    return state.focus.title if state.focus else ""


def _title_meant(turn: Turn, name: str) -> str | None:
    """The one product in view that a name such as "plant" would pick, if its title does not hold that word."""
    state, lexicon = turn.state, turn.services.lexicon
    in_view = [state.focus] if state.focus else state.shown
    titles = [product.title for product in in_view if answers_to(product, name, lexicon)]
    return titles[0] if len(titles) == 1 and set(phrase(name)).isdisjoint(phrase(titles[0])) else None


def _addition(turn: Turn, add: c.Add) -> str:
    if not (product := product_name(turn, add.ref)):
        return ""
    wanted = f"{add.quantity} of {product}" if add.quantity else product
    if options := _options(add):
        wanted += f" in {options}"
    if add.replaces is None:
        return f"add {wanted}"
    old = _lines(turn, c.Remove(ref=add.replaces))
    return f"swap {old} for {wanted}" if old else ""


def _removal(turn: Turn, remove: c.Remove) -> str:
    if not (lines := _lines(turn, remove)):
        return ""
    if kept := listed([_lines(turn, c.Remove(ref=ref)) for ref in remove.keep]):
        return f"remove all but {kept}"
    return f"remove {remove.quantity} of {lines}" if remove.quantity else f"remove {lines}"


def _lines(turn: Turn, command: c.Change | c.Remove) -> str:
    lines, is_certain = lines_for(turn, command)
    return listed(list(map(label, lines))) if is_certain or len(lines) < 2 else "one of your items"


def _options(command: c.Add | c.Change) -> str:
    named = [*command.wish.sizes, *command.wish.colors] or [command.wish.words]
    return ", ".join(filter(None, [*named, command.number]))


def _target(change: c.Change) -> str:
    if options := _options(change):
        return f"to {options}"
    if change.size_steps:
        return f"to a {'larger' if change.size_steps > 0 else 'smaller'} size"
    if change.ask_for:
        return f"to another {change.ask_for}"
    if change.quantity is not None:
        return f"to a quantity of {change.quantity}"
    if change.more:
        return f"to {abs(change.more)} {'more' if change.more > 0 else 'fewer'}"
    return "to twice as many"


def _forgetting(turn: Turn, forget: c.Forget) -> str:
    if forget.everything:
        return "erase your profile"
    if forget.ref is not None:
        return f"take {product_name(turn, forget.ref) or 'one'} off your favourites"
    return f"forget {forget.words or 'your ' + listed([NAMES[topic] for topic in forget.topics])}"
