"""What a model is told of the page. Whatever is cut short says so."""

from collections import defaultdict
from typing import Any

from shopper.domain.products import Product
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.cards import cards_on, path_of
from shopper.tools.browser.reading.controls import is_quantity
from shopper.tools.browser.reading.page import PageTree, cached_per_page, in_boilerplate
from shopper.tools.browser.reading.passages import passages_on
from shopper.tools.browser.results import describe_product
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import letters, says

MAX_ELEMENTS, MAX_OUT_OF_VIEW, MAX_PRODUCTS, MAX_EARLIER_PRODUCTS = 120, 60, 40, 30
MAX_CHOICES, MAX_TEXT_LENGTH = 30, 2000

_SENT_WHEN_EMPTY = ("title", "elements", "text", "products", "basket")
# For a control with no name: a word list of browser.yaml that its markup may match, and the purpose to suggest.
_PURPOSES = {
    "add": "add to basket", "search": "search", "remove": "remove", "close": "close", "basket": "basket",
    "menu": "menu", "next_page": "next", "previous": "previous",
}  # fmt: skip


def page_summary(state: BrowsingState) -> dict[str, Any]:
    state.record_evidence()
    page, shown = state.page, state.shown()
    openers = {n for _, n in shown[:MAX_PRODUCTS] if n is not None}
    summary = {
        "url": page.url[:300],
        "title": page.observation.title,
        **_elements(page, openers),
        "text": _cut(page.observation.text),
        "text_out_of_view": _cut(" | ".join(text for text in passages_on(page) if text not in page.observation.text)),
        "more": [side for side, pixels in (("up", page.observation.above), ("down", page.observation.below)) if pixels],
        **_products(state, shown),
        "basket": list(map(str, state.basket)),
    }
    return {key: value for key, value in summary.items() if value or key in _SENT_WHEN_EMPTY}


def _elements(page: PageTree, openers: set[int]) -> dict[str, list[str]]:
    in_view = [control for control in page.controls if control.in_view]
    beyond = sorted((one for one in page.controls if not one.in_view), key=lambda one: _priority(one, page, openers))
    return {
        "elements": _lines(in_view, MAX_ELEMENTS, page, openers),
        "out_of_view": _lines(beyond, MAX_OUT_OF_VIEW, page, openers),
    }


def _products(state: BrowsingState, shown: list[tuple[Product, int | None]]) -> dict[str, Any]:
    numbers = [state.number(product) for product, _ in shown]
    listed = []
    for number, (product, opener) in zip(numbers, shown[:MAX_PRODUCTS], strict=False):
        entry = {"product": number, "is": describe_product(product)}
        if opener is not None:
            entry["element"] = opener
        listed.append(entry)
    earlier = [f"{n}: {describe_product(one)}" for n, one in enumerate(state.products, 1) if n not in numbers]
    return {
        "products": listed,
        "products_not_listed": len(shown) - len(listed),
        "products_seen_before": earlier[-MAX_EARLIER_PRODUCTS:],
    }


def _priority(control: Control, page: PageTree, openers: set[int]) -> tuple[bool, bool, bool]:
    return control.n not in openers, in_boilerplate(page.box(control)), control.role == "link"


def _lines(controls: list[Control], limit: int, page: PageTree, openers: set[int]) -> list[str]:
    """An element that a product points at is always listed."""
    listed = [control for place, control in enumerate(controls) if place < limit or control.n in openers]
    lines = [_line(control, page) for control in sorted(listed, key=lambda control: control.n)]
    left = len(controls) - len(listed)
    return [*lines, f"and {left} more: scroll to list them"] if left else lines


def _line(control: Control, page: PageTree) -> str:
    facts = [state for state in ("disabled", "selected", "required") if getattr(control, state)]
    if control.value:
        facts.append(f"holds: {control.value}")
    if choices := [choice.text[:60] for choice in control.choices if not (choice.disabled or control.disabled)]:
        left = len(choices) - MAX_CHOICES
        rest = f" | and {left} more, which can be chosen by their text" if left > 0 else ""
        facts.append(f"options: {' | '.join(choices[:MAX_CHOICES])}{rest}")
    if detail := _disambiguation(control, page):
        facts.append(detail)
    named = f"[{control.n}] {control.role} {control.name[:80] or _guessed_name(control, page)}"
    return f"{named} ({'; '.join(facts)})" if facts else named


def _disambiguation(control: Control, page: PageTree) -> str:
    """What tells it from controls of the same name, such as a list's many "Add to cart" buttons."""
    twins = _by_name(page)[control.role, control.name]
    if not control.name or len(twins) == 1:
        return ""
    cards = [] if page.is_basket else cards_on(page)
    if card := next((card for card in cards if control in page.controls_in(card.box)), None):
        return "" if card.product.title in control.name else f"for {card.product.title[:60]}"
    if len({twin.href for twin in twins}) > 1 and control.href:
        return f"to {path_of(control.href)[:60]}"
    return f"sent as {control.key[:40]}" if len({twin.key for twin in twins}) > 1 and control.key else ""


@cached_per_page
def _by_name(page: PageTree) -> dict[tuple[str, str], list[Control]]:
    named = defaultdict(list)
    for control in page.controls:
        named[control.role, control.name].append(control)
    return named


def _guessed_name(control: Control, page: PageTree) -> str:
    if is_quantity(control, page):
        return "with no name, likely “quantity”"
    before = page.text_before(page.box(control))
    if not control.is_button_or_link and (letters(before) or control.key):
        clues = [
            f"after “{before[:40]}”" if letters(before) else "",
            f"sent as {control.key[:40]}" if control.key else "",
        ]
        return f"with no name, {', '.join(filter(None, clues))}"
    if purpose := next((name for kind, name in _PURPOSES.items() if says(kind, control.hint)), None):
        return f"with no name, likely “{purpose}”"
    if control.href:
        return f"with no name, to {path_of(control.href)[:60]}"
    return "with no name"


def _cut(text: str) -> str:
    return text if len(text) <= MAX_TEXT_LENGTH else f"{text[:MAX_TEXT_LENGTH]}… (cut short: scroll for the rest)"
