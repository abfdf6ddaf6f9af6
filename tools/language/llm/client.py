"""One role's model: a call with a deadline and no retry, whose answer is typed."""

import time
from typing import Any, Literal, TypeVar

import openai
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from langgraph.constants import TAG_NOSTREAM
from pydantic import SecretStr, ValidationError

from shopper.tools.deadline import within
from shopper.tools.language.llm.errors import BadOutputError, ModelError
from shopper.tools.language.llm.failures import BAD_KEY, explained
from shopper.tools.language.llm.forms import Form
from shopper.tools.language.llm.prompts import Prompt
from shopper.tools.language.llm.usage import Usage, log
from shopper.tools.settings import Settings

Role = Literal["profiling", "shopping", "vision"]
F = TypeVar("F", bound=Form)

MOST_TOKENS, MOST_TOKENS_WITH_REASONING = 400, 4000
NO_KEY = SecretStr("unused")  # local servers want none, but the client insists


def chat_model(name: str, settings: Settings, retries: int) -> ChatOpenAI:
    return ChatOpenAI(
        model=name,
        api_key=settings.openai_api_key or NO_KEY,
        base_url=str(settings.openai_base_url) if settings.openai_base_url else None,
        max_retries=retries,
        use_responses_api=False,  # Chat Completions is what every compatible server speaks
        disable_streaming=True,
        tags=[TAG_NOSTREAM],
    )


class Model:
    def __init__(self, role: Role, settings: Settings, usage: Usage, notices: list[str]) -> None:
        self._role, self._settings, self._usage, self._notices = role, settings, usage, notices
        self._name: str = getattr(settings, f"{role}_model")
        self._chat = chat_model(self._name, settings, retries=0)
        self._paused_until, self._notice = 0.0, ""

    def fill(self, form: type[F], prompt: Prompt) -> F:
        """Raises ModelError. After an outage it does so at once for a while, so that shoppers do not each wait."""
        if time.monotonic() < self._paused_until:
            raise ModelError("paused after a failure")
        self._usage.count(calls=1)
        try:
            filled = _parsed(form, self._call(form, prompt))
        except ModelError as error:
            self._note_failure(error)
            raise
        self._withdraw_notice()
        return filled

    def _call(self, form: type[Form], prompt: Prompt) -> AIMessage:
        start, deadline = time.perf_counter(), self._settings.model_deadline
        try:
            answer = within(deadline, self._chat.ainvoke(prompt, **self._parameters(form)))
        except TimeoutError as error:
            raise ModelError(f"timed out after {deadline:g} s (SHOPPER_MODEL_DEADLINE)") from error
        except openai.OpenAIError as error:
            if isinstance(error, openai.LengthFinishReasonError) and (spent := error.completion.usage):
                self._count_tokens(spent.prompt_tokens, spent.completion_tokens, start)
            raise explained(error, f"SHOPPER_{self._role.upper()}_MODEL", self._name) from error
        except UnicodeEncodeError as error:
            raise ModelError("key cannot be sent: check OPENAI_API_KEY", BAD_KEY) from error
        except (ValueError, TypeError, LookupError, AttributeError) as error:  # how the libraries meet a malformed body
            raise BadOutputError("bad output: not a chat completion") from error
        tokens = answer.usage_metadata
        self._count_tokens(tokens["input_tokens"] if tokens else 0, tokens["output_tokens"] if tokens else 0, start)
        return answer

    def _parameters(self, form: type[Form]) -> dict[str, Any]:
        """Only what the model is known to take. Reasoning is as low as it goes: a shopper is waiting."""
        known: dict[str, Any] = dict(self._chat.profile or {})
        effort = self._settings.reasoning_effort or next(iter(known.get("reasoning_effort_levels", ())), None)
        elsewhere = self._settings.openai_base_url is not None
        parameters = {
            "response_format": form.response_format(strict=bool(known) or not elsewhere),
            "max_completion_tokens": MOST_TOKENS if effort in (None, "none") else MOST_TOKENS_WITH_REASONING,
            "reasoning_effort": effort,
            "temperature": 0 if elsewhere and not known else None,
            "store": None if elsewhere else False,
        }
        return {name: value for name, value in parameters.items() if value is not None}

    def _count_tokens(self, sent: int, received: int, start: float) -> None:
        self._usage.count(input_tokens=sent, output_tokens=received)
        took = time.perf_counter() - start
        log.info("%s model %s: %d tokens in, %d out, %.1f s", self._role, self._name, sent, received, took)

    def _note_failure(self, error: ModelError) -> None:
        self._usage.count(failed_calls=1)
        if not isinstance(error, BadOutputError):
            self._paused_until = time.monotonic() + self._settings.model_pause
        if error.notice and error.notice not in self._notices:
            self._withdraw_notice()
            self._notice = error.notice
            self._notices.append(error.notice)

    def _withdraw_notice(self) -> None:
        if stale := self._notice:
            self._notice = ""
            self._notices[:] = [notice for notice in self._notices if notice != stale]


def _parsed(form: type[F], answer: AIMessage) -> F:
    """Servers that do not enforce a schema may wrap the JSON in a code fence."""
    text = answer.text.strip().removeprefix("```json").strip("`")
    try:
        return form.model_validate_json(text)
    except ValidationError as error:
        raise BadOutputError(f"bad output: {error.errors()[0]['type']}") from error
