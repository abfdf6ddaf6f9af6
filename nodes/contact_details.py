"""Takes an email and an address out of the message, so that no interpreter or model sees them."""

import re
from collections.abc import Callable
from functools import partial

from shopper.domain import commands as c
from shopper.domain.address import MAX_ADDRESS_LENGTH, Address
from shopper.domain.address_parser import parse_address
from shopper.domain.address_reader import AddressContext, AddressReading, read_address
from shopper.domain.contact import find_email, is_address_in_another_script, own_email, without_emails
from shopper.domain.words import phrase, tokens
from shopper.nodes.turn import Turn

_ABOUT_EMAIL = {"email", "e", "mail", "address", "reach", "contact", "receipt", "send", "new", "change", "update"}
_MAY_HOLD_A_PART = re.compile(r"\d|\b(?:address|order|post|zip|apt|apartment|flat|unit|suite)", re.IGNORECASE)


def contact_details(turn: Turn, text: str, order_in: Callable[[str], c.OrderRef | None]) -> tuple[list[c.Command], str]:
    """The commands that the contact details amount to, and what else the message says."""
    before = turn.state.this_turn.answering
    asks = before.question.kind if before.question else None
    email = own_email(text)
    rest = without_emails(text).strip(" ,;")
    if not email and find_email(text):
        return [c.Chat(about="kept")], ""
    if asks == "email" and not email and ("@" in text or re.search(r"\w\.[a-z]{2,}\b", text)):
        return [c.Contact()], ""
    if asks == "address" and is_address_in_another_script(rest) and len(rest) <= MAX_ADDRESS_LENGTH:
        return [c.Contact(email=email, address=" ".join(rest.split()))], ""
    if reading := _address_in(turn, rest):
        order = order_in(". ".join([reading.lead_in, *reading.rest.split(", ")]))
        commands = _address_commands(turn, reading, c.Contact(email=email, order=order))
        return commands, _other_requests(turn, reading.rest)
    if not email:
        return [], rest
    return [c.Contact(email=email)], _beside_the_email(turn, rest, was_asked=asks == "email")


def _beside_the_email(turn: Turn, rest: str, was_asked: bool) -> str:
    """The rest of the message, if it says enough to be a request. One stray word in an answer does not."""
    words = set(tokens(rest)) - turn.services.lexicon.idle - _ABOUT_EMAIL
    min_words = 2 if was_asked else 1
    return rest if len(words) >= min_words else ""


def _is_address_in_play(turn: Turn) -> bool:
    """Whether the address was just shown or given, so that a bare "Apt 4" may correct it."""
    state, before = turn.state, turn.state.this_turn.answering
    just_given = state.just_changed and "address" in state.undo_history[-1].get("details", {})
    is_ordering = before.checking_out or state.in_view == "cart" or state.phase == "finalize"
    return is_ordering or before.approval == "readdress" or just_given


def _address_in(turn: Turn, text: str) -> AddressReading | None:
    state, before = turn.state, turn.state.this_turn.answering
    is_asked = before.question is not None and before.question.kind == "address"
    in_play = _is_address_in_play(turn)
    if not (is_asked or in_play or _MAY_HOLD_A_PART.search(text)):
        return None
    draft = before.pending.partial if isinstance(before.pending, c.Contact) else None
    numbers = [value for line in state.cart for value in (str(line.quantity), *line.options.values())]
    context = AddressContext(
        saved=parse_address(turn.profile.address or ""),
        draft=(draft or Address()) if is_asked else None,
        in_play=in_play,
        is_ordinary=partial(_is_ordinary, turn),
        cart_numbers=frozenset(numbers),
    )
    return read_address(text, context)


def _is_ordinary(turn: Turn, word: str) -> bool:
    lexicon = turn.services.lexicon
    word = word.replace("'", "")
    if len(word) > 1 and word in lexicon.idle | lexicon["acting"] | lexicon["no_name"]:
        return True
    return bool(lexicon.kind(phrase(word))) and turn.services.catalogs.view().reader.knows_word(word, ["name"])


def _address_commands(turn: Turn, reading: AddressReading, contact: c.Contact) -> list[c.Command]:
    address, saved = reading.address, parse_address(turn.profile.address or "")
    only_email: list[c.Command] = [c.Contact(email=contact.email)] if contact.email else []
    if len(str(address)) > MAX_ADDRESS_LENGTH:
        return [c.Refuse(cause=f"An address can have up to {MAX_ADDRESS_LENGTH} characters.")]
    if reading.stance == "refused":
        is_the_saved_one = address.street.lower() == saved.street.lower() and "?" not in turn.text
        return [contact.replace(renew="address")] if is_the_saved_one else [*only_email, c.Chat(about="kept")]
    if address.missing:
        given = contact.replace(partial=address)
    else:
        given = contact.replace(address=reading.written or str(address))
    return [given] if reading.stance == "given" else [*only_email, c.Suggest(guesses=(given.replace(email=None),))]


def _other_requests(turn: Turn, rest: str) -> str:
    """Keeps only the pieces that name a command. Beside an address, "I moved last week" asks for nothing."""
    lexicon = turn.services.lexicon
    commands = lexicon["acting"] | {"show", "find", "buy", "make", "take", "check"}
    return ", ".join(piece for piece in rest.split(", ") if not commands.isdisjoint(tokens(piece)))
