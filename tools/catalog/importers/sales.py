"""Whether a sale price holds today."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from dateutil import parser

from shopper.domain.errors import CatalogError

_YEAR_FIRST = re.compile(r"\d{4}\D")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d")
_SERIAL = re.compile(r"\d{5}")  # a spreadsheet's count of days
_SERIAL_EPOCH = date(1899, 12, 30)
_HAS_YEAR = re.compile(r"\d{4}|\d+[-/.]\w+[-/.]\d\d")


def sale_is_on(cells: Mapping[str, str]) -> bool:
    """A date such as 01/02/2030 is refused only when its two readings give different prices today."""
    start, end = _period(cells)
    now = datetime.now().astimezone()
    starts = [moment <= now for moment in _readings(start, time.min)] if start else [True]
    ends = [now <= moment for moment in _readings(end, time.max)] if end else [True]
    answers = {started and running for started in starts for running in ends}
    if len(answers) > 1:
        dates = " to ".join(filter(None, (start, end)))
        raise CatalogError(f'the sale date "{dates}" may have the day or the month first; write it as 2030-12-31')
    return answers.pop()


def _period(cells: Mapping[str, str]) -> tuple[str, str]:
    if not (period := cells.get("sale_period")):
        return cells.get("sale_start", ""), cells.get("sale_end", "")
    if period.count("/") != 1:
        raise CatalogError(f'the sale period "{period[:60]}" is not START/END, such as 2030-12-01/2030-12-31')
    start, end = period.split("/")
    return start.strip(), end.strip()


@lru_cache(maxsize=4096)
def _readings(text: str, clock: time) -> tuple[datetime, ...]:
    """`clock` is the time of day of a date that gives none."""
    default = datetime.combine(datetime(2000, 1, 1), clock)
    zone = datetime.now().astimezone().tzinfo
    if _SERIAL.fullmatch(text):
        return ((datetime.combine(_SERIAL_EPOCH, clock, zone) + timedelta(days=int(text))),)
    if len(text) <= 60 and _HAS_YEAR.search(text):
        with suppress(ValueError, OverflowError):
            moments = [parser.parse(text, default=default, dayfirst=first) for first in _day_first_choices(text)]
            return tuple(moment if moment.tzinfo else moment.replace(tzinfo=zone) for moment in moments)
    raise CatalogError(f'the sale date "{text[:60]}" is not a date; write it as 2030-12-31')


def _day_first_choices(text: str) -> list[bool]:
    if _YEAR_FIRST.match(text):
        return [False]
    return [True] if _DOTTED.match(text) else [False, True]
