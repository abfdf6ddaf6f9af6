"""The auto mode: a hand-written policy that needs no model."""

from functools import partial

from shopper.domain.products import Product
from shopper.domain.words import listed
from shopper.tools.browser import results
from shopper.tools.browser.actions import Script
from shopper.tools.browser.auto.add_to_basket import add_items
from shopper.tools.browser.auto.matching import TitleMatch, meets_price_limits
from shopper.tools.browser.auto.moves import decline_cookies
from shopper.tools.browser.auto.option_values import ChosenOptions, OptionPicker
from shopper.tools.browser.auto.product_page import ProductPage
from shopper.tools.browser.auto.product_search import ProductSearch
from shopper.tools.browser.auto.tasks import Task, WantedItem
from shopper.tools.browser.errors import StoppedError, UnavailableError
from shopper.tools.browser.reading.cards import PageCard
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.reading.product import product_view_on
from shopper.tools.browser.results import RunVerdict
from shopper.tools.browser.state import BrowsingState

MAX_OPENED, MAX_LISTED, MAX_COMPARED = 8, 20, 5
NO_ORDER = "I stop there: an order needs your yes to the shop's own total. Add the shop, and order in the chat."


def auto(task: Task, state: BrowsingState) -> Script[RunVerdict]:
    yield from decline_cookies(state)
    if not task.adds:
        return (yield from _find(state, task.wants[0]))
    products = []
    assumed = []
    compared = []
    for want in task.wants:
        shortlist = _Shortlist(state, want)
        product, picks = yield from _add(shortlist)
        if want.sort:
            compared.append(shortlist.compared)
        products.append(product)
        assumed += [f"{name}: {value}" for name, value in picks.assumed.items()]
    notes = []
    if assumed:
        notes.append(f"The task left it open, so I took {listed(assumed)}.")
    if task.orders:
        notes.append(NO_ORDER)
    answer = " ".join([results.describe_changes(state.added, []), *compared, *notes])
    return RunVerdict(done=not task.orders, answer=answer, products=products)


class _Shortlist:
    """Cards to look at more closely, and why those that were looked at would not do."""

    def __init__(self, state: BrowsingState, want: WantedItem) -> None:
        self.state, self.want = state, want
        self.search = ProductSearch(state, want)
        self.reasons: list[str] = []
        self.cards: list[PageCard] = []
        self.inspected: PageTree | None = None  # as the last inspection left it

    def gather(self) -> Script[list[PageCard]]:
        page = self.state.page
        view = product_view_on(page)
        if view and page.url == self.state.start and self._is_wanted(view.product):
            cards = [PageCard.for_whole_page(view.product, page)]
        else:
            cards = yield from self.search.gather()
        self.cards = sorted(cards, key=lambda card: card.product.in_stock is False)
        return self.cards

    def _is_wanted(self, product: Product) -> bool:
        return not self.want.sort and (TitleMatch(self.want, product.title).is_named or not self.want.has_name)

    @property
    def compared(self) -> str:
        """Says what was compared, since "the cheapest" means only the cheapest of those."""
        named = [results.describe_product(card.product) for card in self.cards[:MAX_COMPARED]]
        rest = f"; and {len(self.cards) - MAX_COMPARED} more" if len(self.cards) > MAX_COMPARED else ""
        cut = " A list went on beyond the pages that I read." if self.search.is_cut_short else ""
        return f"I compared what fits in {listed(self.search.places)}: {'; '.join(named)}{rest}.{cut}"

    def inspect(self, card: PageCard) -> Script[tuple[Product, ChosenOptions] | None]:
        """Opens the product and chooses what was asked for. None if it is not that."""
        product_page = ProductPage(self.state, card)
        if not (view := (yield from product_page.open())):
            self.reasons.append(f"I could not read the page of {card.product.title}")
            return None
        title = view.product.title
        fit = min(TitleMatch(self.want, title), TitleMatch(self.want, card.product.title), key=lambda fit: fit.rank)
        picker = OptionPicker(fit.leftover(), self.want.said, title)
        try:
            yield from product_page.choose(picker)
        except UnavailableError as error:
            self.reasons.append(f"I found {title}, but {error}")
            return None
        picks, product = picker.picks, product_page.view.product
        self.inspected = self.state.page
        if unmet := fit.unmet(picks.met | self._department_terms(card), picks.offered, view.text):
            offers = f" (it offers {'; '.join(picks.choices)})" if picks.choices else ""
            self.reasons.append(f"the nearest is {title}, whose page does not bear out “{' '.join(unmet)}”{offers}")
            return None
        if not meets_price_limits(self.want, product):
            return None
        return product.replace(price=product.price or card.product.price), picks

    def not_found(self) -> StoppedError:
        limited = " at that price" if self.want.max_price or self.want.min_price or self.want.on_sale else ""
        return UnavailableError(self.reasons[0] if self.reasons else f"I found no “{self.want}”{limited} in this shop")

    def matches_by_card(self, card: PageCard) -> bool:
        """Whether the card alone shows that the product fits, so that its page need not be opened."""
        fit = self.search.fit(card)
        return bool(card.product.price) and not fit.unmet(self._department_terms(card), set(), "")

    def _department_terms(self, card: PageCard) -> set[str]:
        """The wanted terms that the card's department confirms, even if its title lacks them."""
        return {term for one in self.want.names for term in one.terms} if self.search.is_in_department(card) else set()


