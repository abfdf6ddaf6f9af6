"""Real processes, each ended by whoever started it."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

PATIENCE_SECONDS = 300  # only so that a hang ends


def run(*command: str | Path, cwd: Path | None = None, typed: str = "") -> str:
    done = subprocess.run(command, cwd=cwd, input=typed, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def at_once(script: str, *arguments: list[str]) -> list[str]:
    """Runs the script once for each list of arguments. Each prints a line when ready, and then waits for a line."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script, *own], **pipes) for own in arguments]
    try:
        assert all(process.stdout.readline() for process in processes)
        for process in processes:
            print(file=process.stdin, flush=True)
        printed = [process.communicate(timeout=PATIENCE_SECONDS)[0].strip() for process in processes]
        assert [process.returncode for process in processes] == [0] * len(processes)
        return printed
    finally:
        for process in processes:
            process.kill()
            process.wait()


def until(happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not happened():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


def heed_ctrl_c() -> None:
    """For `preexec_fn`: a test run in the background inherits an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
