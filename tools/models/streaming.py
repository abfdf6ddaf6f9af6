"""Runs a model call in the background and passes its chunks on, so that the caller can give up at any moment."""

import threading
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable, RunnableConfig

from shopper.tools.deadline import start
from shopper.tools.models.failures import NoToolsError


class DeadlineError(Exception):
    """The caller's time ran out, as opposed to a time-out of the model's own."""


@dataclass
class ModelCall:
    chat: BaseChatModel
    messages: list[BaseMessage]
    tools: Sequence[dict[str, Any]]
    config: RunnableConfig

    def __post_init__(self) -> None:
        self._arrivals: SimpleQueue[AIMessage | BaseException | None] = SimpleQueue()
        self._abandoned = threading.Event()

    def pieces(self, seconds: float) -> Generator[AIMessage | BaseException]:
        """A failure is yielded last, not raised, to tell it from the caller's own errors. Closing ends the call."""
        end = time.monotonic() + seconds
        running = start(self._read_async()) if _is_async(self.chat) else None
        if not running:  # its own thread, so that a stuck call cannot exhaust the pool that DNS look-ups use
            threading.Thread(target=self._read_blocking, name="shopper-model", daemon=True).start()
        try:
            while (arrival := self._next(end)) is not None:
                yield arrival
                if isinstance(arrival, BaseException):
                    return
        finally:
            self._abandoned.set()
            if running:
                running.cancel()

    def _next(self, end: float) -> AIMessage | BaseException | None:
        left = end - time.monotonic()
        try:
            return self._arrivals.get(timeout=left) if left > 0 else DeadlineError()
        except Empty:
            return DeadlineError()

    async def _read_async(self) -> None:
        try:
            async for piece in self._bound().astream(self.messages, self.config):
                self._arrivals.put(piece)
        except BaseException as error:  # noqa: BLE001  a SystemExit would stop the loop that all calls share
            self._arrivals.put(error)
        self._arrivals.put(None)

    def _read_blocking(self) -> None:
        try:
            for piece in self._bound().stream(self.messages, self.config):
                if self._abandoned.is_set():
                    break
                self._arrivals.put(piece)
        except BaseException as error:  # noqa: BLE001
            self._arrivals.put(error)
        self._arrivals.put(None)

    def _bound(self) -> Runnable[LanguageModelInput, AIMessage]:
        try:
            return self.chat.bind_tools(list(self.tools)) if self.tools else self.chat
        except NotImplementedError as error:
            raise NoToolsError from error


def _is_async(chat: BaseChatModel) -> bool:
    return any(getattr(type(chat), name) is not getattr(BaseChatModel, name) for name in ("_astream", "_agenerate"))
