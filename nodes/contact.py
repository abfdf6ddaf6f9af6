"""Keeps an email or an address, and asks for what an address lacks."""

from shopper.domain import commands as c
from shopper.domain.address import Address
from shopper.domain.orders import OPEN_STATUSES
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed
from shopper.nodes.checkout import QUESTIONS
from shopper.nodes.turn import Turn


def save_contact(turn: Turn, contact: c.Contact) -> None:
    if contact.email:
        turn.update_profile(email=contact.email)
        turn.say(f"Thanks, I have your email as {plain(contact.email)}.")
    if contact.address:
        turn.update_profile(address=contact.address)
        turn.say(f"{'I' if contact.email else 'Thanks, I'} have your address as {plain(contact.address)}.")
        _ask_about_orders(turn, contact)
    elif contact.partial:
        turn.ask("address", _question(contact.partial), pending=contact.replace(email=None))
    elif contact.renew:
        turn.ask(contact.renew, f"What is the new {contact.renew}?", pending=contact)
    elif not contact.email:
        turn.ask("email", "That doesn't look like an email address. It should be like name@example.com.")


def _question(partial: Address) -> str:
    """The name comes last, since a lone "Florence" could be either a name or a city."""
    if not partial.stated:
        return QUESTIONS["address"]
    places = [part for part in partial.missing if part != "name"]
    verb = "is" if len(places) == 1 else "are"
    wanted = f"What {verb} the {listed(places)}?" if places else "Whose name goes on it?"
    return f"So far I have {plain(str(partial))}. {wanted}"


def _ask_about_orders(turn: Turn, contact: c.Contact) -> None:
    """An address that is given during a checkout is for that checkout, unless it names an order."""
    is_checking_out = any(isinstance(later, c.Checkout) for later in turn.state.this_turn.todo)
    if is_checking_out and not contact.order:
        return
    placed = turn.services.orders.of(turn.user)
    still_open = [order for order in placed if order.status in OPEN_STATUSES]
    if contact.order is not None or (still_open and still_open[-1].address != contact.address):
        turn.then(c.Readdress(order=contact.order or c.OrderRef()))
    elif placed and placed[-1].status == "shipped" and placed[-1].is_recent and placed[-1].address != contact.address:
        turn.say(f"Order **{placed[-1].id}** has shipped, so it still goes to {plain(placed[-1].address)}.")
