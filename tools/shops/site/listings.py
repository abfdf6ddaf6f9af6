"""A website's products as listings, and a cart's lines in its basket."""

from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from urllib.parse import quote, unquote, urljoin

from shopper.domain.options import letter_size
from shopper.domain.orders import Line
from shopper.domain.products import Listing, Product, Variant, as_listing
from shopper.domain.queries import Query
from shopper.tools.browser.actions import Navigate, Script
from shopper.tools.browser.auto import listing_pages
from shopper.tools.browser.auto.add_to_basket import add_items
from shopper.tools.browser.auto.product_page import ProductPage
from shopper.tools.browser.auto.product_search import ProductSearch
from shopper.tools.browser.auto.tasks import read_wanted_item
from shopper.tools.browser.errors import StoppedError, UnavailableError
from shopper.tools.browser.reading.cards import PageCard, cards_on, path_of
from shopper.tools.browser.reading.options import OptionGroup, OptionValue, option_groups
from shopper.tools.browser.state import BrowsingState
from shopper.tools.network.client import GONE

MAX_LISTED = 24
MAX_OPENED = 4
MAX_VARIANTS = 250
MAX_TRIED = 12  # with more variants, they are not each chosen on the page to read their own price
MAX_DESCRIPTION_LENGTH = 2000

_TITLE_MARKER = "#title="  # in the id of a product that has no page of its own

Options = dict[str, str]
GroupValues = list[tuple[Options, OptionValue]]  # each value of a group, with the options that it sets


def address_of(id: str, shop: str) -> str:
    return urljoin(shop, id.partition(_TITLE_MARKER)[0])


def search(state: BrowsingState, query: Query) -> Script[list[Listing]]:
    """A list shows no sizes or colours, and some show no prices, so for those the first few products are opened."""
    cards = yield from ProductSearch(
        state, read_wanted_item(" ".join([*query.brands, query.words])), MAX_LISTED
    ).gather()
    listings = [as_listing(card.product.replace(id=_id_of(card))) for card in cards[:MAX_LISTED]]
    for index, card in enumerate(cards[:MAX_OPENED]):
        is_needed = query.sizes or query.colors or not card.product.price
        if not is_needed:
            continue
        product_page = ProductPage(state, card)
        if (yield from product_page.open()):
            listings[index] = yield from _listing(product_page, _id_of(card), max_tried=0)
    return listings


def read_listing(state: BrowsingState, id: str) -> Script[Listing | None]:
    """The listing with all its variants. The browser must already be at the id's address."""
    product_page = yield from _visit(state, id)
    return (yield from _listing(product_page, id, MAX_TRIED)) if product_page else None


def fill_basket(state: BrowsingState, lines: list[Line]) -> Script[list[Line]]:
    """The lines at the basket's own prices."""
    priced = []
    for line in lines:
        added = yield from add_items(state, line.title, line.quantity, partial(_open_with_options, state, line))
        priced.append(line.replace(price=added.price or line.price))
    if sum(line.quantity for line in state.basket) != sum(line.quantity for line in lines):
        raise StoppedError(f"its basket holds more than I put in: {'; '.join(map(str, state.basket))}")
    return priced


def _id_of(card: PageCard) -> str:
    return card.product.id + ("" if card.has_page else f"{_TITLE_MARKER}{quote(card.product.title)}")


def _visit(state: BrowsingState, id: str) -> Script[ProductPage | None]:
    if not (title := unquote(id.partition(_TITLE_MARKER)[2])):
        product_page = ProductPage(state)
        return product_page if (yield from product_page.loaded()) else None
    if not _card_titled(state, title):
        yield from listing_pages.search(state, title)
    if not (card := _card_titled(state, title)):
        return None
    product_page = ProductPage(state, card)
    return product_page if (yield from product_page.open()) else None


def _card_titled(state: BrowsingState, title: str) -> PageCard | None:
    return next((card for card in cards_on(state.page) if card.product.title == title), None)


