"""Small moves that every part of a visit needs: pressing a control, and getting notices out of the way."""

from shopper.tools.browser.actions import Action, Click, Navigate, OnControl, Outcome, Script, failed
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.safeguards import holds_click
from shopper.tools.browser.words import says

_CROSSES = ("×", "✕", "✖", "x", "X", "╳")  # noqa: RUF001
_MAX_NOTICES = 3


def press(sight: Sight, control: Control, thought: str) -> Script[Outcome]:
    return (yield from use(sight, Click(element=control.n, thought=thought)))


def use(sight: Sight, action: OnControl) -> Script[Outcome]:
    """Whatever covers the control is closed, and the action is tried again."""
    control = sight.page.controls[action.element]
    place = [one for one in sight.page.controls if one.identity == control.identity].index(control)
    outcome = yield action
    for _ in range(_MAX_NOTICES):
        if not outcome.ok and outcome.covered and (closer := _closer(sight.page, control.layer)):
            yield Click(element=closer.n, thought="Something is in the way, so I close it.")
        elif outcome.ok or "changed before" not in outcome.note:
            break
        again = [one for one in sight.page.controls if one.identity == control.identity]
        outcome = (
            (yield action.replace(element=again[place].n)) if place < len(again) else failed(f"the {control} is gone")
        )
    return outcome


def follow(sight: Sight, control: Control, thought: str) -> Script[Outcome]:
    """A click keeps what the page holds in memory; the address is for when the click leads nowhere."""
    outcome = yield from press(sight, control, thought)
    return outcome if outcome.ok or not control.href else (yield Navigate(url=control.href, thought=thought))


def decline_cookies(sight: Sight) -> Script[None]:
    page = sight.page
    about = [one for one in page.controls if one.is_pressed and _is_in_notice(one, page)]
    if answer := _first(about, page, "refuse", "close", "accept"):
        yield _click(answer, "A notice about cookies. I take its most sparing answer.")


def _is_in_notice(control: Control, page: PageTree) -> bool:
    if control.href and not page.document.is_here(control.href):
        return False
    near = [page.text(box) for box in list(page.box(control).outwards())[1:4] if box.size <= 10]
    return any(says("notice", text) for text in ([page.layer_text(control.layer)] if control.layer else near)) and bool(
        control.layer or says("cookies", " ".join(near))
    )


def _closer(page: PageTree, own_layer: int) -> Control | None:
    floating = [one for one in page.controls if one.layer not in (0, own_layer) and one.is_pressed and one.in_view]
    notices = [one for one in floating if _is_in_notice(one, page)]
    crosses = (one for one in floating if one.text in _CROSSES or says("close", one.hint))
    removals = [one for one in floating if says("remove", f"{one.name} {one.hint}")]
    found = _first(floating, page, "refuse", "close") or next((one for one in crosses if one not in removals), None)
    return found or _first(notices, page, "accept")


def _first(controls: list[Control], page: PageTree, *kinds: str) -> Control | None:
    short = [one for one in controls if len(one.label) < 50 and not holds_click(one, page)]
    return next((control for kind in kinds for control in short if says(kind, control.label)), None)


def _click(control: Control, thought: str) -> Action:
    return Click(element=control.n, thought=thought)
