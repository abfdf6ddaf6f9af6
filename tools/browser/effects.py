"""What an action did, by comparing the page before it with the page after."""

from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Outcome, failed, worked
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.checkout_pages import can_take_order
from shopper.tools.browser.reading.controls import adds_to_basket, is_quantity, is_search_box
from shopper.tools.browser.reading.page import PageTree

_MAX_NEW_TEXT_LENGTH = 200


def effect_of(action: Action, outcome: Outcome, before: PageTree, after: PageTree) -> Outcome:
    if not outcome.ok:
        return outcome
    if after.url != before.url or isinstance(action, actions.Navigate):
        status = after.observation.status
        return failed(f"{after.url} answered with status {status}") if status >= 400 else worked(f"now at {after.url}")
    if outcome.note or isinstance(action, actions.Wait):
        said = new_text(before, after)
        return worked((outcome.note or "waited") + (f"; the page now says “{said}”" if said else ""))
    if isinstance(action, actions.Scroll):
        is_moved = (after.observation.above, after.observation.text) != (
            before.observation.above,
            before.observation.text,
        )
        return worked("scrolled") if is_moved else failed("there is no more in that direction")
    if after.fingerprint == before.fingerprint:
        return failed("nothing changed on the page")
    return worked(f"the page now says “{said}”" if (said := new_text(before, after)) else "the page changed")


def may_have_added(action: Action, control: Control, before: PageTree, after: PageTree) -> bool:
    """Enter in a field presses its form's button, and in a quantity box a script may do the same."""
    if isinstance(action, actions.Click):
        return adds_to_basket(control)
    if not (isinstance(action, actions.Type) and action.enter) or control.role != "textbox" or can_take_order(before):
        return False
    in_its_form = any(adds_to_basket(one) for one in before.controls if one.shares_form_with(control))
    has_changed = (after.url, after.flow.text) != (before.url, before.flow.text)
    return not is_search_box(control) and (in_its_form or (is_quantity(control, before) and has_changed))


def new_text(before: PageTree, after: PageTree) -> str:
    texts = (piece.text for piece in after.pieces_added_since(before) if len(piece.text) > 1)
    return " ".join(dict.fromkeys(texts))[:_MAX_NEW_TEXT_LENGTH]
