"""What has been read from the shop's pages in one run. It is all that a policy knows of the shop."""

from dataclasses import dataclass, field

from shopper.domain.products import Product
from shopper.domain.words import tokens
from shopper.tools.browser.observation import CHECKABLE_ROLES, Control, Observation
from shopper.tools.browser.reading.basket import BasketLine, basket_on, gained
from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.checkout_pages import field_kind, is_at_checkout
from shopper.tools.browser.reading.options import is_prompt
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.reading.passages import passages_on
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.sites import on_one_site
from shopper.tools.browser.words import says


@dataclass
class BrowsingState:
    start: str
    page: PageTree = field(default_factory=lambda: PageTree(Observation(url="about:blank")))
    picture: bytes | None = None  # with the numbered boxes
    basket: list[BasketLine] = field(default_factory=list)  # as last read
    first_basket: list[BasketLine] = field(default_factory=list)
    products: list[Product] = field(default_factory=list)  # every one seen; a model refers to them by number, from 1
    words: set[str] = field(default_factory=set)  # of every page seen
    passages: dict[str, None] = field(default_factory=dict)  # of every page seen, each once and in order
    facts: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a product's title -> its own page's passages
    lists: dict[str, dict[str, Product]] = field(default_factory=dict)  # a list's heading -> its products by title
    links: dict[str, str] = field(default_factory=dict)  # an address -> its text
    visited: set[str] = field(default_factory=set)
    entered: dict[str, tuple[str, str]] = field(default_factory=dict)  # a checkout's field -> its kind and its value
    picked: dict[object, dict[str, str]] = field(default_factory=dict)  # a line's identity -> the options chosen
    variants: dict[str, dict[str, str]] = field(default_factory=dict)  # the address of a variant's page -> its options
    _last_shown: tuple[str, str] = ("", "")

    @property
    def added(self) -> list[BasketLine]:
        return gained(self.first_basket, self.basket)

    @property
    def removed(self) -> list[BasketLine]:
        return gained(self.basket, self.first_basket)

    def keep_basket(self, lines: list[BasketLine]) -> None:
        """Stores the lines. One that names no options gets those that were chosen on the product's page."""
        self.basket = [line.replace(options=self._options(line)) for line in lines]

    def _options(self, line: BasketLine) -> dict[str, str]:
        named = {text.lower() for pair in line.options.items() for text in pair}
        picked = self.picked.get(line.identity, {}).items()
        return line.options | {name: value for name, value in picked if not {name.lower(), value.lower()} & named}

    def read_page(self) -> None:
        shown = (self.page.url, self.page.flow.text)
        if self.page.is_basket and shown != self._last_shown:  # a typed quantity counts only once the page changes
            self.keep_basket(basket_on(self.page) or [])
        self._last_shown = shown
        for product, _ in self.shown():
            self.number(product)

    def record_evidence(self) -> None:
        """Records the page's words, links and products, against which a model's answer is later checked."""
        page = self.page
        self.words.update(tokens(page.flow.text))
        self.passages |= dict.fromkeys(passages_on(page))
        self.links |= {link.href: link.text for link in page.observation.links if on_one_site(page.url, link.href)}
        self.visited.add(page.url)
        if view := product_view_on(page):
            title = view.product.title
            self.facts[title] = tuple(dict.fromkeys([*self.facts.get(title, ()), *passages_on(page)]))
        elif not page.is_basket and (listed := [card.product for card in cards_on(page) if not card.is_aside]):
            name = (page.heading_text or page.observation.title)[:80]
            self.lists.setdefault(name, {}).update({product.title: product for product in listed})
        for control in page.controls:
            if not control.disabled:
                is_ticked = control.selected and control.role in CHECKABLE_ROLES
                self.note_entry(control, control.name if is_ticked else control.value)

    def note_entry(self, control: Control, value: str) -> None:
        is_a_choice = control.role == "radio" or (control.role in CHECKABLE_ROLES and says("terms", control.name))
        kind = "choice" if is_a_choice else field_kind(control, self.page)
        if kind and any(map(str.isalnum, value)) and not is_prompt(value) and is_at_checkout(self.page):
            self.entered[control.key or control.name] = kind, value

    def shown(self) -> list[tuple[Product, int | None]]:
        """The products on this page, each with the control that opens it."""
        view = product_view_on(self.page)
        listed = [] if self.page.is_basket else cards_on(self.page)
        cards = [(card.product, card.opener.n if card.opener else None) for card in listed]
        return [(view.product, None), *cards] if view else [*cards]

    def number(self, product: Product) -> int:
        for place, known in enumerate(self.products):
            if (known.url, known.title) == (product.url, product.title):
                self.products[place] = product
                return place + 1
        self.products.append(product)
        return len(self.products)
