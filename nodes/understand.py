"""Turns the message into commands, or leaves it to the model."""

import re
import time
from typing import TYPE_CHECKING

from shopper.domain import commands as c
from shopper.domain.consent import read_answer
from shopper.domain.contact import may_hold_address
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.errors import PhotoError
from shopper.domain.languages import language_of
from shopper.domain.products import Facts
from shopper.domain.words import phrase, tokens
from shopper.nodes.agent_state import AgentState
from shopper.nodes.charge_requests import charge_requests, place_answer
from shopper.nodes.checkout import follow_imports
from shopper.nodes.contact_details import contact_details
from shopper.nodes.forget import follow_erasure
from shopper.nodes.links import link_commands, links_in, show_links_to_model
from shopper.nodes.memory_changes import apply_added, reconsider_forgotten
from shopper.nodes.messages import someone_else_has_spoken
from shopper.nodes.open_question import resumed_by_message
from shopper.nodes.photos import photo_search, take_photo
from shopper.nodes.shortcuts import given_commands, shortcut_commands
from shopper.nodes.state import PendingInput, TurnState
from shopper.nodes.turn import Turn
from shopper.tools.agent.privacy import masked
from shopper.tools.agent.stated_limits import stated_limits

if TYPE_CHECKING:
    from shopper.tools.models.client import ModelClient

MAX_COMMANDS = 100
MAX_NAMEABLE = 20
MIN_ASIDE_WORDS = 4  # a shorter reply to "where should it go?" may be a name or a town
_FOR_EACH = re.compile(r"(?i)\b(?:each|per|apiece|cada|chacun|je|pro)\b|\d\d\D+\d\d")
_GREETING = re.compile(r"(?i)(?:hi|hello|hey)(?: there)?[.!]*")
# These ask for a yes, so they come last, when the rest of the message is done.
_SERVED_LAST = (c.CancelOrder, c.Readdress, c.Suggest, c.Checkout)


def understand(turn: Turn) -> None:
    _begin_turn(turn)
    this_turn, model = turn.state.this_turn, _leading_model(turn)
    model_sees = bool(model and model.sees)
    try:
        photo = take_photo(turn, is_seen=model_sees)
    except PhotoError as error:
        this_turn.todo = _ordered(turn, [c.Refuse(cause=str(error))])
    else:
        this_turn.todo = _from_photo(turn, photo, model_sees) if photo else _from_text(turn, bool(model))
    turn.next_command()


def built_in_commands(turn: Turn) -> list[c.Command]:
    """What the message means with no model."""
    photo = turn.state.this_turn.agent.photo if turn.state.this_turn.agent else ""
    turn.state.this_turn.answering.model_wrote = ""
    if photo:
        return _ordered(turn, [photo_search(turn, photo)])
    return _ordered(turn, shortcut_commands(turn) or _interpret(turn))


def _begin_turn(turn: Turn) -> None:
    state = turn.state
    before = state.left_open
    user, standing = turn.services.threads.open(turn.thread, turn.context.get("user_id"))
    state.this_turn = TurnState(heard=(turn.message.id if turn.message else None), user=user, answering=before)
    state.pending_input, turn.model_messages = PendingInput(), None
    if standing and read_answer(turn.text, "order") not in ("yes", "doubt"):
        turn.services.threads.set_quote(turn.thread, None)
    if before.quote_id and not standing and (order := turn.services.orders.get(user, before.quote_id)):
        state.settle(order)  # it went through, and then the process died before it could say so
    if before.gate and someone_else_has_spoken(turn.messages, turn.message, state.reply.get("text", "")):
        state.this_turn.answering = PendingInput()
        turn.services.threads.set_quote(turn.thread, None)
    follow_erasure(turn)
    known = state.preferences
    turn.reload_profile()
    apply_added(state, known)
    follow_imports(turn)


def _leading_model(turn: Turn) -> "ModelClient | None":
    """Where onboarding is required, code holds the first request until the questions are done."""
    model = turn.model("profiling" if turn.state.phase == "profiling" else "shopping")
    is_held = turn.must_onboard and turn.state.phase != "profiling"
    return None if not model or model.is_paused or is_held else model


def _from_photo(turn: Turn, photo: str, is_seen: bool) -> list[c.Command]:
    if not is_seen:
        return _ordered(turn, [photo_search(turn, photo)])
    _hand_to_model(turn, turn.text, photo)
    return []


def _from_text(turn: Turn, has_model: bool) -> list[c.Command]:
    before = turn.state.this_turn.answering
    if given := given_commands(turn):  # complete in themselves, so no answer to an open question
        turn.state.this_turn.dropped = before.commands
        return _ordered(turn, given, before.model_copy(update={"pending": None}))
    if plain := place_answer(turn) or shortcut_commands(turn):
        return _ordered(turn, plain)
    contact, words = _split_for_the_model(turn) if has_model else ([], None)
    if not words:
        return _ordered(turn, _interpret(turn))
    _hand_to_model(turn, words)
    return contact


def _split_for_the_model(turn: Turn) -> tuple[list[c.Command], str | None]:
    """The contact details, which code serves first, and the other words. None where code reads it all."""
    if _GREETING.fullmatch(turn.text):
        return [], None
    before = turn.state.this_turn.answering
    charges, others = charge_requests(turn, turn.text)
    contact, rest = _contact_details(turn, others)
    if charges and (contact or not others):
        return [], None
    if contact:
        if links_in(turn.text) or not all(map(_is_complete_detail, contact)):
            return contact, None
        return contact, _question_beside(contact, turn.text) or ("" if before.question else rest)
    if links_in(turn.text):
        return [], show_links_to_model(turn)
    may_be_details = len(turn.text.split()) < MIN_ASIDE_WORDS or may_hold_address(turn.text)
    is_asked = before.question and before.question.kind == "address"
    return [], None if is_asked and may_be_details else turn.text


