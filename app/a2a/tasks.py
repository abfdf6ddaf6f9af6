"""The SDK's task store, on the database, so that any worker can go on with a task that another began."""

from a2a.helpers import new_text_message
from a2a.server.context import ServerCallContext
from a2a.server.tasks import InMemoryTaskStore, TaskStore
from a2a.types import ListTasksRequest, ListTasksResponse, Task, TaskState

from shopper.app.a2a.identity import caller_of, shopper_of
from shopper.app.a2a.parts import run_in_thread
from shopper.tools.storage.tasks import TaskRow, TaskRows

MAX_HISTORY = 20
PROGRESS = "progress"  # in the metadata of a message that only names a step
MOVED_ON = "The conversation went on in another task."


class DatabaseTaskStore(TaskStore):
    """A task is visible only to its owner. An anonymous one belongs to whoever has its id or its context id."""

    def __init__(self, rows: TaskRows) -> None:
        self._rows = rows

    async def save(self, task: Task, context: ServerCallContext) -> None:
        if task.history and PROGRESS in task.history[-1].metadata:
            del task.history[-1]
        del task.history[:-MAX_HISTORY]
        await run_in_thread(self._save, _row(task, context), context)

    async def get(self, task_id: str, context: ServerCallContext) -> Task | None:
        stored = await run_in_thread(self._rows.get, _owner(context), task_id)
        return Task.FromString(stored) if stored else None

    async def delete(self, task_id: str, context: ServerCallContext) -> None:
        await run_in_thread(self._rows.delete, _owner(context), task_id)

    async def list(self, params: ListTasksRequest, context: ServerCallContext) -> ListTasksResponse:
        """A shopper has few tasks, so they are loaded into the SDK's in-memory store to filter and page them."""
        own = InMemoryTaskStore(owner_resolver=_owner, use_copying=False)
        if _owner(context) or params.context_id:
            for stored in await run_in_thread(self._rows.of, shopper_of(context, params.context_id)):
                await own.save(Task.FromString(stored), context)
        return await own.list(params, context)

    async def claim(self, task: Task) -> bool:
        """Whether the task waits, and this caller is the first to answer it."""
        # The SDK clears an answered question, and saves the task, before it changes the state.
        is_waiting = task.status.state == TaskState.TASK_STATE_INPUT_REQUIRED and task.status.HasField("message")
        return is_waiting and await run_in_thread(self._rows.claim, task.id, task.status.message.message_id)

    async def release(self, task_id: str) -> None:
        await run_in_thread(self._rows.release, task_id)

    def _save(self, row: TaskRow, context: ServerCallContext) -> None:
        """A quote stands for one turn, so a new task ends the wait of an earlier one."""
        if not self._rows.save(row):
            return
        waiting = self._rows.in_state(row.shopper, row.context, TaskState.TASK_STATE_INPUT_REQUIRED)
        for task in map(Task.FromString, waiting):
            if task.id != row.id and self._rows.claim(task.id, task.status.message.message_id):
                task.status.state = TaskState.TASK_STATE_CANCELED
                task.status.message.CopyFrom(new_text_message(MOVED_ON, context_id=task.context_id, task_id=task.id))
                task.status.timestamp.GetCurrentTime()
                self._rows.save(_row(task, context))


def _owner(context: ServerCallContext) -> str:
    return caller_of(context).user or ""


def _row(task: Task, context: ServerCallContext) -> TaskRow:
    shopper = shopper_of(context, task.context_id)
    return TaskRow(task.id, _owner(context), shopper, task.context_id, task.status.state, task.SerializeToString())
