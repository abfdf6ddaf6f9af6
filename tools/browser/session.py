"""One shopper's cookies, storage and open page. It may be used from any thread, by one run at a time."""

import json
import threading
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import Browser, Error

from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.observation import HEIGHT, WIDTH
from shopper.tools.browser.proxy import SocksProxy
from shopper.tools.browser.tab import Tab
from shopper.tools.deadline import within
from shopper.tools.network.addresses import AddressGuard

T = TypeVar("T")

MAX_CALL_SECONDS = 90


def run_sync(work: Coroutine[Any, Any, T], seconds: float = MAX_CALL_SECONDS) -> T:
    try:
        return within(seconds, work)
    except TimeoutError as error:
        raise StoppedError("the page did not answer in time") from error
    except Error as error:
        raise StoppedError(f"the browser failed ({error.message.splitlines()[0][:120]})") from error


class Session:
    tab: Tab

    def __init__(self, guard: AddressGuard, file: Path | None) -> None:
        """Cookies and storage are kept in the file, if there is one."""
        self.proxy, self._file = SocksProxy(guard), file
        self.lock = threading.Lock()

    async def open(self, browser: Browser) -> None:
        self._context = await browser.new_context(
            proxy={"server": await self.proxy.open(), "bypass": "<-loopback>"},
            viewport={"width": WIDTH, "height": HEIGHT},
            storage_state=self._saved_state(),
            reduced_motion="reduce",
            service_workers="block",
            accept_downloads=False,
        )
        self.tab = await Tab.open(self._context)

    def _saved_state(self) -> Any:
        with suppress(OSError, ValueError):
            return json.loads(self._file.read_bytes()) if self._file else None
        return None

    def save(self) -> None:
        with suppress(StoppedError):  # a browser that has died has nothing to save
            if self._file:
                state = json.dumps(run_sync(self._context.storage_state(), 10))
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._file.touch(mode=0o600)
                self._file.write_text(state, encoding="utf-8")

    def close(self) -> None:
        with suppress(StoppedError):
            run_sync(self._close(), 10)

    async def _close(self) -> None:
        self.proxy.close()
        await self._context.close()
