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

MAX_LISTED, MAX_OPENED = 24, 4
MAX_VARIANTS, MAX_TRIED = 250, 12  # beyond the second, a variant is not chosen on the page to see its own price
MAX_DESCRIPTION_LENGTH = 2000

_TITLED = "#title="  # in the id of a product that has no page of its own

Options = dict[str, str]


def address_of(id: str, shop: str) -> str:
    return urljoin(shop, id.partition(_TITLED)[0])


def search(sight: Sight, query: Query) -> Script[list[Listing]]:
    """A list shows no sizes or colours, and some show no prices, so for those the first few products are opened."""
    cards = yield from Finding(sight, read_want(" ".join([*query.brands, query.words])), MAX_LISTED).gather()
    listings = [as_listing(card.product.replace(id=_id_of(card))) for card in cards[:MAX_LISTED]]
    for place, card in enumerate(cards[:MAX_OPENED]):
        is_needed = query.sizes or query.colors or not card.product.price
        if is_needed and (yield from (visit := Visit(sight, card)).open()):
            listings[place] = yield from _listing(visit, _id_of(card), most_tried=0)
    return listings


def whole(sight: Sight, id: str) -> Script[Listing | None]:
    """The browser is at the id's address."""
    visit = yield from _visit(sight, id)
    return (yield from _listing(visit, id, MAX_TRIED)) if visit else None


def fill(sight: Sight, lines: list[Line]) -> Script[list[Line]]:
    """The lines at the basket's own prices."""
    priced = []
    for line in lines:
        added = yield from put_in(sight, line.title, line.quantity, partial(_ready, sight, line))
        priced.append(line.replace(price=added.price or line.price))
    if sum(line.quantity for line in sight.basket) != sum(line.quantity for line in lines):
        raise StoppedError(f"its basket holds more than I put in: {'; '.join(map(str, sight.basket))}")
    return priced


def _id_of(card: PageCard) -> str:
    return card.product.id + ("" if card.has_page else f"{_TITLED}{quote(card.product.title)}")


def _visit(sight: Sight, id: str) -> Script[Visit | None]:
    if not (title := unquote(id.partition(_TITLED)[2])):
        return visit if (yield from (visit := Visit(sight)).loaded()) else None
    if not any(card.product.title == title for card in cards_on(sight.page)):
        yield from listing_pages.search(sight, title)
    card = next((card for card in cards_on(sight.page) if card.product.title == title), None)
    return visit if card and (yield from (visit := Visit(sight, card)).open()) else None


def _ready(sight: Sight, line: Line) -> Script[Visit]:
    """A line has a `ref` if its variant has a page of its own."""
    outcome = yield Navigate(url=address_of(line.ref or line.id, sight.start), thought=f"I open “{line.title}”.")
    if not outcome.ok and sight.page.seen.status not in GONE:
        raise StoppedError(outcome.note)
    if not outcome.ok or not (visit := (yield from _visit(sight, line.id))):
        raise UnavailableError(f"{line.title} is no longer sold")
    yield from visit.choose(_Picking(line.options, line.title))
    return visit


def _listing(visit: Visit, id: str, most_tried: int) -> Script[Listing]:
    shown, choices = visit.counter.product, []
    listing = as_listing(shown.replace(id=id), visit.counter.text[:MAX_DESCRIPTION_LENGTH])
    for group in [group for group in groups_at(visit.counter) if group.is_sure and shown.price]:
        values = yield from visit.values(group, priced=bool(most_tried))
        values = [value for value in values if shown.title.endswith(f" - {value.name}")] or values  # listed apart
        choices += [[(_options(group, value, shown.title), value) for value in values]] * bool(values)
        if group.kind == "links":
            variants = [_linked(options, value, shown) for options, value in choices[-1]] if values else []
            return listing.replace(variants=tuple(variants), states_stock=True)
    combinations, variants = list(islice(product(*choices), MAX_VARIANTS)), []
    for combination in combinations if choices else []:
        options = {name: text for named, _ in combination for name, text in named.items()}
        if len(combinations) <= most_tried:
            variants.append((yield from _tried(visit, options, shown)))
        else:
            variants.append(
                _variant(options, shown.replace(in_stock=all(one.available for _, one in combination)), shown)
            )
    return listing.replace(variants=tuple(variants), states_stock=True) if variants else listing


def _linked(options: Options, value: Value, first: Product) -> Variant:
    shown = (value.product or first).replace(in_stock=value.available)
    return _variant(options, shown, first).replace(ref=path_of(value.link))


def _tried(visit: Visit, options: Options, first: Product) -> Script[Variant]:
    try:
        yield from visit.choose(_Picking(options, first.title))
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
class _Picking:
    """Picks exactly these options, and never the nearest ones."""

    options: Options
    title: str

    def __call__(self, group: Group, values: list[Value]) -> Value | None:
        same = (value for value in values if _options(group, value, self.title).items() <= self.options.items())
        value = next(same, None)
        if group.is_sure and values and not (value and value.available):
            raise UnavailableError(f"{self.title} is not to be had in {', '.join(self.options.values())}")
        return value
