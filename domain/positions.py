import re
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_POSITION = 20
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
POSITIONS = {word: place for place, word in enumerate(ORDINALS, 1)} | {"last": -1}

_LONE = re.compile(r"(?:the |number |no\.? ?|option |#)*(\w+?)(?:(?<=\d)(?:st|nd|rd|th))?(?: one)?(?:,? please)?[.!]?")


def lone_position(text: str) -> int | None:
    """2 for "2", "#2" or "the second one, please"; -1 for "the last"."""
    found = _LONE.fullmatch(text.lower())
    if found and found[1].isdecimal():
        return int(found[1]) if len(found[1]) < 3 and 0 < int(found[1]) <= MAX_POSITION else None
    return POSITIONS.get(found[1]) if found else None


def at_places(items: Sequence[T], positions: Sequence[int]) -> list[T]:
    """Places count from 1, or back from -1. One beyond either end gives nothing."""
    return [items[place - 1 if place > 0 else place] for place in positions if 0 < abs(place) <= len(items)]
