"""Stands between one command and the next. For a model it notes each tool call's result, and starts the next call."""

from shopper.domain import commands as c
from shopper.nodes.agent_state import ToolCall
from shopper.nodes.prompt import cart_lines, style, with_choices
from shopper.nodes.transcript import for_the_model
from shopper.nodes.turn import Turn
from shopper.tools.agent.descriptions import as_data

MAX_RESULT_LENGTH = 2000

_CART_CHANGES = (c.Add, c.Change, c.Remove)


def dispatch(turn: Turn) -> None:
    agent = turn.state.this_turn.agent
    if not agent or agent.finished:
        return
    while not turn.command and (agent.serving or agent.queue):
        if agent.serving:
            _finish(turn, agent.serving)
        else:
            _start(turn, agent.queue.pop(0))
    agent.finished = not turn.command and _ends_the_turn(turn)


def _start(turn: Turn, call: ToolCall) -> None:
    agent = turn.agent
    if refusal := call.result or _refusal(turn, call):
        agent.served.append(call.model_copy(update={"result": refusal, "commands": []}))
        agent.refused = True
        return
    agent.serving, agent.said_before = call, len(turn.state.this_turn.draft.paragraphs)
    agent.cart_before = list(turn.state.cart)
    turn.then(*call.commands)
    turn.next_command()


def _refusal(turn: Turn, call: ToolCall) -> str:
    agent = turn.agent
    if not call.only_reads and any(earlier.commands == call.commands for earlier in agent.served):
        return "Refused: that call was already made in this turn."
    if agent.refused and isinstance(call.commands[0], c.Checkout):
        return "Not run, as an earlier call failed."
    return ""


def _finish(turn: Turn, call: ToolCall) -> None:
    agent, state = turn.agent, turn.state
    if not call.only_reads:
        paragraphs = state.this_turn.draft.paragraphs[agent.said_before :]
        if state.pending_input.question and not state.pending_input.profile_question:
            paragraphs.append(state.this_turn.draft.closing)
        reply = as_data(for_the_model(turn, paragraphs), MAX_RESULT_LENGTH)
        call.result = "\n".join([f"The shop tells the shopper: {reply}", *_what_changed(turn, call)])
        is_unchanged = state.cart == agent.cart_before and (
            not state.pending_input.question or state.pending_input.asks_how_many
        )
        if isinstance(call.commands[0], _CART_CHANGES) and is_unchanged:
            agent.refused = True
    agent.served.append(call)
    agent.serving = None


def _what_changed(turn: Turn, call: ToolCall) -> list[str]:
    if turn.state.cart != turn.agent.cart_before:
        return [cart_lines(turn)]
    if key := turn.state.pending_input.profile_question:
        return [f"{key} is next: {with_choices(turn.personas.questions[key])}"]
    return [style(turn)] if isinstance(call.commands[0], c.AnswerProfile | c.Skip | c.SetPersona) else []


def _ends_the_turn(turn: Turn) -> bool:
    """A question that needs a yes ends it at once, so that the model cannot ask another beside it."""
    agent, waiting = turn.agent, turn.state.pending_input
    batch = agent.served[agent.batch :]
    if waiting.gate:
        return True
    if any(call.only_reads or not call.commands for call in batch) or (waiting.asks_how_many and agent.refused):
        return False
    if waiting.question:
        return not (waiting.profile_question and agent.role == "profiling")
    return not agent.refused and any(call.done or call.commands[-1].asks_for_a_yes for call in batch)
