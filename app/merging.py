"""Merges a guest into another shopper. The guest is erased last, so a merge that is cut short can be run again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from shopper.app.assistant import Assistant
from shopper.app.thread_ids import config_of, thread_id_of, thread_name
from shopper.domain.commands import Checkout
from shopper.domain.orders import Line
from shopper.domain.render.carts import cart_summary
from shopper.domain.replies import CHECKOUT, Reply
from shopper.nodes.history import CheckoutChoices
from shopper.nodes.state import Conversation, PendingInput, TurnState
from shopper.tools.erasing import erase_shopper
from shopper.tools.merging import copy_memory, move_records
from shopper.tools.services import Services

MERGED = "I have added what you had here to your profile."
CART_COPIED = "I have brought your cart along."


class SavedConversation(NamedTuple):
    state: Conversation
    at: str  # empty if the thread has no conversation


def merge_shoppers(assistant: Assistant, guest: str, user: str) -> dict[str, Reply]:
    """Returns the reply that now ends each of the guest's threads."""
    services = assistant.services
    with services.database.lock("merge", user):
        theirs = _conversations(assistant, guest)
        copy_memory(services, guest, user)
        replies = {}
        for thread in {*theirs, *_threads(services, user)}:
            with _locked(assistant, user, thread) as own:
                state = own.state
                if thread in theirs:
                    state = _merged(services, user, own, theirs[thread])
                    replies[thread] = _end_with(state, MERGED)
                if own.at or thread in theirs:
                    _save(assistant, user, thread, state)
        move_records(services, guest, user)
        erase_shopper(services, guest)
    return replies


def copy_carts(assistant: Assistant, guest: str, user: str) -> dict[str, Reply]:
    """For a guest whose profile stays their own. Returns the reply that now ends each thread with such a cart."""
    replies = {}
    for thread, theirs in _conversations(assistant, guest).items():
        if theirs.state.cart:
            with _locked(assistant, user, thread) as own:
                own.state.cart = _merged_cart(own.state.cart, theirs.state.cart)
                own.state.undo_history = []
                replies[thread] = _end_with(own.state, CART_COPIED)
                _save(assistant, user, thread, own.state)
    return replies


def _conversations(assistant: Assistant, user: str) -> dict[str, SavedConversation]:
    found = {}
    for thread in _threads(assistant.services, user):
        with _locked(assistant, user, thread) as saved:
            if saved.at:
                found[thread] = saved
    return found


def _threads(services: Services, user: str) -> list[str]:
    return list(filter(None, (thread_name(user, thread_id) for thread_id in services.threads.of(user))))


@contextmanager
def _locked(assistant: Assistant, user: str, thread: str) -> Iterator[SavedConversation]:
    """Locks the conversation and drops its quote and open question. Hold one at a time: threads may share a lock."""
    services = assistant.services
    thread_id = thread_id_of(user, thread)
    with services.database.lock("thread", thread_id):
        services.threads.open(thread_id, user)
        services.threads.set_quote(thread_id, None)
        snapshot = assistant.conversations.graph.get_state(config_of(thread_id))
        state = Conversation.model_validate(snapshot.values)
        if (quote_id := state.left_open.quote_id) and (order := services.orders.get(user, quote_id)):
            state.settle(order)  # it went through, and then the process died before it could say so
        state.pending_input = PendingInput()
        state.this_turn = TurnState()
        state.just_changed = False
        yield SavedConversation(state, snapshot.created_at or "")


def _merged(services: Services, user: str, own: SavedConversation, theirs: SavedConversation) -> Conversation:
    """Continues from the later conversation. The undo history is dropped: it would restore only one of the carts."""
    state = (theirs if theirs.at > own.at else own).state.model_copy(deep=True)
    state.cart = _merged_cart(own.state.cart, theirs.state.cart)
    state.changed_lines = []
    state.undo_history = []
    state.checkout = CheckoutChoices(
        shipping=own.state.checkout.shipping or theirs.state.checkout.shipping,
        discount_code=own.state.checkout.discount_code or theirs.state.checkout.discount_code,
    )
    photo_store = services.photos.store
    query = state.results.query
    if query and query.photo and photo_store.holds(query.photo):  # the guest's own copy is about to be erased
        state.results.query = query.replace(photo=photo_store.keep(user, photo_store.open(query.photo)))
    return state


def _merged_cart(own: list[Line], theirs: list[Line]) -> list[Line]:
    """An item in both carts was most likely wanted once, so the larger quantity is kept, not the sum."""
    larger = [max([line, *filter(line.is_same_item, theirs)], key=lambda one: one.quantity) for line in own]
    return [*larger, *(line for line in theirs if not any(map(line.is_same_item, own)))]


def _end_with(state: Conversation, notice: str) -> Reply:
    """Sets a new last reply, so that the old buttons of both conversations stop working."""
    text = f"{notice} {cart_summary(state.cart)}" if state.cart else notice
    state.pending_input.offers = {CHECKOUT: [Checkout()]} if state.cart else {}
    reply = Reply(text=text, phase=state.phase, cart=state.cart, buttons=list(state.pending_input.offers))
    state.reply = reply.model_dump(mode="json")
    return reply


def _save(assistant: Assistant, user: str, thread: str, state: Conversation) -> None:
    values: dict[str, Any] = state.model_dump(mode="json")
    assistant.conversations.graph.update_state(config_of(thread_id_of(user, thread)), values, as_node="respond")
