"""Reports tool calls to LangChain's callbacks, and logs them. Nodes know of neither."""

import inspect
import json
import logging
import time
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables.config import RunnableConfig, get_callback_manager_for_config, var_child_runnable_config
from pydantic import BaseModel

from shopper.domain.contact import may_hold_address, without_emails

P = ParamSpec("P")
R = TypeVar("R")

log = logging.getLogger("shopper.tools")

_PRIVATE = {"email", "address"}
HIDDEN = "[hidden]"


def tool(method: Callable[P, R]) -> Callable[P, R]:
    """Inside a graph run, a call to this method is a tool call to every callback of the run."""
    signature = inspect.signature(method)

    @wraps(method)
    def reported(*args: P.args, **kwargs: P.kwargs) -> R:
        if not (config := var_child_runnable_config.get()) or not _has_listener(config):
            return method(*args, **kwargs)
        arguments = signature.bind(*args, **kwargs).arguments
        inputs = redacted({name: value for name, value in arguments.items() if name != "self"})
        run = get_callback_manager_for_config(config).on_tool_start({"name": method.__qualname__}, "", inputs=inputs)
        try:
            result = method(*args, **kwargs)
        except Exception as error:
            run.on_tool_error(error)
            raise
        run.on_tool_end(type(result).__name__)
        return result

    return reported


def _has_listener(config: RunnableConfig) -> bool:
    """Redacting the arguments is slow, so it is skipped unless INFO logging is on or a tracer listens."""
    handlers = getattr(config.get("callbacks"), "handlers", [])
    return log.isEnabledFor(logging.INFO) or any(
        not one.ignore_agent and not isinstance(one, ToolLog) for one in handlers
    )


def redacted(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return redacted(value.model_dump(mode="json", exclude_defaults=True))
    if isinstance(value, dict):
        return {key: HIDDEN if key in _PRIVATE else redacted(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [redacted(inner) for inner in value]
    if isinstance(value, str):
        return HIDDEN if may_hold_address(value) else without_emails(value, HIDDEN)
    return value


class ToolLog(BaseCallbackHandler):
    """Logs each tool call with its arguments and duration to the logger `shopper.tools`."""

    run_inline = True
    ignore_chain = True

    def __init__(self) -> None:
        self._running: dict[UUID, tuple[str, Any, float]] = {}

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, *, run_id: UUID, **details: Any) -> None:
        self._running[run_id] = serialized["name"], details.get("inputs") or input_str, time.perf_counter()

    def on_tool_end(self, output: Any, *, run_id: UUID, **details: Any) -> None:
        self._finish(run_id, "ok")

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> None:
        self._finish(run_id, type(error).__name__)

    def _finish(self, run_id: UUID, outcome: str) -> None:
        name, arguments, start = self._running.pop(run_id)
        took = (time.perf_counter() - start) * 1000
        log.info("%s %s %.1f ms %s", name, json.dumps(redacted(arguments), default=str), took, outcome)
