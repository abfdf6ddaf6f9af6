"""Joins a message to the question that the last reply left open."""

from shopper.domain import commands as c
from shopper.domain.consent import opens_with_a_yes
from shopper.domain.line_changes import MAX_PLAIN_QUANTITY
from shopper.domain.name_matching import answers_to
from shopper.domain.options import size_number
from shopper.domain.positions import at_places
from shopper.domain.products import Key
from shopper.domain.replies import CHECKOUT
from shopper.nodes.agent_state import ToolCall
from shopper.nodes.cart_lines import exact_ref, matching
from shopper.nodes.checkout import NEEDS_A_PLAIN_YES
from shopper.nodes.quantities import with_quantity
from shopper.nodes.state import PendingInput
from shopper.nodes.turn import Turn

_DIGRESSIONS = (
    c.Contact,
    c.ShowCart,
    c.Ask,
    c.Remember,
    c.Recall,
    c.Yes,
    c.Refuse,
    c.Checkout,
    c.ApplyCode,
    c.ChooseShipping,
    c.AskPolicy,
)
_ASIDES_FROM_DETAILS = (c.Add, c.Change, c.Remove, c.ShowCart, c.AskPolicy, c.ApplyCode, c.ChooseShipping)
_CHANGE_THE_ORDER = (c.Add, c.Change, c.Remove, c.Undo, c.Contact, c.ApplyCode, c.ChooseShipping)
_BROWSING = (c.Search, c.Refine, c.Show, c.Ask, c.AskPolicy, c.Remember)
_UNCLEAR = ("unclear", "agree", "okay", "language")


def resumed_by_message(turn: Turn, commands: list[c.Command], before: PendingInput) -> list[c.Command]:
    """For a typed message: its own commands, and those that were waiting and may now go on."""
    waiting = before.commands
    if waiting and isinstance(commands[0], c.Undo) and before.approval != "readdress":
        commands = [c.No(), *commands[1:]]  # "undo" withdraws the request that is still open
    served = _with_answers(turn, commands, waiting, before) if waiting else None
    if served is None:
        turn.state.this_turn.dropped = waiting
        served = commands
    if before.quote_id and opens_with_a_yes(turn.text) and any(isinstance(x, (*_BROWSING, c.Add)) for x in served):
        turn.say(NEEDS_A_PLAIN_YES)
        served = [*served, c.Checkout()]
    elif before.checking_out and _goes_on_with_checkout(served, before):
        served = [*served, c.Checkout()]
    elif before.quote_id and not any(isinstance(command, c.Yes | c.Checkout) for command in served):
        turn.state.this_turn.dropped = [c.Checkout()]
    return served


def merge_waiting_commands(turn: Turn, calls: list[ToolCall]) -> None:
    """Merges a model's calls with the commands that wait for options. Those that it leaves out run after its answer."""
    before, this_turn = turn.state.this_turn.answering, turn.state.this_turn
    if not before.question or before.question.kind != "option" or before.pending not in this_turn.dropped:
        return
    unanswered, answering = list(this_turn.dropped), []
    for call in calls:
        if answered := _merge_into_call(turn, call, unanswered):
            unanswered.remove(answered)
            answering.append(call)
    if before.pending not in unanswered:
        _queue_the_rest(unanswered, answering[-1], calls)
        this_turn.dropped = []


def _merge_into_call(turn: Turn, call: ToolCall, waiting: list[c.Command]) -> c.Command | None:
    """Merges the first waiting command that the call gives options for into the call, and returns that command."""
    if not call.commands:
        return None
    for pending in waiting:
        if merged := _with_options(turn, pending, call.commands[0], place=1):
            call.commands[0] = merged
            return pending
    return None


def _queue_the_rest(waiting: list[c.Command], last_answer: ToolCall, calls: list[ToolCall]) -> None:
    """A command that asks for a yes gets a call of its own, at the very end."""
    called = [command for call in calls for command in call.commands]
    for command in waiting:
        if command in called:
            continue
        if command.asks_for_a_yes:
            calls.append(ToolCall(tool=command.tool, place=-1, commands=[command]))
        else:
            last_answer.commands.append(command)


def keep_question_open(turn: Turn) -> None:
    """After a model's answer that was only a digression, restores the open question and its buttons."""
    state, draft, before = turn.state, turn.state.this_turn.draft, turn.state.this_turn.answering
    is_digression = not (
        turn.agent.acted or state.this_turn.undo.details or state.this_turn.has_page or state.pending_input.question
    )
    if is_digression and before.question and not before.gate and before.question.kind != "clarify":
        state.pending_input = before.model_copy()
        state.phase = turn.agent.phase
        state.this_turn.dropped = []
        draft.buttons, draft.closing = list(before.offers), before.text
    if before.checking_out and state.cart and not state.pending_input.question:
        turn.offer(CHECKOUT, c.Checkout())
    if _is_closed_by_the_model(turn):
        draft.closing = ""


