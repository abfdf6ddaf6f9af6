"""Makes erasing reach the dev server, which keeps its own copy of each thread's state and each run's input.

Any process can erase a shopper, even while the server is down. So the copies are kept out of the server's files, and
those in memory are cleared once their checkpoints are gone. The server's API would not do: it can only delete a whole
thread, even the one that is open in Studio.
"""

import asyncio
import logging
import pickle
from pathlib import Path
from typing import Any, BinaryIO

from langgraph_runtime_inmem.database import GLOBAL_STORE
from langgraph_runtime_inmem.inmem_stream import get_stream_manager

from shopper.domain.errors import StorageError
from shopper.tools.storage.checkpoints import Checkpoints
from shopper.tools.storage.home import make_private

Record = dict[str, Any]

UNFINISHED = ("pending", "running")
NO_STATE: Record = {"values": None, "interrupts": {}, "error": None}
NO_INPUT: Record = {"input": None, "command": None}

log = logging.getLogger("shopper.studio")


class ServerCopies:
    def __init__(self, checkpoints: Checkpoints) -> None:
        self._checkpoints = checkpoints

    def keep_off_disk(self) -> None:
        """Once, at the start. The states that the server's file lacks come from the checkpoints."""
        make_private(Path(GLOBAL_STORE.filename).parent)
        GLOBAL_STORE.dump = _dump_without_messages
        GLOBAL_STORE.sync()
        for thread in GLOBAL_STORE["threads"]:
            if saved := self._checkpoints.get_tuple({"configurable": {"thread_id": str(thread["thread_id"])}}):
                channels = saved.checkpoint["channel_values"]
                thread["values"] = {name: channels[name] for name in channels if not name.startswith(("__", "branch:"))}

    async def sweep(self) -> None:
        """What changes while the database is being asked is left for the next sweep."""
        threads = [(thread, thread.get("values")) for thread in GLOBAL_STORE["threads"]]
        finished = [run for run in GLOBAL_STORE["runs"] if run["status"] not in UNFINISHED]
        try:
            saved = await asyncio.to_thread(self._checkpoints.runs_of, [str(one["thread_id"]) for one, _ in threads])
        except StorageError as error:
            log.warning("%s", error)
            return
        for thread, values in threads:
            if values and thread["values"] is values and str(thread["thread_id"]) not in saved:
                thread.update(NO_STATE)
        unsaved = [run for run in finished if str(run["run_id"]) not in saved.get(str(run["thread_id"]), ())]
        for run in unsaved:
            run["kwargs"].update(NO_INPUT)
        # An erased thread has only the run that erased it, whose stored stream still holds the old state.
        erased = {run["thread_id"] for run in unsaved if len(saved.get(str(run["thread_id"]), ())) <= 1}
        for run in finished:
            if run["thread_id"] in erased:
                get_stream_manager().message_stores.get(run["thread_id"], {}).pop(run["run_id"], None)


def _dump_without_messages(file: BinaryIO) -> None:
    """A run that has not finished keeps its input, from which the server would start it again."""
    threads = [thread | NO_STATE for thread in GLOBAL_STORE["threads"]]
    runs = [
        run if run["status"] in UNFINISHED else run | {"kwargs": run["kwargs"] | NO_INPUT}
        for run in GLOBAL_STORE["runs"]
    ]
    pickle.dump({**GLOBAL_STORE, "threads": threads, "runs": runs}, file)
