"""What holds for every store that is copied into the catalog: Shopify, WooCommerce and a feed."""

import pytest
from support.mirrors import BUYER, NAME, copied, line, mirrored, prices
from support.stores import STORES
from support.wares import Ware

from shopper import Assistant, Handoff, Query, ShopError, ShopperError
from shopper.domain.errors import ShopTimeoutError


@pytest.fixture(params=STORES)
def store(request):
    with request.param() as opened:
        yield opened


@pytest.fixture
def shop(assistant, store):
    return mirrored(assistant, store)


def test_its_products_are_searched_with_the_imported_ones(assistant, store):
    report = assistant.add_shop(store.address, NAME)
    assert (report.shop, report.products, report.variants, report.rejected, report.notes) == (NAME, 4, 7, [], [])
    assert {product.shop for product in assistant.search("gloves", 20)} == {NAME, "shop"}


def test_a_product_keeps_its_facts(assistant, store, shop):
    tundra = copied(assistant, store.id_of("Tundra"))
    assert (tundra.title, tundra.brand, tundra.category) == ("Tundra Fleece Gloves", "Norrvik", "Gloves")
    assert (tundra.description, tundra.url) == ("Light and quick to dry.", store.link(store["Tundra"]))
    assert [(v.options, str(v.price), str(v.old_price)) for v in tundra.variants] == [({}, "$24.50", "$30.00")]


def test_each_size_has_its_own_price_and_stock(assistant, store, shop):
    fjell = copied(assistant, store.id_of("Fjell"))
    assert prices(fjell) == {"S": "$54.00", "M": "$54.00", "L": "$59.00", "XL": "$54.00"}
    assert [variant.options["Size"] for variant in fjell.for_sale] == ["S", "M", "L"]


def test_its_search_is_of_this_shop_alone(shop):
    found = shop.search(Query(words="gloves"))
    assert {(one.shop, one.title.split()[0]) for one in found} == {(NAME, "Fjell"), (NAME, "Tundra"), (NAME, "Varde")}
    assert shop.search(Query(words="mugs")) == []


def test_a_live_reading_of_an_unchanged_product_is_the_copy(assistant, store, shop):
    ids = [store.id_of(word) for word in ("Fjell", "Tundra")]
    before = [copied(assistant, id) for id in ids]
    assert [shop.lookup(id) for id in ids] == before


def test_a_lookup_reads_price_and_stock_live_and_mends_the_copy(assistant, store, shop):
    store["Fjell"].price, store["Fjell"].size("S").in_stock = "49.00", False
    now = shop.lookup(store.id_of("Fjell"))
    assert (prices(now)["M"], now.variant({"Size": "S"}).in_stock) == ("$49.00", False)
    assert copied(assistant, now.id) == now


def test_a_product_that_is_gone_is_no_longer_offered(assistant, store, shop):
    id = store.id_of("Varde")
    store.withdraw("Varde")
    assert shop.lookup(id) is None
    assert not copied(assistant, id).for_sale


@pytest.mark.parametrize("id", ["nothing", "99999", "../cart", "a?b#c", ""])
def test_an_unknown_id_is_not_found(shop, id):
    assert shop.lookup(id) is None


def test_a_quote_hands_over_at_the_price_of_the_moment(assistant, store, shop):
    wanted = line(copied(assistant, store.id_of("Varde")), 2)
    store["Varde"].price = "95.00"
    handoff = shop.quote([wanted], BUYER)
    assert isinstance(handoff, Handoff)
    assert [(str(one.price), one.quantity) for one in handoff.lines] == [("$95.00", 2)]
    assert handoff.warnings[0] == "Varde Leather Gloves now costs $95.00, not $89.00."
    assert all(link.url.startswith(store.url) for link in handoff.links) and handoff.links
    assert all(request.method == "GET" for request in store.requests)


def test_a_size_that_sold_out_is_not_handed_over(assistant, store, shop):
    wanted = line(copied(assistant, store.id_of("Fjell")), Size="M")
    store["Fjell"].size("M").in_stock = False
    with pytest.raises(ShopError, match="sold out"):
        shop.quote([wanted], BUYER)


@pytest.mark.parametrize("status", [401, 429, 500, 503])
def test_a_failing_store_is_an_error_and_not_a_product_gone(assistant, store, shop, status):
    store.fail(status)
    with pytest.raises(ShopError, match=str(status)):
        shop.lookup(store.id_of("Varde"))
    assert copied(assistant, store.id_of("Varde")).for_sale


def test_a_silent_store_times_out(assistant, store):
    shop = mirrored(assistant, store, seconds=0.2)
    store.hang()
    with pytest.raises(ShopTimeoutError):
        shop.lookup(store.id_of("Varde"))


def test_a_refresh_brings_new_products_and_drops_old_ones(assistant, store, shop):
    store.withdraw("Lykt")
    store.wares += [Ware("Sol Desk Lamp", "20.00", "Lamps"), Ware("Natt Desk Lamp", "22.00", "Lamps")]
    assert assistant.refresh_shop(NAME).products == 5
    assert (len(shop.search(Query(words="lamps"))), shop.search(Query(words="Lykt lantern"))) == (2, [])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda store: store.fail(401), "refused access"),
        (lambda store: store.fail(429, headers={"Retry-After": "3600"}), "too many requests"),
        (lambda store: store.fail(502), "server failed"),
        (lambda store: store.rename("price", "betrag_neu"), "price"),
        (lambda store: [store.rename(old, "x") for old in ("available", "is_in_stock", "availability")], "field"),
        (lambda store: store.wares.clear(), "no product|no <item>"),
    ],
    ids=["401", "429", "502", "renamed price", "renamed stock", "empty"],
)
def test_a_failed_refresh_names_the_cause_and_leaves_the_copy_whole(assistant, store, shop, fault, cause):
    before = shop.search(Query(words="gloves"))
    fault(store)
    with pytest.raises(ShopperError, match=f'Could not refresh "{NAME}": .*({cause}).*It stays as it was'):
        assistant.refresh_shop(NAME)
    assert shop.search(Query(words="gloves")) == before != []


def test_a_refresh_gives_up_on_a_silent_store(assistant, store, shop, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "0.05")
    store.hang()
    with Assistant() as hasty, pytest.raises(ShopperError, match="did not answer in time"):
        hasty.refresh_shop(NAME)


def test_a_rate_limit_is_waited_out(assistant, store, shop):
    store.fail(429, times=2, headers={"Retry-After": "0"})
    assert assistant.refresh_shop(NAME).products == 4


@pytest.mark.parametrize(("currency", "price", "amount"), [("JPY", "4800", 4800), ("KWD", "12.25", 12250)])
def test_prices_are_in_the_stores_currency_and_its_minor_unit(assistant, store, currency, price, amount):
    store.wares, store.currency = [Ware("Sol Desk Lamp", price)], currency
    shop, id = mirrored(assistant, store), store.id_of("Sol")
    for listing in (copied(assistant, id), shop.lookup(id)):
        assert (listing.variants[0].price.amount, listing.currency) == (amount, currency)
