"""A turn in a thread of 2,000 turns, beside the same turn in a thread of 20.

python benchmarks/threads.py [sqlite|postgres ...]
"""

import statistics
import sys
import time
from itertools import chain, islice

from crowd import shop
from scale import queries

from shopper import Assistant

LONG, SHORT, ROUNDS = 2000, 20, 20
ROUND = ["{words}", "cheapest first", "tell me more about the first one", "is it in stock?", "show my cart"]
KINDS = {
    "long": "2,000 turns",
    "short": "20 turns, same shopper",
    "new": "20 turns, new shopper",  # who has less history to learn tastes from
}


def messages(turns: int, first: int = 0) -> list[str]:
    wishes = (queries() * 2)[first:]
    return list(islice(chain.from_iterable([one.format(words=words) for one in ROUND] for words in wishes), turns))


def medians_ms(assistant: Assistant) -> dict[str, float]:
    """Each message goes to each thread in turn, and each of them gets to be first, when the caches are cold."""
    times: dict[str, list[float]] = {kind: [] for kind in KINDS}
    for text in messages(LONG):
        assistant.send(text, user="ana", thread="long")
    for number in range(ROUNDS):
        places = [("long", "ana", "long"), ("short", "ana", f"short {number}"), ("new", f"new {number}", "short")]
        script = messages(SHORT + len(ROUND), number * 5)
        for _, user, thread in places[1:]:
            for text in script[:SHORT]:
                assistant.send(text, user=user, thread=thread)
        for text in script[SHORT:]:
            for kind, user, thread in places[number % 3 :] + places[: number % 3]:
                start = time.perf_counter()
                assistant.send(text, user=user, thread=thread)
                times[kind].append(time.perf_counter() - start)
    return {kind: statistics.median(took) * 1000 for kind, took in times.items()}


def main() -> None:
    print(f"| Database | {KINDS['long']} | {KINDS['short']} | Ratio | {KINDS['new']} | Ratio |\n|{' ---: |' * 6}")
    for database in sys.argv[1:] or ["sqlite", "postgres"]:
        with shop(database) as assistant:
            ms = medians_ms(assistant)
        others = [f"{ms[kind]:.1f} ms | {ms['long'] / ms[kind]:.2f}" for kind in ("short", "new")]
        print(f"| {database} | {ms['long']:.1f} ms | {' | '.join(others)} |", flush=True)


if __name__ == "__main__":
    main()
