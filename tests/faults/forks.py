from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from support.processes import PATIENCE_SECONDS


@dataclass(frozen=True)
class Fork:
    process: BaseProcess
    pipe: Connection

    def heard(self) -> Any:
        assert self.pipe.poll(PATIENCE_SECONDS)
        return self.pipe.recv()

    def last_words(self) -> Iterator[Any]:
        """All that it sends until it has ended."""
        with suppress(EOFError):
            while True:
                yield self.heard()
        self.process.join()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
