"""Gets a shop to list products: by its search box or its menus, and through every page of the list."""

from collections.abc import Callable
from itertools import chain
from urllib.parse import urlsplit

from shopper.tools.browser.actions import Navigate, Script, Scroll, Type, Wait
from shopper.tools.browser.auto.moves import follow, press, use
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.cards import PageCard, cards_on, controls_outside_cards, unpriced_cards
from shopper.tools.browser.reading.controls import is_search_box
from shopper.tools.browser.reading.page import PageTree, names_of
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import is_just, letters, says

MAX_PAGES, MAX_WAITS = 12, 5
_ARROWS = ("›", "»", ">", "→", "❯")  # noqa: RUF001
_FULL_PAGE = 6  # with fewer cards than this, no more are waiting below

Enough = Callable[[list[PageCard]], bool]


def search(state: BrowsingState, words: str) -> Script[bool]:
    """False if the shop has no search box."""
    if not (box := (yield from _find_search_box(state))):
        return False
    before = state.page
    outcome = yield from use(state, Type(element=box.n, text=words, enter=True, thought=f"I search for “{words}”."))
    if not outcome.ok:
        return False
    if _is_unchanged(before, state.page) and (button := _button_beside(state.page)):
        yield from press(state, button, "Enter did nothing, so I press the button.")
    for waits in range(MAX_WAITS):
        if not _results_are_pending(before, state.page, waits):
            break
        yield Wait(seconds=0.8, thought="The results have not come yet.")
    return True


def _find_search_box(state: BrowsingState) -> Script[Control | None]:
    """It may be behind an icon, in a menu, on a page of its own, or only on the first page."""
    tried: set[object] = set()
    while not (box := _search_box(state.page)) and len(tried) < 4:
        if opener := next((one for one in _search_openers(state.page) if one.identity not in tried), None):
            tried.add(opener.identity)
            before = state.page.observation
            yield from follow(state, opener, "The search box may be behind this.")
            fresh = [
                one
                for one in state.page.observation.new_since(before)
                if one.role == "textbox" and one.type in ("text", "search")
            ]
            if len(fresh) == 1 and state.page.url == before.url:
                return fresh[0]
        elif state.page.url != state.start and state.start not in tried:
            tried = {state.start}
            yield Navigate(url=state.start, thought="This page has no search box.")
        else:
            break
    return box


def _search_box(page: PageTree) -> Control | None:
    return min(filter(is_search_box, page.controls), key=lambda box: not box.layer, default=None)


def _search_openers(page: PageTree) -> list[Control]:
    pressed = [one for one in page.controls if one.is_button_or_link and len(one.label) < 40]
    named = [one for one in pressed if says("search", one.label) or {"🔍", "🔎", "⌕"} & {*one.label}]
    icons = [
        one for one in pressed if not letters(one.text) and says("search", f"{one.hint} {urlsplit(one.href).path}")
    ]
    menus = [one for one in pressed if is_just("menu", one.label) or "☰" in one.label]
    return [*named, *icons, *menus]


def _button_beside(page: PageTree) -> Control | None:
    """The search button of a box that is in no form."""
    box = _search_box(page)
    if not box or box.form is not None:
        return None
    buttons = (one for one in page.controls[box.n + 1 : box.n + 3] if one.role == "button")
    return next((one for one in buttons if says("search", f"{one.label} {one.hint}") or one.text == "Go"), None)


def _titles(page: PageTree) -> list[str]:
    return [card.product.title for card in cards_on(page)]


def _is_unchanged(before: PageTree, after: PageTree) -> bool:
    return (before.url, before.flow.text) == (after.url, after.flow.text)


def _is_loading(page: PageTree) -> bool:
    return any(is_just("loading", piece.text) for piece in page.flow.pieces)


def _results_are_pending(before: PageTree, after: PageTree, waits: int) -> bool:
    if _is_loading(after):
        return True
    # "Basket: 0 items" must not be read as "0 results".
    text = " ".join(piece.text for piece in after.flow.pieces if not ("0" in piece.text and says("basket", piece.text)))
    if says("no_results", text) or product_view_on(after):
        return False
    if before.url == after.url and _titles(before) == _titles(after):
        return waits < 2
    return not _titles(after) and waits < 4


def _listed_cards(state: BrowsingState) -> list[PageCard]:
    page = state.page
    if view := product_view_on(page):  # a search with one result may go straight to it
        return [PageCard.for_whole_page(view.product, page)]
    cards = cards_on(page)
    return [card for card in cards if not card.is_aside] or cards


def every_page(state: BrowsingState, enough: Enough) -> Script[tuple[list[PageCard], bool]]:
    """The cards of every page of the list, and False if it was cut short at MAX_PAGES."""
    found: dict[object, PageCard] = {}
    for _ in range(MAX_PAGES):
        known = len(found)
        found |= {card.key: card for card in _listed_cards(state)}
        if len(found) == known or enough([*found.values()]) or product_view_on(state.page):
            break
        if not (yield from _turn_page(state)):
            break
    else:
        return [*found.values()], False
    if found or says("no_results", state.page.flow.text):
        return [*found.values()], True
    return unpriced_cards(state.page), True


def _turn_page(state: BrowsingState) -> Script[bool]:
    page = state.page
    if control := _next_page_control(page):
        yield from follow(state, control, "The list goes on.")
    elif len(cards_on(page)) >= _FULL_PAGE and page.observation.below:
        yield Scroll(direction="end", thought="More may load at the end of the list.")
    else:
        return False
    for _ in range(3):
        if not _is_loading(state.page) and (not control or _titles(state.page) not in ([], _titles(page))):
            break
        yield Wait(seconds=0.8, thought="The next products have not come yet.")
    return True


def _next_page_control(page: PageTree) -> Control | None:
    """A "Next" link or arrow; otherwise, below the list, an icon for it, "Load more" or the next page's number."""
    controls = [one for one in controls_outside_cards(page) if _may_turn_page(one, page)]
    cards = cards_on(page)
    below = [one for one in controls if cards and page.box(one).first >= cards[-1].box.first]
    candidates = chain(filter(_says_next, controls), filter(_is_next_icon, below), filter(_loads_more, below))
    return next(candidates, None) or _following_number(below, page)


def _says_next(control: Control) -> bool:
    return is_just("next_page", control.name) or is_just("next_page", control.text) or control.text in _ARROWS


def _is_next_icon(control: Control) -> bool:
    return not letters(control.text) and says("next_page", control.hint)


def _loads_more(control: Control) -> bool:
    return is_just("more", control.text) or (says("more", control.text) and not control.href)


def _may_turn_page(control: Control, page: PageTree) -> bool:
    if not control.is_button_or_link or control.disabled:
        return False
    return not any(says("slideshow", names_of(box)) for box in list(page.box(control).outwards())[:3])


def _following_number(controls: list[Control], page: PageTree) -> Control | None:
    """In a row of page numbers, the one after the current page's, which is marked or is not a link."""
    for control in (one for one in controls if one.text.isdecimal()):
        earlier = next((one for one in controls if one.text == str(int(control.text) - 1)), None)
        is_here = (
            earlier is None or earlier.selected or (page.document.is_here(earlier.href) and earlier.href == page.url)
        )
        if is_here and page.text_before(page.box(control)) == str(int(control.text) - 1):
            return control
    return None