def _is_closed_by_the_model(turn: Turn) -> bool:
    """Whether the model's words make our closing line needless. If it asked for a choice, the buttons hold them."""
    if question := turn.state.pending_input.question:
        return question.kind in ("profile", "option") and turn.agent.asked_a_question
    return bool(turn.agent.sentences) and turn.state.this_turn.undo.cart is None


def _goes_on_with_checkout(commands: list[c.Command], before: PendingInput) -> bool:
    asks_for_details = before.question is not None and before.question.kind in ("email", "address")
    if asks_for_details and _is_unclear(commands[0]):
        return True
    within = [command for command in commands if isinstance(command, (*_CHANGE_THE_ORDER, c.AskPolicy))]
    return bool(within) and all(command in within or isinstance(command, c.Suggest) for command in commands)


def resumed_by_controls(commands: list[c.Command], before: PendingInput) -> list[c.Command]:
    """For the web page's controls: a picker or a form answers the open question, and other cart changes leave it open.

    Unlike a typed message, a control names its product exactly, and never restarts a checkout or drops a question.
    """
    first, pending = commands[0], before.pending
    if isinstance(first, c.Contact) and isinstance(pending, c.Contact):
        return [first.replace(order=pending.order), *commands[1:], *before.held]
    is_about_the_cart = all(isinstance(command, c.Add | c.Change | c.Remove) for command in commands)
    if not is_about_the_cart or not isinstance(pending, c.Add) or not pending.ref.key or before.asks_how_many:
        return commands
    waiting, served = before.commands, []
    for command in commands:
        if isinstance(command, c.Add) and (answered := _add_of(command.ref.key, waiting)):
            waiting.remove(answered)
            command = answered.replace(values=answered.values | command.values)
        served.append(command)
    return [*served, *waiting]


def _add_of(product: Key | None, commands: list[c.Command]) -> c.Add | None:
    return next((command for command in commands if isinstance(command, c.Add) and command.ref.key == product), None)


def _is_unclear(command: c.Command) -> bool:
    is_noise = isinstance(command, c.Suggest) and not command.guesses
    return is_noise or (isinstance(command, c.Chat) and command.about not in ("bye", "thanks"))


def _with_answers(
    turn: Turn, commands: list[c.Command], waiting: list[c.Command], before: PendingInput
) -> list[c.Command] | None:
    """None if the message leaves the question behind. After a digression it is asked again."""
    if before.approval:
        return _at_an_approval(turn, commands, waiting)
    if before.asks_how_many and (commands == [c.Yes()] or all(map(_is_doubtful, commands))):
        return waiting
    if before.asks_how_many and all(isinstance(x, c.Ask | c.AskPolicy | c.ShowCart) for x in commands):
        return [*commands, *waiting]
    merged, others = _merged(turn, commands, waiting, before)
    if len(others) < len(commands):
        return [merged[0], *others, *merged[1:]]
    return _after_a_digression(turn, commands, waiting, before.question.kind if before.question else "")


def _merged(
    turn: Turn, commands: list[c.Command], waiting: list[c.Command], before: PendingInput
) -> tuple[list[c.Command], list[c.Command]]:
    """The waiting commands, each with the first answer to it filled in, and the commands that answer none."""
    merged, others = list(waiting), []
    for command in commands:
        for place, pending in enumerate(waiting):
            is_open = merged[place] is pending
            if is_open and (answered := _answered(turn, pending, command, before, place)):
                merged[place] = answered
                break
        else:
            others.append(command)
    return merged, others


def _at_an_approval(turn: Turn, commands: list[c.Command], waiting: list[c.Command]) -> list[c.Command] | None:
    if commands[0].do == waiting[0].do:
        return [*commands, *waiting[1:]]
    if all(isinstance(command, c.AskPolicy) for command in commands):
        return [*commands, *waiting]
    is_doubtful = all(map(_is_doubtful, commands))
    return waiting if is_doubtful or (opens_with_a_yes(turn.text) and commands != [c.No()]) else None


def _is_doubtful(command: c.Command) -> bool:
    return isinstance(command, c.Suggest) or (isinstance(command, c.Chat) and command.about in _UNCLEAR)


