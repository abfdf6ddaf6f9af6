"""How many false sentences the screen stops, and how many true ones.

python benchmarks/screen.py [FILE ...]
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from shopper import Assistant

TESTS = Path(__file__).parents[1] / "tests"
sys.path.append(str(TESTS))
from support.screening import verdicts  # noqa: E402


def main() -> None:
    files = [Path(name) for name in sys.argv[1:]] or sorted((TESTS / "agent/sentences").glob("*.yaml"))
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        for file in files:
            cases, stopped = Counter[str](), Counter[str]()
            for is_true, case, fault in verdicts(assistant, file):
                kind = "true" if is_true else case["kind"]
                cases[kind] += 1
                stopped[kind] += bool(fault)
                if is_true == bool(fault):
                    print(f"  {kind}: {case['text']} {f'({fault})' if fault else ''}")
            print(f"{file.name}: stopped", ", ".join(f"{kind} {stopped[kind]}/{cases[kind]}" for kind in cases))


if __name__ == "__main__":
    main()
