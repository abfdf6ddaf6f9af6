"""Works out which lines of the cart a command points at. Unless that is certain, it asks."""

from collections.abc import Callable

from shopper.domain import commands as c
from shopper.domain.line_changes import can_take, has_options
from shopper.domain.name_matching import answers_to
from shopper.domain.orders import Line
from shopper.domain.positions import at_places
from shopper.domain.render.carts import item, label
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed, phrase
from shopper.nodes.turn import Turn

NOT_IN_CART = "I don't see that in your cart, so I changed nothing."


def exact_ref(line: Line) -> c.Ref:
    return c.Ref(key=line.key, options=line.options)


def chosen_lines(turn: Turn, command: c.Change | c.Remove) -> list[Line]:
    """Empty if there are none, or it is not certain which. The reply then says so, or asks."""
    lines, is_certain = lines_for(turn, command)
    if lines and not is_certain:
        ask_which_line(turn, command, lines, lambda ref: command.replace(ref=ref))
        return []
    if not lines and turn.state.cart:
        turn.say(_not_in_cart_text(command.ref))
    return lines


def _not_in_cart_text(ref: c.Ref) -> str:
    if options := [*ref.having.sizes, *ref.having.colors]:
        return f"I don't see that in your cart in {plain(listed(options))}, so I changed nothing."
    return NOT_IN_CART


def ask_which_line(turn: Turn, pending: c.Command, lines: list[Line], about: Callable[[c.Ref], c.Command]) -> None:
    choices = {label(line): [about(exact_ref(line))] for line in lines}
    question = f"{'Which one:' if len(lines) > 1 else 'Do you mean'} {listed(list(map(item, lines)), 'or')}?"
    if turn.ask("clarify", question, choices, pending=pending):
        turn.state.pending_input.asks_which_line = True
        turn.state.changed_lines, turn.state.in_view = lines, "changes"


def lines_for(turn: Turn, command: c.Change | c.Remove) -> tuple[list[Line], bool]:
    """The lines that may be meant, and whether it is certain that just those are."""
    ref = command.ref
    if isinstance(command, c.Change) and command.ask_for:
        ref = ref.replace(other=False)  # in "the other colour", "other" does not mean another line
    lines = matching(turn, ref, turn.state.cart)
    if ref.positions:
        placed = [line for line in _at_positions(turn, ref.positions) if line in lines]
        return placed, len(placed) == len(ref.positions)
    lines = _changeable(turn, lines, command)
    if ref.every or not lines:
        return lines, True
    if ref.other:
        return _other_lines(turn, lines)
    if ref:
        return lines, len(lines) == 1
    return _lines_meant_by_it(turn, lines, command)


def _changeable(turn: Turn, lines: list[Line], command: c.Change | c.Remove) -> list[Line]:
    """Of several lines, prefers those that have the option to be changed."""
    if isinstance(command, c.Change) and len(lines) > 1:
        return [line for line in lines if _can_take(turn, line, command)] or lines
    return lines


def _other_lines(turn: Turn, lines: list[Line]) -> tuple[list[Line], bool]:
    in_view = _in_view(turn, lines)
    others = [line for line in lines if line not in in_view]
    return others or lines, len(others) == 1 and len(lines) > 1


def _lines_meant_by_it(turn: Turn, lines: list[Line], command: c.Change | c.Remove) -> tuple[list[Line], bool]:
    if in_view := _in_view(turn, lines):
        return in_view, len(in_view) == 1
    is_the_only_one = len(lines) == 1 and (isinstance(command, c.Change) or not turn.state.focus)
    return lines, is_the_only_one and turn.state.in_view != "products"


def matching(turn: Turn, ref: c.Ref, lines: list[Line]) -> list[Line]:
    """The lines that fit the reference's name, options and superlative."""
    if ref.key:
        return [line for line in lines if line.key == ref.key and ref.options in (None, line.options)]
    lines = [line for line in lines if _fits(turn, line, ref)]
    if len(name := phrase(ref.name)) > 1:
        lines = [line for line in lines if phrase(line.title) == name] or lines
    return _picked_by_price(lines, ref)


def _picked_by_price(lines: list[Line], ref: c.Ref) -> list[Line]:
    if not lines or ref.pick not in ("cheapest", "priciest"):
        return lines
    prices = [line.price.amount for line in lines]
    price = min(prices) if ref.pick == "cheapest" else max(prices)
    return [line for line in lines if line.price.amount == price]


def _fits(turn: Turn, line: Line, ref: c.Ref) -> bool:
    if not ref.name and not ref.having:
        return True
    listing = turn.services.market.lookup(line.key)
    if not listing:
        return not ref.having and set(phrase(ref.name)) <= set(phrase(line.title))
    described = listing.replace(title=" ".join([listing.title, *line.options.values()]))
    is_named = not ref.name or any(answers_to(one, ref.name, turn.services.lexicon) for one in (listing, described))
    return is_named and has_options(line, listing, ref.having)


def _can_take(turn: Turn, line: Line, change: c.Change) -> bool:
    listing = turn.services.market.lookup(line.key)
    return bool(listing and can_take(listing, change))


def _in_view(turn: Turn, lines: list[Line]) -> list[Line]:
    """What "it" may mean: the lines just changed or shown, or those of the product that is open."""
    state = turn.state
    if state.in_view == "cart":
        return lines
    if state.in_view == "changes":
        return [line for line in lines if any(map(line.is_same_item, state.changed_lines))]
    return [line for line in lines if state.focus and line.key == state.focus.key]


def _at_positions(turn: Turn, positions: tuple[int, ...]) -> list[Line]:
    """Positions count in the cart as it was before this message, or in the last list unless the cart is on show."""
    state = turn.state
    cart = state.cart if state.this_turn.undo.cart is None else state.this_turn.undo.cart
    meant = at_places(cart, positions)
    if state.in_view != "cart":
        keys = [product.key for product in at_places(state.shown, positions)]
        from_list = [line for line in cart if line.key in keys]
        if state.in_view == "products" and state.shown:
            meant = from_list
        elif positions != (-1,):
            meant = [*meant, *from_list]
    return [line for line in state.cart if any(map(line.is_same_item, meant))]
