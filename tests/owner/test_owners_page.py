import time

import httpx
import jwt
import pytest
from playwright.sync_api import expect
from support.chat import EMAIL, Chat
from support.databases import tokens
from support.owning import TERMS, configure, eventually
from support.shop import CATALOG
from web.conftest import PLAIN_HTTP
from web.test_embedding import chat_in, shop_site, write_page
from web.visitor import picture

__all__ = ["shop_site"]

PAGES = ("/owner", "/owner/report", "/owner/undelivered", "/owner/orders.csv", "/owner/orders.json")
SECRET = "a secret that the host shop also holds"


def signed_in(open_tab, url, home, **options):
    tab = open_tab(f"{url}/owner", **options)
    tab.page.get_by_label("Owner's token").fill(tokens(home).issue_owners())
    tab.page.get_by_role("button", name="Sign in").click()
    expect(tab.page.get_by_role("button", name="Sign out")).to_be_visible()
    return tab


@pytest.mark.only("sqlite")
def test_only_the_owners_token_opens_the_owners_pages(chat, serve, shopper):
    order, url = chat.buy("buy the Alder Mug"), serve(SHOPPER_SECRET=SECRET)
    owners = shopper("token", "--owner").out.strip()
    forged = jwt.encode({"sub": "owner", "aud": ["owner", "shopper"], "exp": time.time() + 60}, SECRET)
    with httpx.Client(base_url=url, **PLAIN_HTTP) as http:
        visitors = http.post("/api/tokens", json={}).json()["token"]
        for token in ("x", visitors, shopper("token", "owner").out.strip(), forged):
            for headers in ({"Authorization": f"Bearer {token}"}, {"Cookie": f"shopper-owner={token}", "Origin": url}):
                assert {http.get(path, headers=headers).status_code for path in PAGES} == {401}
                assert http.post("/owner", data={"action": f"ship {order.id}"}, headers=headers).status_code == 401
            assert http.post("/owner/sign-in", data={"token": token}, headers={"Origin": url}).status_code == 401
        bearer = {"Authorization": f"Bearer {owners}"}
        assert {http.get(path, headers=bearer).status_code for path in PAGES} == {200}
        assert [one["email"] for one in http.get("/owner/orders.json", headers=bearer).json()] == [EMAIL]
        assert http.get("/api/orders", headers=bearer).status_code == 401
        for origin in ({}, {"Origin": "http://localhost:1"}):
            headers = {"Cookie": f"shopper-owner={owners}"} | origin
            assert http.post("/owner", data={"action": f"ship {order.id}"}, headers=headers).status_code == 403
    assert chat.orders == [order]


def test_a_shop_is_set_up_sells_through_the_embed_and_ships_from_the_owners_page(
    inbox, receiver, shop_site, open_tab, serve, shopper, home, tmp_path
):
    (tmp_path / "returns.html").write_text("<h1>Returns</h1><p>Send anything back within 45 days for a refund.</p>")
    (tmp_path / "logo.png").write_bytes(picture())
    (tmp_path / "shop.yaml").write_text(
        "title: Harbor Goods\nlogo: logo.png\naccent: '#7a1fa2'\npolicies: [returns.html]\n"
        "shipping: [{name: Standard, countries: [US], price: 5.00}]\n"
        f"notify: {{email: orders@harbor.example, webhook: '{receiver.url}/hook'}}\n"
    )
    assert shopper("import", CATALOG, "--currency", "USD").status == 0
    assert shopper("shops", "configure", tmp_path / "shop.yaml").status == 0
    write_page(tmp_path, url := serve(SHOPPER_EMBED_ORIGINS=shop_site))

    shop = open_tab(shop_site)
    expect(shop.page.get_by_role("button", name="Ask our shopper")).to_have_css("background-color", "rgb(122, 31, 162)")
    chat = chat_in(shop).ready()
    expect(chat.root.get_by_role("heading", name="Harbor Goods").locator("img")).to_have_js_property("naturalWidth", 64)
    chat.say("can I return things?")
    expect(chat.latest).to_contain_text("Send anything back within 45 days for a refund.")
    chat.quote()
    chat.click("Place order")
    expect(chat.latest).to_contain_text("$17.00")

    owner = signed_in(open_tab, url, home).page
    expect(owner.get_by_role("article")).to_contain_text("1 × Alder Mug")
    owner.get_by_label("Tracking for order").fill("1Z999")
    owner.keyboard.press("Enter")
    expect(owner.get_by_role("status")).to_contain_text("Marked shipped")
    chat.say("where is my order?")
    expect(chat.latest).to_contain_text("Tracking: 1Z999")
    expect(chat.open("Orders")).not_to_contain_text("Cancel this order")
    eventually(lambda: len(inbox) == 4 and len(receiver.requests) == 2)


@pytest.mark.only("sqlite")
def test_many_orders_are_found_and_changed_at_once(assistant, url, open_tab, home):
    orders = [Chat(assistant, mug).buy(f"buy the {mug} Mug") for mug in ("Alder", "Birch", "Cedar")]
    page = signed_in(open_tab, url, home).page
    many, answers = page.locator(".many"), [False, True]
    page.on("dialog", lambda dialog: dialog.accept() if answers.pop(0) else dialog.dismiss())
    expect(many.get_by_role("button", name="Mark paid")).to_be_disabled()
    page.get_by_label("All on this page").check()
    page.get_by_label(f"Tracking for order {orders[2].id}").fill("typed early")
    many.get_by_role("button", name="Cancel").click()
    many.get_by_role("button", name="Mark paid").click()
    expect(page.get_by_role("status")).to_have_text("Marked paid: 3 orders.")
    expect(page.get_by_label(f"Tracking for order {orders[2].id}")).to_have_value("typed early")
    for number, order in enumerate(orders[:2]):
        page.get_by_role("checkbox", name=order.id).check()
        page.get_by_label(f"Tracking for order {order.id}").fill(f"T{number}")
    many.get_by_role("button", name="Mark shipped").click()
    expect(page.get_by_role("article")).to_have_count(1)
    found = [(order.status, order.tracking) for order in assistant.shop_orders()]
    assert found == [("shipped", "T0"), ("shipped", "T1"), ("paid", None)]
    page.get_by_label("Find orders").fill("birch")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article")).to_contain_text(orders[1].id)
    page.get_by_role("button", name="Sign out").click()
    assert page.goto(f"{url}/owner/report").status == 401


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(("width", "scheme", "accent"), [(1280, "light", "#ffd400"), (320, "dark", "#10194a")])
def test_every_page_fits_passes_axe_and_keeps_text_as_text(assistant, url, open_tab, home, width, scheme, accent):
    configure(assistant, **TERMS, accent=accent, notify={"email": "orders@harbor.example"})
    address = "<i>Bo</i> Ek, 5 Oak Road, Portland 97201"
    assistant.services.shoppers.update("anonymous:1", {"email": EMAIL, "address": address})
    Chat(assistant, "anonymous:1").buy("<i>??</i>", "gloves", "buy the Alder Mug")
    tab = signed_in(open_tab, url, home, viewport={"width": width, "height": 2000}, color_scheme=scheme)
    expect(tab.page.get_by_role("article")).to_contain_text(address)
    for path in (*PAGES[:3], "/"):
        tab.page.goto(url + path, wait_until="networkidle")
        assert tab.accessibility_findings() == [] and tab.page.locator("i").count() == 0
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
    tab.page.goto(f"{url}/owner/undelivered")
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.page.get_by_role("button", name="Drop").first.click()
    expect(tab.page.get_by_role("article")).to_have_count(1)
