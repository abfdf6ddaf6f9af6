"""The shopper's agent. One message is one turn of the graph, on the thread that `contextId` names."""

import asyncio
from contextlib import suppress
from functools import partial

from a2a.helpers import new_task, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.tasks import TaskUpdater
from a2a.types import TaskState

from shopper.app.a2a.cards import MARKDOWN
from shopper.app.a2a.identity import shopper_of
from shopper.app.a2a.parts import UserInput, error_parts, result_parts
from shopper.app.a2a.tasks import PROGRESS
from shopper.app.assistant import Assistant
from shopper.domain.consent import is_yes
from shopper.domain.errors import ShopperError, StaleQuoteError
from shopper.domain.replies import OnEvent, Reply
from shopper.nodes.checkout import NOT_NOW
from shopper.nodes.state import Conversation

# Keys in the call's state.
USER_INPUT = "shopper.input"
QUOTE = "shopper.quote"
STREAMING = "shopper.streaming"

REPLY = "reply"  # a task's one artifact; each turn replaces it


class Orchestrator(AgentExecutor):
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        task = _updater(context, event_queue)
        if not context.current_task:
            history = [context.message] if context.message else []
            submitted = new_task(task.task_id, task.context_id, TaskState.TASK_STATE_SUBMITTED, history=history)
            await event_queue.enqueue_event(submitted)
        await task.start_work()
        try:
            reply = await self._turn_with_progress(context, task)
        except ShopperError as error:
            await task.failed(task.new_agent_message(error_parts(error)))
            return
        await task.add_artifact(result_parts(reply.text, reply), artifact_id=REPLY, name=REPLY, last_chunk=True)
        message = task.new_agent_message([new_text_part(reply.text, MARKDOWN)])
        if reply.quote:
            await task.requires_input(message)
        else:
            await task.complete(message)

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await _updater(context, event_queue).cancel()

    def withdraw(self, quote_id: str | None, user: str, thread: str) -> None:
        """Declines the quote, unless the conversation has already moved past it."""
        with suppress(StaleQuoteError):
            self._assistant.conversations.send(
                NOT_NOW, user, thread, via="click", guard=partial(_require_quote, quote_id)
            )

    async def _turn_with_progress(self, context: RequestContext, task: TaskUpdater) -> Reply:
        loop = asyncio.get_running_loop()
        steps = asyncio.Queue[dict[str, str] | None]()
        state = context.call_context.state

        def on_event(step: dict[str, str]) -> None:
            if state.get(STREAMING):
                loop.call_soon_threadsafe(steps.put_nowait, step)

        turn = asyncio.create_task(asyncio.to_thread(self._turn, context, state[USER_INPUT], on_event))
        turn.add_done_callback(lambda _: steps.put_nowait(None))
        has_begun = False
        while step := await steps.get():
            if "text" in step:  # the whole reply replaces these pieces
                parts = [new_text_part(step["text"], MARKDOWN)]
                await task.add_artifact(parts, artifact_id=REPLY, name=REPLY, append=has_begun, last_chunk=False)
                has_begun = True
            else:
                await task.start_work(task.new_agent_message([new_text_part(step["progress"])], {PROGRESS: True}))
        return await turn

    def _turn(self, context: RequestContext, user_input: UserInput, on_event: OnEvent) -> Reply:
        thread = context.context_id or ""
        quote_id = context.call_context.state.get(QUOTE)
        guard = partial(_require_quote, quote_id) if context.current_task and is_yes(user_input.text) else None
        user = shopper_of(context.call_context, thread)
        via = "click" if user_input.clicked else None
        return self._assistant.conversations.send(
            user_input.text, user, thread, via=via, guard=guard, photo=user_input.photo, on_event=on_event
        )


def _require_quote(quote_id: str | None, text: str, state: Conversation) -> None:
    """An answer to a task is about that task's quote. The thread may have moved on through another interface."""
    if not quote_id or state.left_open.quote_id != quote_id:
        raise StaleQuoteError("That quote no longer stands, so this ordered nothing. Say “checkout” for a new one.")


def _updater(context: RequestContext, event_queue: EventQueue) -> TaskUpdater:
    return TaskUpdater(event_queue, context.task_id or "", context.context_id or "")
