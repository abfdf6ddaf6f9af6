"""Takes things out of the memory: one thing at once, or everything after a yes."""

from langchain_core.messages import RemoveMessage
from langgraph.graph.message import REMOVE_ALL_MESSAGES

from shopper.domain import commands as c
from shopper.domain.memory import Event, Preference, Status
from shopper.domain.name_matching import answers_to
from shopper.domain.positions import at_places
from shopper.domain.products import Facts
from shopper.domain.render import profiles
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed, phrase
from shopper.nodes.agent_state import Transcript
from shopper.nodes.approval import approved
from shopper.nodes.history import CheckoutChoices, UndoStep
from shopper.nodes.state import PendingInput, Results
from shopper.nodes.turn import Turn
from shopper.tools.erasing import erase_shopper, erase_traces

ORDERS_STAY = "Orders stay, with their email and address."
DETAILS: tuple[c.Memory, ...] = ("email", "address", "persona")
NAMES: dict[c.Memory, str] = {
    "email": "email",
    "address": "address",
    "persona": "style",
    "size": "sizes",
    "color": "colours",
    "brand": "brands",
    "budget": "budgets",
    "avoid": "dislikes",
    "saved": "favourites",
    "history": "history",
}


def erase(turn: Turn, command: c.Forget) -> None:
    kept = listed([NAMES[topic] for topic in command.keep])
    if kept:
        question = f"Erase all I know of you, with your carts and conversations, but for your {kept}? {ORDERS_STAY}"
    else:
        question = f"Erase your email, address, style, preferences, carts and history? {ORDERS_STAY}"
    if not approved(turn, "erase", command, f"{question} This cannot be undone."):
        return
    if kept:
        turn.forget(lambda known: _topic_of(known) not in command.keep)
        _clear_details(turn, [topic for topic in DETAILS if topic not in command.keep])
        erase_traces(turn.services, turn.user)
    else:
        erase_shopper(turn.services, turn.user)
    turn.reload_profile()  # first, so that the new transcript keeps no note of what has gone
    _reset_conversation(turn)
    spared = f"your {kept}, and your orders" if kept else "your orders"
    turn.say(f"Done. I have forgotten everything but {spared}, which keep their items, email and address.")


def follow_erasure(turn: Turn) -> None:
    """An erasure cannot delete what a parent graph or another process keeps, so that is reset at its next turn."""
    if _last_erasure(turn) != turn.state.erased_at:
        turn.reload_profile()
        _reset_conversation(turn)
        turn.state.this_turn.answering = PendingInput()


def _last_erasure(turn: Turn) -> float | None:
    return None if turn.services.callers_checkpointer is None else turn.services.threads.erased_at(turn.thread)


def _reset_conversation(turn: Turn) -> None:
    state = turn.state
    state.erased_at = _last_erasure(turn)
    state.just_changed = False
    turn.replies.append(RemoveMessage(REMOVE_ALL_MESSAGES))
    if turn.message:
        turn.replies.append(turn.message)
    turn.model_messages = None
    state.transcript = Transcript()
    state.phase = "inquiry"
    state.results = Results()
    state.shown, state.focus = [], None
    state.cart, state.changed_lines = [], []
    state.checkout = CheckoutChoices()
    state.undo_history, state.this_turn.undo = [], UndoStep()


def _topic_of(known: Preference | Event) -> c.Memory:
    if isinstance(known, Preference):
        return known.topic
    return "saved" if known.act == "save" else "history"


def _clear_details(turn: Turn, topics: list[c.Memory]) -> None:
    if topics:
        restarted = {"answers": {}, "status": Status.PROFILED} if "persona" in topics else {}
        turn.update_profile(**dict.fromkeys(topics), **restarted)


def forget(turn: Turn, command: c.Forget) -> None:
    if command.ref is not None:
        _unsave(turn, command, command.ref)
        return
    words = set(phrase(command.words)) - turn.services.lexicon.idle_terms
    stated = [one for one in turn.profile.preferences.stated if _is_meant(one, words, command.topics)]
    if command.just_one and len(stated) > 1 and not words:
        _ask_which(turn, command, stated)
        return
    turn.note_search()
    gone = turn.forget(lambda known: _is_meant(known, words, command.topics))
    if "history" in command.topics:
        turn.services.activity.erase(turn.user)
    details = [topic for topic in DETAILS if topic in command.topics and getattr(turn.profile, topic)]
    _clear_details(turn, details)
    lifted = _lift_exclusions(turn, words)
    facts = _described(gone, turn.currency) + [f"your {NAMES[topic]}" for topic in details]
    _say_forgotten(turn, facts, lifted)


