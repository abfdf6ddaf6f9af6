"""One model. A call is streamed, has a hard time limit and no retry, and fails only with a ModelError."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage

from shopper.tools.models.answers import check_ending, join_pieces
from shopper.tools.models.callbacks import unstreamed_config
from shopper.tools.models.errors import BadOutputError, ModelError
from shopper.tools.models.failures import as_model_error
from shopper.tools.models.names import ModelSource, parse_name
from shopper.tools.models.notices import Notices
from shopper.tools.models.outgoing import prepare_messages
from shopper.tools.models.streaming import DeadlineError, ModelCall
from shopper.tools.models.thinking import ThinkingFilter
from shopper.tools.models.usage import Usage, log
from shopper.tools.settings import Settings


class ModelClient:
    def __init__(
        self, chat: BaseChatModel, source: ModelSource, settings: Settings, usage: Usage, notices: Notices
    ) -> None:
        self._chat = chat
        self._source = source
        self._settings = settings
        self._usage = usage
        self._notices = notices
        self._paused_until = 0.0
        self.sees = _gets_photos(chat, source, settings)
        self.is_blind = (chat.profile or {}).get(
            "image_inputs"
        ) is False  # known not to see; `not sees` may mean unknown

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self._paused_until

    def call(
        self,
        messages: Sequence[BaseMessage],
        tools: Sequence[dict[str, Any]] = (),
        *,
        seconds: float,
        on_text: Callable[[str], None] | None = None,
    ) -> AIMessage:
        """Raises ModelError. After an outage it does so at once for a while, so that shoppers do not each wait.

        `on_text` gets each piece of the text, in this thread. What it raises ends the call and is passed on as it is.
        """
        if self.is_paused:
            raise ModelError("paused after a failure")
        if seconds <= 0:
            log.warning("model %s: no time left for a call (SHOPPER_MODEL_DEADLINE)", self._source.name)
            raise ModelError("no time left (SHOPPER_MODEL_DEADLINE)")
        self._usage.count(calls=1)
        call = ModelCall(self._chat, prepare_messages(messages, self._chat), tools, unstreamed_config())
        start = time.perf_counter()
        pieces = []
        thinking = ThinkingFilter()
        with closing(call.pieces(seconds)) as arriving:
            for piece in arriving:
                if isinstance(piece, BaseException):
                    raise self._failure(piece, seconds) from piece
                pieces.append(piece)
                if on_text and (text := thinking.visible(str(piece.text))):
                    on_text(text)
        try:
            answer = join_pieces(pieces)
            self._count_tokens(answer, start)
            check_ending(answer)
        except Exception as error:
            raise self._failure(error, seconds) from error
        self._notices.withdraw(self._source.setting)
        return answer

    def _failure(self, cause: BaseException, seconds: float) -> ModelError:
        if isinstance(cause, DeadlineError):
            error = ModelError(f"timed out after {seconds:.3g} s (SHOPPER_MODEL_DEADLINE)")
            is_outage = seconds >= self._settings.model_deadline / 2  # a short limit says nothing of the server
        else:
            is_bad_output = isinstance(cause, BadOutputError)
            error = BadOutputError(str(cause)) if is_bad_output else as_model_error(cause, self._source)
            is_outage = not isinstance(error, BadOutputError)
        log.warning("model %s: %s", self._source.name, error)
        self._usage.count(failed_calls=1)
        if is_outage:
            self._paused_until = time.monotonic() + self._settings.model_pause
        if error.notice:
            self._notices.post(self._source.setting, error.notice)
        return error

    def _count_tokens(self, answer: AIMessage, start: float) -> None:
        tokens: dict[str, Any] = dict(answer.usage_metadata or {})
        sent = tokens.get("input_tokens", 0)
        received = tokens.get("output_tokens", 0)
        cached = tokens.get("input_token_details", {}).get("cache_read") or 0
        self._usage.count(input_tokens=sent, cached_tokens=cached, output_tokens=received)
        took = time.perf_counter() - start
        log.info("model %s: %d tokens in (%d cached), %d out, %.1f s", self._source.name, sent, cached, received, took)


def _gets_photos(chat: BaseChatModel, source: ModelSource, settings: Settings) -> bool:
    """An owner who names a model for photos wants them sent to no other."""
    if not settings.vision_model:
        return bool((chat.profile or {}).get("image_inputs"))
    vision = parse_name(settings.vision_model, "SHOPPER_VISION_MODEL", settings)
    return vision.name == source.name and source.provider in (None, vision.provider)
