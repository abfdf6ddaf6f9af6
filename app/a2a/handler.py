"""The SDK's handling of tasks, behind the checks that a request must pass before the orchestrator sees it."""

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
from shopper.app.a2a.orchestrator import QUOTE, SAID, STREAMING, Orchestrator
from shopper.app.a2a.parts import as_kept, in_a_thread, quote_shown_by, said_in
from shopper.app.a2a.tasks import Tasks
from shopper.app.assistant import Assistant
from shopper.tools.identity.visitors import Visitors

SECONDS_A_WAITING_TASK_STAYS_ACTIVE = 1  # then it costs only its place in the store, and is resumed from there
POLL_SECONDS = 0.5
NOT_WAITING = "That task is not waiting for input. Go on with its contextId alone."
NOT_ISSUED = (
    "This agent did not issue that contextId, or it has expired. "
    "Leave it out to be given one. To choose your own, send a bearer token."
)


class OrchestratorHandler(DefaultRequestHandler):
    def __init__(self, assistant: Assistant, card: AgentCard) -> None:
        services = assistant.services
        self._orchestrator, self._tasks = Orchestrator(assistant), Tasks(services.tasks)
        self._visitors = Visitors(services.database, services.settings.max_visitor_idle)
        super().__init__(
            self._orchestrator, self._tasks, card, interrupted_task_timeout=SECONDS_A_WAITING_TASK_STAYS_ACTIVE
        )

    async def on_message_send(self, params: SendMessageRequest, context: ServerCallContext) -> Message | Task:
        async with self._admitted(params, context):
            answer: Message | Task = await super().on_message_send(params, context)
        return answer

    async def on_message_send_stream(
        self, params: SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event, None]:
        context.state[STREAMING] = True
        async with self._admitted(params, context), aclosing(super().on_message_send_stream(params, context)) as events:
            async for event in events:
                yield event

    async def on_subscribe_to_task(
        self, params: SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event, None]:
        """Watches the store, as the task's next turn may be any worker's."""
        if not (task := await self._tasks.get(params.id, context)):
            raise TaskNotFoundError
        if task.status.state in TERMINAL_TASK_STATES:
            raise UnsupportedOperationError("That task has ended.")
        yield task
        while task.status.state not in TERMINAL_TASK_STATES:
            await asyncio.sleep(POLL_SECONDS)
            if not (now := await self._tasks.get(params.id, context)):
                return
            for artifact in (artifact for artifact in now.artifacts if artifact not in task.artifacts):
                yield TaskArtifactUpdateEvent(
                    task_id=now.id, context_id=now.context_id, artifact=artifact, last_chunk=True
                )
            if now.status != task.status:
                yield TaskStatusUpdateEvent(task_id=now.id, context_id=now.context_id, status=now.status)
            task = now

    async def on_list_tasks(self, params: ListTasksRequest, context: ServerCallContext) -> ListTasksResponse:
        """A context that we did not issue is a filter that matches nothing, and no error."""
        if not caller_of(context).user and not await in_a_thread(self._visitors.enter_context, params.context_id):
            params.ClearField("context_id")
        listed: ListTasksResponse = await super().on_list_tasks(params, context)
        return listed

    async def on_cancel_task(self, params: CancelTaskRequest, context: ServerCallContext) -> Task | None:
        """A running turn cannot be stopped, and may place an order, so it is never reported as cancelled."""
        task = await self._tasks.get(params.id, context)
        async with self._claimed(task, TaskNotCancelableError("Only a task that waits for a yes can be cancelled.")):
            if task:
                user = shopper_of(context, task.context_id)
                await in_a_thread(self._orchestrator.withdraw, quote_shown_by(task), user, task.context_id)
            cancelled: Task | None = await super().on_cancel_task(params, context)
        return cancelled

    @asynccontextmanager
    async def _admitted(self, params: SendMessageRequest, context: ServerCallContext) -> AsyncIterator[None]:
        context.state[SAID] = said = said_in(params.message)
        params.message.CopyFrom(as_kept(params.message, said))
        task = await self._tasks.get(params.message.task_id, context) if params.message.task_id else None
        if params.message.task_id and not task:
            raise TaskNotFoundError
        if not caller_of(context).user:
            named = params.message.context_id or (task.context_id if task else "")
            params.message.context_id = await in_a_thread(self._issued_context, named)
        context.state[QUOTE] = quote_shown_by(task) if task else None
        async with self._claimed(task, UnsupportedOperationError(NOT_WAITING)):
            yield

    def _issued_context(self, context_id: str) -> str:
        """With no token, whoever knows the id is the shopper, so it must not be one that can be guessed."""
        if context_id and not self._visitors.enter_context(context_id):
            raise InvalidParamsError(NOT_ISSUED)
        return context_id or self._visitors.new_context()

    @asynccontextmanager
    async def _claimed(self, task: Task | None, refusal: A2AError) -> AsyncIterator[None]:
        """Of callers who answer one task at once, on whatever workers, the first goes on. A refused one gives way."""
        if task and not await self._tasks.claim(task):
            raise refusal
        try:
            yield
        except A2AError:
            if task:
                await self._tasks.release(task.id)
            raise
