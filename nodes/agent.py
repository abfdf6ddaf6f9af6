"""One call to the model. Its tool calls become commands, and anything else is an answer to be checked."""

import time
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from shopper.domain import commands as c
from shopper.nodes.agent_state import ModelMessages, ToolCall
from shopper.nodes.fallback import fall_back
from shopper.nodes.handles import Handles
from shopper.nodes.open_question import merge_waiting_commands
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
    merge_waiting_commands(turn, calls)
    state.batch, state.refused = len(state.served), False
    state.queue = sorted(calls, key=lambda call: any(command.asks_for_a_yes for command in call.commands))


def _call_model(turn: Turn) -> AIMessage:
    state, model = turn.agent, turn.model(turn.agent.role)
    if not model or (state.model_calls and not turn.model_messages):
        raise ModelError("the turn was resumed without its model or its messages")
    if state.model_calls >= MAX_MODEL_CALLS or time.time() >= state.deadline:
        raise ModelError("the turn used up its calls, or its time (SHOPPER_MODEL_DEADLINE)")
    messages = (
        _with_results(turn, turn.model_messages.messages) if turn.model_messages else opening_messages(turn, model.sees)
    )
    state.model_calls += 1
    on_text = Prose(turn).on_text if turn.services.settings.wording == "model" else None
    tools = [*map(schema_of, _offered(turn)), *turn.services.skills.schemas]
    answer = model.call(messages, tools, seconds=state.deadline - time.time(), on_text=on_text)
    if len(state.served) + len(_calls_in(answer)) > MAX_TOOL_CALLS:
        raise ModelError("it made too many tool calls")
    turn.model_messages = ModelMessages([*messages, answer])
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
    replies = [
        ToolMessage(results[place], tool_call_id=call["id"] or "", name=call["name"])
        for place, call in enumerate(_calls_in(answer))
    ]
    return [*messages, *replies]


def _tool_call(turn: Turn, place: int, call: Any) -> ToolCall:
    name, arguments = call["name"], call["args"]
    kind = next((command for command in _offered(turn) if command.tool == name), None)
    if not kind and name not in turn.services.skills:
        return ToolCall(tool="unknown", place=place, result="Refused: there is no such tool.")
    if not isinstance(arguments, dict):
        return ToolCall(tool=name, place=place, result="Refused: The arguments are not a JSON object.")
    if not kind:
        return ToolCall(tool=name, place=place, commands=[c.UseSkill(name=name, arguments=arguments)])
    try:
        command = command_for(kind, arguments, Handles(turn))
        _check(turn, command)
    except BadCallError as error:
        return ToolCall(tool=name, place=place, result=f"Refused: {error}")
    return ToolCall(tool=name, place=place, commands=[_normalized(turn, command)], done=arguments.get(DONE) is True)


def _check(turn: Turn, command: c.Command) -> None:
    """Raises BadCallError for arguments that make no sense. The nodes check the rest, such as stock."""
    refs = [*getattr(command, "refs", ()), getattr(command, "ref", None), getattr(command, "replaces", None)]
    if c.Ref(every=True) in refs and not isinstance(command, c.Remove | c.Change):
        raise BadCallError("Give one product's handle in each call.")
    match command:
        case c.AnswerProfile() if not _is_a_choice(turn, command):
            raise BadCallError("Give the key of a question, and one of its choices exactly.")
        case c.Change(quantity=None) if not command.wish:
            raise BadCallError("Give options or a quantity.")
        case c.Add(quantity=0):
            raise BadCallError("quantity is 1 or more.")
        # The reply repeats a code and a method, so neither may hold a sentence.
        case c.ApplyCode() if " " in command.code:
            raise BadCallError("A code is one word.")
        case c.ChooseShipping() if len(command.method.split()) > MAX_METHOD_WORDS:
            raise BadCallError("Give the method's name, or none.")


def _is_a_choice(turn: Turn, command: c.AnswerProfile) -> bool:
    question = turn.personas.questions.get(command.question or "")
    return question is not None and any(answer.label == command.label for answer in question.answers)


def _normalized(turn: Turn, command: c.Command) -> c.Command:
    if isinstance(command, c.Search) and command.query.max_price == 0:  # a small model's way to say "any"
        return command.replace(query=command.query.replace(max_price=None))
    if isinstance(command, c.SetPersona):
        return c.SetPersona(persona=turn.personas.key_of(command.persona or ""))
    return command
