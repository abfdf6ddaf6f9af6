"""`shopper serve` in a process of its own."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

SERVICE_TOKEN = "a-token-for-these-tests-alone"
SHOPPER = str(Path(sys.executable).with_name("shopper"))


@contextmanager
def started(home: Path, port: int, *arguments: str, **settings: str) -> Iterator[subprocess.Popen[str]]:
    """Killed at the end, so that nothing survives by being saved on the way out."""
    command = [SHOPPER, "--home", str(home), "serve", "--port", str(port), *arguments]
    environment = os.environ | {"SHOPPER_SERVICE_TOKEN": SERVICE_TOKEN} | settings
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_for(process: subprocess.Popen[str]) -> None:
    """It prints its address once the port is its own, and from then on a caller is queued and not refused."""
    assert "Serving at" in process.stdout.readline()
