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
    Message,
    SendMessageRequest,
    SubscribeToTaskRequest,
    Task,
    TaskArtifactUpdateEvent,
    TaskStatusUpdateEvent,
)
from a2a.utils.constants import TERMINAL_TASK_STATES
from a2a.utils.errors import A2AError, TaskNotCancelableError, TaskNotFoundError, UnsupportedOperationError

from shopper.app.a2a.callers import check_context, shopper_of
from shopper.app.a2a.orchestrator import QUOTE, SAID, STREAMING, Orchestrator
from shopper.app.a2a.parts import as_kept, in_a_thread, quote_shown_by, said_in
from shopper.app.a2a.tasks import Tasks
from shopper.app.assistant import Assistant

SECONDS_A_WAITING_TASK_STAYS_ACTIVE = 1  # then it costs only its place in the store, and is resumed from there
POLL_SECONDS = 0.5
NOT_WAITING = "That task is not waiting for input. Go on with its contextId alone."


class OrchestratorHandler(DefaultRequestHandler):
    def __init__(self, assistant: Assistant, card: AgentCard) -> None:
        self._orchestrator, self._tasks = Orchestrator(assistant), Tasks(assistant._tools.tasks)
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
        check_context(context, params.message.context_id)
        context.state[SAID] = said = said_in(params.message)
        params.message.CopyFrom(as_kept(params.message, said))
        task = await self._tasks.get(params.message.task_id, context) if params.message.task_id else None
        context.state[QUOTE] = quote_shown_by(task) if task else None
        async with self._claimed(task, UnsupportedOperationError(NOT_WAITING)):
            yield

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
