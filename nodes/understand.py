"""Turns the message into commands, then hands them to the graph one at a time."""

from langgraph.config import get_config
from langgraph.runtime import get_runtime

from shopper.domain import commands as c
from shopper.domain.consent import read_answer
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.memory import Status
from shopper.nodes.contact_details import contact_details
from shopper.nodes.links import link_meaning
from shopper.nodes.open_question import resumed
from shopper.nodes.photos import photo_meaning
from shopper.nodes.shortcuts import given_commands, plain_meaning
from shopper.nodes.state import Context, PendingInput, TurnState
from shopper.nodes.turn import Turn

MAX_COMMANDS = 100
# These ask for a yes, so they come last, when the rest of the message is done.
_LAST = (c.CancelOrder, c.Readdress, c.Suggest, c.Checkout)


def understand(turn: Turn) -> None:
    state = turn.state
    if not state.work.heard or not turn.message or state.work.heard != turn.message.id:
        _begin(turn)
    state.work.command = state.work.todo.pop(0)
    state.work.status = turn.profile.status
    state.work.must_onboard = turn.tools.settings.onboarding == "require" and turn.profile.status != Status.PROFILED
    state.work.layout = turn.persona.layout


def _begin(turn: Turn) -> None:
    state = turn.state
    before = state.left_open
    caller = (get_runtime(Context).context or {}).get("user_id") or get_config()["configurable"].get("user_id")
    user, standing = turn.tools.threads.open(turn.thread, str(caller) if caller else None)
    state.work = TurnState(heard=(turn.message.id if turn.message else None), user=user, answering=before)
    state.waiting = PendingInput()
    if standing and read_answer(turn.text, "order") not in ("yes", "doubt"):
        turn.tools.threads.set_quote(turn.thread, None)
    if before.quote_id and not standing and (order := turn.tools.orders.get(user, before.quote_id)):
        state.settle(order)  # it went through, and then the process died before it could say so
    if given := given_commands(turn):  # complete in themselves, so no answer to an open question
        state.work.dropped = [before.pending, *before.held] if before.pending else []
        before = before.model_copy(update={"pending": None})
    commands = given or _read(turn)
    if len(commands) > MAX_COMMANDS:
        commands = [c.Refuse(cause=f"That is more than {MAX_COMMANDS} things at once, so I did none of them.")]
    commands = resumed(turn, commands, before)
    commands.sort(key=lambda command: _LAST.index(type(command)) if isinstance(command, _LAST) else -1)
    state.work.todo = [x for n, x in enumerate(commands) if not isinstance(x, c.Checkout) or x not in commands[:n]]


def _read(turn: Turn) -> list[c.Command]:
    if commands := photo_meaning(turn) or plain_meaning(turn):
        return commands
    if commands := link_meaning(turn, lambda words: turn.tools.interpreter.interpret(words, _scene(turn))):
        return commands
    contact, rest = contact_details(turn, lambda words: turn.tools.builtin.order_in(words, _scene(turn)))
    commands = turn.tools.interpreter.interpret(rest, _scene(turn)) if rest else []
    if contact:
        return [*contact, *(command for command in commands if _goes_with_contact(command))]
    return commands or [c.Chat()]


def _goes_with_contact(command: c.Command) -> bool:
    """Not what leads up to an address: "I gave the wrong one, my order is going to my old flat"."""
    return not isinstance(command, c.Chat | c.Contact | c.Greet | c.ListOrders | c.Suggest | c.No | c.Undo | c.Browse)


def _scene(turn: Turn) -> DialogueContext:
    state, before = turn.state, turn.state.work.answering
    waiting = [before.pending, *before.held] if before.question and before.question.kind == "option" else []
    awaited = [command.ref.key for command in waiting if isinstance(command, c.Add | c.Change)]
    return DialogueContext(
        gate=before.gate,
        asking_for_budget=before.pending.preferences[0] if isinstance(before.pending, c.Remember) else None,
        asking_which_line=before.asks_which_line,
        awaited=list(filter(None, map(turn.tools.market.lookup, filter(None, awaited)))),
        in_view=state.in_view,
        just_stated=state.just_stated,
        just_removed=bool(state.just_removed),
        just_changed=state.just_changed,
        phase=state.phase,
        question=before.question,
        profile_question=before.profile_question,
        asking_for_brands=before.brands,
        query=state.results.query,
        shown=state.shown,
        focus=state.focus,
        cart=state.cart,
        open_range=bool(turn.tools.market.live_shops),
        carted=list(filter(None, (turn.tools.market.lookup(line.key) for line in state.cart))),
    )
