"""What `shopper serve` serves, in a thread of this process, on a free port of loopback."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
from starlette.types import ASGIApp

from shopper import Assistant
from shopper.app.web.listener import listen, server_of, url_of
from shopper.app.web.server import create_app
from shopper.tools.identity.tokens import Tokens
from support.processes import PATIENCE_SECONDS


@dataclass(frozen=True)
class Server:
    url: str
    assistant: Assistant
    stop: Callable[[], None]

    def token(self, user: str) -> str:
        return Tokens(self.assistant.services.database).issue(user)


@contextmanager
def serving(
    assistant: Assistant, app: Callable[[Assistant, str], ASGIApp] = create_app, public_url: str | None = None
) -> Iterator[Server]:
    with listen("127.0.0.1", 0) as listener:
        url = url_of(listener)
        server = server_of(app(assistant, public_url or url))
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
