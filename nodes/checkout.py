"""From the cart to a quote, or to a link where the shopper must finish at the shop. Nothing is bought here."""

from shopper.domain import commands as c
from shopper.domain.address_parser import country_name
from shopper.domain.consent import PLACE_ORDER
from shopper.domain.errors import OrderRefusedError, ShopError
from shopper.domain.orders import Handoff, Line, Missing, Quote
from shopper.domain.products import Key, Listing
from shopper.domain.render import carts
from shopper.domain.render.markdown import plain
from shopper.domain.render.sources import seller
from shopper.domain.repricing import repriced, with_lines
from shopper.domain.totals import MAX_COUNTRIES_NAMED, countries_named, shipping_choices, why_not_valid
from shopper.domain.words import listed
from shopper.nodes.charge_requests import with_country
from shopper.nodes.charges import shipping_label
from shopper.nodes.turn import Turn

NOT_NOW = "Not now"
NO_LONGER = "That quote no longer stands."
NEEDS_A_PLAIN_YES = "Nothing is ordered yet. To order I need a plain “yes”."
QUESTIONS: dict[Missing, str] = {
    "email": "What email should go on the order?",
    "address": "Where should it go? Please give a name, street, city and postcode.",
    "country": "Which country is that address in?",
    "region": "Which state or province is that address in?",
}


def check_out(turn: Turn) -> None:
    """Each outside shop is an order of its own, and a reply holds one quote."""
    state = turn.state
    if question := state.pending_input.question:
        state.pending_input.checking_out = True
        if question.kind not in QUESTIONS and state.pending_input.pending:
            state.pending_input.held.append(c.Checkout())
        return
    left = _orders_to_offer(turn)
    while left and not state.pending_input.question:
        lines = left.pop(0)
        try:
            _quote_or_hand_over(turn, lines)
        except OrderRefusedError as error:
            say_refused(turn, error, lines)
        except ShopError as error:
            sellers = listed([f"**{plain(name)}**" for name in dict.fromkeys(map(seller, lines))])
            turn.say(f"I could not check out at {sellers}: {plain(str(error))}. That stays in your cart, unordered.")
    if left and state.pending_input.quote_id:
        later = [carts.items(line) for lines in left for line in lines]
        turn.say(f"This leaves out {listed(later)}. Say “checkout” again afterwards for the rest.")


def at_todays_prices(turn: Turn, listings: dict[int, Listing | None]) -> list[Line]:
    """Brings the cart's lines at these places up to date, and returns them. The shopper is told of each difference."""
    lines, news = repriced(turn.state.cart, listings)
    turn.state.cart = with_lines(turn.state.cart, lines)
    turn.say(*news)
    return list(filter(None, lines.values()))


def follow_imports(turn: Turn) -> None:
    """Each turn starts with the cart as the imported catalogs now have it."""
    cart, news = turn.services.market.repriced(turn.state.cart)
    if news:
        turn.state.cart = cart
        turn.say(*news)


def say_refused(turn: Turn, error: OrderRefusedError, lines: list[Line]) -> None:
    contact = turn.services.configs.for_lines(lines).contact
    turn.say(f"{plain(str(error))} Nothing was ordered.")
    reach = f", or contact the shop: {plain(contact)}" if contact else "."
    turn.close_with(f"Your cart is as it was. Tell me what to change{reach}")
    turn.state.pending_input.checking_out = True


def why_stale(turn: Turn, quote: Quote | None) -> str:
    """Why the stored quote is not the one that was shown, or is no longer true. Empty if it stands."""
    if not quote or quote.id != turn.state.this_turn.answering.quote_id:
        return NO_LONGER
    if quote.lines not in _orders_in_cart(turn):
        return NO_LONGER
    if (quote.email, quote.address) != (turn.profile.email, turn.profile.address):
        return "Your email or address has changed since that quote."
    return ""


def ask_again(turn: Turn) -> None:
    """After an answer that is neither a yes nor a no."""
    _, quote = turn.services.threads.open(turn.thread, turn.user)
    if turn.state.this_turn.answering.is_agreed_by(turn.text):
        turn.say("That yes came before you could have read this quote, so nothing is ordered yet.")
    else:
        turn.say(NEEDS_A_PLAIN_YES)
    if quote and not why_stale(turn, quote):
        ask_for_a_yes(turn, quote)
        turn.state.pending_input.asked_at = turn.state.this_turn.answering.asked_at
    else:
        turn.then(c.Checkout())


def hand_over(turn: Turn, handoff: Handoff) -> None:
    turn.say("\n\n".join(carts.handoff(handoff)))
    turn.state.cart = [
        line.replace(handed_over=True) if line.shop == handoff.shop else line for line in turn.state.cart
    ]


