"""Turns one entry of a form that is filled in one step into the action that sets it."""

from shopper.tools.browser.actions import Choose, Click, Entry, OnControl, Outcome, Type, failed, worked
from shopper.tools.browser.observation import CHECKABLE_ROLES
from shopper.tools.browser.reading.page import PageTree

_OFF = ("off", "false", "no", "0", "unchecked")


def action_for(entry: Entry, numbered: PageTree, now: PageTree) -> OnControl | Outcome:
    """The action, or an outcome if there is none to take. The entry's number refers to the page `numbered`."""
    if entry.element >= len(numbered.controls):
        return failed("the page has no element of that number")
    meant = numbered.controls[entry.element]
    place = numbered.observation.find_all(meant).index(meant)
    again = now.observation.find_all(meant)
    if place >= len(again):
        return failed(f"the {meant} is gone, and another may have taken its place")
    control = again[place]
    if control.role in CHECKABLE_ROLES:
        is_wanted = entry.value.strip().lower() not in _OFF
        return worked("it was so already") if control.selected == is_wanted else Click(element=control.n)
    if control.role == "textbox":
        return Type(element=control.n, text=entry.value)
    if control.role == "select" or control.opens:
        return Choose(element=control.n, option=entry.value)
    return failed(f"the {control} takes no value")
