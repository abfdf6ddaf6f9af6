"""The product that a page is about, and the part of the page in which it is bought."""

from contextlib import suppress
from dataclasses import dataclass

from shopper.domain.products import Product
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.cards import PageCard, cards_on, controls_outside_cards, path_of, prices_among
from shopper.tools.browser.reading.controls import adds_to_basket, is_quantity
from shopper.tools.browser.reading.page import PageTree, cached_per_page, in_boilerplate
from shopper.tools.browser.words import says
from shopper.tools.pages.document import PageError
from shopper.tools.pages.flow import Box
from shopper.tools.pages.landmarks import Landmarks
from shopper.tools.pages.reader import read_product_page
from shopper.tools.pages.shown import ShownPrices
from shopper.tools.pages.words import phrase

_REACH = 40  # pieces of text after the title, for a page that has no button


@dataclass(frozen=True)
class ProductView:
    """A product, with the controls by which it is bought."""

    product: Product
    button: Control | None
    controls: list[Control]
    text: str  # all that the page says of it, without other products and menus
    page: PageTree

    @property
    def quantity(self) -> Control | None:
        return next((control for control in self.controls if is_quantity(control, self.page)), None)


def product_view_in(card: PageCard, page: PageTree) -> ProductView:
    controls = page.controls_in(card.box)
    return ProductView(card.product, next(filter(adds_to_basket, controls), None), controls, card.text, page)


@cached_per_page
def product_view_on(page: PageTree) -> ProductView | None:
    """None unless the page is about one product."""
    if page.is_basket or not (product := _read_product(page)):
        return None
    title = next(iter(_landmarks(page).titles), None) or page.heading
    own = _own_controls(page)
    button = _add_button(own, title, page)
    if not button and not _has_own_price(page) and product.in_stock is not False:
        return None
    if _is_a_list_of_results(product, button, page):
        return None
    return ProductView(
        _with_shown_offer(product, button, page),
        button,
        _purchase_controls(own, title, button, page),
        _own_text(page),
        page,
    )


def _own_controls(page: PageTree) -> list[Control]:
    """Those that belong neither to a listed product nor to the site's header, menus and footer."""
    controls = [one for one in controls_outside_cards(page) if not in_boilerplate(page.box(one))]
    return [one for one in controls if not (adds_to_basket(one) and _is_for_a_card(one, page))]


def _is_for_a_card(button: Control, page: PageTree) -> bool:
    """Whether the price nearest to the button is that of a listed product, which has a page of its own."""
    prices = next(filter(None, map(page.mentions_in, page.box(button).outwards())), [])
    cards = [card for card in cards_on(page) if card.has_page and not card.is_aside]
    own = [one for one in prices if not in_boilerplate(one.amount.box)]
    return bool(own) and all(any(card.box.holds(one.amount.place) for card in cards) for one in own)


def _is_a_list_of_results(product: Product, button: Control | None, page: PageTree) -> bool:
    """A page with one search result may have a button and structured data, but its heading is not the title."""
    if not button:
        return says("results", f"{page.heading_text} {page.observation.title}")
    is_linked = any(
        one.text == product.title and one.href and not page.document.is_here(one.href) for one in page.controls
    )
    return says("results", page.heading_text) and (is_linked or product.title != page.heading_text)


@cached_per_page
def _landmarks(page: PageTree) -> Landmarks:
    return Landmarks(page.document, page.flow)


def _read_product(page: PageTree) -> Product | None:
    with suppress(PageError):
        if product := read_product_page(page.observation.html, page.url):
            return product.replace(id=path_of(page.url))
    if not page.heading or not any(adds_to_basket(one) for one in page.controls):
        return None
    price, old_price = prices_among([m for m in page.mentions if m.amount.place >= page.heading.first][:2])
    return Product(
        id=path_of(page.url),
        shop=page.document.host,
        url=page.url,
        title=page.heading_text,
        price=price,
        old_price=old_price,
    )


def _has_own_price(page: PageTree) -> bool:
    """Whether a price stands soon after the heading, outside every card."""
    cards = cards_on(page)
    if not page.heading or len(cards) >= 12:
        return False
    for amount in (mention.amount for mention in page.mentions):
        if not 0 <= amount.place - page.heading.first < 15 or in_boilerplate(amount.box):
            continue
        is_total = says("total", page.flow.text[: amount.start][-30:])  # "Your total is now"
        if not is_total and not any(card.box.holds(amount.place) for card in cards):
            return True
    return False


def _with_shown_offer(product: Product, button: Control | None, page: PageTree) -> Product:
    """Structured data keeps the first variant's price after another is chosen."""
    shown = ShownPrices(_landmarks(page), page.currencies)
    if shown.is_convincing and shown.price and (not product.price or shown.price.currency == product.price.currency):
        product = product.replace(price=shown.price, old_price=shown.old_price)
    if button and phrase("sold_out").search(button.label):
        return product.replace(in_stock=False)
    return product.replace(in_stock=True) if button and not button.disabled and product.in_stock is None else product


def _add_button(own: list[Control], title: Box | None, page: PageTree) -> Control | None:
    """Until the options are chosen, it may be disabled and say something else."""
    waiting = [one for one in own if one.role == "button" and one.disabled and _is_placeholder_button(one)]
    start = title.first if title else 0
    return min(
        [control for control in own if adds_to_basket(control)] or waiting,
        key=lambda one: (bool(one.layer), page.box(one).first < start, not says("add", one.label), one.n),
        default=None,
    )


def _is_placeholder_button(button: Control) -> bool:
    return says("prompt", button.label) or bool(phrase("sold_out").fullmatch(button.label))


def _purchase_controls(own: list[Control], title: Box | None, button: Control | None, page: PageTree) -> list[Control]:
    """The controls that may set options or the quantity: those in the button's form, or between title and button."""
    start = title.first if title else 0
    if not button:
        return [control for control in own if 0 <= page.box(control).first - start <= _REACH]
    between = _numbers_up_to(button, start, page)
    other_forms = {one.form for one in own if one.type == "submit"} - {button.form, None}  # such as one for a rating
    others = [one for one in own if one is not button and one.layer == button.layer and one.form not in other_forms]
    return [control for control in others if control.shares_form_with(button) or control.n in between]


def _numbers_up_to(button: Control, start: int, page: PageTree) -> set[int]:
    """Of the controls from the piece of text `start` to just past the button, in the block that holds both."""
    box = page.box(button)
    block = next((outer for outer in box.outwards() if outer.holds(start)), page.flow.boxes[0])
    return {one.n for one in page.controls_in(block) if min(start, box.first) <= page.box(one).first <= box.end + 6}


def _own_text(page: PageTree) -> str:
    cards = cards_on(page)
    return " ".join(
        piece.text
        for place, piece in enumerate(page.flow.pieces)
        if not any(card.box.holds(place) for card in cards) and _is_own(piece.box)
    )


def _is_own(box: Box) -> bool:
    around = list(box.outwards())
    names = (f"{outer.element.get('class')} {outer.element.get('aria-label')}" for outer in around)
    if any("breadcrumb" in name.lower() for name in names):
        return True
    return not in_boilerplate(box) and not any(outer.element.tag in ("aside", "a") for outer in around)
