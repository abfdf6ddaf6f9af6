from collections.abc import Callable
from typing import Any

import pytest
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from shopper.tools.models.errors import ModelError
from shopper.tools.models.registry import Models
from shopper.tools.models.usage import Usage
from shopper.tools.settings import Settings

KEY = "sk-made-up-for-this-test"
PATIENCE = 120
ASKED = [SystemMessage("You sell hats."), HumanMessage("A red one?")]
FIELDS = {
    "words": {"type": "string"},
    "budget": {"type": "number"},
    "colors": {"type": "array", "items": {"type": "string"}},
    "sort": {"type": "string", "enum": ["price", "rating"]},
}
SCHEMA = {"type": "object", "properties": FIELDS, "required": ["words"]}
TOOLS = [{"type": "function", "function": {"name": "search", "description": "Finds hats.", "parameters": SCHEMA}}]

both_protocols = pytest.mark.parametrize("name", ["my-own", "gpt-6.1-terra"], ids=["chat", "responses"])


class Rig:
    """The models that the environment asks for, and what they report."""

    def __init__(self, model: BaseChatModel | str | None = None, **settings: Any) -> None:
        self.usage, self.notices, self.heard = Usage(), [], []
        self.models = Models(Settings(**settings), self.usage, self.notices, model)

    @property
    def client(self):
        return self.models.get("shopping")

    def call(self, messages=ASKED, tools=TOOLS, seconds=PATIENCE) -> AIMessage:
        return self.client.call(messages, tools, seconds=seconds, on_text=self.heard.append)

    def reply_to(self, answer: AIMessage) -> AIMessage:
        calls = [*answer.tool_calls, *answer.invalid_tool_calls]
        return self.call([*ASKED, answer, *(ToolMessage("One hat.", tool_call_id=call["id"]) for call in calls)])

    def failure(self, **arguments: Any) -> ModelError:
        with pytest.raises(ModelError) as raised:
            self.call(**arguments)
        return raised.value


class Toolless(BaseChatModel):
    answer: Callable[[], AIMessage] = lambda: AIMessage("Hello.")

    @property
    def _llm_type(self) -> str:
        return "fake"

    def _generate(self, messages, stop=None, run_manager=None, **options) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self.answer())])


class Minimal(Toolless):
    def bind_tools(self, tools, **options):
        return self
