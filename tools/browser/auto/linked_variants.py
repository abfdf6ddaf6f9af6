"""Variants that each have a page of their own. Where the links do not tell them apart, their pages do."""

from dataclasses import replace

from shopper.tools.browser.actions import Navigate, Script
from shopper.tools.browser.reading.options import OptionValue
from shopper.tools.browser.reading.page import PageTree, in_boilerplate
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import is_just, says
from shopper.tools.pages.flow import Box

MAX_PAGES = 24

Facts = dict[str, str]


def are_told_apart(values: list[OptionValue], title: str) -> bool:
    names = [value.name for value in values]
    return len({*names, title}) > len(names)


def read_each(state: BrowsingState, values: list[OptionValue], title: str) -> Script[list[OptionValue]]:
    """The values with the product that each page shows. The browser stays on the last page."""
    read: list[tuple[OptionValue, Facts]] = []
    for value in values[:MAX_PAGES]:
        outcome = yield Navigate(url=value.link, thought="I see which variant this is.")
        if outcome.ok and (view := product_view_on(state.page)):
            is_sold = bool(view.button) and view.product.in_stock is not False
            read.append((replace(value, product=view.product, available=is_sold), _facts_on(state.page)))
    if are_told_apart(values, title):
        return [value for value, _ in read]
    all_facts = [facts for _, facts in read]
    return [replace(value, text=_distinguishing_facts(facts, all_facts) or value.text) for value, facts in read]


def _facts_on(page: PageTree) -> Facts:
    """The names and values in the page's two-cell table rows and definition lists."""
    pieces = page.flow.pieces
    labels = (box for box in page.flow.boxes if _is_label_cell(box))
    return {pieces[box.first].text.strip(" :"): pieces[box.end].text for box in labels}


def _is_label_cell(box: Box) -> bool:
    if box.element.tag not in ("th", "td", "dt") or box.size != 1 or not box.parent:
        return False
    has_value = box.parent.holds(box.end) and (box.element.tag == "dt" or box.parent.size == 2)
    return has_value and not in_boilerplate(box)


def _distinguishing_facts(facts: Facts, all_facts: list[Facts]) -> str:
    parts = []
    for name, value in facts.items():
        if says("line_label", name) or says("not_option", name):
            continue
        if is_just("option", name) or any(other.get(name) != value for other in all_facts):
            parts.append(f"{name}: {value}")
    return ", ".join(parts)
