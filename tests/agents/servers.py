"""Real servers on free ports of loopback: in a thread, or as `shopper serve` in a process of its own."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from starlette.types import ASGIApp
from support.processes import PATIENCE_SECONDS

from shopper import Assistant
from shopper.app.web.listener import listen, server_of, url_of
from shopper.app.web.server import create_app
from shopper.tools.identity.tokens import Tokens

SERVICE_TOKEN = "a-token-for-these-tests-alone"
SHOPPER = str(Path(sys.executable).with_name("shopper"))


@dataclass(frozen=True)
class Server:
    url: str
    assistant: Assistant
    stop: Callable[[], None]

    def token(self, user: str) -> str:
        return Tokens(self.assistant.services.database).issue(user)


@contextmanager
def serving(assistant: Assistant, app: Callable[[Assistant, str], ASGIApp] = create_app) -> Iterator[Server]:
    with listen("127.0.0.1", 0) as listener:
        url = url_of(listener)
        server = server_of(app(assistant, url))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)

        def stop() -> None:
            server.should_exit = True
            thread.join(PATIENCE_SECONDS)

        thread.start()
        try:
            httpx.get(f"{url}/health", timeout=PATIENCE_SECONDS, trust_env=False).raise_for_status()
            yield Server(url, assistant, stop)
        finally:
            stop()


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
        return [stack.enter_context(listen("127.0.0.1", 0)).getsockname()[1] for _ in range(count)]


def wait_for(process: subprocess.Popen[str]) -> None:
    """It prints its address once the port is its own, and from then on a caller is queued and not refused."""
    assert "Serving at" in process.stdout.readline()