def _find(state: BrowsingState, want: WantedItem) -> Script[RunVerdict]:
    shortlist = _Shortlist(state, want)
    cards = yield from shortlist.gather()
    is_only_result = len(cards) == 1 and not want.sort
    wants_one = bool(want.sort) or is_only_result
    found: list[Product] = []
    opened = 0
    for card in cards:
        product = card.product if shortlist.matches_by_card(card) else None
        if not product or is_only_result:
            opened += 1
            if opened <= MAX_OPENED and (seen := (yield from shortlist.inspect(card))):
                product = seen[0]
        if product:
            found.append(product)
        limit = 1 if wants_one and card.product.price else MAX_LISTED
        if len(found) >= limit or (want.sort and opened > MAX_OPENED):
            break
    if not found:
        raise shortlist.not_found()
    return _verdict(want, found, shortlist.compared)


def _verdict(want: WantedItem, found: list[Product], compared: str) -> RunVerdict:
    if not want.sort:
        return RunVerdict(
            done=True, answer=f"I found {'; '.join(map(results.describe_product, found))}.", products=found
        )
    priced = [(product.price.amount, product) for product in found if product.price]
    if not priced:
        raise UnavailableError("I could not read any price")
    if want.sort == "cheapest":
        _, best = min(priced, key=lambda pair: pair[0])
        superlative = "cheapest"
    else:
        _, best = max(priced, key=lambda pair: pair[0])
        superlative = "most expensive"
    return RunVerdict(
        done=True,
        answer=f"The {superlative} that I found is {results.describe_product(best)}. {compared}",
        products=[best],
    )


def _add(shortlist: _Shortlist) -> Script[tuple[Product, ChosenOptions]]:
    state, want = shortlist.state, shortlist.want
    for card in (yield from shortlist.gather())[:MAX_OPENED]:
        if not (seen := (yield from shortlist.inspect(card))):
            continue
        view = ProductPage(state, card).view
        if view.product.in_stock is False and (not view.button or view.button.disabled):
            shortlist.reasons.append(f"{seen[0].title} is sold out")
            continue
        yield from add_items(state, card.product.title, _quantity(want, seen[0]), partial(_reopen, shortlist, card))
        return seen
    raise shortlist.not_found()


def _quantity(want: WantedItem, product: Product) -> int:
    """The 3 of "add 3 Season Tent" is part of its name."""
    said = want.said.replace("-", " ")
    start = " ".join(product.title.lower().replace("-", " ").split()[:2])
    is_name = start.startswith(f"{want.quantity} ") and start in said and said.count(str(want.quantity)) == 1
    return 1 if is_name or want.quantity is None else want.quantity


def _reopen(shortlist: _Shortlist, card: PageCard) -> Script[ProductPage]:
    """Opens the product again if reading the basket has left its page."""
    if shortlist.state.page is not shortlist.inspected and not (yield from shortlist.inspect(card)):
        raise UnavailableError(f"no more of {card.product.title} could be added")
    return ProductPage(shortlist.state, card)
