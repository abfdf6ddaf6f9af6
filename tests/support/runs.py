"""Runs of the compiled graph, with no Assistant around it."""

from typing import Any

from shopper import Reply


def on(thread: str = "first") -> dict[str, Any]:
    return {"configurable": {"thread_id": thread}}


def said(text: str) -> dict[str, Any]:
    return {"messages": [("user", text)]}


def invoke(graph, *messages: str, thread: str = "first", user: str | None = None) -> Reply:
    context = {"user_id": user} if user else None
    states = [graph.invoke(said(text), on(thread), context=context) for text in messages]
    return Reply.model_validate(states[-1]["reply"])
