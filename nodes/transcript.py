"""Keeps the conversation for a model: code's replies in short, and nobody's contact details."""

import re
from collections.abc import Iterator

from shopper.domain import commands as c
from shopper.domain.contact import without_emails
from shopper.domain.languages import language_of_prose
from shopper.domain.memory import Profile
from shopper.domain.orders import Order
from shopper.domain.queries import Query
from shopper.domain.render.markdown import plain, shortened
from shopper.nodes.agent_state import PastTurn
from shopper.nodes.handles import Handles, handles_in
from shopper.nodes.turn import Turn
from shopper.tools.agent.privacy import MASK, masked

MAX_TURNS, MAX_HANDLES = 20, 60
MAX_PAST_MESSAGE_LENGTH, MAX_REPLY_LENGTH = 600, 500


def record_turn(turn: Turn) -> None:
    agent, transcript = turn.state.this_turn.agent, turn.state.transcript
    past = PastTurn(
        shopper=shortened(agent.message if agent else _without_details(turn), MAX_PAST_MESSAGE_LENGTH),
        shop=shortened(for_the_model(turn, _said_by_code(turn)), MAX_REPLY_LENGTH),
        model=" ".join(agent.sentences) if agent else "",
        photo=agent.photo if agent else "",
    )
    transcript.turns = [*transcript.turns, past][-MAX_TURNS:]
    transcript.language = language_of_prose(past.model) or transcript.language
    if agent and agent.acted and not transcript.limits.words:  # the figure was for a watch or the memory
        transcript.limits, transcript.budget = Query(), None
    _drop_unused_handles(turn)


def _said_by_code(turn: Turn) -> list[str]:
    state, this_turn = turn.state, turn.state.this_turn
    models_own = this_turn.agent.paragraphs if this_turn.agent else []
    paragraphs = [text for place, text in enumerate(this_turn.draft.paragraphs) if place not in models_own]
    if this_turn.undo.cart is not None and state.changed_lines:
        paragraphs.append(f"({' '.join(Handles(turn).of(line.key) for line in state.changed_lines)})")
    return [*paragraphs, this_turn.draft.closing] if state.pending_input.question else paragraphs


def _drop_unused_handles(turn: Turn) -> None:
    state, transcript = turn.state, turn.state.transcript
    spoken_of = handles_in(" ".join(f"{one.shop} {one.model}" for one in reversed(transcript.turns)))[:MAX_HANDLES]
    at_hand = [*(product.key for product in state.shown), *(line.key for line in state.cart)]
    transcript.handles = {name: key for name, key in transcript.handles.items() if name in spoken_of or key in at_hand}


def for_the_model(turn: Turn, paragraphs: list[str]) -> str:
    """Code's text, with a note in place of each card, table and bill."""
    text, handles = "\n\n".join(filter(None, paragraphs)), Handles(turn)
    for drawn, kind, keys in turn.state.this_turn.draft.drawable:
        if drawn in text and kind != "choices":
            text = text.replace(drawn, f"({' '.join(['shows the', kind, *map(handles.of, keys)])})")
    orders = turn.services.orders.of(turn.user)
    for detail in sorted(set(_contact_details(turn, orders)), key=len, reverse=True):
        text = text.replace(plain(detail), MASK)
    for place, order in enumerate(orders, 1):
        text = text.replace(order.id, f"o{place}")
    return " ".join(without_emails(re.sub(r"\*\*|\\(?=\W|_)", "", text), MASK).split())


def _without_details(turn: Turn) -> str:
    asked = turn.state.this_turn.answering.question
    gave_some = any(contact.address or contact.partial for contact in _contacts(turn))
    return MASK if gave_some or (asked and asked.kind in ("email", "address")) else masked(turn.text)


def _contact_details(turn: Turn, orders: list[Order]) -> Iterator[str]:
    """Every email and address that a reply of this turn can hold."""
    holders: list[Profile | Order | c.Contact] = [turn.profile, *orders, *_contacts(turn)]
    for holder in holders:
        yield from filter(None, [holder.email, holder.address])
    yield from (str(contact.partial) for contact in _contacts(turn) if contact.partial and contact.partial.stated)


def _contacts(turn: Turn) -> list[c.Contact]:
    this_turn = turn.state.this_turn
    commands = [*this_turn.served, this_turn.answering.pending, turn.state.pending_input.pending]
    commands += [guess for command in commands if isinstance(command, c.Suggest) for guess in command.guesses]
    return [command for command in commands if isinstance(command, c.Contact)]
