"""Calls to the model, through the same client as the chat's, within the run's limits."""

import base64
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

from shopper.tools.browser.actions import Action
from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.limits import RunLimits
from shopper.tools.lexicon import language_data
from shopper.tools.models.errors import BadOutputError, ModelError
from shopper.tools.models.registry import Models
from shopper.tools.models.usage import Usage
from shopper.tools.settings import Settings

if TYPE_CHECKING:
    from shopper.tools.models.client import ModelClient

RETRY_SECONDS = 2
_CHARACTERS_PER_TOKEN, _TOKENS_PER_PICTURE = 4, 1000  # for a server that does not count


def browser_models(settings: Settings) -> Models:
    """With no pause after an outage: a run has nothing to fall back on, so it tries again."""
    return Models(settings.model_copy(update={"model_pause": 0}), Usage(), [])


class BrowserModel:
    def __init__(self, models: Models, settings: Settings, limits: RunLimits) -> None:
        """Raises SettingsError."""
        client = models.get("browser")
        assert client
        self._models, self._client, self._limits = models, client, limits
        self.sees = settings.browser_sees and not client.is_blind
        self._texts = language_data("browser_prompts")

    def system(self, role: str) -> SystemMessage:
        return SystemMessage(f"{self._texts['rules']}\n\n{self._texts[role]}")

    def ask(self, messages: Sequence[BaseMessage], tools: Sequence[type[Action]] = ()) -> AIMessage:
        return self._call(self._client, messages, [convert_to_openai_tool(tool) for tool in tools])

    def describe(self, picture: bytes | None, question: str) -> str | None:
        """None if no model can see."""
        client = self._models.get("vision") or (self._client if self.sees else None)
        if not picture or not client:
            return None
        return self._call(client, [SystemMessage(self._texts["vision"]), with_picture(question, picture)], []).text

    def _call(self, client: "ModelClient", messages: Sequence[BaseMessage], tools: list[dict[str, Any]]) -> AIMessage:
        self._limits.check_tokens()
        try:
            answer = self._with_one_retry(client, messages, tools)
        except ModelError as error:
            self._limits.check_time()
            raise StoppedError(f"the model failed: {error}{self._advice(error)}") from error
        usage = answer.usage_metadata
        self._limits.tokens += usage["total_tokens"] if usage else _estimated_tokens([*messages, answer])
        return answer

    def _with_one_retry(
        self, client: "ModelClient", messages: Sequence[BaseMessage], tools: list[dict[str, Any]]
    ) -> AIMessage:
        try:
            return client.call(messages, tools, seconds=self._limits.seconds_left)
        except ModelError as error:
            if error.notice:  # a wrong key or model name, or no credit: a retry would not help
                raise
            if not isinstance(error, BadOutputError):
                time.sleep(min(RETRY_SECONDS, self._limits.seconds_left))
        return client.call(messages, tools, seconds=self._limits.seconds_left)

    def _advice(self, error: ModelError) -> str:
        may_be_blind = self.sees and str(error) in ("HTTP 400", "HTTP 500")
        return ". If it cannot see pictures, set SHOPPER_BROWSER_SEES=false" if may_be_blind else ""


def with_picture(text: str, picture: bytes | None) -> HumanMessage:
    if not picture:
        return HumanMessage(text)
    url = f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"
    return HumanMessage([{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": url}}])


def _estimated_tokens(messages: Sequence[BaseMessage]) -> int:
    pictures = sum(isinstance(message, HumanMessage) and isinstance(message.content, list) for message in messages)
    return sum(len(message.text) for message in messages) // _CHARACTERS_PER_TOKEN + pictures * _TOKENS_PER_PICTURE
