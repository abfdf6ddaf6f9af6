"""Each shopper names their own threads, so a thread's id holds both names."""

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langchain_core.runnables import RunnableConfig


def thread_id_of(user: str, thread: str) -> str:
    return json.dumps([user, thread])


def thread_name(user: str, thread_id: str) -> str | None:
    """None for the thread of a LangGraph caller, who may give it any id."""
    is_ours = thread_id.startswith(thread_id_of(user, "").removesuffix('"]'))
    return json.loads(thread_id)[1] if is_ours else None


def config_of(thread_id: str) -> "RunnableConfig":
    return {"configurable": {"thread_id": thread_id}}
