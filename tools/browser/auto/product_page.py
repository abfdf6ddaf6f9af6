"""On a product's page: chooses its options, sets the quantity and adds it to the basket."""

from collections.abc import Callable

from shopper.tools.browser.actions import Choose, Navigate, Outcome, Script, Type, Wait
from shopper.tools.browser.auto.linked_variants import are_told_apart, read_each
from shopper.tools.browser.auto.listing_pages import search
from shopper.tools.browser.auto.moves import follow, press, use
from shopper.tools.browser.errors import StoppedError, UnavailableError
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.cards import PageCard, cards_on
from shopper.tools.browser.reading.options import OptionGroup, OptionValue, is_prompt, option_groups, value_of
from shopper.tools.browser.reading.product import ProductView, product_view_in, product_view_on
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import says

MAX_GROUPS, MAX_STEPPER_CLICKS = 6, 20


class ProductPage:
    """Acts on one product's page, and reads the page afresh after each action."""

    def __init__(self, state: BrowsingState, card: PageCard | None = None) -> None:
        self._state, self._card = state, card

    @property
    def here(self) -> ProductView | None:
        page, card = self._state.page, self._card
        listed = next((one for one in cards_on(page) if card and one.product.title == card.product.title), None)
        return (
            product_view_in(listed, page)
            if listed and not listed.opener and not product_view_on(page)
            else product_view_on(page)
        )

    @property
    def view(self) -> ProductView:
        if not (view := self.here):
            raise StoppedError("the product's page is gone")
        return view

    def open(self) -> Script[ProductView | None]:
        state, card = self._state, self._card
        assert card
        has_page = card.has_page
        if has_page and state.page.url == card.product.url and self.here:
            return self.here
        if not self._listed() and not has_page:
            yield Navigate(url=card.listed_at, thought="Back to the list.")
            if not self._listed():
                yield from search(state, card.product.title)
        if (listed := self._listed()) and listed.opener:
            yield from follow(state, listed.opener, f"I open “{card.product.title}”.")
        if has_page and card.product.url and (not listed or (state.page.url == card.listed_at and not self.here)):
            yield Navigate(url=card.product.url, thought=f"I open “{card.product.title}”.")
        return (yield from self.loaded())

    def loaded(self) -> Script[ProductView | None]:
        for _ in range(3):
            if self.here or self._state.page.observation.status >= 400:
                break
            yield Wait(seconds=0.7, thought="The product has not come yet.")
        return self.here

    def _listed(self) -> PageCard | None:
        if not self._card:
            return None
        wanted = self._card.product
        cards = cards_on(self._state.page)
        return next((one for one in cards if (one.product.title, one.product.id) == (wanted.title, wanted.id)), None)

    def values(self, group: OptionGroup, priced: bool = False) -> Script[list[OptionValue]]:
        """This may leave the page of a product whose variants are links."""
        title = self.view.product.title
        if group.kind == "links" and group.is_sure and (priced or not are_told_apart(group.values, title)):
            return (yield from read_each(self._state, group.values, title))
        if group.kind != "dropdown":
            return group.values
        before = self._state.page.observation
        yield from press(self._state, group.control, f"I open “{group.name}” to see what it offers.")
        fresh = [
            one
            for one in self._state.page.observation.new_since(before)
            if one.n != group.control.n and one.name and one.role != "textbox"
        ]
        if fresh and (again := self._state.page.controls[group.control.n]) not in fresh:
            yield from press(self._state, again, "I close it again.")
        return [value_of(one) for one in fresh if not is_prompt(one.name)]

    def choose(self, pick: Callable[[OptionGroup, list[OptionValue]], OptionValue | None]) -> Script[None]:
        """One group after the other, since a choice may change what the next one offers."""
        for place in range(MAX_GROUPS):
            groups = option_groups(self.view)
            if place >= len(groups):
                return
            group = groups[place]
            values = yield from self.values(group)
            if not (value := pick(group, values)):
                continue
            if group.kind == "links":
                yield from self._open_variant(value.link, group.options(value))
            elif group.kind == "dropdown" or not value.chosen:
                yield from self._set_option(place, value)

    def _open_variant(self, link: str, options: dict[str, str]) -> Script[None]:
        named = ", ".join(options.values())
        if self._state.page.url != link and not (yield Navigate(url=link, thought=f"I choose “{named}”.")).ok:
            raise StoppedError(f"the page of “{named}” did not open")
        self._state.variants[self._state.page.url] = options

    def _set_option(self, place: int, value: OptionValue) -> Script[None]:
        group = option_groups(self.view)[place]
        if group.kind == "buttons" and value.control:
            outcome = yield from press(self._state, value.control, f"I choose “{value.name}”.")
            is_unmarked = not any(other.chosen for other in group.values) and "nothing changed" in outcome.note
        else:
            choice = Choose(element=group.control.n, option=value.text, thought=f"I choose “{value.name}”.")
            outcome = yield from use(self._state, choice)
            is_unmarked = False
        if not outcome.ok and not is_unmarked:
            raise StoppedError(f"I could not choose “{value.name}”: {outcome.note}")

    def add(self, quantity: int) -> Script[Outcome]:
        """It may add fewer, where the page has no way to ask for that many."""
        yield from self._set_quantity(quantity)
        for _ in range(2):
            if (button := self.view.button) and button.disabled:
                yield Wait(seconds=0.7, thought="The button is not ready.")
        view = self.view
        if not view.button or view.button.disabled:
            why = "is sold out" if view.product.in_stock is False else "has no button that adds it to the basket"
            raise UnavailableError(f"{view.product.title} {why}")
        return (yield from press(self._state, view.button, "I add it to the basket."))

    def _set_quantity(self, quantity: int) -> Script[None]:
        box = self.view.quantity
        thought = f"I ask for {quantity}."
        if box and box.value == str(quantity):
            return
        if box and box.role == "select":
            offered = [int(one.text) for one in box.choices if one.text.isdecimal() and int(one.text) <= quantity]
            yield from use(self._state, Choose(element=box.n, option=str(max(offered, default=1)), thought=thought))
        elif box and not box.readonly and not box.disabled:
            yield from use(self._state, Type(element=box.n, text=str(quantity), thought=thought))
        else:
            yield from self._press_plus(min(quantity - 1, MAX_STEPPER_CLICKS), thought)

    def _press_plus(self, times: int, thought: str) -> Script[None]:
        for _ in range(times):
            if not (plus := next(filter(_is_plus, self.view.controls), None)):
                return
            outcome = yield from press(self._state, plus, thought)
            if not outcome.ok:
                return


def _is_plus(control: Control) -> bool:
    return control.is_button_or_link and (
        control.text == "+"
        or (len(control.text) < 2 and says("one_more", f"{control.name} {control.hint}"))
        or (says("one_more", control.name) and says("quantity", control.name))
    )
