"""Preferences that a program states outright, where no interpreter has read them from a message."""

import re
from collections.abc import Sequence

from shopper.domain.errors import ShopperError
from shopper.domain.memory import ANY_KIND, Event, Preference
from shopper.domain.options import letter_size

MAX_AT_ONCE, MAX_VALUE_LENGTH = 50, 80

_AMOUNT = re.compile(r"[0-9]{1,12}(\.[0-9]{1,3})?")


def validated(stated: Sequence[Preference]) -> list[Preference]:
    """A budget that is no number would be stored, and then fail every reading of the profile."""
    if len(stated) > MAX_AT_ONCE:
        raise ShopperError(f"Give up to {MAX_AT_ONCE} preferences at a time.")
    tidied = [_tidied(one) for one in stated]
    for one in tidied:
        if (
            not one.value
            or max(len(one.value), len(one.kind)) > MAX_VALUE_LENGTH
            or not (one.value + one.kind).isprintable()
        ):
            raise ShopperError(f"A preference needs a value. It and the kind have up to {MAX_VALUE_LENGTH} characters.")
        if one.topic == "budget" and not (_AMOUNT.fullmatch(one.value) and float(one.value)):
            raise ShopperError("A budget is a number above zero with no currency sign, such as 60 or 59.99.")
    return tidied


def is_among(named: Sequence[Preference | Event], known: Preference | Event) -> bool:
    """Whatever the capitals, and "L" is "large"."""
    if isinstance(known, Event):
        return known in named
    return any(_folded(one) == _folded(known) for one in named if isinstance(one, Preference))


def _tidied(one: Preference) -> Preference:
    kind = " ".join(one.kind.split()) if one.topic in ("size", "budget") else ANY_KIND
    return one.replace(value=" ".join(one.value.split()), kind=kind)


def _folded(one: Preference) -> tuple[str, str, str]:
    tidied = _tidied(one)
    letters = letter_size(tidied.value) if one.topic == "size" else None
    return tidied.topic, letters or tidied.value.casefold(), tidied.kind.casefold()
