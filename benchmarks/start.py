"""From `shopper` to its first prompt on a terminal, and `shopper --help`, beside importing LangGraph.

python benchmarks/start.py
"""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS, PROMPT = 9, b"\x1b[?2004h"  # the prompt turns on bracketed paste as it starts to read
SHOPPER = str(Path(sys.executable).with_name("shopper"))
NEEDED = {"First prompt": 1.5, "--help": 0.3}


def to_the_end(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def to_the_prompt(home: str) -> float:
    terminal, its_end = pty.openpty()
    start, shown = time.perf_counter(), b""
    with subprocess.Popen([SHOPPER, "--home", home], stdin=its_end, stdout=its_end, stderr=its_end) as chat:
        os.close(its_end)
        while PROMPT not in shown:
            shown += os.read(terminal, 4096)
        took = time.perf_counter() - start
        chat.kill()
    os.close(terminal)
    return took


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        print(f"First prompt in a new home, which loads the demo store: {to_the_prompt(home):.2f} s")
        rounds = [
            (
                to_the_end(sys.executable, "-c", "import langgraph.graph"),
                to_the_prompt(home),
                to_the_end(SHOPPER, "--help"),
            )
            for _ in range(ROUNDS)
        ]
    peer, *own = map(statistics.median, zip(*rounds, strict=True))
    print(f"import langgraph.graph: {peer:.2f} s")
    for (name, needed), took in zip(NEEDED.items(), own, strict=True):
        print(f"{name}: {took:.2f} s. Ratio {took / peer:.2f} (at most {needed} is needed)")


if __name__ == "__main__":
    main()
