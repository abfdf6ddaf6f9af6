"""LangGraph's checkpointer for whichever database is in use, with photos taken out and old checkpoints pruned."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import groupby
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.constants import START
from sqlalchemy import Connection

from shopper.tools.storage.database import Database
from shopper.tools.storage.message_images import without_images
from shopper.tools.storage.threads import Threads

KEPT_PER_THREAD = 20
# State keys of stored conversations. LangGraph drops a key that the graph does not have, before any node can see it.
RENAMED_KEYS = {
    "changed": "changed_lines",
    "history": "undo_history",
    "told": "notices_shown",
    "waiting": "pending_input",
    "wish": "focus_options",
    "work": "this_turn",
}


class Checkpoints(BaseCheckpointSaver[str]):
    """Each call borrows a connection, so calls on different threads need not wait for each other."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._backend, self._threads = database.conversations, Threads(database)
        self._backend.set_up_saver()

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        with self._backend.reading() as connection:
            saved = self._saver(connection).get_tuple(config)
        return _with_todays_keys(saved) if saved else None

    def list(self, config: RunnableConfig | None, **kwargs: Any) -> Iterator[CheckpointTuple]:
        with self._backend.reading() as connection:
            return iter([*map(_with_todays_keys, self._saver(connection).list(config, **kwargs))])

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        """Saves every channel and not only the new ones, as an erasure may have taken those that it started from."""
        thread, versions = _thread(config), checkpoint["channel_versions"]
        values = {key: _storable(key, value) for key, value in checkpoint["channel_values"].items()}
        if self._clears_the_messages(config, values, new_versions):
            self.delete_thread(thread)  # the erasing turn's earlier steps may have been saved after the erasure
            self._backend.scrub()
        with self._backend.writing(f"checkpoints {thread}") as connection:
            self._backend.prune_checkpoints(connection, thread, KEPT_PER_THREAD - 1)
            return self._saver(connection).put(config, {**checkpoint, "channel_values": values}, metadata, versions)

    def put_writes(self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], *args: Any, **kwargs: Any) -> None:
        storable = [(key, _storable(key, value)) for key, value in writes]
        with self._backend.writing(f"checkpoints {_thread(config)}") as connection:
            self._saver(connection).put_writes(config, storable, *args, **kwargs)

    def delete_thread(self, thread_id: str) -> None:
        with self._backend.writing(f"checkpoints {thread_id}") as connection:
            self._saver(connection).delete_thread(thread_id)

    def copy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        """The copy is the same shopper's from the start, or erasing would not find it."""
        if history := [*self.list({"configurable": {"thread_id": source_thread_id}})]:
            self._threads.open(target_thread_id, self._threads.open(source_thread_id, None)[0])
        with self._backend.writing(f"checkpoints {target_thread_id}") as connection:
            for saved in history:
                metadata: Any = {**saved.metadata, "thread_id": target_thread_id, "run_id": None}
                put_again(saved._replace(metadata=metadata), self._saver(connection), target_thread_id)

    def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        with self._backend.writing("checkpoints of runs") as connection:
            for run in run_ids:
                self._backend.delete_run(connection, str(run))

    def runs_of(self, threads: Sequence[str]) -> dict[str, set[str | None]]:
        """For each of these threads that has checkpoints, the runs that wrote them."""
        runs: dict[str, set[str | None]] = {}
        with self._backend.reading() as connection:
            for thread, run in self._backend.checkpoint_runs(connection, threads):
                runs.setdefault(thread, set()).add(run)
        return runs

    def get_next_version(self, current: str | None, channel: None) -> str:
        """As both savers count. The random part keeps two branches of a thread apart."""
        return f"{int(str(current or 0).partition('.')[0]) + 1:032}.{secrets.token_hex(8)}"

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, config)

    async def alist(self, config: RunnableConfig | None, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        for found in await asyncio.to_thread(self.list, config, **kwargs):
            yield found

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        return await asyncio.to_thread(self.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await asyncio.to_thread(self.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)

    async def acopy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        await asyncio.to_thread(self.copy_thread, source_thread_id, target_thread_id)

    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        await asyncio.to_thread(self.delete_for_runs, run_ids)

    def close(self) -> None:
        """Lets go of its connections, for the caller of `build_graph`."""
        self._backend.close()

    def _clears_the_messages(self, config: RunnableConfig, values: dict[str, Any], changed: ChannelVersions) -> bool:
        """Erasing leaves one: the shopper's yes."""
        if "messages" not in changed or len(values.get("messages", ())) != 1:
            return False
        before = self.get_tuple(config)
        return before is not None and len(before.checkpoint["channel_values"].get("messages", ())) > 1

    def _saver(self, connection: Connection) -> BaseCheckpointSaver[str]:
        saver = self._backend.saver(connection)
        saver.serde = self.serde
        return saver


def _with_todays_keys(saved: CheckpointTuple) -> CheckpointTuple:
    checkpoint = saved.checkpoint.copy()
    checkpoint["channel_values"] = _renamed(checkpoint["channel_values"])
    checkpoint["channel_versions"] = _renamed(checkpoint["channel_versions"])
    writes = [(task, RENAMED_KEYS.get(key, key), value) for task, key, value in saved.pending_writes or []]
    return saved._replace(checkpoint=checkpoint, pending_writes=writes)


def _renamed(channels: dict[str, Any]) -> dict[str, Any]:
    return {RENAMED_KEYS.get(key, key): value for key, value in channels.items()}


def _thread(config: RunnableConfig) -> str:
    return str(config["configurable"]["thread_id"])


def _storable(channel: str, value: Any) -> Any:
    """A run's input is checkpointed before any node has had the chance to take a photo out of it."""
    return without_images(value) if channel in (START, "messages") else value


def put_again(saved: CheckpointTuple, saver: BaseCheckpointSaver[str], thread: str) -> None:
    place = {"checkpoint_ns": saved.config["configurable"]["checkpoint_ns"], "thread_id": thread}
    parent: RunnableConfig = {"configurable": (saved.parent_config or {}).get("configurable", {}) | place}
    config = saver.put(parent, saved.checkpoint, saved.metadata, saved.checkpoint["channel_versions"])
    for task, writes in groupby(saved.pending_writes or [], key=lambda write: write[0]):
        saver.put_writes(config, [(channel, value) for _, channel, value in writes], task)


def erase_conversations(database: Database, threads: Sequence[str]) -> None:
    """The last step of an erasure, so it also clears what the others deleted out of the files."""
    checkpoints = Checkpoints(database)
    for thread in threads:
        checkpoints.delete_thread(thread)
    database.scrub()