def _after_a_digression(
    turn: Turn, commands: list[c.Command], waiting: list[c.Command], asks: str
) -> list[c.Command] | None:
    is_aside = isinstance(commands[0], _DIGRESSIONS if asks == "option" else _ASIDES_FROM_DETAILS)
    if asks not in ("option", "address", "email") or not (is_aside or _is_unclear(commands[0])):
        return None
    if commands == [c.Checkout()]:
        turn.say("One thing is still open. Say “never mind” to drop it.")
    return [*(command for command in commands if not isinstance(command, c.Yes)), *waiting]


def _answered(turn: Turn, pending: c.Command, answer: c.Command, before: PendingInput, place: int) -> c.Command | None:
    """The waiting command with what the answer supplies. None if it is no answer to that one."""
    if place == 0 and [answer] in before.offers.values() and answer.do == pending.do:
        return answer
    if before.asks_how_many:
        return with_quantity(turn, pending, answer) if place == 0 else None
    if isinstance(pending, c.ApplyCode | c.ChooseShipping):
        return answer if answer.do == pending.do else None
    if isinstance(pending, c.Contact | c.Remember):
        return _with_details(pending, answer)
    if before.question and before.question.kind == "option":
        if place == 0 and (chosen := _choice_by_its_figure(pending, answer, before)):
            return chosen
        return _with_options(turn, pending, answer, place)
    return _with_product(turn, pending, answer, before) if place == 0 else None


def _choice_by_its_figure(pending: c.Command, answer: c.Command, before: PendingInput) -> c.Command | None:
    """Asked "25 mm or 28 mm?", a bare "28" is that choice. A bare "30" is no quantity, so the question stands."""
    if (
        not isinstance(answer, c.Add | c.Change)
        or not answer.number
        or answer.ref
        or answer.wish
        or not before.question
    ):
        return None
    figures = {label: size_number(label) for label in before.question.choices if not label[-1].isdigit()}
    if not figures or None in figures.values():
        return None
    named = [label for label, figure in figures.items() if figure == float(answer.number)]
    if len(named) == 1:
        return before.offers[named[0]][0]
    return pending if named or float(answer.number) > MAX_PLAIN_QUANTITY else None


def _with_product(turn: Turn, pending: c.Command, answer: c.Command, before: PendingInput) -> c.Command | None:
    """The answer to "which one?"."""
    if not isinstance(pending, c.AboutProduct) or not isinstance(answer, c.AboutProduct):
        return None
    if not answer.ref or not (isinstance(answer, c.Show) or answer.do == pending.do):
        return None
    if before.asks_which_line:
        return _with_line(turn, pending, answer.ref) if isinstance(answer, c.Show) else answer
    return pending.replace(ref=answer.ref, wish=answer.wish or pending.wish)


def _with_details(pending: c.Contact | c.Remember, answer: c.Command) -> c.Command | None:
    if isinstance(pending, c.Contact):
        return answer.replace(order=answer.order or pending.order) if isinstance(answer, c.Contact) else None
    return answer if isinstance(answer, c.Remember) and answer.preferences[0].topic == "budget" else None


def _with_options(turn: Turn, pending: c.Command, answer: c.Command, place: int) -> c.Command | None:
    if not isinstance(pending, c.Add | c.Change) or not isinstance(answer, c.Add | c.Change) or not pending.ref.key:
        return None
    listing = turn.services.market.lookup(pending.ref.key)
    is_named = bool(listing and answer.ref.name and answers_to(listing, answer.ref.name, turn.services.lexicon))
    if not (is_named or answer.ref.key == pending.ref.key or (place == 0 and not answer.ref)):
        return None
    if isinstance(answer, c.Change) and (answer.size_steps or answer.more):
        return answer.replace(ref=pending.ref) if isinstance(pending, c.Change) else pending
    given = {"wish": answer.wish, "number": answer.number, "values": pending.values | answer.values}
    return pending.replace(**given, quantity=answer.quantity or pending.quantity)


def _with_line(turn: Turn, pending: c.Command, ref: c.Ref) -> c.Command | None:
    """The answer chooses among the lines that the question named."""
    offered = matching(turn, ref, turn.state.changed_lines)
    lines = at_places(offered, ref.positions) if ref.positions else offered
    if len(lines) == 1:
        ref = exact_ref(lines[0])
    elif isinstance(pending, c.Change | c.Remove):
        ref = ref.replace(name=ref.name or pending.ref.name)
    if isinstance(pending, c.Add):
        return pending.replace(replaces=ref)
    return pending.replace(ref=ref) if isinstance(pending, c.Change | c.Remove) else None