def _open_with_options(state: BrowsingState, line: Line) -> Script[ProductPage]:
    """A line has a `ref` if its variant has a page of its own."""
    outcome = yield Navigate(url=address_of(line.ref or line.id, state.start), thought=f"I open “{line.title}”.")
    if not outcome.ok and state.page.observation.status not in GONE:
        raise StoppedError(outcome.note)
    product_page = (yield from _visit(state, line.id)) if outcome.ok else None
    if not product_page:
        raise UnavailableError(f"{line.title} is no longer sold")
    yield from product_page.choose(_ExactPicker(line.options, line.title))
    return product_page


def _listing(product_page: ProductPage, id: str, max_tried: int) -> Script[Listing]:
    """With up to `max_tried` variants, each is chosen on the page, to read its own price and stock."""
    shown = product_page.view.product
    listing = as_listing(shown.replace(id=id), product_page.view.text[:MAX_DESCRIPTION_LENGTH])
    if not shown.price:
        return listing
    choices = []
    for group in [group for group in option_groups(product_page.view) if group.is_sure]:
        choice = yield from _read_group(product_page, group, shown.title, priced=max_tried > 0)
        if group.kind == "links":
            linked = tuple(_linked(options, value, shown) for options, value in choice)
            return listing.replace(variants=linked, states_stock=True)
        if choice:
            choices.append(choice)
    if not choices:
        return listing
    variants = yield from _combined(product_page, choices, shown, max_tried)
    return listing.replace(variants=tuple(variants), states_stock=True)


def _read_group(product_page: ProductPage, group: OptionGroup, title: str, priced: bool) -> Script[GroupValues]:
    values = yield from product_page.values(group, priced=priced)
    # Where each variant is listed as a product of its own, the title names it, and only that value applies.
    in_title = [value for value in values if title.endswith(f" - {value.name}")]
    return [(_options(group, value, title), value) for value in in_title or values]


def _combined(
    product_page: ProductPage, choices: list[GroupValues], shown: Product, max_tried: int
) -> Script[list[Variant]]:
    """A variant for each combination of one value from each group."""
    combinations = list(islice(product(*choices), MAX_VARIANTS))
    variants = []
    for combination in combinations:
        options: Options = {}
        for own, _ in combination:
            options |= own
        if len(combinations) <= max_tried:
            variants.append((yield from _tried(product_page, options, shown)))
        else:
            in_stock = all(value.available for _, value in combination)
            variants.append(_variant(options, shown.replace(in_stock=in_stock), shown))
    return variants


def _linked(options: Options, value: OptionValue, first: Product) -> Variant:
    shown = (value.product or first).replace(in_stock=value.available)
    return _variant(options, shown, first).replace(ref=path_of(value.link))


def _tried(product_page: ProductPage, options: Options, first: Product) -> Script[Variant]:
    try:
        yield from product_page.choose(_ExactPicker(options, first.title))
    except UnavailableError:
        return _variant(options, first.replace(in_stock=False), first)
    return _variant(options, product_page.view.product, first)


def _variant(options: Options, shown: Product, first: Product) -> Variant:
    price = shown.price or first.price
    assert price
    return Variant(
        options=options, price=price, old_price=shown.old_price, stock=0 if shown.in_stock is False else None
    )


def _options(group: OptionGroup, value: OptionValue, title: str) -> Options:
    """A list may repeat the title in each entry, under a name that says nothing: "Variant: Summit Hoodie - Large"."""
    named = {name: text.removeprefix(title).strip(" -–,:") or text for name, text in group.options(value).items()}
    is_vague = group.name.lower() in ("variant", "variation", "option")
    return {
        "Size" if is_vague and name == group.name and letter_size(text) else name: text for name, text in named.items()
    }


@dataclass(frozen=True)
class _ExactPicker:
    """Picks exactly these options, and never the nearest ones."""

    options: Options
    title: str

    def __call__(self, group: OptionGroup, values: list[OptionValue]) -> OptionValue | None:
        same = (value for value in values if _options(group, value, self.title).items() <= self.options.items())
        value = next(same, None)
        if group.is_sure and values and not (value and value.available):
            raise UnavailableError(f"{self.title} is not to be had in {', '.join(self.options.values())}")
        return value
