"""Gets a shop to list products: by its search box or its menus, and through every page of the list."""

from collections.abc import Callable
from urllib.parse import urlsplit

from shopper.tools.browser.actions import Navigate, Script, Scroll, Type, Wait
from shopper.tools.browser.auto.moves import follow, press, use
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.cards import PageCard, cards_on, unpriced_cards
from shopper.tools.browser.reading.controls import is_search_box
from shopper.tools.browser.reading.page import PageTree, names_of
from shopper.tools.browser.reading.product import counter_on
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.words import is_just, letters, says

MAX_PAGES, MAX_WAITS = 12, 5
_ARROWS = ("›", "»", ">", "→", "❯")  # noqa: RUF001
_FULL_PAGE = 6  # with fewer cards than this, no more are waiting below

Enough = Callable[[list[PageCard]], bool]


def search(sight: Sight, words: str) -> Script[bool]:
    """False if the shop has no search box."""
    if not (box := (yield from find_box(sight))):
        return False
    before = sight.page
    outcome = yield from use(sight, Type(element=box.n, text=words, enter=True, thought=f"I search for “{words}”."))
    if outcome.ok and _is_unmoved(before, sight.page) and (button := _button_beside(sight.page)):
        yield from press(sight, button, "Enter did nothing, so I press the button.")
    for waited in range(MAX_WAITS if outcome.ok else 0):
        if not _is_pending(before, sight.page, waited):
            break
        yield Wait(seconds=0.8, thought="The results have not come yet.")
    return outcome.ok


def find_box(sight: Sight) -> Script[Control | None]:
    """It may be behind an icon, in a menu, on a page of its own, or only on the first page."""
    tried: set[object] = set()
    while not (box := _box(sight.page)) and len(tried) < 4:
        if opener := next((one for one in _openers(sight.page) if one.identity not in tried), None):
            tried.add(opener.identity)
            before = sight.page.seen
            yield from follow(sight, opener, "The search box may be behind this.")
            fresh = [
                one
                for one in sight.page.seen.new_since(before)
                if one.role == "textbox" and one.type in ("text", "search")
            ]
            if len(fresh) == 1 and sight.page.url == before.url:
                return fresh[0]
        elif sight.page.url != sight.start and sight.start not in tried:
            tried = {sight.start}
            yield Navigate(url=sight.start, thought="This page has no search box.")
        else:
            break
    return box


def _box(page: PageTree) -> Control | None:
    return min(filter(is_search_box, page.controls), key=lambda box: not box.layer, default=None)


def _openers(page: PageTree) -> list[Control]:
    pressed = [one for one in page.controls if one.is_pressed and len(one.label) < 40]
    named = [one for one in pressed if says("search", one.label) or {"🔍", "🔎", "⌕"} & {*one.label}]
    drawn = [
        one for one in pressed if not letters(one.text) and says("search", f"{one.hint} {urlsplit(one.href).path}")
    ]
    menus = [one for one in pressed if is_just("menu", one.label) or "☰" in one.label]
    return [*named, *drawn, *menus]


def _button_beside(page: PageTree) -> Control | None:
    box = _box(page)
    after = page.controls[box.n + 1 : box.n + 3] if box and box.form is None else []
    return next(
        (
            one
            for one in after
            if one.role == "button" and (says("search", f"{one.label} {one.hint}") or one.text == "Go")
        ),
        None,
    )


def _titles(page: PageTree) -> list[str]:
    return [card.product.title for card in cards_on(page)]


def _is_unmoved(before: PageTree, after: PageTree) -> bool:
    return (before.url, before.flow.text) == (after.url, after.flow.text)


def _is_pending(before: PageTree, after: PageTree, waited: int) -> bool:
    if any(is_just("loading", piece.text) for piece in after.flow.pieces):
        return True
    if says(
        "no_results",
        " ".join(piece.text for piece in after.flow.pieces if "0" not in piece.text or not says("basket", piece.text)),
    ) or counter_on(after):
        return False
    is_stale = before.url == after.url and _titles(before) == _titles(after)
    return waited < 2 if is_stale else not _titles(after) and waited < 4


def listed_here(sight: Sight) -> list[PageCard]:
    page = sight.page
    if counter := counter_on(page):  # a search with one result may go straight to it
        return [PageCard(counter.product, page.flow.boxes[0], None, page.url, "")]
    cards = cards_on(page)
    return [card for card in cards if not card.is_aside] or cards


def every_page(sight: Sight, enough: Enough) -> Script[tuple[list[PageCard], bool]]:
    """The cards, and whether it came to the end of the list or had enough."""
    found: dict[object, PageCard] = {}
    for _ in range(MAX_PAGES):
        known = len(found)
        found |= {(card.product.url, card.product.title): card for card in listed_here(sight)}
        if len(found) == known or enough([*found.values()]) or counter_on(sight.page):
            break
        if not (yield from _turn_page(sight)):
            break
    else:
        return [*found.values()], False
    return [*found.values()] or ([] if says("no_results", sight.page.flow.text) else unpriced_cards(sight.page)), True


def _turn_page(sight: Sight) -> Script[bool]:
    page = sight.page
    if turner := _turner(page):
        yield from follow(sight, turner, "The list goes on.")
    elif len(cards_on(page)) >= _FULL_PAGE and page.seen.below:
        yield Scroll(direction="end", thought="More may load at the end of the list.")
    else:
        return False
    for _ in range(3):
        is_loading = any(is_just("loading", piece.text) for piece in sight.page.flow.pieces)
        if not is_loading and (not turner or _titles(sight.page) not in ([], _titles(page))):
            break
        yield Wait(seconds=0.8, thought="The next products have not come yet.")
    return True


def _turner(page: PageTree) -> Control | None:
    carded = {control.n for card in cards_on(page) for control in page.controls_in(card.box)}
    own = [
        one
        for one in page.controls
        if one.is_pressed and not one.disabled and one.n not in carded and not _is_in_slideshow(one, page)
    ]
    after = [one for one in own if cards_on(page) and page.box(one).first >= cards_on(page)[-1].box.first]
    named = [
        one for one in own if is_just("next_page", one.name) or is_just("next_page", one.text) or one.text in _ARROWS
    ]
    named += [one for one in after if not letters(one.text) and says("next_page", one.hint)]
    more = [one for one in after if is_just("more", one.text) or (says("more", one.text) and not one.href)]
    return next(iter([*named, *more]), None) or _following_number(after, page)


def _is_in_slideshow(control: Control, page: PageTree) -> bool:
    return any(says("slideshow", names_of(box)) for box in list(page.box(control).outwards())[:3])


def _following_number(controls: list[Control], page: PageTree) -> Control | None:
    """In a row of page numbers, the one after the number that is marked, or is no link."""
    for control in (one for one in controls if one.text.isdecimal()):
        earlier = next((one for one in controls if one.text == str(int(control.text) - 1)), None)
        is_here = (
            earlier is None or earlier.selected or (page.document.is_here(earlier.href) and earlier.href == page.url)
        )
        if is_here and page.text_before(page.box(control)) == str(int(control.text) - 1):
            return control
    return None
