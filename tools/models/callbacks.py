"""Nests a call under the graph's node for tracers, and keeps its unchecked text out of every stream."""

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.runnables.config import RunnableConfig, ensure_config
from langgraph.constants import TAG_NOSTREAM


def unstreamed_config() -> RunnableConfig:
    """The tag alone would do for `stream_mode="messages"`, but `astream_events` ignores it."""
    inherited = ensure_config()
    callbacks = inherited.get("callbacks")
    if isinstance(callbacks, BaseCallbackManager):
        callbacks = callbacks.copy()
        callbacks.handlers = _unstreamed(callbacks.handlers)
        callbacks.inheritable_handlers = _unstreamed(callbacks.inheritable_handlers)
    elif callbacks:
        callbacks = _unstreamed(callbacks)
    return RunnableConfig(callbacks=callbacks, tags=[*inherited["tags"], TAG_NOSTREAM], metadata=inherited["metadata"])


def _unstreamed(handlers: list[BaseCallbackHandler]) -> list[BaseCallbackHandler]:
    """LangChain knows a handler that feeds a stream by this method."""
    return [handler for handler in handlers if not hasattr(handler, "tap_output_aiter")]
