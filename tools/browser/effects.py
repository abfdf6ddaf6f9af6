"""What an action did, by comparing the page before it with the page after."""

from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Outcome, failed, worked
from shopper.tools.browser.reading.page import Page

_LONGEST_NEWS = 200


def effect_of(action: Action, outcome: Outcome, before: Page, after: Page) -> Outcome:
    if not outcome.ok:
        return outcome
    if after.url != before.url or isinstance(action, actions.Navigate):
        status = after.seen.status
        return failed(f"{after.url} answered with status {status}") if status >= 400 else worked(f"now at {after.url}")
    if outcome.note or isinstance(action, actions.Wait):
        return worked(outcome.note or "waited")
    if isinstance(action, actions.Scroll):
        is_moved = (after.seen.above, after.seen.text) != (before.seen.above, before.seen.text)
        return worked("scrolled") if is_moved else failed("there is no more in that direction")
    if after.fingerprint == before.fingerprint:
        return failed("nothing changed on the page")
    return worked(f"the page now says “{said}”" if (said := news(before, after)) else "the page changed")


def news(before: Page, after: Page) -> str:
    known = {piece.text for piece in before.flow.pieces}
    return " ".join(piece.text for piece in after.flow.pieces if piece.text not in known)[:_LONGEST_NEWS]
