"""A search turn with no model, beside an empty four-node graph on the same checkpointer.

python benchmarks/turn.py [PRODUCTS]
python benchmarks/turn.py CATALOG QUERIES    # a shop's own file, and a text file with a request on each line
"""

import csv
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import accumulate, chain, count, pairwise
from pathlib import Path

from langgraph.graph import END, START, MessagesState, StateGraph

from shopper import Assistant
from shopper.tools.lexicon import read_lexicon

PRODUCTS, QUERIES, TURNS_A_THREAD, NEEDED = 55_000, 300, 10, 5
UNITS = ["in.", "ft.", "oz.", "gal.", "Watt", "Volt", "lb.", "mm"]

Turn = Callable[[str], object]


def titles(size: int) -> Iterator[list[str]]:
    """As in real shops, they are long, hold figures, and draw on one stock of words, the names of kinds among them."""
    chance, kinds = random.Random(0), [kind.name for kind in read_lexicon().kinds]
    words = sorted(read_lexicon().spellings | read_lexicon().feature_spellings)
    chance.shuffle(words)
    chance.shuffle(kinds)
    weights = {len(some): list(accumulate(1 / (rank + 20) for rank in range(len(some)))) for some in (words, kinds)}
    for _ in range(size):
        said = chance.choices(words, cum_weights=weights[len(words)], k=7)
        [kind] = chance.choices(kinds, cum_weights=weights[len(kinds)])
        figure = f"{chance.randint(1, 48)} {chance.choice(UNITS)}"
        yield [*said[:2], figure, *said[2:5], kind, "with", *said[5:]]


def generated(folder: str, size: int) -> tuple[Path, list[str]]:
    """A catalog, and requests of one to four words that are taken from its titles."""
    path, chance = Path(folder, "catalog.csv"), random.Random(1)
    rows = ([n, " ".join(title).title(), f"{chance.uniform(5, 300):.2f}"] for n, title in enumerate(titles(size)))
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(chain([["id", "title", "price"]], rows))
    return path, [
        " ".join([*chance.sample(title[:6], chance.choice([0, 1, 1, 2, 2, 3])), title[6]]) for title in titles(QUERIES)
    ]


def empty_graph(assistant: Assistant) -> Turn:
    graph, nodes, turns = StateGraph(MessagesState), ["one", "two", "three", "four"], count()
    for name in nodes:
        graph.add_node(name, lambda state: {})
    for edge in pairwise([START, *nodes, END]):
        graph.add_edge(*edge)
    compiled = graph.compile(assistant.conversations.checkpoints)

    def turn(words: str) -> object:
        config = {"configurable": {"thread_id": f"empty {next(turns) // TURNS_A_THREAD}"}}
        return compiled.invoke({"messages": [("user", words)]}, config, durability="exit")

    return turn


def search_turn(assistant: Assistant, found: list[bool]) -> Turn:
    def turn(words: str) -> None:
        found.append(bool(assistant.send(words, user=f"shopper {len(found) // TURNS_A_THREAD}").products))

    return turn


def times_ms(turn: Turn, queries: list[str]) -> list[float]:
    times = []
    for query in queries:
        start = time.perf_counter()
        turn(query)
        times.append((time.perf_counter() - start) * 1000)
    return times


def main() -> None:
    arguments, found, ours, empty = sys.argv[1:], [], [], []
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        if len(arguments) == 2:
            catalog, queries = Path(arguments[0]), Path(arguments[1]).read_text(encoding="utf-8").splitlines()
        else:
            catalog, queries = generated(home, int(arguments[0]) if arguments else PRODUCTS)
        size = assistant.import_catalog(catalog, "shop", "USD").products
        # A need has every listing read in the background. That would slow the empty graph most, and flatter the ratio.
        assistant.send("something to keep my hands warm", user="first")
        assistant.services.meanings.wait()
        searching, idling = search_turn(assistant, found), empty_graph(assistant)
        for start in range(0, len(queries), TURNS_A_THREAD):  # by turns, so that both meet the same load
            ours += times_ms(searching, queries[start : start + TURNS_A_THREAD])
            empty += times_ms(idling, queries[start : start + TURNS_A_THREAD])
    median, floor = statistics.median(ours), statistics.median(empty)
    print(f"Search turn, {size:,} products: {median:.1f} ms; {sum(found)} of {len(found)} turns showed products")
    print(f"One in twenty takes over {statistics.quantiles(ours, n=20)[-1]:.0f} ms, and the slowest {max(ours):.0f} ms")
    print(f"Empty graph: {floor:.1f} ms. Ratio {median / floor:.1f} (at most {NEEDED} is needed)")


if __name__ == "__main__":
    main()
