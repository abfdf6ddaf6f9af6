"""From the cart to a quote, or to a link where the shopper must finish at the shop. Nothing is bought here."""

from shopper.domain import commands as c
from shopper.domain.consent import PLACE_ORDER
from shopper.domain.errors import ShopError
from shopper.domain.orders import Handoff, Line, Missing, Quote
from shopper.domain.products import Listing
from shopper.domain.render import carts
from shopper.domain.render.markdown import plain
from shopper.domain.render.sources import seller
from shopper.domain.words import listed
from shopper.nodes.turn import Turn

NOT_NOW = "Not now"
NO_LONGER = "That quote no longer stands."
NEEDS_A_PLAIN_YES = "Nothing is ordered yet. To order I need a plain “yes”."
QUESTIONS: dict[Missing, str] = {
    "email": "What email should go on the order?",
    "address": "Where should it go? Please give a name, street, city and postcode.",
}


def check_out(turn: Turn) -> None:
    """Each outside shop is an order of its own, and a reply holds one quote."""
    state = turn.state
    if question := state.waiting.question:
        state.waiting.checking_out = True
        if question.kind not in QUESTIONS and state.waiting.pending:
            state.waiting.held.append(c.Checkout())
        return
    left = _by_seller(turn)
    while left and not state.waiting.question:
        lines = left.pop(0)
        try:
            _offer(turn, lines)
        except ShopError as error:
            sellers = listed([f"**{plain(name)}**" for name in dict.fromkeys(map(seller, lines))])
            turn.say(f"I could not check out at {sellers}: {plain(str(error))}. That stays in your cart, unordered.")
    if later := [carts.items(line) for lines in left for line in lines if state.waiting.quote_id]:
        turn.say(f"This leaves out {listed(later)}. Say “checkout” again afterwards for the rest.")


def at_todays_prices(turn: Turn, listings: dict[int, Listing | None]) -> list[Line]:
    """Brings the cart's lines at these places up to date, and returns them. The shopper is told of each difference."""
    cart = turn.state.cart
    lines = {place: _updated(turn, cart[place], listing) for place, listing in listings.items()}
    turn.state.cart = list(filter(None, (lines.get(place, line) for place, line in enumerate(cart))))
    return list(filter(None, lines.values()))


def why_stale(turn: Turn, quote: Quote | None) -> str:
    """Why the stored quote is not the one that was shown, or is no longer true. Empty if it stands."""
    sources = {line.shop: turn.tools.adapters.source(line.shop) for line in turn.state.cart}
    if not quote or quote.id != turn.state.work.answering.quote_id:
        return NO_LONGER
    if quote.lines != [line for line in turn.state.cart if (line.shop if sources[line.shop] else "") == quote.shop]:
        return NO_LONGER
    if (quote.email, quote.address) != (turn.profile.email, turn.profile.address):
        return "Your email or address has changed since that quote."
    return ""


def ask_again(turn: Turn) -> None:
    """After an answer that is neither a yes nor a no."""
    _, quote = turn.tools.threads.open(turn.thread, turn.user)
    if turn.state.work.answering.is_agreed_by(turn.text):
        turn.say("That yes came before you could have read this quote, so nothing is ordered yet.")
    else:
        turn.say(NEEDS_A_PLAIN_YES)
    if quote and not why_stale(turn, quote):
        ask_for_a_yes(turn, quote)
        turn.state.waiting.asked_at = turn.state.work.answering.asked_at
    else:
        turn.then(c.Checkout())


def hand_over(turn: Turn, handoff: Handoff) -> None:
    turn.say("\n\n".join(carts.handoff(handoff)))
    turn.state.cart = [line.but(handed_over=True) if line.shop == handoff.shop else line for line in turn.state.cart]


def _by_seller(turn: Turn) -> list[list[Line]]:
    """Shops that only ever hand over come first. A link is given again only when nothing else is left to do."""
    groups: dict[tuple[bool, str], list[Line]] = {}
    for line in turn.state.cart:
        source = turn.tools.adapters.source(line.shop)
        may_quote = not source or source.kind in ("ucp", "site")
        groups.setdefault((may_quote, source.name if source else ""), []).append(line)
    ordered = [groups[key] for key in sorted(groups, key=lambda key: key[0])]
    return [lines for lines in ordered if not all(line.handed_over for line in lines)] or ordered


def _offer(turn: Turn, lines: list[Line]) -> None:
    state, tools = turn.state, turn.tools
    listings = {key: tools.market.current(key) for key in dict.fromkeys(line.key for line in lines)}
    lines = at_todays_prices(turn, {n: listings[line.key] for n, line in enumerate(state.cart) if line in lines})
    if not lines:
        return
    outcome = tools.adapters.named(lines[0].shop).quote(lines, turn.buyer)
    if isinstance(outcome, Handoff):
        hand_over(turn, outcome)
        return
    state.waiting.checking_out = True
    if isinstance(outcome, Quote):
        if outcome.lines != lines:  # the shop's own word counts
            state.cart = [*(line for line in state.cart if line not in lines), *outcome.lines]
        tools.threads.set_quote(turn.thread, outcome)
        ask_for_a_yes(turn, outcome)
    else:
        turn.ask(outcome, QUESTIONS[outcome])


def ask_for_a_yes(turn: Turn, quote: Quote) -> None:
    turn.state.work.draft.quote, turn.state.waiting.quote_id = quote, quote.id
    turn.state.waiting.checking_out, turn.state.in_view = True, "cart"
    turn.say(turn.drawable("quote", *carts.quote(quote)))
    how = f"Press “{PLACE_ORDER}”" if quote.needs_button else "Say “yes”"
    question = f"Shall I place this order for **{quote.total}**? {how}, or tell me what to change."
    turn.ask("confirm", question, {PLACE_ORDER: [c.Yes()], NOT_NOW: [c.No()]})


def _updated(turn: Turn, line: Line, listing: Listing | None) -> Line | None:
    if listing and not listing.variants:
        turn.say(f"I can no longer read the price of {carts.item(line)}, so check it at the shop.")
        return line
    variant = listing.variant(line.options) if listing else None
    if not listing or not variant or not variant.in_stock or variant.price.currency != line.price.currency:
        turn.say(f"{carts.item(line)} is no longer available, so I took it out.")
        return None
    if variant.price != line.price:
        turn.say(f"The price of {carts.item(line)} changed from {line.price} to {variant.price}.")
    quantity = min(line.quantity, variant.stock or line.quantity)
    if quantity < line.quantity:
        turn.say(f"Only {quantity} of **{plain(line.title)}** can still be had, so I lowered the quantity.")
    return line.but(title=listing.title, price=variant.price, quantity=quantity, ref=variant.ref)
