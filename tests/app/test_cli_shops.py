import pytest
from support.stores import ShopifyStore, WooStore


@pytest.mark.usefixtures("assistant")
def test_a_store_is_added_listed_and_removed(shopper):
    with ShopifyStore(currency="EUR") as store:
        added = shopper("shops", "add", store.url, "--name", "nordic")
    assert (added.status, added.out) == (0, 'Added "nordic" (Shopify): 4 products with 7 variants.\n')
    rows = [line.split() for line in shopper("shops").out.splitlines()]
    assert ["nordic", "Shopify", "4", "7", "EUR"] in rows and ["nordic:", store.url] in rows
    assert ["shop", "Imported"] in [row[:2] for row in rows]
    assert shopper("shops", "remove", "nordic").status == 0
    assert "nordic" not in shopper("shops", "list").out


def test_one_failing_store_does_not_hold_up_the_refresh_of_the_others(shopper):
    assert "shopper shops add URL" in shopper("shops", "refresh").out
    with ShopifyStore() as first, WooStore() as second:
        shopper("shops", "add", first.url, "--name", "a")
        shopper("shops", "add", second.url, "--name", "b")
        first.fail(503)
        second.withdraw("Lykt")
        ran = shopper("shops", "refresh")
        assert shopper("shops", "refresh", "b").status == 0
    assert ran.status == 2 and ran.out.startswith('Refreshed "b" (WooCommerce): 3 products with 6 variants.\n')
    assert "1 removed" in ran.out
    assert ran.err == 'shopper: Could not refresh "a": its server failed (503). It stays as it was.\n'


@pytest.mark.parametrize("arguments", [("add", "ftp://shop.example"), ("refresh", "nowhere")])
def test_a_failure_is_one_line_and_status_2(shopper, arguments):
    ran = shopper("shops", *arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
