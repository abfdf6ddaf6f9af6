"""What the caller sets for one run."""

from collections.abc import Mapping
from typing import Annotated, cast

from langgraph.config import get_config
from langgraph.runtime import get_runtime
from pydantic import Field
from typing_extensions import TypedDict

from shopper.domain.errors import RunError


class Context(TypedDict, total=False):
    """Studio shows these as the assistant's settings."""

    user_id: Annotated[str, Field(description="The shopper. A thread stays with its first one. The default is local.")]
    model: Annotated[str, Field(description="A chat model as PROVIDER:NAME, in place of the one in the settings.")]
    persona: Annotated[str, Field(description="A persona's key or name, in place of the shopper's own.")]
    instructions: Annotated[
        str, Field(description="Added to the model's instructions.", json_schema_extra={"langgraph_type": "prompt"})
    ]


def run_context() -> Context:
    """A subgraph gets its parent's context, of any type. A `model` or a `persona` in that is the parent's own."""
    given = get_runtime().context
    user = _read(given, "user_id") or get_config()["configurable"].get("user_id")
    context = {"user_id": str(user)} if user else {}
    if not is_a_subgraph():
        context |= {key: str(value) for key in ("model", "persona", "instructions") if (value := _read(given, key))}
    return cast(Context, context)


def run_thread_id() -> str:
    """Raises RunError for a run whose conversation would be forgotten."""
    thread_id = get_config()["configurable"].get("thread_id")
    if thread_id is None:
        raise RunError('A conversation needs a thread: pass {"configurable": {"thread_id": ...}} as the config.')
    if any(":" in parent for parent in _parents()):  # the id of one task, so each turn would start afresh
        raise RunError("Inside another graph, use build_graph(checkpointer=True), or it would forget each turn.")
    return str(thread_id)


def is_a_subgraph() -> bool:
    return bool(_parents())


def _parents() -> list[str]:
    """The checkpoint namespaces of the nodes that this graph runs in."""
    return str(get_config()["configurable"].get("checkpoint_ns", "")).split("|")[:-1]


def _read(context: object, key: str) -> object:
    return context.get(key) if isinstance(context, Mapping) else getattr(context, key, None)
