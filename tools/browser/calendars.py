"""Types dates into fields, and finds them in calendar widgets."""

import calendar
import datetime
import re

from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.words import normalized, says

_FORMAT = re.compile(r"(?:dd|mm|yyyy)([./-])(?:dd|mm)\1(?:dd|yyyy)", re.IGNORECASE)
_MONTHS = [name.lower() for name in calendar.month_abbr[1:]]
_HEADING = re.compile(rf"\b({'|'.join(_MONTHS)})[a-z]* (\d{{4}})\b")


def format_date(date: datetime.date, field: Control) -> str:
    """In the format that the field's placeholder or label shows, otherwise in ISO 8601."""
    shown = _FORMAT.search(f"{field.name} {field.hint}") if field.type != "date" else None
    if not shown:
        return date.isoformat()
    return date.strftime(shown[0].lower().replace("dd", "%d").replace("mm", "%m").replace("yyyy", "%Y"))


def next_click(date: datetime.date, controls: list[Control], page: PageTree) -> tuple[Control | None, bool]:
    """The control of an open calendar to click next, and whether it is the day itself."""
    whole = {str(date.day), calendar.month_name[date.month].lower(), str(date.year)}
    if named := [one for one in controls if whole <= {*normalized(one.name).split()} or date.isoformat() in one.name]:
        return named[0], True
    days = [control for control in controls if control.text.isdecimal()]
    month = _month_above(days[0], page) if days else None
    if not month:
        return None, False
    if month == (date.year, date.month):
        first = next((place for place, day in enumerate(days) if day.text == "1"), 0)
        return next((day for day in days[first:] if day.text == str(date.day)), None), True
    return _month_button(controls, forward=month < (date.year, date.month)), False


def _month_above(day: Control, page: PageTree) -> tuple[int, int] | None:
    place = page.box(day).first
    found = _HEADING.findall(normalized(" ".join(piece.text for piece in page.flow.pieces[max(0, place - 20) : place])))
    return (int(found[-1][1]), _MONTHS.index(found[-1][0]) + 1) if found else None


def _month_button(controls: list[Control], forward: bool) -> Control | None:
    kind, arrows = ("next_page", "›»>→") if forward else ("previous", "‹«<←")  # noqa: RUF001
    return next((one for one in controls if says(kind, f"{one.name} {one.hint}") or one.text in [*arrows]), None)
