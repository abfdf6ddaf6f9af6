"""What every adapter promises, whatever stands behind it."""

import csv
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal

import pytest
from support.little_shop import LittleShop
from support.open_web import Perplexity, Searxng, open_web
from support.stores import FeedStore, ShopifyStore, WooStore
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import ADDRESS, source_of

from shopper import Assistant, Buyer, Handoff, Line, Money, Order, Query, Quote, ShopError, StaleQuoteError
from shopper.domain.products import is_web_link
from shopper.testing import check_shop

TITLE, PRICE, NEW_PRICE = "Tundra Fleece Gloves", "24.50", "21.00"
BUYER = Buyer(user="ana", thread="first", email="ana@example.com", address=ADDRESS, on_page=True)


@dataclass
class Behind:
    """A shop that sells TITLE for PRICE, and the ways to change it behind the adapter's back."""

    assistant: Assistant
    name: str
    reprice: object
    withdraw: object
    break_down: object = None
    orders: object = list

    @property
    def shop(self):
        return self.assistant.services.shop_registry.named(self.name)

    @property
    def listing(self):
        found = next(one for one in self.shop.search(Query(words="fleece gloves")) if one.title == TITLE)
        return self.shop.lookup(found.id)

    def lines(self, quantity=2):
        listing = self.listing
        variant = listing.variants[0]
        names = {"id": listing.id, "shop": listing.shop, "title": listing.title, "ref": variant.ref}
        return [Line(**names, options=variant.options, quantity=quantity, price=variant.price)]

    def standing_quote(self):
        threads, quote = self.assistant.services.threads, self.shop.quote(self.lines(), BUYER)
        threads.open(BUYER.thread, BUYER.user)
        threads.set_quote(BUYER.thread, quote)
        return quote


def dollars(price):
    return Money.of(Decimal(price), "USD")


