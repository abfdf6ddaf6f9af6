"""Checks whether a task is done. A model may understand a task better than code does, so only clear faults count."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from shopper.domain.options import COLORS, shades
from shopper.domain.products import Product
from shopper.domain.words import terms
from shopper.tools.browser import results
from shopper.tools.browser.actions import Outcome, failed, worked
from shopper.tools.browser.auto.departments import is_department_for, is_of_its_kind
from shopper.tools.browser.auto.matching import TitleMatch, meets_price_limits
from shopper.tools.browser.auto.tasks import Task, WantedItem
from shopper.tools.browser.auto.terms import terms_in
from shopper.tools.browser.reading.basket import BasketLine
from shopper.tools.browser.reading.checkout_pages import charges_on, is_at_checkout, total_on
from shopper.tools.browser.reading.checkout_steps import order_button
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import says


def completion(task: Task, said: str, state: BrowsingState) -> Outcome:
    if check := basket_check(task, said, state):
        return check.replace(note=f"{'done' if check.ok else 'not done'}: in the whole run, {check.note}")
    fits = [product for product in state.products if TitleMatch(task.wants[0], product.title).is_candidate]
    if not fits:
        return failed("no title that was seen has the words of the task")
    return worked(f"these may fit the task: {'; '.join(map(results.describe_product, fits[:10]))}")


def basket_check(task: Task, said: str, state: BrowsingState) -> Outcome | None:
    """None for a task that asks for no change, such as "what is in my basket?"."""
    if not task.adds or not (says("putting", said) or says("removing", said) or task.wants[0].quantity):
        return None
    if state.removed and says("removing", said):
        return worked(results.describe_changes(state.added, state.removed))
    if not state.added:
        return failed("the shop's basket has gained nothing")
    gains = "; ".join(map(str, state.added))
    if unmet := [want for want in task.wants if not any(_is_met(want, line, said) for line in state.added)]:
        count = f" × {unmet[0].quantity}" if unmet[0].quantity else ""
        return failed(f"the basket gained {gains}, which is not “{unmet[0]}”{count}")
    return worked(f"the basket gained {gains}")


def _is_met(want: WantedItem, line: BasketLine, said: str) -> bool:
    chosen = {*terms_in(" ".join([line.words, *line.options.values()]))}
    differs = _conflicts(want, chosen, str.isupper) or _conflicts(want, chosen, lambda term: term in COLORS)
    is_recounted = says("removing", said) and str(line.quantity) in terms(said)  # "add two, then change it to three"
    return not differs and (want.quantity in (None, line.quantity) or is_recounted)


def _conflicts(want: WantedItem, chosen: set[str], is_of_kind: Callable[[str], bool]) -> bool:
    """Whether the task and the line each name a value of one kind (letter sizes, colours), and they differ."""
    asked = [term for term in want.terms if is_of_kind(term)]
    if not asked or not any(map(is_of_kind, chosen)):
        return False
    return not any(term in chosen or chosen & shades(term) for term in asked)


def checkout_state(page: PageTree) -> str:
    if not is_at_checkout(page) or not (total := total_on(page)):
        return ""
    shown = results.with_charges(total, charges_on(page))
    if (button := order_button(page)) and not button.disabled:
        return f"The checkout shows its {button}, which I did not click. The total is {shown}."
    return f"The checkout's total so far is {shown}."


@dataclass
class Comparison:
    """For a task that asks for the cheapest or the priciest of a kind."""

    task: Task
    state: BrowsingState
    pointed_at: list[Product]

    @cached_property
    def _want(self) -> WantedItem | None:
        return next((want for want in self.task.wants if want.sort), None)

    @property
    def objections(self) -> list[str]:
        objections = [f"the department “{name}” was not opened: {url}" for name, url in self._unopened]
        if self._better:
            objections.append(f"{results.describe_product(self._better)} was seen too; if it does not fit, say why")
        return objections

    @property
    def summary(self) -> str:
        if not (want := self._want):
            return ""
        lists = [
            f"“{name}” ({len(products)})"
            for name, products in self.state.lists.items()
            if any(product.title in self._taken or _fits(want, name, product) for product in products.values())
        ]
        parts = [f"Products were compared under {', '.join(lists)}." if lists else "No list of products was compared."]
        parts += [f"“{name}” was not opened." for name, _ in self._unopened]
        if self._better:
            parts.append(f"The model passed over {results.describe_product(self._better)}.")
        return " ".join(parts)

    @property
    def _taken(self) -> set[str]:
        return {one.title for one in self.pointed_at} | {line.title for line in self.state.added}

    @cached_property
    def _unopened(self) -> list[tuple[str, str]]:
        want, state = self._want, self.state
        if not want or any(is_department_for(want, name) for name in state.lists if not says("results", name)):
            return []
        products = {product.title for product in state.products}
        links = [(name, url) for url, name in state.links.items() if name not in products]
        own = [(name, url) for name, url in links if is_department_for(want, name)]
        return [] if any(url in state.visited for _, url in own) else own[:1]

    @cached_property
    def _better(self) -> Product | None:
        want = self._want
        prices = [line.price for line in self.state.added] or [product.price for product in self.pointed_at]
        if not want or len(self.task.wants) > 1 or not any(prices):
            return None
        sign = 1 if want.sort == "cheapest" else -1
        taken = min(sign * price.amount for price in prices if price)
        rivals = [(sign * product.price.amount, product) for product in self._rivals(want) if product.price]
        amount, best = min(rivals, key=lambda pair: pair[0], default=(taken, None))
        return best if amount < taken else None

    def _rivals(self, want: WantedItem) -> Iterator[Product]:
        """The listed products that fit, are not sold out, and were not added."""
        for name, products in self.state.lists.items():
            for product in products.values():
                is_added = any(line.title.startswith(product.title) for line in self.state.added)
                if not is_added and product.in_stock is not False and _fits(want, name, product):
                    yield product


def _fits(want: WantedItem, listed_under: str, product: Product) -> bool:
    is_department = not says("results", listed_under) and is_department_for(want, listed_under)
    is_named = bool(want.names) and not TitleMatch(want, product.title).missing
    return (
        (is_named or is_department)
        and is_of_its_kind(want, listed_under, product.title)
        and meets_price_limits(want, product)
    )
