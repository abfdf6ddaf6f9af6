from playwright.sync_api import expect
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import shop_at

from shopper import Query


def test_a_shop_accepts_the_profile_that_the_server_publishes(url):
    with Merchant() as merchant:
        assert shop_at(merchant, profile_url=f"{url}/ucp/profile.json").search(Query(words="mug"))
        assert [call.profile for call in merchant.calls] == [f"{url}/ucp/profile.json"]


def test_the_page_shows_the_shops_bill_and_its_button_orders(assistant, url, open_tab):
    with Merchant("mcp") as merchant:
        merchant.warn("Final sale.")
        assistant.add_shop(merchant.url, "fjell")
        tab = open_tab(url).ready()
        tab.quote("buy the Summit Gloves")
        for shown in ("Shipping (Standard)", "$113.90", "Final sale.", "Terms of service"):
            expect(tab.latest).to_contain_text(shown)
        assert not merchant.orders
        tab.click("Place order")
        expect(tab.latest).to_contain_text("Order #1001")
        assert len(merchant.orders) == 1
