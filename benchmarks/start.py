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
MAX_RATIOS = {"First prompt": 1.5, "--help": 0.3}


def seconds_to_exit(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def seconds_to_prompt(home: str) -> float:
    terminal, child_end = pty.openpty()
    start, shown = time.perf_counter(), b""
    with subprocess.Popen([SHOPPER, "--home", home], stdin=child_end, stdout=child_end, stderr=child_end) as chat:
        os.close(child_end)
        while PROMPT not in shown:
            shown += os.read(terminal, 4096)
        took = time.perf_counter() - start
        chat.kill()
    os.close(terminal)
    return took


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        print(f"First prompt in a new home, which loads the demo store: {seconds_to_prompt(home):.2f} s")
        rounds = [
            (
                seconds_to_exit(sys.executable, "-c", "import langgraph.graph"),
                seconds_to_prompt(home),
                seconds_to_exit(SHOPPER, "--help"),
            )
            for _ in range(ROUNDS)
        ]
    langgraph, *own = map(statistics.median, zip(*rounds, strict=True))
    print(f"import langgraph.graph: {langgraph:.2f} s")
    for (name, needed), took in zip(MAX_RATIOS.items(), own, strict=True):
        print(f"{name}: {took:.2f} s. Ratio {took / langgraph:.2f} (at most {needed} is needed)")


if __name__ == "__main__":
    main()
