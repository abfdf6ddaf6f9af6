"""One call to the model. Its tool calls become commands, and anything else is an answer to be checked."""

import time
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from shopper.domain import commands as c
from shopper.nodes.agent_state import Exchange, ToolCall
from shopper.nodes.fallback import fall_back
from shopper.nodes.handles import Handles
from shopper.nodes.open_question import with_waiting
from shopper.nodes.prompt import opening_messages
from shopper.nodes.prose import Prose
from shopper.nodes.turn import Turn
from shopper.tools.agent.tool_calls import DONE, PROFILING, SHOPPING, BadCallError, command_for, schema_of
from shopper.tools.models.errors import ModelError

MAX_MODEL_CALLS, MAX_TOOL_CALLS = 6, 60  # in a turn
MAX_METHOD_WORDS = 4


def agent(turn: Turn) -> None:
    try:
        answer = _call_model(turn)
    except ModelError as error:
        fall_back(turn, error)
        return
    state = turn.agent
    calls = [_tool_call(turn, place, call) for place, call in enumerate(_calls_in(answer))]
    with_waiting(turn, calls)
    state.batch, state.refused = len(state.served), False
    state.queue = sorted(calls, key=lambda call: any(command.asks_for_a_yes for command in call.commands))


def _call_model(turn: Turn) -> AIMessage:
    state, model = turn.agent, turn.model(turn.agent.role)
    if not model or (state.model_calls and not turn.exchange):
        raise ModelError("the turn was resumed without its model or its messages")
    if state.model_calls >= MAX_MODEL_CALLS or time.time() >= state.deadline:
        raise ModelError("the turn used up its calls, or its time (SHOPPER_MODEL_DEADLINE)")
    messages = _with_results(turn, turn.exchange.messages) if turn.exchange else opening_messages(turn, model.sees)
    state.model_calls += 1
    on_text = Prose(turn).on_text if turn.tools.settings.wording == "model" else None
    tools = [schema_of(command) for command in _offered(turn)]
    answer = model.call(messages, tools, seconds=state.deadline - time.time(), on_text=on_text)
    if len(state.served) + len(_calls_in(answer)) > MAX_TOOL_CALLS:
        raise ModelError("it made too many tool calls")
    turn.exchange = Exchange([*messages, answer])
    return answer


def _offered(turn: Turn) -> tuple[type[c.BaseCommand], ...]:
    if turn.agent.role == "shopping":
        return SHOPPING
    return (*PROFILING, c.Undo, c.SetPersona) if turn.must_onboard else (*SHOPPING, *PROFILING)


def _calls_in(answer: AIMessage) -> list[Any]:
    return [*answer.tool_calls, *answer.invalid_tool_calls]


def _with_results(turn: Turn, messages: list[BaseMessage]) -> list[BaseMessage]:
    if not isinstance(answer := messages[-1], AIMessage):
        return messages
    results = {call.place: call.result for call in turn.agent.served[turn.agent.batch :]}
    calls = enumerate(_calls_in(answer))
    return [*messages, *(ToolMessage(results[n], tool_call_id=x["id"] or "", name=x["name"]) for n, x in calls)]


def _tool_call(turn: Turn, place: int, call: Any) -> ToolCall:
    kind = next((command for command in _offered(turn) if command.tool == call["name"]), None)
    if not kind:
        return ToolCall(tool="unknown", place=place, result="Refused: there is no such tool.")
    try:
        if not isinstance(call["args"], dict):
            raise BadCallError("The arguments are not a JSON object.")
        command = _checked(turn, command_for(kind, call["args"], Handles(turn)))
    except BadCallError as error:
        return ToolCall(tool=kind.tool, place=place, result=f"Refused: {error}")
    return ToolCall(tool=kind.tool, place=place, commands=[command], done=call["args"].get(DONE) is True)


def _checked(turn: Turn, command: c.Command) -> c.Command:
    """Against the world, and never against the shopper's sentence. The nodes check the rest."""
    refs = [*getattr(command, "refs", ()), getattr(command, "ref", None), getattr(command, "replaces", None)]
    if c.Ref(every=True) in refs and not isinstance(command, c.Remove | c.Change):
        raise BadCallError("Give one product's handle in each call.")
    if isinstance(command, c.AnswerProfile):
        question = turn.personas.questions.get(command.question or "")
        if not question or command.label not in [answer.label for answer in question.answers]:
            raise BadCallError("Give the key of a question, and one of its choices exactly.")
    if isinstance(command, c.Change) and not command.wish and command.quantity is None:
        raise BadCallError("Give options or a quantity.")
    if isinstance(command, c.Add) and command.quantity == 0:
        raise BadCallError("quantity is 1 or more.")
    if isinstance(command, c.ApplyCode) and " " in command.code:  # code says these two back
        raise BadCallError("A code is one word.")
    if isinstance(command, c.ChooseShipping) and len(command.method.split()) > MAX_METHOD_WORDS:
        raise BadCallError("Give the method's name, or none.")
    if isinstance(command, c.Search) and command.query.max_price == 0:  # a small model's way to say "any"
        return command.replace(query=command.query.replace(max_price=None))
    if isinstance(command, c.SetPersona):
        named = (command.persona or "").lower().replace("_", " ")
        styles = turn.personas.personas.items()
        return c.SetPersona(persona=next((k for k, x in styles if named in (x.name.lower(), *x.also_called)), None))
    return command
