"""The resident memory of `shopper serve` after 10,000 turns, beside that after 1,000.

python benchmarks/memory.py [sqlite|postgres]
"""

import subprocess
import sys

from crowd import Crowd, serving, shop

STEP, TURNS, AT_ONCE, NEEDED = 1000, 10_000, 8, 1.2


def resident_mb(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def main() -> None:
    database, sizes = sys.argv[1] if sys.argv[1:] else "sqlite", []
    with shop(database) as assistant, serving(assistant) as (process, port):
        crowd = Crowd(assistant)
        for turns in range(STEP, TURNS + 1, STEP):
            tally = crowd.shop(port, STEP, AT_ONCE)
            if tally.errors:
                raise SystemExit(f"{len(tally.errors)} errors. The first: {tally.errors[0]}")
            sizes.append(resident_mb(process))
            print(f"After {turns:,} turns: {sizes[-1]:.0f} MB; {len(tally.orders)} more orders", flush=True)
    print(f"Memory on {database}: ratio {sizes[-1] / sizes[0]:.2f} (at most {NEEDED} is needed)")


if __name__ == "__main__":
    main()
