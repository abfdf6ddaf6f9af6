"""What the personalization agent and the web agent share: a typed call comes in, and one message goes back."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from a2a.helpers import get_data_parts, new_message, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.context import ServerCallContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, Message, Part, SendMessageRequest
from a2a.utils.errors import (
    ContentTypeNotSupportedError,
    InternalError,
    InvalidParamsError,
    TaskNotFoundError,
    UnsupportedOperationError,
)
from pydantic import BaseModel, TypeAdapter, ValidationError

from shopper.app.a2a.auth import Caller
from shopper.app.a2a.identity import caller_of
from shopper.app.a2a.parts import public_message, result_parts
from shopper.domain.errors import SettingsError, ShopperError, StorageError
from shopper.tools.remote.calls import JSON


class Specialist(Protocol):
    calls: TypeAdapter[Any]

    def parse_text(self, text: str) -> object:
        """The call that a plain-text message stands for."""

    def answer(self, call: Any, caller: Caller) -> tuple[Callable[[], str], BaseModel]:
        """A function that renders the result as text, for callers that want text, and the result."""


class SpecialistHandler(DefaultRequestHandler):
    def __init__(self, specialist: Specialist, card: AgentCard) -> None:
        super().__init__(_NoTasks(), InMemoryTaskStore(), card)
        self._specialist = specialist

    async def on_message_send(self, params: SendMessageRequest, context: ServerCallContext) -> Message:
        if params.message.task_id:
            raise TaskNotFoundError("This agent keeps no tasks.")
        try:
            parts = await asyncio.to_thread(self._answer, params.message, caller_of(context))
        except (SettingsError, StorageError) as error:
            raise InternalError(public_message(error)) from error
        except ShopperError as error:
            raise InvalidParamsError(str(error)) from error
        answer = new_message(parts)
        answer.context_id = params.message.context_id or answer.message_id
        return answer

    def _answer(self, message: Message, caller: Caller) -> list[Part]:
        part = message.parts[0] if len(message.parts) == 1 else Part()
        if not part.HasField("text") and len(get_data_parts(message.parts)) != 1:
            raise ContentTypeNotSupportedError("Send one call in a data part. The agent's card has examples.")
        is_json_text = part.HasField("text") and part.media_type == JSON
        as_text, result = self._specialist.answer(self._parse_call(message, part, is_json_text), caller)
        if is_json_text:
            return [new_text_part(result.model_dump_json(exclude_defaults=True), JSON)]
        return result_parts(as_text(), result)

    def _parse_call(self, message: Message, part: Part, is_json_text: bool) -> object:
        calls = self._specialist.calls
        data = get_data_parts(message.parts)
        try:
            if is_json_text:
                return calls.validate_json(part.text)
            return calls.validate_python(data[0]) if data else self._specialist.parse_text(part.text)
        except ValidationError as error:
            problem = error.errors()[0]
            raise ShopperError(f"{'.'.join(map(str, problem['loc'])) or 'The call'}: {problem['msg']}"[:300]) from error


class _NoTasks(AgentExecutor):
    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        raise UnsupportedOperationError

    cancel = execute