def _described(gone: list[Preference | Event], currency: str) -> list[str]:
    """Clauses that follow "I have forgotten"."""
    facts = [f"that {profiles.preference(one, currency)}" for one in gone if isinstance(one, Preference)]
    events = [one for one in gone if isinstance(one, Event)]
    if saved := list(dict.fromkeys(plain(event.title) for event in events if event.act == "save")):
        facts.append(f"that you saved {listed(saved)}")
    if any(event.act != "save" for event in events):
        facts.append("what I had learned of that from your visits")
    return facts


def _say_forgotten(turn: Turn, facts: list[str], lifted_exclusions: list[str]) -> None:
    facts = facts or [f"that you ruled out {plain(word)}" for word in lifted_exclusions]
    turn.say(f"I have forgotten {listed(facts)}." if facts else "I had nothing like that remembered.")


def _lift_exclusions(turn: Turn, words: set[str]) -> list[str]:
    lifted = [word for word in turn.query.avoid if not words.isdisjoint(phrase(word))]
    if lifted:
        turn.state.results.query = turn.query.replace(avoid=tuple(x for x in turn.query.avoid if x not in lifted))
    return lifted


def _ask_which(turn: Turn, command: c.Forget, stated: list[Preference]) -> None:
    choices = {f"{one.kind} {one.value}".strip(): [command.replace(words=one.kind or one.value)] for one in stated}
    known = listed(profiles.preferences(stated, turn.currency))
    choices["All of them"] = [command.replace(just_one=False)]
    turn.ask("clarify", f"I remember that {known}. Which shall I forget?", choices, pending=command)


def _is_meant(known: Preference | Event, words: set[str], topics: tuple[c.Memory, ...]) -> bool:
    if isinstance(known, Preference):
        is_named = not words.isdisjoint(phrase(f"{known.value} {known.kind}"))
        if {"size", "budget"} & {*topics}:
            return known.topic in topics and (is_named or not words)
        return is_named or (known.topic in topics and not words)
    if known.act == "save" or "saved" in topics:
        return known.act == "save" and "saved" in topics and not words
    if not words:
        return "history" in topics or any(getattr(known, topic, None) for topic in topics)
    return "size" not in topics and words <= set(phrase(f"{known.brand} {known.color} {known.title}"))


def _unsave(turn: Turn, command: c.Forget, ref: c.Ref) -> None:
    meant = _favourites_meant(turn, ref, turn.profile.preferences.learned.saved)
    if not meant:
        turn.say("I don't see that among your favourites, so I changed nothing.")
    elif len(meant) > max(1, len(ref.positions)):
        choices = {event.title: [command.replace(ref=c.Ref(key=event.product))] for event in meant}
        turn.ask("clarify", f"Which one: {plain(listed(list(choices), 'or'))}?", choices, pending=command)
    else:
        keys = [event.product for event in meant]
        turn.forget(lambda known: isinstance(known, Event) and known.act == "save" and known.product in keys)
        turn.say(f"Removed {listed([f'**{plain(event.title)}**' for event in meant])} from your favourites.")


def _product_of(event: Event) -> Facts:
    return Facts(id="", title=event.title, brand=event.brand, category=event.category)


def _favourites_meant(turn: Turn, ref: c.Ref, saved: list[Event]) -> list[Event]:
    state = turn.state
    if ref.positions and state.in_view == "favourites":
        keys = [product.key for product in at_places(state.shown, ref.positions)]
        return [event for event in saved if event.product in keys]
    if ref.positions:
        return at_places(saved, ref.positions)
    if ref.name:
        return [event for event in saved if answers_to(_product_of(event), ref.name, turn.services.lexicon)]
    key = state.focus.key if state.focus and not ref else ref.key
    return [event for event in saved if key in (None, event.product)]
