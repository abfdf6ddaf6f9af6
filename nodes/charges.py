"""The shopper's discount code and shipping method. The quote that follows shows what they come to."""

from shopper.domain import commands as c
from shopper.domain.money import Money
from shopper.domain.orders import Line
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.shop_config import ShopConfig
from shopper.domain.totals import discount_on, needs_country, shipping_choices, why_not_valid
from shopper.domain.words import listed
from shopper.nodes.turn import Turn

MAX_ECHO_LENGTH = 40


def apply_code(turn: Turn, command: c.ApplyCode) -> None:
    present = turn.state.checkout.discount_code
    if command.ask:
        if turn.ask("clarify", "What is the code?", pending=command):
            turn.state.pending_input.asks_for = "code"
    elif not command.code:
        _set_choices(turn, discount_code="")
        turn.say(f"I took the code {plain(present)} off." if present else "There is no code on your order.")
    elif problem := _problem_with(turn, command.code):
        turn.say(f"{problem} {plain(present)} stays on your order." if present else problem)
    elif command.only_tell and command.code.upper() == present.upper():
        turn.say(f"The code {plain(present)} is on your order, and {_effect(turn, present)}.")
    elif command.only_tell or (_saves_now(turn, present) and not _saves_now(turn, command.code)):
        turn.say(f"The code {plain(command.code.upper())} {_effect(turn, command.code)}. I have not applied it.")
        if _saves_now(turn, command.code):
            turn.offer(f"Use {command.code.upper()}", c.ApplyCode(code=command.code))
    else:
        _use_code(turn, command.code)


def _use_code(turn: Turn, typed: str) -> None:
    present = turn.state.checkout.discount_code
    code = next(found.code for config in relevant_shops(turn) if (found := config.discount(typed)))
    _set_choices(turn, discount_code=code)
    turn.say(f"The code {plain(code)} {_effect(turn, code)}.")
    if present not in ("", code):
        turn.say(f"It takes the place of {plain(present)}, as an order has one code.")
    orders = [] if turn.state.cart else turn.services.orders.of(turn.user)
    if any(order.is_recent and order.status != "cancelled" for order in orders):
        turn.say("That is for your next order. One that is placed keeps its total.")


def choose_shipping(turn: Turn, command: c.ChooseShipping) -> None:
    names = method_names(turn)
    if not names:
        turn.say("The shop has given me no shipping methods, so its totals do not include shipping.")
        return
    rates = _rates(turn)
    chosen = next((name for name in names if name.casefold() == command.method.strip().casefold()), None)
    if chosen and (rates is None or chosen in rates):
        _set_choices(turn, shipping=chosen)
        turn.say(f"Shipping is now {plain(chosen)}" + (f", {_cost(rates[chosen])}." if rates else "."))
        return
    if command.method:
        where = "for your address" if chosen else "here"
        turn.say(f"There is no {quoted(shortened(command.method, MAX_ECHO_LENGTH))} shipping {where}.")
    if rates != {}:  # empty: no method reaches the address
        _ask_for_shipping(turn, names, rates)


def _ask_for_shipping(turn: Turn, names: list[str], rates: dict[str, Money] | None) -> None:
    labels = {shipping_label(name, rates[name]): name for name in rates} if rates else {name: name for name in names}
    choices = {label: [c.ChooseShipping(method=name)] for label, name in labels.items()}
    question = f"How should it ship: {plain(listed(list(labels), 'or'))}?"
    if turn.ask("clarify", question, choices, pending=c.ChooseShipping()):
        turn.state.pending_input.asks_for = "shipping"


def shipping_label(method: str, price: Money) -> str:
    return f"{method} ({price if price.amount else 'free'})"


def method_names(turn: Turn) -> list[str]:
    return list(dict.fromkeys(method.name for config in relevant_shops(turn) for method in config.shipping))


def relevant_shops(turn: Turn) -> list[ShopConfig]:
    """The shops of the cart's lines, or all shops if the cart is empty."""
    shops = {line.shop for line in turn.state.cart}
    return [config for config in turn.services.configs.live() if not shops or config.shop in shops]


def _set_choices(turn: Turn, **choices: str) -> None:
    state = turn.state
    state.this_turn.undo.checkout = state.this_turn.undo.checkout or state.checkout
    state.checkout = state.checkout.model_copy(update=choices)


def _lines_of(turn: Turn, config: ShopConfig) -> list[Line]:
    return [line for line in turn.state.cart if line.shop == config.shop]


def _problem_with(turn: Turn, code: str) -> str:
    known = [discount for config in relevant_shops(turn) if (discount := config.discount(code))]
    if not known:
        return f"The shop has no code {quoted(shortened(code, MAX_ECHO_LENGTH))}."
    reasons = [why_not_valid(discount, []) for discount in known]
    return f"The code {plain(known[0].code)} {reasons[0]}." if all(reasons) else ""


def _saves_now(turn: Turn, code: str) -> bool:
    shops = ((config, _lines_of(turn, config)) for config in relevant_shops(turn))
    return any(lines and discount_on(lines, config, code) for config, lines in shops)


def _effect(turn: Turn, code: str) -> str:
    for config in relevant_shops(turn):
        lines, discount = _lines_of(turn, config), config.discount(code)
        if lines and (charge := discount_on(lines, config, code)):
            return f"takes {charge.amount * -1} off"
        if lines and discount:
            return f"{why_not_valid(discount, lines)}, so it does not count yet"
    return "will count at the checkout"


def _rates(turn: Turn) -> dict[str, Money] | None:
    """The price of each shipping method. None until there is a cart and an address to price it for."""
    address = turn.profile.address
    for config in relevant_shops(turn):
        if config.shipping and address and not needs_country(config, address) and (lines := _lines_of(turn, config)):
            discount = discount_on(lines, config, turn.state.checkout.discount_code)
            return shipping_choices(lines, config, address, discount)
    return None


def _cost(price: Money) -> str:
    return f"for {price}" if price.amount else "free of charge"
