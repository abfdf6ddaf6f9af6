"""Calls to the model, within the run's limits."""

import base64
from collections.abc import Sequence
from typing import Any

import openai
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from langgraph.constants import TAG_NOSTREAM

from shopper.tools.browser.actions import Action
from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.limits import Limits
from shopper.tools.deadline import within
from shopper.tools.language.lexicon import language_data
from shopper.tools.models.building import NO_KEY
from shopper.tools.models.failures import explained
from shopper.tools.models.names import ModelSource
from shopper.tools.settings import Settings

Block = dict[str, Any]

MAX_TOKENS, MAX_TOKENS_WITH_REASONING = 400, 4000
_CHARACTERS_A_TOKEN, _TOKENS_A_PICTURE = 4, 1000  # for a server that does not count


class Mind:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings, self._limits, self.sees = settings, limits, settings.browser_sees
        self._texts = language_data("browser_prompts")

    def system(self, role: str) -> SystemMessage:
        return SystemMessage(f"{self._texts['rules']}\n\n{self._texts[role]}")

    def ask(self, messages: Sequence[BaseMessage], tools: Sequence[type[Action]] = ()) -> AIMessage:
        return self._call(self._settings.browser_model, "SHOPPER_BROWSER_MODEL", messages, tools)

    def describe(self, picture: bytes | None, question: str) -> str | None:
        """None if no model can see."""
        own = self._settings.vision_model
        if not picture or not (own or self.sees):
            return None
        asked = [
            SystemMessage(self._texts["vision"]),
            HumanMessage([{"type": "text", "text": question}, as_block(picture)]),
        ]
        return self._call(own, "SHOPPER_VISION_MODEL", asked, ()).text if own else self.ask(asked).text

    def _call(
        self, name: str, setting: str, messages: Sequence[BaseMessage], tools: Sequence[type[Action]]
    ) -> AIMessage:
        self._limits.check_tokens()
        chat = self._chat_model(name)
        bound = chat.bind_tools(tools, tool_choice="required", parallel_tool_calls=False) if tools else chat
        try:
            answer = within(self._limits.seconds_left, bound.ainvoke(list(messages), **self._parameters(chat)))
        except TimeoutError:
            self._limits.check_time()
            raise
        except openai.OpenAIError as error:
            why = explained(error, ModelSource(name, setting, "openai"))
            raise StoppedError(f"the model failed: {why}{self._advice(error)}") from error
        except (ValueError, TypeError, LookupError, AttributeError) as error:  # how the libraries meet a malformed body
            raise StoppedError("the model failed: its answer is not a chat completion") from error
        self._limits.tokens += (
            answer.usage_metadata["total_tokens"] if answer.usage_metadata else _guess([*messages, answer])
        )
        return answer

    def _chat_model(self, name: str) -> ChatOpenAI:
        return ChatOpenAI(
            model=name,
            api_key=self._settings.openai_api_key or NO_KEY,
            base_url=str(self._settings.openai_base_url) if self._settings.openai_base_url else None,
            max_retries=1,
            use_responses_api=False,  # Chat Completions is what every compatible server speaks
            disable_streaming=True,
            tags=[TAG_NOSTREAM],
        )

    def _advice(self, error: openai.OpenAIError) -> str:
        may_be_blind = self.sees and getattr(error, "status_code", None) in (400, 500)
        return ". If it cannot see pictures, set SHOPPER_BROWSER_SEES=false" * may_be_blind

    def _parameters(self, chat: ChatOpenAI) -> dict[str, Any]:
        is_known, elsewhere = bool(chat.profile), self._settings.openai_base_url is not None
        parameters = {
            "max_completion_tokens": MAX_TOKENS_WITH_REASONING if is_known or not elsewhere else MAX_TOKENS,
            "reasoning_effort": self._settings.reasoning_effort,
            "temperature": 0 if elsewhere and not is_known else None,
            "store": None if elsewhere else False,
        }
        return {name: value for name, value in parameters.items() if value is not None}


def as_block(picture: bytes) -> Block:
    return {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"}}


def _guess(messages: Sequence[BaseMessage]) -> int:
    pictures = sum(isinstance(message.content, list) and len(message.content) > 1 for message in messages)
    return sum(len(message.text) for message in messages) // _CHARACTERS_A_TOKEN + pictures * _TOKENS_A_PICTURE