def _orders_to_offer(turn: Turn) -> list[list[Line]]:
    """Shops that only ever hand over come first. A link is given again only when nothing else is left to do."""
    ordered = sorted(
        _orders_in_cart(turn), key=lambda lines: turn.services.shop_registry.named(lines[0].shop).takes_orders
    )
    return [lines for lines in ordered if not all(line.handed_over for line in lines)] or ordered


def _orders_in_cart(turn: Turn) -> list[list[Line]]:
    groups: dict[str, list[Line]] = {}
    for line in turn.state.cart:
        groups.setdefault(turn.services.shop_registry.named(line.shop).checkout_name, []).append(line)
    return list(groups.values())


def _quote_or_hand_over(turn: Turn, lines: list[Line]) -> None:
    state, services = turn.state, turn.services
    shop = services.shop_registry.named(lines[0].shop)
    listings, failure = _reread(turn, lines)
    read = {n: listings[line.key] for n, line in enumerate(state.cart) if line in lines and line.key in listings}
    unread = [line for line in lines if line.key not in listings]
    if not (lines := [*at_todays_prices(turn, read), *unread]):
        return
    if failure:
        hand_over(turn, shop.unchecked(lines, failure))
        return
    outcome = shop.quote(lines, turn.buyer)
    if isinstance(outcome, Handoff):
        hand_over(turn, outcome)
        return
    state.pending_input.checking_out = True
    if isinstance(outcome, Quote):
        if outcome.lines != lines:  # the shop changed a price or a quantity
            state.cart = [*(line for line in state.cart if line not in lines), *outcome.lines]
        services.threads.set_quote(turn.thread, outcome)
        _explain_choices(turn, outcome)
        ask_for_a_yes(turn, outcome)
    else:
        _ask_for(turn, outcome, lines)


def _reread(turn: Turn, lines: list[Line]) -> tuple[dict[Key, Listing | None], ShopError | None]:
    """The products that their shop gave before it first failed, and that failure."""
    listings: dict[Key, Listing | None] = {}
    for key in dict.fromkeys(line.key for line in lines):
        try:
            listings[key] = turn.services.market.current(key)
        except ShopError as error:
            return listings, error
    return listings, None


def _ask_for(turn: Turn, missing: Missing, lines: list[Line]) -> None:
    countries = countries_named(turn.services.configs.for_lines(lines)) if missing == "country" else []
    address = turn.profile.address or ""
    choices = {country_name(code): [with_country(address, code)] for code in countries[:MAX_COUNTRIES_NAMED]}
    turn.ask("email" if missing == "email" else "address", QUESTIONS[missing], choices)
    turn.state.pending_input.asks_for = missing


def _explain_choices(turn: Turn, quote: Quote) -> None:
    """Says why a code or a shipping method that the shopper chose is not on the quote."""
    chosen, config = turn.state.checkout, turn.services.configs.for_lines(quote.lines)
    has_just_chosen = turn.state.this_turn.undo.checkout is not None
    if quote.shop or has_just_chosen:
        return
    if chosen.discount_code and not quote.discount_code:
        discount = config.discount(chosen.discount_code)
        reason = why_not_valid(discount, quote.lines) if discount else "is not one of this shop's"
        turn.say(f"The code {plain(chosen.discount_code)} {reason}, so it is not on this order.")
    if chosen.shipping and quote.shipping not in ("", chosen.shipping):
        turn.say(f"{plain(chosen.shipping)} shipping is not offered there, so this goes by {plain(quote.shipping)}.")


def ask_for_a_yes(turn: Turn, quote: Quote) -> None:
    turn.state.this_turn.draft.quote, turn.state.pending_input.quote_id = quote, quote.id
    turn.state.pending_input.checking_out, turn.state.in_view = True, "cart"
    turn.say(turn.drawable("quote", *carts.quote(quote)))
    how = f"Press “{PLACE_ORDER}”" if quote.needs_button else "Say “yes”"
    question = f"Shall I place this order for **{quote.total}**? {how}, or tell me what to change."
    turn.ask("confirm", question, {PLACE_ORDER: [c.Yes()], NOT_NOW: [c.No()]})
    if quote.shipping and not quote.shop:
        _offer_other_shipping(turn, quote)


def _offer_other_shipping(turn: Turn, quote: Quote) -> None:
    config = turn.services.configs.for_lines(quote.lines)
    for method, price in shipping_choices(quote.lines, config, quote.address, quote.charge("discount")).items():
        if method != quote.shipping:
            turn.offer(f"Ship by {shipping_label(method, price)}", c.ChooseShipping(method=method))
