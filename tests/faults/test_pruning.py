"""benchmarks/threads.py shows that a long thread is no slower. Here: that it is no larger."""

from itertools import cycle, islice
from pathlib import Path

import pytest
from support.chat import Chat, cart
from support.databases import as_bytes, every_row, sql
from support.runs import invoke

from shopper import Assistant, build_graph
from shopper.tools.storage.checkpoints import KEPT_PER_THREAD
from shopper.tools.storage.shoppers import MAX_EVENTS

ROUND = ["mugs", "2", "Back", "1", "Back"]


def checkpoint_rows(home: Path) -> dict[str, list[tuple[object, ...]]]:
    return {table: rows for table, rows in every_row(home).items() if table.startswith(("checkpoint", "writes"))}


@pytest.mark.slow
def test_a_thread_of_2000_turns_has_no_more_rows_than_one_of_40_and_takes_under_2_mb(
    chat: Chat, home: Path, database: str
) -> None:
    chat.say("add the Birch Mug", *islice(cycle(ROUND), 39))
    early = checkpoint_rows(home)
    reply = chat.say(*islice(cycle(ROUND), 39, 1999))
    late = checkpoint_rows(home)
    assert len(late["checkpoints"]) == KEPT_PER_THREAD and cart(reply) == [("birch", 1)] and reply.products
    assert all(len(late[table]) <= len(early[table]) for table in late)
    assert sum(len(as_bytes(cell)) for rows in late.values() for row in rows for cell in row) < 2_000_000
    assert sql(home, "SELECT count(*) FROM events") == [(MAX_EVENTS,)]
    chat.assistant.close()
    assert sum(path.stat().st_size for path in home.glob("*.db*")) < 2_000_000


def test_pruning_takes_the_writes_of_old_steps_too_and_spares_other_threads(assistant: Assistant, home: Path) -> None:
    graph = build_graph(home)
    invoke(graph, "add the Birch Mug", thread="quiet")
    invoke(graph, "add the Alder Mug", *["no"] * 8, thread="busy")
    rows = checkpoint_rows(home)
    kept = {row[2] for row in rows["checkpoints"]}
    assert {row[2] for row in rows.get("writes") or rows["checkpoint_writes"]} <= kept
    history = list(graph.get_state_history({"configurable": {"thread_id": "busy"}}))
    assert len(history) == KEPT_PER_THREAD and all(step.values["cart"] for step in history)
    assert [cart(invoke(graph, "no", thread=name)) for name in ("quiet", "busy")] == [[("birch", 1)], [("alder", 1)]]
