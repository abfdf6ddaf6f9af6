"""A real `shopper serve` on a free port of loopback, and shoppers who each make one whole purchase over HTTP."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from itertools import chain, count, islice
from pathlib import Path
from urllib.parse import urlsplit

from scale import HEADER, rows

from shopper import Assistant
from shopper.tools.identity.tokens import Tokens

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.postgres import cluster

PRODUCTS, PATIENCE_SECONDS = 12_000, 120
PURCHASE = [
    "hi, I'm looking for a {kind}",
    "only under ${budget}",
    "cheapest first",
    "{words}",
    "tell me more about the first one",
    "is it in stock?",
    "buy it",
    "shopper{number}@example.com",
    "Ana Ruiz, {number} Elm Street, Springfield 62701",
    "yes",
]


@contextmanager
def shop(database: str) -> Iterator[Assistant]:
    """A generated catalog in a temporary home. PostgreSQL is a server of its own, with the default durability."""
    os.environ.pop("SHOPPER_DATABASE_URL", None)
    with _postgres() if database == "postgres" else tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        with Path(home, "catalog.csv").open("w", newline="") as file:
            csv.writer(file).writerows(chain([HEADER], ([*row[:-1], "1000"] for row in rows(PRODUCTS))))
        assistant.import_catalog(file.name, "generated", "USD")
        yield assistant


@contextmanager
def _postgres() -> Iterator[str]:
    with cluster(options="") as server, server.database() as url, tempfile.TemporaryDirectory() as home:
        os.environ["SHOPPER_DATABASE_URL"] = url
        yield home


@contextmanager
def serving(assistant: Assistant, workers: int = 1) -> Iterator[tuple[int, int]]:
    """The server's process id and port."""
    command = [Path(sys.executable).with_name("shopper"), "serve", "--port", "0", "--workers", str(workers)]
    environment = os.environ | {"SHOPPER_HOME": str(assistant.services.settings.home), "SHOPPER_PUBLIC_URL": ""}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.pid, urlsplit(server.stdout.readline().split()[2]).port
        finally:
            server.terminate()


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)  # of each turn
    errors: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)


class Crowd:
    """No shopper comes twice, and each is after another product, so that no cache is spared."""

    def __init__(self, assistant: Assistant) -> None:
        self._tokens = Tokens(assistant.services.database)
        self._shoppers = zip(count(1), rows(PRODUCTS))

    def shop(self, port: int, turns: int, at_once: int) -> Tally:
        tally = Tally()
        with ThreadPoolExecutor(at_once) as pool:
            shoppers = islice(self._shoppers, turns // len(PURCHASE))
            list(pool.map(lambda shopper: self._purchase(port, *shopper, tally), shoppers))
        return tally

    def _purchase(self, port: int, number: int, row: list[str], tally: Tally) -> None:
        token, reply = self._tokens.issue(f"shopper {number}"), {}
        slots = {"number": number, "kind": row[3].lower(), "words": row[1].lower(), "budget": 300 + number % 200}
        for wording in PURCHASE:
            start = time.perf_counter()
            status, answer = _post(port, token, wording.format(**slots))
            tally.seconds.append(time.perf_counter() - start)
            if status == 200:
                reply = json.loads(answer)["reply"]
            else:
                tally.errors.append(f"{status} {answer[:200]!r}")
        if reply.get("order"):
            tally.orders.append(reply["order"]["id"])


def _post(port: int, token: str, text: str) -> tuple[int, bytes]:
    """A new connection for each turn, as from a proxy, so that any worker may get it."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("POST", "/api/threads/web/messages", json.dumps({"text": text}), headers)
        response = connection.getresponse()
        return response.status, response.read()
