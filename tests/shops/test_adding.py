"""Adding a shop by its address: finding out what it speaks, naming it, and removing it."""

import socket

import pytest
from support.loopback import Answer, Loopback, redirect
from support.shop import CATALOG, SHOP
from support.stores import FeedStore, ShopifyStore, WooStore

from shopper import ShopperError
from shopper.tools.shops.directory import address
from shopper.tools.shops.ucp.profile import SERVICE, agent_profile


@pytest.fixture
def store():
    with ShopifyStore() as opened:
        yield opened


def shops(assistant):
    """The names with a source, and the names with a catalog."""
    tools = assistant.services
    return [source.name for source in tools.sources.every()], [catalog.shop for catalog in tools.catalogs.store.live()]


def speak_ucp(store, endpoint=None, **changes):
    ucp = agent_profile()["ucp"]
    ucp["services"][SERVICE][0]["endpoint"] = endpoint or f"{store.url}/ucp"
    store.routes["/.well-known/ucp"] = Answer({"ucp": ucp | changes})


@pytest.mark.parametrize(
    ("kind", "stand_in", "path"),
    [
        ("shopify", ShopifyStore, ""),
        ("shopify", ShopifyStore, "/products.json?limit=5"),
        ("shopify", ShopifyStore, "/collections/winter/products/varde?variant=1#top"),
        ("woocommerce", WooStore, "/"),
        ("woocommerce", WooStore, "/product/varde/"),
        ("woocommerce", WooStore, WooStore.API),
        ("feed", FeedStore, "/feed.xml?key=1"),
    ],
)
def test_it_finds_out_what_an_address_speaks(assistant, kind, stand_in, path):
    with stand_in() as store:
        report = assistant.add_shop(store.url + path)
    assert (report.kind, report.shop, report.products) == (kind, f"127.0.0.1:{store.port}", 4)


def test_a_feed_in_a_store_is_taken_as_the_feed(assistant, store):
    store.routes["/sale.csv"] = Answer(b"id,title,price\nk,Steel Kettle,$20")
    assert assistant.add_shop(f"{store.url}/sale.csv").kind == "feed"


def test_ucp_comes_first_and_takes_the_place_of_a_copy(assistant, store):
    assistant.add_shop(store.url, "nordic")
    speak_ucp(store)
    report = assistant.add_shop(store.url)
    assert (report.kind, report.products, shops(assistant)) == ("ucp", 0, (["nordic"], [SHOP]))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"capabilities": {}}, "no catalog"),
        ({"version": "2030-01-01"}, "2030-01-01"),
        ({"endpoint": "https://shop.example/ucp"}, "SHOPPER_UCP_PROFILE_URL"),  # only named, never contacted
    ],
)
def test_a_store_whose_ucp_cannot_be_used_is_copied_instead_with_a_note(assistant, store, changes, cause):
    speak_ucp(store, **changes)
    report = assistant.add_shop(store.url)
    assert (report.kind, cause in report.notes[0]) == ("shopify", True)


def test_refreshing_a_ucp_shop_reads_its_profile_again(assistant, store):
    speak_ucp(store)
    assistant.add_shop(store.url, "nordic")
    speak_ucp(store, f"{store.url}/moved")
    assistant.refresh_shop("nordic")
    del store.routes["/.well-known/ucp"]
    with pytest.raises(ShopperError, match="no longer speaks UCP"):
        assistant.refresh_shop("nordic")
    assert assistant.services.sources.named("nordic").details["endpoint"] == f"{store.url}/moved"


def test_an_address_that_speaks_nothing_says_what_was_tried(assistant):
    with Loopback() as site, pytest.raises(ShopperError, match=r"Shopify: .*WooCommerce: .*Feed: there is no such"):
        assistant.add_shop(f"{site.url}/feed.xml")
    assert shops(assistant) == ([], [SHOP])


