"""What the model has cost, and how much of its work was used."""

import logging
import threading
from collections import Counter

from shopper.domain.base import Frozen

log = logging.getLogger("shopper.model")


class UsageTotals(Frozen):
    calls: int = 0
    failed_calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0  # the part of the input that the provider read from its cache
    output_tokens: int = 0
    sentences_shown: int = 0
    sentences_sent_back: int = 0
    sentences_dropped: int = 0
    fallbacks: int = 0


class Usage:
    """Running totals. Safe to share between threads."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._lock = threading.Lock()

    def count(self, **amounts: int) -> None:
        with self._lock:
            self._counts.update(amounts)

    def totals(self) -> UsageTotals:
        with self._lock:
            return UsageTotals(**self._counts)
