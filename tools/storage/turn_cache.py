"""Several nodes of one turn ask for the same rows. They are read once, and again after the turn has written."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Ts = TypeVarTuple("Ts")
R = TypeVar("R")

_read = ContextVar[dict[object, Any] | None]("read", default=None)


@contextmanager
def one_turn() -> Iterator[None]:
    token = _read.set({})
    try:
        yield
    finally:
        _read.reset(token)


def once_a_turn(read: Callable[[*Ts], R]) -> Callable[[*Ts], R]:
    """Not for price, stock or a quote, which another worker may change during the turn."""

    @wraps(read)
    def cached(*arguments: *Ts) -> R:
        if (known := _read.get()) is None:
            return read(*arguments)
        if (found := known.get((read, arguments))) is None:
            found = known[read, arguments] = read(*arguments)
        return found

    return cached


def forget_reads() -> None:
    if known := _read.get():
        known.clear()
