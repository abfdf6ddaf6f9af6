"""Numbers as people write them: 1,299.50 or 1.299,50 or 1 299,50."""

import re
from decimal import Decimal

_GROUPED = r"[1-9]\d{0,2}(?:(?P<group>[.,\s'’])(?:\d\d(?P=group))*\d{3}(?:(?P=group)\d{3})*)"
_NUMBER = re.compile(rf"(?P<whole>\d{{0,12}}|{_GROUPED})(?:(?!(?P=group))(?P<mark>[.,])(?P<part>\d{{1,20}}|[-–]+))?")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,20})?[eE][+-]0?\d")
_MAX_WHOLE_DIGITS = 12


def ambiguous_mark(text: str) -> str | None:
    """The mark in 1,299 or 1.299, which may separate thousands or decimals."""
    found = _AMBIGUOUS.fullmatch(text)
    return found[1] if found else None


def disambiguated(digits: str) -> str:
    """For a value that the file stores as a number: 1.299 becomes 1.2990, so the point is not read as thousands."""
    return f"{digits}0" if ambiguous_mark(digits) else digits


def decimal_mark(text: str) -> str | None:
    """The decimal mark that the writer uses, if this number shows it."""
    if ambiguous_mark(text) or not (found := _NUMBER.fullmatch(text)):
        return None
    return found["mark"] or {",": ".", ".": ","}.get(found["group"])


def number(text: str) -> Decimal | None:
    """None unless the whole text is one number. An ambiguous mark is read as the decimal mark."""
    if _EXPONENT.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if not (found := _NUMBER.fullmatch(text)):
        return None
    whole, part = re.sub(r"\D", "", found["whole"]), (found["part"] or "").strip("-–")
    if not (whole or part) or len(whole) > _MAX_WHOLE_DIGITS:
        return None
    return Decimal(f"{whole or 0}.{part or 0}")


def without_decimals(text: str) -> str:
    """ "2" for 2.0 or 2e+00, as data frames write a flag. Any other text stays."""
    value = number(text) if len(text) <= _MAX_WHOLE_DIGITS and not text.isdecimal() else None
    return str(int(value)) if value is not None and value == int(value) else text


def count(text: str) -> int | None:
    """A number of things, in which an ambiguous mark separates thousands."""
    if text.isdecimal() and len(text) <= _MAX_WHOLE_DIGITS:
        return int(text)
    value = number(re.sub(r"[.,]", "", text) if ambiguous_mark(text) else text)
    return None if value is None else int(value)
