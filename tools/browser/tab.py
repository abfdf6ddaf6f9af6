"""One page of Chromium. Its coroutines run on the background loop."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Any, cast

from playwright.async_api import BrowserContext, Dialog, ElementHandle, Error, JSHandle, Page, Request, Response

from shopper.tools.browser.observation import Observation
from shopper.tools.browser.traffic import WATCHED, Traffic
from shopper.tools.settings import packaged

LOAD_SECONDS, ACTION_SECONDS = 30, 5
QUIET_MS, MAX_SETTLE_MS = 150, 1200
MAX_CALL_SECONDS = 8  # a call that is open for longer is taken for a long-lived connection

_AWAITED = ("document", "xhr", "fetch", "script", "stylesheet")
_ONE_TAB = "window.open = (link) => { if (link) location.assign(link); return null; }"


@cache
def script(name: str) -> str:
    return packaged(f"tools/browser/scripts/{name}.js").read_text(encoding="utf-8")


class Tab:
    def __init__(self, page: Page) -> None:
        self.page, self.traffic = page, Traffic()
        self._calls: dict[Request, float] = {}
        self._found: JSHandle | None = None
        self._status = 200

    @classmethod
    async def open(cls, context: BrowserContext) -> "Tab":
        await context.add_init_script(_ONE_TAB)
        tab = cls(await context.new_page())
        context.on("page", lambda popup: popup.close())
        tab._listen()
        await tab._intercept_requests()
        return tab

    def _listen(self) -> None:
        self.page.set_default_timeout(ACTION_SECONDS * 1000)
        self.page.set_default_navigation_timeout(LOAD_SECONDS * 1000)
        self.page.on("request", self._on_request)
        self.page.on("response", self._on_response)
        self.page.on("requestfinished", self._on_request_end)
        self.page.on("requestfailed", self._on_request_end)
        self.page.on("dialog", self._on_dialog)

    async def _intercept_requests(self) -> None:
        """Through the DevTools protocol, because Playwright's own routes are not shown redirects."""
        self._devtools = await self.page.context.new_cdp_session(self.page)
        self._frame = (await self._devtools.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        self._devtools.on("Fetch.requestPaused", self._filter_request)
        await self._devtools.send("Fetch.enable", {"patterns": [{"resourceType": kind} for kind in WATCHED]})

    async def _filter_request(self, paused: dict[str, Any]) -> None:
        is_page = paused["resourceType"] == "Document" and paused["frameId"] == self._frame
        request = {"requestId": paused["requestId"]}
        with suppress(Error):  # the page may be gone by now
            if self.traffic.lets_pass(paused["request"], is_page):
                await self._devtools.send("Fetch.continueRequest", request)
            else:
                await self._devtools.send("Fetch.failRequest", request | {"errorReason": "Aborted"})

    async def _on_dialog(self, dialog: Dialog) -> None:
        with suppress(Error):
            if self.traffic.released or dialog.type == "beforeunload":
                await dialog.accept()
            else:
                await dialog.dismiss()

    def _on_request(self, request: Request) -> None:
        if request.resource_type in _AWAITED and self.traffic.sites.allows(request.url):
            may_be_slow = request.resource_type == "document" or request.method != "GET"
            self._calls[request] = time.monotonic() + (LOAD_SECONDS if may_be_slow else MAX_CALL_SECONDS)

    def _on_response(self, response: Response) -> None:
        if response.request.is_navigation_request() and response.frame is self.page.main_frame:
            self._status = response.status
            self._calls = {call: until for call, until in self._calls.items() if call is response.request}

    def _on_request_end(self, request: Request) -> None:
        self._calls.pop(request, None)

    @property
    def _is_busy(self) -> bool:
        return any(until > time.monotonic() for until in self._calls.values())

    async def settle(self) -> None:
        """Waits until the site's calls have ended and the page has stopped changing."""
        end = time.monotonic() + LOAD_SECONDS
        for _ in range(6):
            while self._is_busy and time.monotonic() < end:
                await asyncio.sleep(0.02)
            with suppress(Error):  # a new page came in between
                await self.page.wait_for_load_state("domcontentloaded")
                await self.page.evaluate(script("settle"), [QUIET_MS, MAX_SETTLE_MS])
                if not self._is_busy:
                    return

    async def look(self) -> Observation:
        for _ in range(3):
            with suppress(Error):
                return await self._look()
            await self.settle()
        return await self._look()

    async def _look(self) -> Observation:
        self._found = await self.page.evaluate_handle(script("look"))
        observation = Observation.model_validate_json(await self._found.evaluate("found => found.seen"))
        return observation.replace(status=self._status)

    async def source(self) -> str:
        return await self.page.content()

    async def screenshot(self) -> bytes:
        return await self.page.screenshot(type="jpeg", quality=85, caret="initial", timeout=LOAD_SECONDS * 1000)

    async def reach(self, n: int) -> tuple[ElementHandle, str]:
        """The element, and whether it is "free", "overlaid" by the page, "covered" by a layer, or has "changed"."""
        found = cast(JSHandle, self._found)
        state = await found.evaluate(script("reach"), n)
        return cast(ElementHandle, await found.evaluate_handle("(found, n) => found.elements[n]", n)), state
