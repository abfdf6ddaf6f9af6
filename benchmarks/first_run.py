"""From a fresh clone to the first answer of `make run`, with every cache empty. It needs the network, git and make.

python benchmarks/first_run.py [CHECKOUT]

It measures the last commit of this checkout, or of the one named.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MESSAGE = "something to keep my hands warm"  # names no product, so it needs the sentence model
FOLDERS = {
    "PIP_CACHE_DIR": "pip cache",
    "UV_CACHE_DIR": "uv cache",
    "HF_HOME": "models",
    "SHOPPER_HOME": "home",
    "SHOPPER_CACHE": "cache",
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def megabytes(folder: Path) -> float:
    """`du` counts a file once, however many hard links it has."""
    return int(subprocess.check_output(["du", "-sk", folder]).split()[0]) / 1024


def ask(label: str, clone: Path, environment: dict[str, str]) -> None:
    cpu, start = cpu_seconds(), time.perf_counter()
    command = ["make", "--no-print-directory", "run", "ARGS=--json"]
    output = subprocess.check_output(command, cwd=clone, env=environment, input=MESSAGE, text=True)
    reply = json.loads(output.splitlines()[-1])
    print(
        f"{label}: {cpu_seconds() - cpu:.1f} s of CPU, {time.perf_counter() - start:.1f} s by the clock, "
        f"{len(reply['products'])} products, {'without' if 'keywords' in reply['text'] else 'with'} the sentence model"
    )


def main(checkout: str = str(Path(__file__).parents[1])) -> None:
    with tempfile.TemporaryDirectory() as name:
        root, clone = Path(name), Path(name, "clone")
        subprocess.run(["git", "clone", "--quiet", "--depth=1", Path(checkout).resolve().as_uri(), clone], check=True)
        # No key and no database of the caller's: the run is a newcomer's.
        own_settings = ("SHOPPER_", "OPENAI_", "PERPLEXITY_", "HF_HUB_CACHE", "MAKE")
        environment = {key: value for key, value in os.environ.items() if not key.startswith(own_settings)}
        environment |= {key: str(root / folder) for key, folder in FOLDERS.items()}
        ask("First run", clone, environment)
        parts = ", ".join(f"{part.name} {megabytes(part):.0f}" for part in sorted(root.iterdir()))
        print(f"Disk: {megabytes(root):.0f} MB in all ({parts}; hard links count in each part)")
        ask("Second run", clone, environment)


if __name__ == "__main__":
    main(*sys.argv[1:])
