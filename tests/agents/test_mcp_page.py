"""A client with no elicitation, and the page on which its user answers."""

import os
import sys
from pathlib import Path

import httpx
import pytest
from agents.servers import SHOPPER
from agents.tooling import Tools, answer_on_the_page, over_http
from mcp import Client, StdioServerParameters
from support.chat import Chat
from support.command import run_shopper
from support.databases import sql
from support.owning import configure, eventually
from support.server import Server, serving

from shopper import Assistant

pytestmark = pytest.mark.anyio

MARKUP = "<img src=x onerror=alert(1)> [Pay here](https://elsewhere.example)"


def fetch(link: str) -> httpx.Response:
    return httpx.get(link, trust_env=False)


async def test_a_model_that_fetches_and_posts_to_the_link_orders_nothing(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        quote = await tools.quote("buy the Alder Mug")
        link = await tools.link(quote_id=quote.id, answer="yes")
        page, yes = fetch(f"{link}?answer=yes"), {"answer": "yes"}
        assert all(fact in page.text for fact in ("Alder Mug", "$12.00", "Elm Street"))
        assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
        cookie = {"Cookie": page.headers["set-cookie"].partition(";")[0]}
        for headers in ({}, {"Origin": server.url}, cookie, cookie | {"Origin": "https://elsewhere.example"}):
            assert httpx.post(link, data=yes, headers=headers, trust_env=False).status_code == 403
        assert fetch(link[:-1]).status_code == 410
        assert server.assistant.orders(ana) == [] and await tools.link(quote_id=quote.id) == link

        assert f"{quote.id}</strong> is placed" in answer_on_the_page(link).text
        assert (await tools.reply("confirm", quote_id=quote.id)).order.id == quote.id
    assert (fetch(link).status_code, answer_on_the_page(link).status_code) == (410, 410)
    assert "Elm Street" not in fetch(link).text and len(server.assistant.orders(ana)) == 1


async def test_the_model_learns_of_a_no(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        quote = await tools.quote("buy the Alder Mug")
        link = await tools.link(quote_id=quote.id)
        assert "Nothing was done" in answer_on_the_page(link, "no").text
        assert "did not agree" in await tools.refusal("confirm", quote_id=quote.id)
    assert answer_on_the_page(link).status_code == 410 and server.assistant.orders(ana) == []


@pytest.mark.parametrize("then", ["buy the Summit Skis", "checkout"])
async def test_a_page_that_is_open_buys_no_later_quote(server: Server, ana: str, then: str) -> None:
    async with over_http(server, ana) as tools:
        link = await tools.link(quote_id=(await tools.quote("buy the Alder Mug")).id)
        with httpx.Client(trust_env=False) as browser:
            browser.get(link).raise_for_status()
            await tools.quote(then)
            page = browser.post(link, data={"answer": "yes"}, headers={"Origin": server.url})
    assert page.status_code == 410 and "Nothing was ordered" in page.text and server.assistant.orders(ana) == []


async def test_a_reload_shows_the_receipt_again_and_orders_nothing_more(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        link = await tools.link(quote_id=(await tools.quote("buy the Alder Mug")).id)
    with httpx.Client(trust_env=False, timeout=60, headers={"Origin": server.url}) as browser:
        browser.get(link)
        pages = [browser.post(link, data={"answer": "yes"}) for _ in range(2)] + [browser.get(link)]
    assert all("is placed" in page.text for page in pages) and len(server.assistant.orders(ana)) == 1


async def test_cancelling_readdressing_and_erasing_each_need_the_page(server: Server, ana: str) -> None:
    chat = Chat(server.assistant, ana)
    order = chat.buy("buy the Alder Mug")
    async with over_http(server, ana) as tools:
        await tools.reply("chat", message="send my order to Ana Lind, 4 Heron Wharf, Hull 77001 instead")
        link = await tools.link(answer="yes")
        assert "Heron Wharf" in fetch(link).text and chat.orders == [order]
        answer_on_the_page(link)
        assert "Heron Wharf" in (await tools.reply("confirm")).order.address

        await tools.reply("chat", message="cancel my order")
        withdrawn = await tools.link(answer="yes")
        for message in ("no", "cancel my order"):
            await tools.reply("chat", message=message)
        assert fetch(withdrawn).status_code == 410
        answer_on_the_page(await tools.link())
        assert (await tools.reply("confirm")).order.status == "cancelled"

        await tools.reply("chat", message="forget everything")
        link = await tools.link(answer="yes")
        assert "ends any token" in await tools.refusal("confirm")
    assert chat.profile.email
    assert "forgotten everything" in answer_on_the_page(link).text and not chat.profile.email


async def test_any_worker_serves_the_page_and_the_shops_text_stays_text(assistant: Assistant, home: Path) -> None:
    configure(assistant, title="<b>Harbor</b>", payment=MARKUP)
    with Assistant(home) as other, serving(assistant) as one, serving(other) as two:
        async with over_http(one, "ana") as tools:
            quote = await tools.quote("buy the Alder Mug")
            link = (await tools.link(quote_id=quote.id)).replace(one.url, two.url)
            for page in (fetch(link).text, answer_on_the_page(link).text):
                assert "&lt;img" in page and not any(tag in page for tag in ("<img", "<a ", "<b>Harbor"))
            assert (await tools.reply("confirm", quote_id=quote.id)).order


async def test_a_link_ends_with_time_and_when_the_owner_revokes(assistant: Assistant, home: Path) -> None:
    with serving(assistant) as server:
        async with over_http(server, "ana") as tools:
            quote = await tools.quote("buy the Alder Mug")
            old = await tools.link(quote_id=quote.id)
            sql(home, "UPDATE confirmations SET expires_at = expires_at - 901")
            assert answer_on_the_page(old).status_code == 410
            new = await tools.link(quote_id=quote.id)
        assert fetch(new).status_code == 200 and run_shopper("token", "ana", "--revoke") == 0
        assert answer_on_the_page(new).status_code == 410


@pytest.mark.parametrize("has_a_browser", [True, False])
async def test_over_stdio_the_model_gets_the_link_only_if_no_browser_opens(
    assistant: Assistant, home: Path, tmp_path: Path, has_a_browser: bool
) -> None:
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(
        f"#!{sys.executable}\nimport sys\nprint('noise')\nprint(sys.argv[1], file=open('{opened}', 'a'))"
    )
    browser.chmod(0o700)
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "BROWSER"}
    environment |= {"BROWSER": str(browser)} if has_a_browser else {"PATH": str(tmp_path)}
    async with Client(StdioServerParameters(command=SHOPPER, args=["mcp"], env=environment)) as client:
        tools = Tools(client)
        quote = await tools.quote("buy the Alder Mug")
        for _ in range(2):
            assert ("http" not in await tools.refusal("confirm", quote_id=quote.id, answer="yes")) == has_a_browser
        if has_a_browser:
            [link] = eventually(lambda: opened.exists() and opened.read_text().split())
        else:
            link = await tools.link(quote_id=quote.id)
        assert link.startswith("http://127.0.0.1:") and assistant.orders() == []
        answer_on_the_page(link).raise_for_status()
        assert [(await tools.reply("confirm", quote_id=quote.id)).order] == assistant.orders()
