"""A shop's page on `localhost` embeds the server on 127.0.0.1, which makes the frame a third party."""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.tab import Tab

from shopper import Assistant
from shopper.tools.identity.tokens import Tokens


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
    return Tab(tab.page, tab.page.frame_locator("iframe"))


def test_a_visitor_keeps_the_conversation_without_any_cookie(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=f"https://shop.example.com, {shop_site}"))
    tab = open_tab(shop_site)
    chat_in(tab).ready().say("skis")
    tab.page.reload()
    chat = chat_in(tab).ready()
    chat.latest.get_by_role("link", name="Open as a page").click()
    expect(chat.panel).to_contain_text("Summit Skis")
    chat.close()
    chat.root.get_by_role("button", name="Close the chat").click()
    expect(tab.page.get_by_role("button", name="Ask our shopper")).to_be_focused()
    assert tab.page.context.cookies() == []


def test_a_logged_in_customer_orders_under_their_own_name(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path, assistant: Assistant
) -> None:
    token = Tokens(assistant._tools.database).issue("customer-42")
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS=shop_site), f"data-token='{token}' defer")
    chat = chat_in(open_tab(shop_site)).ready()
    chat.quote()
    chat.click("Place order")
    assert len(assistant.orders("customer-42")) == 1
    chat.say("forget everything", "yes", "my orders")
    expect(chat.latest).to_contain_text("Alder Mug")
    assert chat.page.evaluate("localStorage.length") == 0


def test_an_origin_that_is_not_listed_cannot_embed(
    shop_site: str, serve: Callable[..., str], open_tab: Callable[..., Tab], tmp_path: Path
) -> None:
    write_page(tmp_path, serve(SHOPPER_EMBED_ORIGINS="https://shop.example.com"))
    tab = open_tab(shop_site)
    with tab.page.expect_event("requestfailed") as blocked:
        chat_in(tab)
    assert blocked.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
