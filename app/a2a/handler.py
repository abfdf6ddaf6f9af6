"""Extends the SDK's request handler with the checks that a request must pass before the orchestrator sees it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager

from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.types import (
    AgentCard,
    CancelTaskRequest,
    ListTasksRequest,
    ListTasksResponse,
    Message,
    SendMessageRequest,
    SubscribeToTaskRequest,
    Task,
    TaskArtifactUpdateEvent,
    TaskStatusUpdateEvent,
)
from a2a.utils.constants import TERMINAL_TASK_STATES
from a2a.utils.errors import (
    A2AError,
    InvalidParamsError,
    TaskNotCancelableError,
    TaskNotFoundError,
    UnsupportedOperationError,
)

from shopper.app.a2a.identity import caller_of, shopper_of
from shopper.app.a2a.orchestrator import QUOTE, STREAMING, USER_INPUT, Orchestrator
from shopper.app.a2a.parts import history_message, parse_message, quote_shown_by, run_in_thread
from shopper.app.a2a.tasks import DatabaseTaskStore
from shopper.app.assistant import Assistant
from shopper.tools.identity.visitors import Visitors

WAITING_TASK_SECONDS = 1  # then a task that waits for input leaves memory, and is resumed from the store
POLL_SECONDS = 0.5
NOT_WAITING = "That task is not waiting for input. Go on with its contextId alone."
NOT_ISSUED = (
    "This agent did not issue that contextId, or it has expired. "
    "Leave it out to be given one. To choose your own, send a bearer token."
)


class OrchestratorHandler(DefaultRequestHandler):
    def __init__(self, assistant: Assistant, card: AgentCard) -> None:
        services = assistant.services
        self._orchestrator = Orchestrator(assistant)
        self._tasks = DatabaseTaskStore(services.tasks)
        self._visitors = Visitors(services.database, services.settings.max_visitor_idle)
        super().__init__(self._orchestrator, self._tasks, card, interrupted_task_timeout=WAITING_TASK_SECONDS)

    async def on_message_send(self, params: SendMessageRequest, context: ServerCallContext) -> Message | Task:
        async with self._validated(params, context):
            answer: Message | Task = await super().on_message_send(params, context)
        return answer

    async def on_message_send_stream(
        self, params: SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event, None]:
        context.state[STREAMING] = True
        async with (
            self._validated(params, context),
            aclosing(super().on_message_send_stream(params, context)) as events,
        ):
            async for event in events:
                yield event

    async def on_subscribe_to_task(
        self, params: SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event, None]:
        """Polls the store, because any worker may run the task's next turn."""
        if not (task := await self._tasks.get(params.id, context)):
            raise TaskNotFoundError
        if task.status.state in TERMINAL_TASK_STATES:
            raise UnsupportedOperationError("That task has ended.")
        yield task
        while task.status.state not in TERMINAL_TASK_STATES:
            await asyncio.sleep(POLL_SECONDS)
            if not (latest := await self._tasks.get(params.id, context)):
                return
            for artifact in (artifact for artifact in latest.artifacts if artifact not in task.artifacts):
                yield TaskArtifactUpdateEvent(
                    task_id=latest.id, context_id=latest.context_id, artifact=artifact, last_chunk=True
                )
            if latest.status != task.status:
                yield TaskStatusUpdateEvent(task_id=latest.id, context_id=latest.context_id, status=latest.status)
            task = latest

    async def on_list_tasks(self, params: ListTasksRequest, context: ServerCallContext) -> ListTasksResponse:
        """A context id that we did not issue matches nothing, and is not an error."""
        if not caller_of(context).user and not await run_in_thread(self._visitors.enter_context, params.context_id):
            params.ClearField("context_id")
        listed: ListTasksResponse = await super().on_list_tasks(params, context)
        return listed

    async def on_cancel_task(self, params: CancelTaskRequest, context: ServerCallContext) -> Task | None:
        """A running turn cannot be stopped, and may place an order, so it is never reported as cancelled."""
        task = await self._tasks.get(params.id, context)
        async with self._claimed(task, TaskNotCancelableError("Only a task that waits for a yes can be cancelled.")):
            if task:
                user = shopper_of(context, task.context_id)
                await run_in_thread(self._orchestrator.withdraw, quote_shown_by(task), user, task.context_id)
            cancelled: Task | None = await super().on_cancel_task(params, context)
        return cancelled

    @asynccontextmanager
    async def _validated(self, params: SendMessageRequest, context: ServerCallContext) -> AsyncIterator[None]:
        context.state[USER_INPUT] = user_input = parse_message(params.message)
        params.message.CopyFrom(history_message(params.message, user_input))
        task = await self._tasks.get(params.message.task_id, context) if params.message.task_id else None
        if params.message.task_id and not task:
            raise TaskNotFoundError
        if not caller_of(context).user:
            named = params.message.context_id or (task.context_id if task else "")
            params.message.context_id = await run_in_thread(self._issued_context, named)
        context.state[QUOTE] = quote_shown_by(task) if task else None
        async with self._claimed(task, UnsupportedOperationError(NOT_WAITING)):
            yield

    def _issued_context(self, context_id: str) -> str:
        """Without a token the context id is the only credential, so it must be a random one that we issued."""
        if context_id and not self._visitors.enter_context(context_id):
            raise InvalidParamsError(NOT_ISSUED)
        return context_id or self._visitors.new_context()

    @asynccontextmanager
    async def _claimed(self, task: Task | None, refusal: A2AError) -> AsyncIterator[None]:
        """Only the first of concurrent answers to a task goes on. The claim is released if that request is refused."""
        if task and not await self._tasks.claim(task):
            raise refusal
        try:
            yield
        except A2AError:
            if task:
                await self._tasks.release(task.id)
            raise
