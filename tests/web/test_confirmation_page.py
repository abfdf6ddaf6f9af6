import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from agents.tooling import over_http
from playwright.sync_api import expect
from support.chat import Chat
from support.owning import IN_ILLINOIS, TERMS, configure
from support.server import Server
from web.tab import Tab

from shopper import Assistant


def link_for(server: Server, quote_id: str = "") -> str:
    async def ask() -> str:
        async with over_http(server, "ana") as tools:
            return await tools.link(quote_id=quote_id)

    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        return pool.submit(asyncio.run, ask()).result()


def test_a_person_orders_and_declines_to_cancel_on_a_phone(
    assistant: Assistant, url: str, open_tab: Callable[..., Tab]
) -> None:
    configure(assistant, **TERMS)
    server, chat = Server(url, assistant, lambda: None), Chat(assistant, "ana", "mcp")
    quote = chat.quote(f"ship it to {IN_ILLINOIS}", "add 2 Alder Mugs", "buy the Tundra Gloves in M blue").quote
    for request, button, outcome in [("", "Place order", "is placed"), ("cancel my order", "No", "Nothing was done")]:
        if request:
            chat.say(request)
        tab = open_tab(link_for(server, "" if request else quote.id), viewport={"width": 320, "height": 640})
        assert tab.accessibility_findings() == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
        tab.page.get_by_role("button", name=button, exact=True).click()
        expect(tab.page.get_by_role("main")).to_contain_text(outcome)
    assert [(order.id, order.status) for order in chat.orders] == [(quote.id, "placed")]
