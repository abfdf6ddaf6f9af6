"""The socket is opened before the app is made, so that the app knows its own address even on port 0."""

import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from shopper.domain.errors import ShopperError

SECONDS_TO_FINISH = 10
SECONDS_UNTIL_HUNG = 60

_CONFIG: dict[str, Any] = {
    "http": "h11",  # httptools, which uvicorn prefers where it finds it, takes headers of any size
    "log_level": "warning",
    "server_header": False,
    "timeout_graceful_shutdown": SECONDS_TO_FINISH,
}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise ShopperError(f"Cannot listen on {host}, port {port}: {error}. Try --port or --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else a body waits for the ACK of its headers
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_of(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, **_CONFIG))


def run_workers(make_app: Callable[[], ASGIApp], listener: socket.socket, workers: int) -> None:
    """Each is a process that makes its own app. One that dies or hangs is replaced."""
    config = uvicorn.Config(
        make_app, factory=True, workers=workers, timeout_worker_healthcheck=SECONDS_UNTIL_HUNG, **_CONFIG
    )
    Multiprocess(config, [listener]).run()
