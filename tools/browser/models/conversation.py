"""One agent's conversation. What a page says travels only as JSON values, apart from the instructions."""

import json
from collections import deque
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from pydantic import ValidationError

from shopper.domain.unicode import replace_surrogates
from shopper.tools.browser.actions import Action, InvalidReply, Outcome
from shopper.tools.browser.models.calls import BrowserModel, with_picture
from shopper.tools.browser.models.page_summary import page_summary
from shopper.tools.browser.state import BrowsingState

MAX_PICTURES, MAX_STEPS, MAX_THOUGHT_LENGTH = 3, 30, 500
MADE, NOT_MADE = "Its effect is in the next observation.", "Not made: only the first call of a step is."


@dataclass(frozen=True)
class _Step:
    facts: dict[str, Any]  # the address, and the effect of the step before
    picture: bytes | None
    reply: AIMessage


class AgentConversation:
    def __init__(
        self, model: BrowserModel, role: str, state: BrowsingState, inputs: dict[str, str], with_pictures: bool = True
    ) -> None:
        self._model, self._role, self._state, self._inputs = model, role, state, inputs
        self._with_pictures = with_pictures and model.sees
        self._steps = deque[_Step](maxlen=MAX_STEPS)

    def say(self, outcome: Outcome | None) -> str:
        return self._exchange(outcome, ()).text

    def call(self, outcome: Outcome | None, tools: tuple[type[Action], ...]) -> Action:
        reply = self._exchange(outcome, tools)
        thought = reply.text[:MAX_THOUGHT_LENGTH]
        if not reply.tool_calls:
            return InvalidReply(problem="call exactly one tool, with its arguments as JSON", thought=thought)
        call = reply.tool_calls[0]
        if not (tool := next((tool for tool in tools if tool.__name__ == call["name"]), None)):
            return InvalidReply(problem="there is no tool of that name")
        try:
            return tool.model_validate({"thought": thought} | call["args"])
        except ValidationError as error:
            problem = error.errors()[0]
            return InvalidReply(problem=f"{tool.__name__}: {'.'.join(map(str, problem['loc']))[:40]}: {problem['msg']}")

    def _exchange(self, outcome: Outcome | None, tools: tuple[type[Action], ...]) -> AIMessage:
        effect = {"effect": f"{'' if outcome.ok else 'FAILED: '}{outcome.note}"} if outcome else {}
        now = effect | page_summary(self._state)
        picture = self._state.picture if self._with_pictures else None
        messages = [self._model.system(self._role), *self._earlier(), with_picture(_json(now | self._inputs), picture)]
        reply = self._model.ask(messages, tools)
        is_empty = not (reply.text.strip() or reply.tool_calls or reply.invalid_tool_calls)  # providers refuse those
        self._steps.append(_Step(effect | {"url": now["url"]}, picture, AIMessage("(nothing)") if is_empty else reply))
        return reply

    def _earlier(self) -> list[BaseMessage]:
        """Of earlier steps only the address and the effect are kept, and the last few screenshots."""
        messages: list[BaseMessage] = []
        for place, step in enumerate(self._steps):
            is_recent = len(self._steps) - place < MAX_PICTURES
            ids = [call["id"] for call in step.reply.tool_calls]
            ids += [call["id"] for call in step.reply.invalid_tool_calls]
            messages += [with_picture(_json(step.facts), step.picture if is_recent else None), step.reply]
            messages += [ToolMessage(NOT_MADE if n else MADE, tool_call_id=id) for n, id in enumerate(ids)]
        return messages


def _json(facts: dict[str, Any]) -> str:
    return replace_surrogates(json.dumps(facts, ensure_ascii=False))
