"""A shop's page on `localhost` embeds the server on 127.0.0.1, which makes the frame a third party."""

import threading
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Route, expect
from support.databases import tokens
from web.tab import Tab

from shopper import Assistant


@pytest.fixture
def shop_site(tmp_path: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"http://localhost:{server.server_port}"
        server.shutdown()


def write_page(folder: Path, url: str, attributes: str = "") -> None:
    policy = f"<meta http-equiv='Content-Security-Policy' content='default-src {url}; img-src *'>"
    (folder / "index.html").write_text(
        f"<!doctype html>{policy}<script src='{url}/embed.js' {attributes}></script>Shop"
    )


def chat_in(tab: Tab) -> Tab:
    tab.page.get_by_role("button", name="Ask our shopper").click()
    return framed(tab)


def framed(tab: Tab) -> Tab:
    expect(tab.page.locator("iframe")).to_be_visible()
    return Tab(tab.page, tab.page.frame_locator("iframe"))


def test_a_visitor_keeps_the_conversation_without_any_cookie(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=f"https://shop.example.com, {shop_site}"))
    tab = open_tab(shop_site)
    chat_in(tab).ready().say("skis")
    tab.page.reload()
    chat = framed(tab).ready()
    chat.latest.get_by_role("link", name="Open as a page").click()
    expect(chat.panel).to_contain_text("Summit Skis")
    chat.close()
    chat.root.get_by_role("button", name="Close the chat").click()
    expect(tab.page.get_by_role("button", name="Ask our shopper")).to_be_focused()
    assert tab.page.context.cookies() == []


def test_a_logged_in_customer_orders_under_their_own_name(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path, assistant: Assistant
) -> None:
    token = tokens(assistant.services.settings.home).issue("customer-42")
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site), f"data-token='{token}' defer")
    chat = chat_in(open_tab(shop_site)).ready()
    chat.quote()
    chat.click("Place order")
    assert len(assistant.orders("customer-42")) == 1
    chat.say("forget everything", "yes", "my orders")
    expect(chat.latest).to_contain_text("Alder Mug")
    assert chat.page.evaluate("localStorage.length") == 0
    chat.page.reload()  # the shop's page still has the token that the erasure ended
    chat = framed(chat)
    expect(chat.root.locator("#problem")).to_contain_text("log in at the shop again")
    expect(chat.root.locator(".turn")).to_have_count(0)
    fresh = tokens(assistant.services.settings.home).issue("customer-42")
    chat.page.evaluate("token => PersonalShopper.setToken(token)", fresh)
    expect(framed(chat).ready().open("Orders")).to_contain_text("Alder Mug")


def test_an_origin_that_is_not_listed_cannot_embed(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS="https://shop.example.com"))
    tab = open_tab(shop_site)
    with tab.page.expect_event("requestfailed") as blocked:
        tab.page.get_by_role("button", name="Ask our shopper").click()
    assert blocked.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
    expect(tab.page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(tab.page.locator("iframe")).to_have_count(0)
    tab.page.get_by_role("button", name="Close").click()
    expect(tab.page.get_by_role("alert")).to_be_hidden()
    expect(tab.page.get_by_role("button", name="Ask our shopper")).to_be_focused()


def test_a_frame_that_hangs_covers_nothing_and_can_be_given_up(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site))
    page = open_tab(shop_site, viewport={"width": 375, "height": 740}).page
    held: list[Route] = []
    page.route(lambda url: "embedded=1" in url, lambda route: held.append(route))
    page.get_by_role("button", name="Ask our shopper").click()
    assert page.evaluate("document.elementFromPoint(15, 15).tagName") == "BODY"
    page.get_by_role("button", name="Opening").click()
    expect(page.get_by_role("button", name="Ask our shopper")).to_be_visible()
    for route in held:
        route.abort()


def test_the_chat_stays_as_it_was_left_and_its_button_counts_the_cart(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site))
    chat = chat_in(open_tab(shop_site)).ready()
    expect(chat.root.get_by_label("Message")).to_be_focused()
    chat.say("add 2 Alder Mugs")
    chat.page.goto(f"{shop_site}/?page=2")
    expect(framed(chat).latest).to_contain_text("Alder Mug")
    assert chat.page.evaluate("document.activeElement.tagName") == "BODY"
    chat.page.evaluate("PersonalShopper.close()")
    chat.page.goto(f"{shop_site}/?page=3")
    new_tab = chat.page.context.new_page()
    new_tab.goto(shop_site)
    for page in (chat.page, new_tab):
        expect(page.get_by_role("button", name="Ask our shopper, 2 in your cart")).to_contain_text("2")
        expect(page.locator("iframe")).to_be_hidden()


@pytest.mark.parametrize(
    ("log_in", "log_out"),
    [
        ("token => PersonalShopper.setToken(token)", "PersonalShopper.clearToken()"),
        ("token => document.scripts[0].dataset.token = token", "delete document.scripts[0].dataset.token"),
    ],
    ids=["api", "attribute"],
)
def test_logging_in_keeps_the_guests_cart_and_logging_out_leaves_nothing(
    shop_site: str,
    serve: Callable[..., str],
    open_tab: Callable[..., Tab],
    tmp_path: Path,
    assistant: Assistant,
    log_in: str,
    log_out: str,
) -> None:
    signer = tokens(assistant.services.settings.home)
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site))
    chat = chat_in(open_tab(shop_site)).ready()
    chat.say("add the Alder Mug")
    [guest] = chat.page.evaluate("Object.values(localStorage)")
    chat.page.evaluate(log_in, signer.issue("ana"))
    expect(chat.latest).to_contain_text("I have added what you had here")
    chat.quote("checkout")
    chat.click("Place order")
    assert [line.id for order in assistant.orders("ana") for line in order.lines] == ["alder"]
    assert signer.user_of(guest) is None and chat.page.evaluate("localStorage.length") == 0
    for change, token in ((log_in, "bo"), (log_in, "ana"), (log_out, None)):
        chat.page.evaluate(change, token and signer.issue(token))
        assert ("Alder Mug" in framed(chat).ready().root.locator("body").inner_text()) == (token == "ana")
        expect(chat.open("Orders").get_by_text("Alder Mug")).to_have_count(int(token == "ana"))


def test_an_expired_token_is_explained_and_the_shop_can_replace_it(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path, assistant: Assistant
) -> None:
    signer = tokens(assistant.services.settings.home)
    expired = signer.issue("ana", -timedelta(hours=1))
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site), f"data-token='{expired}'")
    chat = chat_in(open_tab(shop_site))
    expect(chat.root.locator("#problem")).to_contain_text("Your login has expired")
    chat.page.add_init_script(
        f"addEventListener('shopper:token-refused', () => PersonalShopper.setToken('{signer.issue('ana')}'))"
    )
    chat.page.reload()
    chat.ready().say("my shoe size is 9")
    assert assistant.profile("ana").preferences.stated