def _is_complete_detail(command: c.Command) -> bool:
    return isinstance(command, c.Contact) and bool(command.email or command.address) and not command.partial


def _question_beside(contact: list[c.Command], text: str) -> str:
    """A sentence that asks something, and shares no word with the details."""
    details = " ".join(f"{x.email or ''} {x.address or ''}" for x in contact if isinstance(x, c.Contact))
    questions = re.findall(r"(?<=[.!] )[^.!?@]+\?", text)
    return " ".join(one for one in questions if not {x for x in tokens(one) if len(x) > 2} & set(tokens(details)))


def _hand_to_model(turn: Turn, words: str, photo: str = "") -> None:
    state, this_turn, transcript = turn.state, turn.state.this_turn, turn.state.transcript
    this_turn.agent = AgentState(
        message=masked(words),
        photo=photo,
        role="profiling" if state.phase == "profiling" else "shopping",
        phase=state.phase,
        deadline=time.time() + turn.services.settings.model_deadline,
    )
    before = this_turn.answering
    this_turn.dropped = [c.Checkout()] if before.quote_id else before.commands
    this_turn.stated = stated_limits(words, turn.services.catalogs.view().vocabulary.brands)
    reconsider_forgotten(transcript, words)
    transcript.language = language_of(words) or transcript.language
    if this_turn.stated.limits and not transcript.limits.words:
        transcript.limits = transcript.limits.refined(this_turn.stated)
    if re.search(r"\d\d", words):  # a figure that was not understood may be a new budget
        transcript.budget = None if _FOR_EACH.search(words) else this_turn.stated.max_price


def _ordered(turn: Turn, commands: list[c.Command], before: PendingInput | None = None) -> list[c.Command]:
    if len(commands) > MAX_COMMANDS:
        commands = [c.Refuse(cause=f"That is more than {MAX_COMMANDS} things at once, so I did none of them.")]
    if commands == [c.No()] and _can_only_mean_an_order(turn):
        commands = [c.CancelOrder()]
    commands = resumed_by_message(turn, commands, before or turn.state.this_turn.answering)
    ordered: list[c.Command] = []
    for command in sorted(commands, key=_serving_order):
        if not (isinstance(command, c.Checkout) and command in ordered):
            ordered.append(command)
    return ordered


def _serving_order(command: c.Command) -> int:
    return _SERVED_LAST.index(type(command)) if isinstance(command, _SERVED_LAST) else -1


def _can_only_mean_an_order(turn: Turn) -> bool:
    """A bare "cancel it", with no question open and an empty cart. It leads to a question, so a misreading is safe."""
    words, state = set(tokens(turn.text)), turn.state
    if "cancel" not in words or words & {"dont", "not", "search"} or state.this_turn.answering.question or state.cart:
        return False
    return any(order.status != "cancelled" for order in turn.services.orders.of(turn.user))


def _interpret(turn: Turn) -> list[c.Command]:
    if commands := link_commands(turn, lambda words: turn.services.builtin.interpret(words, _dialogue_context(turn))):
        return commands
    charges, rest = charge_requests(turn, turn.text)  # first, or a code could pass for a postcode
    contact, rest = _contact_details(turn, rest)
    commands = turn.services.builtin.interpret(rest, _dialogue_context(turn)) if rest else []
    if contact:
        return [*contact, *filter(_goes_with_contact, commands), *charges]
    if charges:  # "yes, with the code" is no yes to a quote that lacks it
        return [*(command for command in commands if not isinstance(command, c.Yes | c.No | c.Chat)), *charges]
    return commands or [c.Chat()]


def _contact_details(turn: Turn, text: str) -> tuple[list[c.Command], str]:
    return contact_details(turn, text, lambda words: turn.services.builtin.order_in(words, _dialogue_context(turn)))


def _goes_with_contact(command: c.Command) -> bool:
    """False for what the preamble to an address is misread as: "I gave the wrong one, it goes to my old flat"."""
    return not isinstance(command, c.Chat | c.Contact | c.Greet | c.ListOrders | c.Suggest | c.No | c.Undo | c.Browse)


def _nameable(turn: Turn) -> list[Facts]:
    words = set(phrase(turn.text)) - turn.services.lexicon.idle_terms
    shared = [(len(words.intersection(phrase(one.title))), one) for one in turn.services.market.custom_range()]
    likeliest = sorted(shared, key=lambda pair: -pair[0])[:MAX_NAMEABLE]
    return [listing for count, listing in likeliest if count]


def _dialogue_context(turn: Turn) -> DialogueContext:
    state, before = turn.state, turn.state.this_turn.answering
    waiting = [before.pending, *before.held] if before.question and before.question.kind == "option" else []
    awaited = [command.ref.key for command in waiting if isinstance(command, c.Add | c.Change)]
    return DialogueContext(
        gate=before.gate,
        asking_for_budget=before.pending.preferences[0] if isinstance(before.pending, c.Remember) else None,
        asking_which_line=before.asks_which_line,
        awaited=list(filter(None, map(turn.services.market.lookup, filter(None, awaited)))),
        in_view=state.in_view,
        just_stated=state.just_stated,
        just_removed=bool(state.just_removed),
        just_changed=state.just_changed,
        phase=state.phase,
        question=before.question,
        profile_question=before.profile_question,
        asking_for_brands=before.brands,
        query=state.results.query,
        set=state.results.set,
        shown=state.shown,
        focus=state.focus,
        cart=state.cart,
        nameable=_nameable(turn),
        has_live_shops=bool(turn.services.market.live_shops),
        carted=list(filter(None, (turn.services.market.lookup(line.key) for line in state.cart))),
    )
