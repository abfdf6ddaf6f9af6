"""Turns the message into commands, then hands them to the graph one at a time."""

from langgraph.config import get_config
from langgraph.runtime import get_runtime

from shopper.domain import commands as c
from shopper.domain.consent import is_yes
from shopper.domain.memory import Status
from shopper.domain.products import as_product
from shopper.domain.scene import Scene
from shopper.nodes.links import link_meaning
from shopper.nodes.photos import photo_meaning
from shopper.nodes.shortcuts import contact_details, given_commands, plain_meaning
from shopper.nodes.state import Context, Waiting, Work
from shopper.nodes.turn import Turn

MOST_COMMANDS = 8

_DIGRESSIONS = (c.Contact, c.ShowCart, c.Ask, c.Remember, c.Recall, c.Yes, c.Refuse, c.Checkout)


def understand(turn: Turn) -> None:
    talk = turn.talk
    if not talk.work.heard or not turn.message or talk.work.heard != turn.message.id:
        _begin(turn)
    talk.work.command = talk.work.todo.pop(0)
    talk.work.status = turn.profile.status
    talk.work.must_onboard = turn.tools.settings.onboarding == "require" and turn.profile.status != Status.PROFILED
    talk.work.layout = turn.persona.layout


def _begin(turn: Turn) -> None:
    talk = turn.talk
    before = talk.left_open
    caller = (get_runtime(Context).context or {}).get("user_id") or get_config()["configurable"].get("user_id")
    user, standing = turn.tools.threads.open(turn.thread, str(caller) if caller else None)
    talk.work = Work(heard=(turn.message.id if turn.message else None), user=user, answering=before)
    talk.waiting = Waiting()
    if standing and not is_yes(turn.text):
        turn.tools.threads.set_quote(turn.thread, None)
    if before.quote_id and not standing and (order := turn.tools.orders.get(user, before.quote_id)):
        talk.cart = order.taken_from(talk.cart)  # it went through, and then the process died before it could say so
    if given := given_commands(turn):  # complete in themselves, so no answer to an open question
        before = before.model_copy(update={"pending": None})
    commands = _resumed((given or _read(turn))[:MOST_COMMANDS], before)
    checkout = [c.Checkout()] if any(isinstance(command, c.Checkout) for command in commands) else []
    talk.work.todo = [*(command for command in commands if not isinstance(command, c.Checkout)), *checkout]


def _read(turn: Turn) -> list[c.Command]:
    if commands := photo_meaning(turn) or plain_meaning(turn):
        return commands
    if commands := link_meaning(turn, lambda words: turn.tools.interpreter.interpret(words, _scene(turn))):
        return commands
    contact, rest = contact_details(turn)
    commands = turn.tools.interpreter.interpret(rest, _scene(turn)) if rest else []
    if contact:
        return [contact, *(command for command in commands if not isinstance(command, c.Chat | c.Contact | c.Greet))]
    return commands or [c.Chat()]


def _scene(turn: Turn) -> Scene:
    talk, before = turn.talk, turn.talk.work.answering
    return Scene(
        phase=talk.phase,
        question=before.question,
        profile_question=before.profile_question,
        asking_for_brands=before.brands,
        query=talk.results.query,
        shown=talk.shown,
        focus=talk.focus,
        cart=talk.cart,
        open_range=bool(turn.tools.market.live_shops),
        carted=[as_product(found) for line in talk.cart if (found := turn.tools.market.lookup(line.key))],
    )


def _resumed(commands: list[c.Command], before: Waiting) -> list[c.Command]:
    """Joins an answer to the command that waited for it. After a digression the question is asked again."""
    first, pending, asks = commands[0], before.pending, before.question.kind if before.question else None
    unclear = isinstance(first, c.Chat) and first.about not in ("bye", "thanks")
    if pending and (answered := _answered(pending, first, asks == "option")):
        return [answered, *commands[1:], *before.held]
    if pending and asks == "option" and (unclear or isinstance(first, _DIGRESSIONS)):
        return [*(command for command in commands if not isinstance(command, c.Yes)), pending, *before.held]
    changes_order = all(isinstance(command, c.Add | c.Change | c.Remove | c.Contact) for command in commands)
    if before.checking_out and (changes_order or (asks in ("email", "address") and unclear)):
        return [*commands, c.Checkout()]
    return commands


def _answered(pending: c.Command, answer: c.Command, needs_option: bool) -> c.Command | None:
    if not isinstance(pending, c.AboutProduct) or not isinstance(answer, c.AboutProduct):
        return None
    if needs_option and isinstance(pending, c.Add | c.Change) and isinstance(answer, c.Add | c.Change):
        if answer.ref and answer.ref.key != pending.ref.key:
            return None
        values = pending.values | answer.values
        return pending.but(wish=answer.wish, values=values, quantity=answer.quantity or pending.quantity)
    if not needs_option and answer.ref and (answer.do == pending.do or isinstance(answer, c.Show)):
        return pending.but(ref=answer.ref, wish=answer.wish or pending.wish)
    return None