@contextmanager
def imported(home):
    def stock(*rows):
        with (home / "shop.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["id", "title", "price"], ["mug", "Camp Mug", "14.00"], *rows])
        assistant.import_catalog(home / "shop.csv", "own", "USD")

    with Assistant(home) as assistant:
        stock(["tundra", TITLE, PRICE])
        yield Behind(assistant, "own", lambda price: stock(["tundra", TITLE, price]), stock, None, _orders(assistant))


def _orders(assistant):
    return lambda: assistant.orders(BUYER.user)


def _seller(assistant, name, seller):
    changes = [lambda price: setattr(seller["Tundra"], "price", price), lambda: seller.withdraw("Tundra")]
    return Behind(assistant, name, *changes, lambda: seller.fail(503))


@contextmanager
def store(kind, home):
    with kind() as seller, Assistant(home) as assistant:
        assistant.add_shop(seller.address, "nordic")
        yield _seller(assistant, "nordic", seller)


@contextmanager
def web(service, home):
    with open_web(service) as search, Assistant(home) as assistant:
        yield _seller(assistant, "web", search.site)


@contextmanager
def ucp(transport, home):
    def withdraw():
        del merchant.products["tundra"]
        merchant.items = {ref: item for ref, item in merchant.items.items() if item.product != "tundra"}

    with Merchant(transport) as merchant, Assistant(home) as assistant:
        merchant.add("tundra", TITLE, dollars(PRICE).amount)
        assistant.services.sources.keep(source_of(merchant))
        changes = [lambda price: merchant.set_price("tundra", dollars(price).amount), withdraw]
        yield Behind(assistant, "fjell", *changes, lambda: merchant.fail(503), lambda: merchant.orders)


@contextmanager
def site(home):
    with LittleShop() as shop, Assistant(home) as assistant:
        assistant.add_shop(shop.url, "little")
        changes = [lambda price: setattr(shop.wares["tundra"], "price", price), lambda: shop.wares.pop("tundra")]
        yield Behind(assistant, "little", *changes, lambda: shop.fail(503), lambda: shop.orders)


SHOPS = {
    "imported": imported,
    "ucp over rest": lambda home: ucp("rest", home),
    "ucp over mcp": lambda home: ucp("mcp", home),
    "shopify": lambda home: store(ShopifyStore, home),
    "woocommerce": lambda home: store(WooStore, home),
    "feed": lambda home: store(FeedStore, home),
    "perplexity": lambda home: web(Perplexity, home),
    "searxng": lambda home: web(Searxng, home),
    "website": site,
}
TAKE_ORDERS = ["imported", "ucp over rest", "ucp over mcp", "website"]
OUTSIDE = [name for name in SHOPS if name != "imported"]


def as_params(names):
    return [pytest.param(name, marks=[pytest.mark.slow] if SHOPS[name] is site else []) for name in names]


@pytest.fixture(params=as_params(SHOPS))
def behind(request, home):
    with SHOPS[request.param](home) as opened:
        yield opened


def only(names):
    return pytest.mark.parametrize("behind", as_params(names), indirect=True)


def test_what_is_found_can_be_looked_up_under_the_shops_name_at_the_shops_price(behind):
    listing = behind.listing
    assert (listing.shop, listing.title, listing.variants[0].price) == (behind.name, TITLE, dollars(PRICE))


def test_it_passes_the_contract_test_that_is_published(behind):
    check_shop(behind.shop.wrapped, "fleece gloves", buyer=BUYER, place_order=behind.name in ("fjell", "little"))


def test_words_that_match_nothing_give_no_products_and_no_error(behind):
    found = behind.assistant.services.market.search(Query(words="trombone"))
    assert (found.matches, found.outages) == ([], {})


def test_a_lookup_gives_the_price_of_this_moment_and_nothing_once_the_product_is_gone(behind):
    id = behind.listing.id
    behind.reprice(NEW_PRICE)
    assert behind.shop.lookup(id).variants[0].price == dollars(NEW_PRICE)
    behind.withdraw()
    assert behind.shop.lookup(id) is None


def test_a_quote_orders_nothing_and_is_for_the_lines_given(behind):
    outcome = behind.shop.quote(behind.lines(), BUYER)
    assert [(line.title, line.quantity, line.price) for line in outcome.lines] == [(TITLE, 2, dollars(PRICE))]
    assert isinstance(outcome, Quote) or (outcome.links and all(is_web_link(link.url) for link in outcome.links))
    assert not behind.orders()


@only([name for name in SHOPS if name not in TAKE_ORDERS])
def test_a_shop_that_hands_over_asks_for_no_details(behind):
    assert isinstance(behind.shop.quote(behind.lines(), BUYER.replace(email=None, address=None)), Handoff)


@only(TAKE_ORDERS)
def test_a_shop_that_takes_orders_names_the_detail_that_it_lacks(behind):
    assert behind.shop.quote(behind.lines(), BUYER.replace(email=None)) == "email"
    assert behind.shop.quote(behind.lines(), BUYER.replace(address=None)) == "address"


@only(TAKE_ORDERS)
def test_a_quote_that_is_placed_twice_and_followed_is_one_order(behind):
    quote = behind.standing_quote()
    orders = [behind.shop.place_order(quote, BUYER) for _ in range(2)]
    orders.append(behind.shop.follow(orders[0]))
    assert {(type(one), one.id, one.status, one.total) for one in orders} == {(Order, quote.id, "placed", quote.total)}
    assert len(behind.orders()) == 1


@only(TAKE_ORDERS)
def test_a_quote_is_stale_once_the_price_has_changed(behind):
    quote = behind.standing_quote()
    behind.reprice(NEW_PRICE)
    with pytest.raises(StaleQuoteError):
        behind.shop.place_order(quote, BUYER)
    assert not behind.orders()


@only(OUTSIDE)
def test_an_outage_is_an_error_and_not_a_missing_product(behind):
    lines = behind.lines()
    behind.break_down()
    with pytest.raises(ShopError, match="503"):
        behind.shop.lookup(lines[0].id)
    try:
        [told, *_] = behind.shop.quote(lines, BUYER).warnings
    except ShopError as error:  # it has no link without a request
        told = str(error)
    assert "503" in told
