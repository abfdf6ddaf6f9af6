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
from shopper.tools.browser.auto.add_to_basket import put_in
from shopper.tools.browser.auto.product_page import Visit
from shopper.tools.browser.auto.product_search import Finding
from shopper.tools.browser.auto.tasks import read_want
from shopper.tools.browser.errors import StoppedError, UnavailableError
from shopper.tools.browser.reading.cards import PageCard, cards_on, path_of
from shopper.tools.browser.reading.options import Group, Value, groups_at
from shopper.tools.browser.readings import Sight
from shopper.tools.network.client import GONE

MAX_LISTED = 24
MAX_OPENED = 4
MAX_VARIANTS = 250
MAX_TRIED = 12  # with more variants, they are not each chosen on the page to read their own price
MAX_DESCRIPTION_LENGTH = 2000

_TITLE_MARKER = "#title="  # in the id of a product that has no page of its own

Options = dict[str, str]
GroupValues = list[tuple[Options, Value]]  # each value of a group, with the options that it sets


def address_of(id: str, shop: str) -> str:
    return urljoin(shop, id.partition(_TITLE_MARKER)[0])


def search(sight: Sight, query: Query) -> Script[list[Listing]]:
    """A list shows no sizes or colours, and some show no prices, so for those the first few products are opened."""
    cards = yield from Finding(sight, read_want(" ".join([*query.brands, query.words])), MAX_LISTED).gather()
    listings = [as_listing(card.product.replace(id=_id_of(card))) for card in cards[:MAX_LISTED]]
    for index, card in enumerate(cards[:MAX_OPENED]):
        is_needed = query.sizes or query.colors or not card.product.price
        if not is_needed:
            continue
        visit = Visit(sight, card)
        if (yield from visit.open()):
            listings[index] = yield from _listing(visit, _id_of(card), max_tried=0)
    return listings


def whole(sight: Sight, id: str) -> Script[Listing | None]:
    """The listing with all its variants. The browser must already be at the id's address."""
    visit = yield from _visit(sight, id)
    return (yield from _listing(visit, id, MAX_TRIED)) if visit else None


def fill(sight: Sight, lines: list[Line]) -> Script[list[Line]]:
    """The lines at the basket's own prices."""
    priced = []
    for line in lines:
        added = yield from put_in(sight, line.title, line.quantity, partial(_open_with_options, sight, line))
        priced.append(line.replace(price=added.price or line.price))
    if sum(line.quantity for line in sight.basket) != sum(line.quantity for line in lines):
        raise StoppedError(f"its basket holds more than I put in: {'; '.join(map(str, sight.basket))}")
    return priced


def _id_of(card: PageCard) -> str:
    return card.product.id + ("" if card.has_page else f"{_TITLE_MARKER}{quote(card.product.title)}")


def _visit(sight: Sight, id: str) -> Script[Visit | None]:
    if not (title := unquote(id.partition(_TITLE_MARKER)[2])):
        visit = Visit(sight)
        return visit if (yield from visit.loaded()) else None
    if not _card_titled(sight, title):
        yield from listing_pages.search(sight, title)
    if not (card := _card_titled(sight, title)):
        return None
    visit = Visit(sight, card)
    return visit if (yield from visit.open()) else None


def _card_titled(sight: Sight, title: str) -> PageCard | None:
    return next((card for card in cards_on(sight.page) if card.product.title == title), None)


def _open_with_options(sight: Sight, line: Line) -> Script[Visit]:
    """A line has a `ref` if its variant has a page of its own."""
    outcome = yield Navigate(url=address_of(line.ref or line.id, sight.start), thought=f"I open “{line.title}”.")
    if not outcome.ok and sight.page.seen.status not in GONE:
        raise StoppedError(outcome.note)
    visit = (yield from _visit(sight, line.id)) if outcome.ok else None
    if not visit:
        raise UnavailableError(f"{line.title} is no longer sold")
    yield from visit.choose(_ExactPicker(line.options, line.title))
    return visit


def _listing(visit: Visit, id: str, max_tried: int) -> Script[Listing]:
    """With up to `max_tried` variants, each is chosen on the page, to read its own price and stock."""
    shown = visit.counter.product
    listing = as_listing(shown.replace(id=id), visit.counter.text[:MAX_DESCRIPTION_LENGTH])
    if not shown.price:
        return listing
    choices = []
    for group in [group for group in groups_at(visit.counter) if group.is_sure]:
        choice = yield from _read_group(visit, group, shown.title, priced=max_tried > 0)
        if group.kind == "links":
            linked = tuple(_linked(options, value, shown) for options, value in choice)
            return listing.replace(variants=linked, states_stock=True)
        if choice:
            choices.append(choice)
    if not choices:
        return listing
    variants = yield from _combined(visit, choices, shown, max_tried)
    return listing.replace(variants=tuple(variants), states_stock=True)


def _read_group(visit: Visit, group: Group, title: str, priced: bool) -> Script[GroupValues]:
    values = yield from visit.values(group, priced=priced)
    # Where each variant is listed as a product of its own, the title names it, and only that value applies.
    in_title = [value for value in values if title.endswith(f" - {value.name}")]
    return [(_options(group, value, title), value) for value in in_title or values]


def _combined(visit: Visit, choices: list[GroupValues], shown: Product, max_tried: int) -> Script[list[Variant]]:
    """A variant for each combination of one value from each group."""
    combinations = list(islice(product(*choices), MAX_VARIANTS))
    variants = []
    for combination in combinations:
        options: Options = {}
        for own, _ in combination:
            options |= own
        if len(combinations) <= max_tried:
            variants.append((yield from _tried(visit, options, shown)))
        else:
            in_stock = all(value.available for _, value in combination)
            variants.append(_variant(options, shown.replace(in_stock=in_stock), shown))
    return variants


def _linked(options: Options, value: Value, first: Product) -> Variant:
    shown = (value.product or first).replace(in_stock=value.available)
    return _variant(options, shown, first).replace(ref=path_of(value.link))


def _tried(visit: Visit, options: Options, first: Product) -> Script[Variant]:
    try:
        yield from visit.choose(_ExactPicker(options, first.title))
    except UnavailableError:
        return _variant(options, first.replace(in_stock=False), first)
    return _variant(options, visit.counter.product, first)


def _variant(options: Options, shown: Product, first: Product) -> Variant:
    price = shown.price or first.price
    assert price
    return Variant(
        options=options, price=price, old_price=shown.old_price, stock=0 if shown.in_stock is False else None
    )


def _options(group: Group, value: Value, title: str) -> Options:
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

    def __call__(self, group: Group, values: list[Value]) -> Value | None:
        same = (value for value in values if _options(group, value, self.title).items() <= self.options.items())
        value = next(same, None)
        if group.is_sure and values and not (value and value.available):
            raise UnavailableError(f"{self.title} is not to be had in {', '.join(self.options.values())}")
        return value
