"""Small steps that every script needs: using a control, and closing the notices that cover it."""

from shopper.tools.browser.actions import Click, Navigate, OnControl, Outcome, Script, failed
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.safeguards import holds_click
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import says

_CROSSES = ("×", "✕", "✖", "x", "X", "╳")  # noqa: RUF001
_MAX_NOTICES = 3


def press(state: BrowsingState, control: Control, thought: str) -> Script[Outcome]:
    return (yield from use(state, Click(element=control.n, thought=thought)))


def use(state: BrowsingState, action: OnControl) -> Script[Outcome]:
    """Whatever covers the control is closed, and the action is tried again."""
    control = state.page.controls[action.element]
    place = state.page.observation.find_all(control).index(control)
    outcome = yield action
    for _ in range(_MAX_NOTICES):
        if not outcome.ok and outcome.covered and (closer := _close_button(state.page, control.layer)):
            yield Click(element=closer.n, thought="Something is in the way, so I close it.")
        elif outcome.ok or "changed before" not in outcome.note:
            break
        again = state.page.observation.find_all(control)
        if place < len(again):
            outcome = yield action.replace(element=again[place].n)
        else:
            outcome = failed(f"the {control} is gone")
    return outcome


def follow(state: BrowsingState, control: Control, thought: str) -> Script[Outcome]:
    """Clicks, which keeps the page's in-memory state. If the click fails, opens the link's address."""
    outcome = yield from press(state, control, thought)
    if outcome.ok or not control.href:
        return outcome
    return (yield Navigate(url=control.href, thought=thought))


def decline_cookies(state: BrowsingState) -> Script[None]:
    page = state.page
    about = [one for one in page.controls if one.is_button_or_link and _is_in_notice(one, page)]
    if answer := _first_labelled(about, page, "refuse", "close", "accept"):
        yield Click(element=answer.n, thought="A notice about cookies. I take its most sparing answer.")


def _is_in_notice(control: Control, page: PageTree) -> bool:
    if control.href and not page.document.is_here(control.href):
        return False
    if control.layer:
        return says("notice", page.layer_text(control.layer))
    near = [page.text(box) for box in list(page.box(control).outwards())[1:4] if box.size <= 10]
    return any(says("notice", text) for text in near) and says("cookies", " ".join(near))


def _close_button(page: PageTree, own_layer: int) -> Control | None:
    """The button that dismisses an overlay other than `own_layer`. Accepting a notice is the last resort."""
    floating = [
        one for one in page.controls if one.layer not in (0, own_layer) and one.is_button_or_link and one.in_view
    ]
    return (
        _first_labelled(floating, page, "refuse", "close")
        or next(filter(_is_close_icon, floating), None)
        or _first_labelled([one for one in floating if _is_in_notice(one, page)], page, "accept")
    )


def _is_close_icon(control: Control) -> bool:
    is_cross = control.text in _CROSSES or says("close", control.hint)
    return is_cross and not says("remove", f"{control.name} {control.hint}")


def _first_labelled(controls: list[Control], page: PageTree, *kinds: str) -> Control | None:
    short = [one for one in controls if len(one.label) < 50 and not holds_click(one, page)]
    return next((control for kind in kinds for control in short if says(kind, control.label)), None)
