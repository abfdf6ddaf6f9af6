"""A graph that is called directly saves each step in the background."""

import time
from pathlib import Path
from typing import Any

import pytest
from support.chat import EMAIL, cart
from support.databases import traces
from support.runs import invoke

from shopper import Assistant, build_graph
from shopper.tools.storage.checkpoints import Checkpoints


def test_steps_saved_after_an_erasure_do_not_bring_the_shopper_back(
    assistant: Assistant, home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    graph, put = build_graph(home), Checkpoints.put
    invoke(graph, f"my email is {EMAIL}", "forget everything")

    def slowly(*arguments: Any) -> Any:
        time.sleep(0.3)
        return put(*arguments)

    monkeypatch.setattr(Checkpoints, "put", slowly)
    invoke(graph, "yes")
    assert traces(home, EMAIL) == set()


def test_deleting_a_run_leaves_the_thread_as_it_was_before(assistant: Assistant, home: Path) -> None:
    graph = build_graph(home)
    for run, text in [("first", "add the Alder Mug"), ("second", "add the Birch Mug, zyzzyva")]:
        graph.invoke({"messages": [text]}, {"configurable": {"thread_id": "t"}, "metadata": {"run_id": run}})
    graph.checkpointer.delete_for_runs(["second"])
    assistant.services.database.scrub()
    assert not any(place.startswith(("checkpoint", "writes")) for place in traces(home, "zyzzyva"))
    assert graph.checkpointer.runs_of(["t", "unused"]) == {"t": {"first"}}
    assert cart(invoke(graph, "show my cart", thread="t")) == [("alder", 1)]
