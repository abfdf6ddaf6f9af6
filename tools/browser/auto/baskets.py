"""Opens the basket and reads it. That alone shows whether an "Add" button did anything."""

from shopper.tools.browser.actions import Navigate, Outcome, Script, Wait, failed, worked
from shopper.tools.browser.auto.moves import press
from shopper.tools.browser.auto.terms import terms_in
from shopper.tools.browser.effects import new_text
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.basket import BasketLine, basket_on, gained
from shopper.tools.browser.reading.controls import opens_basket
from shopper.tools.browser.reading.options import OptionGroup, OptionValue, option_groups
from shopper.tools.browser.reading.page import PageTree, in_boilerplate, leads_to_basket
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.sites import on_one_site
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import names_the_basket, says


def open_basket(state: BrowsingState) -> Script[list[BasketLine] | None]:
    """None if no basket can be found. A drawer is read where the shop has no page for it."""
    tried: set[object] = set()
    for _ in range(3):
        page = state.page
        link = _basket_link(page)
        if page.is_basket or (not link and basket_on(page) is not None):
            break
        if opener := _basket_opener(page, tried):
            tried.add(opener.identity)
            outcome = yield from press(state, opener, "I read the basket.")
            if outcome.ok and (state.page.is_basket or not link):
                continue
        if not link or link in tried:
            break
        tried.add(link)
        drawer = basket_on(state.page)
        yield Navigate(url=link, thought="I read the basket.")
        if drawer and not basket_on(state.page):
            return drawer
    return (yield from _once_loaded(state))


def _basket_link(page: PageTree) -> str:
    for link in page.observation.links:
        if leads_to_basket(link.href) and on_one_site(page.url, link.href) and not says("remove", link.text):
            return link.href
    return ""


def _basket_opener(page: PageTree, tried: set[object]) -> Control | None:
    def rank(control: Control) -> tuple[bool, int, bool]:
        return not leads_to_basket(control.href), -control.layer, not names_the_basket(control.name)

    openers = [control for control in page.controls if opens_basket(control) and control.identity not in tried]
    return min(openers, key=rank, default=None)


def _once_loaded(state: BrowsingState) -> Script[list[BasketLine] | None]:
    for _ in range(3):
        if basket_on(state.page) != [] or says("empty", state.page.flow.text):
            break
        yield Wait(seconds=0.7, thought="The basket shows neither lines nor that it is empty.")
    return basket_on(state.page)


def note_first_basket(state: BrowsingState) -> Script[None]:
    """Records what the basket holds at the start, so that it is not mistaken for what a click added."""
    start = state.page
    state.keep_basket((yield from open_basket(state)) or [])
    state.first_basket = state.basket
    if state.page.fingerprint != start.fingerprint:
        yield Navigate(url=start.url, thought="Back to where I began.")


def verify_added(state: BrowsingState, before: PageTree, click: Outcome, has_sent: bool) -> Script[Outcome]:
    """Reads the basket after a click on "Add", and says what it gained. `has_sent`: the click made a request."""
    old_lines = state.basket
    if not has_sent and (not click.ok or says("loading", new_text(before, state.page))):
        yield Wait(seconds=1.5, thought="The click has shown no effect yet.")
    message = page_message(before, state.page)
    lines = yield from open_basket(state)
    if state.page.url == before.url and says("failure", later := page_message(before, state.page)):  # it may come late
        message = later
    if lines is None:
        return failed(f"I found no basket to read, so I cannot tell that anything was added{message}")
    if not (grown := gained(old_lines, lines)):
        state.keep_basket(lines)
        return failed(f"the basket is as it was: the button added nothing{message}")
    problem = _note_options(state, before, grown[0])
    state.keep_basket(lines)
    if problem:
        return failed(problem)
    return worked(f"the basket gained {'; '.join(map(str, gained(old_lines, state.basket)))}")


def is_line_of(line: BasketLine, title: str) -> bool:
    """A basket may shorten a title, or add the variant to it."""
    title_terms = {*terms_in(title)}
    shared = title_terms.intersection(terms_in(line.words))
    return 2 * len(shared) > len(title_terms) or {*terms_in(line.title)} <= title_terms


def page_message(before: PageTree, after: PageTree) -> str:
    """A sentence to append that quotes the page's new message, preferably an error; or ""."""
    alerts = [
        one.text for one in after.pieces_added_since(before) if not in_boilerplate(one.box) and len(one.text) > 12
    ]
    alerts.sort(key=lambda text: not says("failure", text))
    return f". The page said “{alerts[0][:200]}”" if alerts else ""


def _note_options(state: BrowsingState, before: PageTree, line: BasketLine) -> str | None:
    """Records the options that were chosen on the page. Returns the problem if the line is of another variant."""
    view = product_view_on(before)
    if not view or not is_line_of(line, view.product.title):
        return None
    line_terms, title_terms = {*terms_in(line.words)}, {*terms_in(view.product.title)}
    state.picked[line.identity] = picked = dict(state.variants.get(before.url, {}))
    for group in option_groups(view):
        if not (chosen := _chosen(group)):
            continue
        named = [one for one in group.values if _is_in(group, one, line_terms) and not _is_in(group, one, title_terms)]
        if named and not _is_in(group, chosen, line_terms):
            return f"the basket gained {line.title} in “{named[0].name}”, and not in “{chosen.name}”"
        picked.update(group.options(chosen))
    return None


def _is_in(group: OptionGroup, value: OptionValue, terms: set[str]) -> bool:
    return {*terms_in(" ".join(group.options(value).values()))} <= terms


def _chosen(group: OptionGroup) -> OptionValue | None:
    if group.kind == "dropdown":
        return group.shown
    return next((value for value in group.values if value.chosen and group.is_sure), None)