@pytest.mark.parametrize(("status", "cause"), [(401, "refused access"), (429, "too many"), (503, "server failed")])
def test_a_failing_store_is_not_added(assistant, store, status, cause):
    store.fail(status, headers={"Retry-After": "3600"})
    with pytest.raises(ShopperError, match=f"Could not add .*{cause}"):
        assistant.add_shop(store.url)
    assert shops(assistant) == ([], [SHOP])


def test_a_server_that_is_down_says_only_that(assistant):
    with socket.socket() as held, pytest.raises(ShopperError, match=r"\d: it could not be reached\.$"):
        held.bind(("127.0.0.1", 0))
        assistant.add_shop(f"http://127.0.0.1:{held.getsockname()[1]}")


def test_a_store_that_forbids_robots_is_not_copied(assistant, store):
    store.routes["/robots.txt"] = Answer("User-agent: *\nDisallow: /")
    with pytest.raises(ShopperError, match=r"robots\.txt"):
        assistant.add_shop(store.url)
    assert store.asked("/products.json") == []


def test_an_added_shop_is_exempt_from_the_guard_but_not_where_it_redirects(assistant, store):
    with Loopback() as front:
        front.answer = lambda request: redirect(store.url + request.path)
        with pytest.raises(ShopperError, match="private or local"):
            assistant.add_shop(front.url)
    assert store.requests == []
    assistant.add_shop(store.url, "nordic")
    assert assistant.services.client.read(store.url).is_success
    assistant.remove_shop("nordic")
    with pytest.raises(ShopperError, match="private or local"):
        assistant.services.client.read(store.url)


def test_an_address_needs_no_scheme_and_takes_no_password():
    assert address(" Shop.Example/en#top ") == "https://shop.example/en"
    for text in ("", "file:///feed.csv", "https://ana:secret@shop.example", "my shop"):
        with pytest.raises(ShopperError, match="address is like") as raised:
            address(text)
        assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        *[({"name": name}, "reserved") for name in ("web", "Web", "demo")],
        *[({"name": name}, "1 to 100") for name in (" ", "x" * 101, "a\x1bb")],
        ({"name": SHOP}, "is an imported shop"),
        ({"currency": "dollars"}, "not a currency"),
    ],
)
def test_a_bad_name_or_currency_is_refused_before_any_request(assistant, store, told, cause):
    with pytest.raises(ShopperError, match=cause):
        assistant.add_shop(store.url, **told)
    assert store.requests == []


@pytest.mark.parametrize(("name", "cause"), [("nordic", "is the shop at"), ("web", "reserved")])
def test_a_file_cannot_be_imported_over_an_outside_shop(assistant, store, name, cause):
    assistant.add_shop(store.url, "nordic")
    with pytest.raises(ShopperError, match=cause):
        assistant.import_catalog(CATALOG, name, "USD")
    assert [product.shop for product in assistant.search("Lykt", 1)] == ["nordic"]


def test_a_name_is_not_taken_from_another_store(assistant, store):
    assistant.add_shop(store.url, "nordic")
    with WooStore() as other, pytest.raises(ShopperError, match=f"is the shop at {store.url}"):
        assistant.add_shop(other.url, "nordic")


def test_an_add_that_is_interrupted_leaves_nothing_behind(assistant, store, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(assistant.services.catalogs.store, "publish", interrupt)
    with pytest.raises(KeyboardInterrupt):
        assistant.add_shop(store.url)
    assert shops(assistant) == ([], [SHOP])


def test_a_shop_that_is_removed_during_its_refresh_stays_removed(assistant, store):
    def remove_meanwhile(request):
        assistant.remove_shop("nordic")
        return store.answer(request)

    assistant.add_shop(store.url, "nordic")
    store.routes["/cart.js"] = remove_meanwhile
    with pytest.raises(ShopperError, match="No shop named"):
        assistant.refresh_shop("nordic")
    assert shops(assistant) == ([], [SHOP])
