"""Caps on a process's memory and processor time, neither of which depends on how busy the computer is."""

import os
import re
import sys
from pathlib import Path

import pytest

from support.processes import run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the caps are read from /proc")


def cap(pid: int, megabytes: int, seconds: int) -> None:
    """On top of what the process has used so far. Past the first it gets a MemoryError, and past the second it dies."""
    import resource

    used = int(re.findall(r"VmData:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024
    ticks = sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))
    spent = ticks // os.sysconf("SC_CLK_TCK") + 1
    for kind, limit in [(resource.RLIMIT_DATA, used + megabytes * 2**20), (resource.RLIMIT_CPU, spent + seconds)]:
        resource.prlimit(pid, kind, (limit, resource.getrlimit(kind)[1]))


def run_capped(setup: str, work: str, *, megabytes: int, seconds: int) -> str:
    """Runs two pieces of Python in a new process, the second under the caps, and returns what they printed."""
    capping = f"import os; from support.caps import cap; cap(os.getpid(), {megabytes}, {seconds})"
    return run(sys.executable, "-c", f"{setup}\n{capping}\n{work}", cwd=Path(__file__).parents[1])
