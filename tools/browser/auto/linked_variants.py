"""Variants that each have a page of their own. Where the links do not tell them apart, their pages do."""

from dataclasses import replace

from shopper.tools.browser.actions import Navigate, Script
from shopper.tools.browser.reading.options import Value
from shopper.tools.browser.reading.page import PageTree, in_frame
from shopper.tools.browser.reading.product import counter_on
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.words import is_just, says

MAX_PAGES = 24

Facts = dict[str, str]


def are_told_apart(values: list[Value], title: str) -> bool:
    names = [value.name for value in values]
    return len({*names, title}) > len(names)


def read_each(sight: Sight, values: list[Value], title: str) -> Script[list[Value]]:
    """The values with the product that each page shows. The browser stays on the last page."""
    read: list[tuple[Value, Facts]] = []
    for value in values[:MAX_PAGES]:
        outcome = yield Navigate(url=value.link, thought="I see which variant this is.")
        if outcome.ok and (counter := counter_on(sight.page)):
            is_sold = bool(counter.button) and counter.product.in_stock is not False
            read.append((replace(value, product=counter.product, available=is_sold), _facts_on(sight.page)))
    if are_told_apart(values, title):
        return [value for value, _ in read]
    every = [facts for _, facts in read]
    return [replace(value, text=_telling(facts, every) or value.text) for value, facts in read]


def _facts_on(page: PageTree) -> Facts:
    """Rows of a table or a definition list that are a name and its value."""
    names = [box for box in page.flow.boxes if box.element.tag in ("th", "td", "dt") and box.size == 1]
    pieces = page.flow.pieces
    return {
        pieces[box.first].text.strip(" :"): pieces[box.end].text
        for box in names
        if box.parent and box.parent.holds(box.end) and not in_frame(box)
        if box.element.tag == "dt" or box.parent.size == 2
    }


def _telling(facts: Facts, every: list[Facts]) -> str:
    return ", ".join(
        f"{name}: {value}"
        for name, value in facts.items()
        if is_just("option", name) or any(other.get(name) != value for other in every)
        if not says("line_label", name) and not says("not_option", name)
    )
