"""Turns a second with 50 shoppers at once on PostgreSQL: two workers beside one.

python benchmarks/workers.py [TURNS]
"""

import os
import statistics
import sys
import time

from crowd import PRODUCTS, PURCHASE, Crowd, serving, shop

from shopper import Assistant

AT_ONCE, TURNS, WARM_UP = 50, 2000, 500


def measure(assistant: Assistant, crowd: Crowd, workers: int, turns: int) -> float:
    with serving(assistant, workers) as (_, port):
        warming = crowd.shop(port, WARM_UP, AT_ONCE)
        start = time.perf_counter()
        tally = crowd.shop(port, turns, AT_ONCE)
        rate = len(tally.seconds) / (time.perf_counter() - start)
    errors, percentiles = warming.errors + tally.errors, statistics.quantiles(tally.seconds, n=100)
    cells = [workers, f"{rate:.0f}", f"{percentiles[49]:.2f} s", f"{percentiles[98]:.2f} s", len(errors)]
    print("|", " | ".join(map(str, cells)), f"| {len(tally.orders)} of {turns // len(PURCHASE)} |", flush=True)
    if errors:
        raise SystemExit(f"The first error: {errors[0]}")
    return rate


def main() -> None:
    turns = int(sys.argv[1]) if sys.argv[1:] else TURNS
    print(f"{AT_ONCE} shoppers at once, {turns:,} turns, {PRODUCTS:,} products, {os.cpu_count()} cores for everything")
    print(f"| Workers | Turns a second | Median | p99 | Errors | Purchases made |\n|{' ---: |' * 6}")
    with shop("postgres") as assistant:
        crowd = Crowd(assistant)
        one, two = (measure(assistant, crowd, workers, turns) for workers in (1, 2))
    print(f"Two workers against one: {two / one:.2f}")


if __name__ == "__main__":
    main()
