"""`langgraph dev` on a free port of this computer."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from langgraph_sdk import get_sync_client
from langgraph_sdk.client import SyncLangGraphClient

from support.processes import PATIENCE_SECONDS
from support.shop import ROOT

HOST = "127.0.0.1"


@contextmanager
def dev_server(folder: Path, config: dict | None = None) -> Iterator[SyncLangGraphClient]:
    """Runs in `folder`, where the server keeps its own files, with `config` or the project's langgraph.json."""
    (folder / "langgraph.json").write_text(json.dumps(config) if config else (ROOT / "langgraph.json").read_text())
    port, log = _free_port(), folder / "server.log"
    command = [sys.executable, "-m", "langgraph_cli", "dev", "--no-browser", "--no-reload", "--host", HOST]
    with log.open("w") as output:
        server = subprocess.Popen([*command, "--port", str(port)], cwd=folder, stdout=output, stderr=output)
    try:
        _wait_for(server, f"http://{HOST}:{port}/ok", log)
        with get_sync_client(url=f"http://{HOST}:{port}", api_key=None) as client:
            yield client
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def _wait_for(server: subprocess.Popen[bytes], url: str, log: Path) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            if httpx.get(url, trust_env=False).is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.2)
    raise AssertionError(f"langgraph dev did not start:\n{log.read_text()[-4000:]}")
