"""All that a model is sent: constant instructions, then the conversation and how things stand."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from shopper.domain import commands as c
from shopper.domain.errors import PhotoError
from shopper.domain.orders import Line
from shopper.domain.personas import ProfileQuestion
from shopper.domain.render import profiles, requests
from shopper.nodes.handles import Handles, handles_in
from shopper.nodes.turn import Turn
from shopper.tools.agent import descriptions
from shopper.tools.agent.answer_text import Sentence
from shopper.tools.agent.descriptions import as_data
from shopper.tools.agent.privacy import masked
from shopper.tools.lexicon import language_data
from shopper.tools.vision.describing import image_block

MAX_DEPARTMENTS, MAX_ORDERS, MAX_PREFERENCES, MAX_WITH_FACTS = 40, 5, 30, 6
PHOTO_TURNS = 3  # for which a photo is sent again


@cache
def prompt_text(name: str) -> str:
    return str(language_data("agent")[name]).strip()


def opening_messages(turn: Turn, sees: bool) -> list[BaseMessage]:
    sections = [*_history(turn), *_about_the_shopper(turn), *_orders(turn), *_open_question(turn), cart_lines(turn)]
    facts = "\n".join([*sections, *_products(turn, "\n".join(sections))])
    text = prompt_text("turn").format(facts=facts, message=json.dumps(turn.agent.message, ensure_ascii=False))
    photo = _latest_photo(turn) if sees else None
    content: str | list[Any] = [{"type": "text", "text": text}, photo] if photo else text
    instructions = [prompt_text("instructions"), turn.context.get("instructions", ""), _what_is_sold(turn)]
    return [SystemMessage("\n\n".join(filter(None, instructions))), HumanMessage(content)]


def departments(turn: Turn) -> list[str]:
    has_catalog = turn.services.market.has_catalog
    return list(turn.services.catalogs.view().vocabulary.categories)[:MAX_DEPARTMENTS] if has_catalog else []


def cart_lines(turn: Turn) -> str:
    handles = Handles(turn)
    lines = [f"{handles.of_line(line)} = {_line(handles, line)}" for line in turn.state.cart]
    return f"Cart: {'; '.join(lines) or 'empty'}"


def with_choices(question: ProfileQuestion) -> str:
    return f"{question.ask} {' | '.join(answer.label for answer in question.answers)}"


def style(turn: Turn) -> str:
    persona = turn.persona
    depth = f"Depth: {persona.tone.depth}. Offer at most {persona.page_size} of one kind, unless asked for more."
    return f"Style: {persona.name}. Tone: {persona.tone.voice}. {depth}"


def _what_is_sold(turn: Turn) -> str:
    names = [f"Departments: {as_data(', '.join(departments(turn)), 2000)}."] if departments(turn) else []
    outside = (
        ["Outside shops are searched too, so other things may be found."] if turn.services.market.live_shops else []
    )
    styles = ", ".join(persona.name for persona in turn.personas.personas.values())
    currency = [f"Prices are in {turn.currency}."] if turn.services.market.known_currency else []
    return " ".join([*names, *outside, *currency, f"Styles: {styles}."])


def _history(turn: Turn) -> Iterator[str]:
    for past in turn.state.transcript.turns:
        yield f"Shopper: {as_data(past.shopper, 1000)}"
        if past.model:
            yield f"You: {Sentence(past.model).without_sources.text}"  # those handles last for one turn
        if past.shop:
            yield f"Shop: {as_data(past.shop, 1000)}"
    if turn.state.transcript.turns:
        yield "Now:"


def _about_the_shopper(turn: Turn) -> Iterator[str]:
    preferences = turn.state.preferences
    yield style(turn)
    if stated := profiles.preferences(preferences.stated[-MAX_PREFERENCES:], turn.currency):
        yield f"Remembered, and applied to searches: {as_data(masked('; '.join(stated)), 1500)}"
    if saved := [event.product for event in preferences.learned.saved[:MAX_WITH_FACTS] if event.product]:
        yield f"Favourites: {' '.join(map(Handles(turn).of, saved))}"
    if given := [name for name in ("email", "address") if getattr(turn.profile, name)]:
        yield f"On file, and hidden from you: {', '.join(given)}"
    if turn.query.words:
        yield f"Last search: {as_data(masked(requests.request(turn.query, turn.currency)))}"


def _orders(turn: Turn) -> Iterator[str]:
    handles = Handles(turn)
    for place, order in list(enumerate(turn.services.orders.of(turn.user), 1))[-MAX_ORDERS:]:
        yield f"Order o{place}, {order.status}: {'; '.join(_line(handles, line) for line in order.lines)}"


def _open_question(turn: Turn) -> Iterator[str]:
    before = turn.state.this_turn.answering
    if turn.agent.role == "profiling":
        yield prompt_text("profiling")
        yield "Open profile questions:"
        for key, question in turn.personas.questions.items():
            if key not in turn.profile.answers:
                yield f"{key}: {with_choices(question)}"
    elif before.checking_out:
        yield "The shopper is checking out. Answer a question in words. After a change, or to go on, call checkout."
    elif before.approval:
        yield "The shop's question got no plain yes, so nothing was done. If they still want it, call that tool again."
    elif before.question:
        yield "The shop's last question is open. If the message answers it, make that call, whatever else it asks."
    for handle, command in _waiting_for_options(turn):
        given = ", ".join([*command.values.values(), *command.wish.sizes, *command.wish.colors])
        yield f"Waiting for you to call it with options: {command.tool} {handle}, so far {as_data(given)}"


def _waiting_for_options(turn: Turn) -> Iterator[tuple[str, c.Add | c.Change]]:
    before = turn.state.this_turn.answering
    for command in [before.pending, *before.held]:
        if isinstance(command, c.Add | c.Change) and command.ref.key:
            yield Handles(turn).of(command.ref.key), command


def _products(turn: Turn, mentioned: str) -> Iterator[str]:
    state, handles = turn.state, Handles(turn)
    shown = [handles.of(product.key) for product in state.shown]
    focus = handles.of(state.focus.key) if state.focus else None
    carted, known = [handles.of(line.key) for line in state.cart], handles.known()
    waiting = [handle for handle, _ in _waiting_for_options(turn)]
    if shown:
        yield f"Last list, in order: {' '.join(shown)}"
    if focus:
        yield f"In view: {focus}"
    for handle in dict.fromkeys([*filter(None, [focus]), *shown, *carted, *handles_in(mentioned)]):
        if handle not in known:
            continue
        listing, product = known[handle]
        if handle == focus and state.in_view == "products":
            yield descriptions.in_full(handle, product, listing)
        elif handle in shown[:MAX_WITH_FACTS]:
            cited = map(int, re.findall(rf"\[{handle}\.(\d+)\]", mentioned))
            yield descriptions.summary(handle, product, listing, turn.agent.message, set(cited))
        elif handle in (focus, *carted, *shown, *waiting):
            yield descriptions.with_options(handle, product, listing)
        else:
            yield descriptions.headline(handle, product)


def _line(handles: Handles, line: Line) -> str:
    chosen = f" {as_data(', '.join(line.options.values()))}" if line.options else ""
    return f"{line.quantity} x {handles.of(line.key)}{chosen}"


def _latest_photo(turn: Turn) -> dict[str, Any] | None:
    recent = [*(past.photo for past in turn.state.transcript.turns[-PHOTO_TURNS:]), turn.agent.photo]
    if not (photo := next(filter(None, reversed(recent)), None)):
        return None
    try:
        return image_block(turn.services.photos.store.open(photo))
    except PhotoError:
        return None
