"""One Chromium, started when first needed, with a session for each shopper."""

import shutil
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from shopper.tools.browser.errors import NoBrowserError, StoppedError
from shopper.tools.browser.folders import folder_of
from shopper.tools.browser.proxy import SocksProxy
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.settings import Settings

if TYPE_CHECKING:
    from playwright.async_api import Browser

    from shopper.tools.browser.session import Session

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAX_SESSIONS = 8  # beyond these, the one longest unused is closed; its cookies stay on disk

_FLAGS = ["--disable-quic", "--force-webrtc-ip-handling-policy=disable_non_proxied_udp", "--block-new-web-contents"]


def find_chromium(settings: Settings) -> str:
    if not find_spec("playwright"):
        raise NoBrowserError(
            "Using a shop's website needs the browser extra. In the project's folder: pip install '.[browser]'"
        )
    for program in [settings.chromium] if settings.chromium else PROGRAMS:
        if found := shutil.which(program):
            return found
    if settings.chromium:
        raise NoBrowserError(f"SHOPPER_CHROMIUM: {settings.chromium} is not a program.")
    raise NoBrowserError("Chromium is not on PATH. Install it, or set SHOPPER_CHROMIUM to the program.")


class Chromium:
    def __init__(self, settings: Settings, guard: AddressGuard, headed: bool = False) -> None:
        self._settings, self._guard, self._headed = settings, guard, headed
        self._browser: Browser | None = None
        self._sessions: dict[tuple[str, bool], Session] = {}
        self._lock = threading.RLock()

    def session(self, user: str, persistent: bool = True) -> "Session":
        """Cookies and storage are saved to disk only if `persistent`."""
        with self._lock:
            browser = self._started()
            session = self._sessions.pop((user, persistent), None) or self._open(
                browser, self._file(user) if persistent else None
            )
            idle = [key for key, other in self._sessions.items() if not other.lock.locked()]
            if idle and len(self._sessions) >= MAX_SESSIONS:
                self._sessions.pop(idle[0]).close()
            self._sessions[user, persistent] = session
            return session

    def reset(self, user: str, persistent: bool = True) -> None:
        with self._lock:
            if session := self._sessions.pop((user, persistent), None):
                session.close()
            if persistent:
                self._file(user).unlink(missing_ok=True)

    def close(self) -> None:
        with self._lock:
            if self._browser:
                from shopper.tools.browser.session import run_sync

                while self._sessions:
                    self._sessions.popitem()[1].close()
                with suppress(StoppedError):
                    run_sync(self._stop(self._browser), 20)
                self._browser = None

    def _file(self, user: str) -> Path:
        return folder_of(self._settings.home, user) / "session.json"

    def _open(self, browser: "Browser", file: Path | None) -> "Session":
        from shopper.tools.browser.session import Session, run_sync

        session = Session(self._guard, file)
        run_sync(session.open(browser))
        return session

    def _started(self) -> "Browser":
        if not self._browser or not self._browser.is_connected():
            self.close()
            program = find_chromium(self._settings)
            from shopper.tools.browser.session import run_sync

            self._browser = run_sync(self._launch(program))
        return self._browser

    async def _launch(self, program: str) -> "Browser":
        from playwright.async_api import Error, async_playwright

        self._playwright = await async_playwright().start()
        self._blocking_proxy = SocksProxy(None)  # blocks Chromium's own background requests
        try:
            return await self._playwright.chromium.launch(
                executable_path=program,
                headless=not self._headed,
                args=_FLAGS,
                proxy={"server": await self._blocking_proxy.open()},
            )
        except Error as error:
            await self._stop(None)
            screen = " --headed needs a screen." if self._headed else ""
            raise NoBrowserError(f"Chromium ({program}) did not start.{screen}") from error

    async def _stop(self, browser: "Browser | None") -> None:
        self._blocking_proxy.close()
        try:
            if browser:
                await browser.close()
        finally:
            await self._playwright.stop()
