"""What the model has cost, and how much of its work was used."""

import logging
import threading
from collections import Counter

from shopper.domain.base import Frozen

log = logging.getLogger("shopper.model")


class Totals(Frozen):
    calls: int = 0
    failed_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    readings_used: int = 0
    readings_refused: int = 0  # the model answered, and the message did not bear it out
    readings_missed: int = 0  # no usable answer came, or none was asked for
    wordings_used: int = 0
    wordings_refused: int = 0
    wordings_missed: int = 0


class Usage:
    """Running totals. Safe to share between threads."""

    def __init__(self) -> None:
        self._counts, self._lock = Counter[str](), threading.Lock()

    def count(self, **amounts: int) -> None:
        with self._lock:
            self._counts.update(amounts)

    def totals(self) -> Totals:
        with self._lock:
            return Totals(**self._counts)
