"""Messages whose meaning is plain, and contact details. No interpreter, and so no model, sees either."""

import re

from pydantic import TypeAdapter

from shopper.domain import commands as c
from shopper.domain.consent import is_no, is_yes
from shopper.domain.contact import announces_address, find_address, find_email, has_street, without_emails
from shopper.domain.options import letter_size
from shopper.domain.positions import lone_position
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.words import tokens
from shopper.nodes.turn import Turn

LONGEST_MESSAGE = 2000
VIA = "shopper_via"  # in a message's additional_kwargs: "click" or "search"
COMMANDS = "shopper_commands"  # likewise: what a control on the web page stands for

_ABOUT_EMAIL = {"email", "e", "mail", "address", "reach", "contact", "receipt", "send", "new", "change", "update"}


def given_commands(turn: Turn) -> list[c.Command]:
    given = turn.message.additional_kwargs.get(COMMANDS) if turn.message else None
    return TypeAdapter(list[c.Command]).validate_python(given) if given else []


def was_clicked(turn: Turn) -> bool:
    return bool(turn.message and turn.message.additional_kwargs.get(VIA) == "click")


def plain_meaning(turn: Turn) -> list[c.Command] | None:
    text, before = turn.text, turn.talk.work.answering
    via = turn.message.additional_kwargs.get(VIA) if turn.message else None
    if not text:
        return [c.Refuse(cause="I got no words. Tell me what you are looking for.")]
    if len(text) > LONGEST_MESSAGE:
        return [c.Refuse(cause=f"That message is too long for me. Please keep to {LONGEST_MESSAGE:,} characters.")]
    if via == "search":
        return [c.Search(query=turn.tools.builtin.query_in(text))]
    if before.quote_id and is_yes(text):
        return [c.Yes()]
    if chosen := _chosen(turn, clicked=via == "click"):
        return chosen
    if via == "click":
        labels = plain(", ".join(before.offers)) or "none"
        return [c.Refuse(cause=f"There is no button {quoted(shortened(text, 60))} here. The buttons are: {labels}.")]
    if is_yes(text):
        return before.offers.get("Yes") or _yes_to_nothing(turn)
    if is_no(text):
        return before.offers.get("No") or [c.No()]
    return _at_position(turn)


def _chosen(turn: Turn, clicked: bool) -> list[c.Command] | None:
    """A button or a choice. A typed "2" is the second product, even where some product's id is 2."""
    before, text = turn.talk.work.answering, turn.text
    choices = before.question.choices if before.question else []
    labels = [
        label for label in before.offers if clicked or label in choices or not (label.isdigit() and int(label) < 21)
    ]
    same = [label for label in labels if label == text] or [x for x in labels if x.lower() == text.lower().rstrip(".!")]
    same = same or [label for label in choices if letter_size(text) and letter_size(label) == letter_size(text)]
    return before.offers[same[0]] if same else None


def _yes_to_nothing(turn: Turn) -> list[c.Command]:
    words, talk = set(tokens(turn.text)), turn.talk
    if talk.work.answering.pending or talk.phase in ("email", "profiling", "finalize"):
        return [c.Yes()]
    if words & {"buy", "order"} and words & {"it", "them"}:
        return [c.Add(buying=True), c.Checkout()]
    if talk.cart and (talk.phase == "confirm" or words & {"order", "proceed"}):
        return [c.Checkout()]
    return [c.Yes()]


def _at_position(turn: Turn) -> list[c.Command] | None:
    before, position = turn.talk.work.answering, lone_position(turn.text)
    if position is None:
        return None
    choices = before.question.choices if before.question and not before.brands else []
    numbers_are_values = turn.text.isdigit() and any(label[0].isdigit() for label in choices)
    if choices and not before.quote_id and not numbers_are_values and position <= len(choices):
        return before.offers[choices[position - (position > 0)]]
    return [c.Show(ref=c.Ref(positions=(position,)))] if turn.talk.shown and not choices else None


def contact_details(turn: Turn) -> tuple[c.Contact | None, str]:
    """The email and address in the message, and what else it says."""
    before = turn.talk.work.answering
    asks, email = before.question.kind if before.question else None, find_email(turn.text)
    rest = without_emails(turn.text).strip(" ,;")
    if asks == "email" and not email and ("@" in turn.text or re.search(r"\w\.[a-z]{2,}\b", turn.text)):
        return c.Contact(), ""
    sentences = re.split(r"(?i),? (?:and|but|then) (?=(?:please )?(?:ship|send|deliver|my address))", rest)
    expected = asks == "address" or (bool(before.checking_out or before.pending) and has_street(rest))
    address = find_address(sentences[-1]) if expected or announces_address(sentences[-1]) else None
    if address and (has_street(address) or turn.tools.lexicon["talk"].isdisjoint(tokens(address))):
        return c.Contact(email=email, address=address), " ".join(sentences[:-1])
    if not email:
        return None, rest
    says_more = set(tokens(rest)) - turn.tools.lexicon.idle - _ABOUT_EMAIL
    return c.Contact(email=email), rest if says_more and (asks != "email" or len(says_more) > 1) else ""
