"""A search turn with no model, beside an empty four-node graph on the same checkpointer.

python benchmarks/turn.py [PRODUCTS]
"""

import csv
import sys
import tempfile
from itertools import chain, count, pairwise
from pathlib import Path

from langgraph.graph import END, START, MessagesState, StateGraph
from scale import HEADER, Search, medians_ms, rows

from shopper import Assistant

PRODUCTS, TURNS_A_THREAD, NEEDED = 55_000, 10, 5
WORDINGS = [
    "{words}",
    "I need a {words}",
    "show me {kind} under $150",
    "do you have a blue {kind}?",
    "looking for a {words} below 300 dollars",
]


def empty_graph(assistant: Assistant) -> Search:
    graph, nodes, turns = StateGraph(MessagesState), ["one", "two", "three", "four"], count()
    for name in nodes:
        graph.add_node(name, lambda state: {})
    for edge in pairwise([START, *nodes, END]):
        graph.add_edge(*edge)
    compiled = graph.compile(assistant._checkpoints)

    def turn(words: str) -> object:
        config = {"configurable": {"thread_id": f"empty {next(turns) // TURNS_A_THREAD}"}}
        return compiled.invoke({"messages": [("user", words)]}, config, durability="exit")

    return turn


def search_turn(assistant: Assistant, found: list[bool]) -> Search:
    def turn(words: str) -> None:
        message = WORDINGS[len(found) % len(WORDINGS)].format(words=words, kind=words.partition(" ")[2] or words)
        found.append(bool(assistant.send(message, user=f"shopper {len(found) // TURNS_A_THREAD}").products))

    return turn


def stocked(home: str, size: int) -> Assistant:
    path = Path(home, "catalog.csv")
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(chain([HEADER], rows(size)))
    assistant = Assistant(home)
    assistant.import_catalog(path, "generated", "USD")
    return assistant


def main() -> None:
    size, found = int(sys.argv[1]) if sys.argv[1:] else PRODUCTS, []
    with tempfile.TemporaryDirectory() as home, stocked(home, size) as assistant:
        ms = medians_ms({"ours": search_turn(assistant, found), "empty": empty_graph(assistant)})
    print(f"Search turn, {size:,} products: {ms['ours']:.1f} ms; {sum(found)} of {len(found)} turns showed products")
    print(f"Empty graph: {ms['empty']:.1f} ms. Ratio {ms['ours'] / ms['empty']:.1f} (at most {NEEDED} is needed)")


if __name__ == "__main__":
    main()
