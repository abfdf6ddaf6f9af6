"""robots.txt, as RFC 9309 has it: a missing file allows everything, and a failing server nothing."""

import time
from collections.abc import Awaitable, Callable

import httpx
from protego import Protego

AGENT = "PersonalShopper"
KEPT_SECONDS, MOST_SITES, MOST_BYTES = 3600, 500, 512_000


class Robots:
    def __init__(self) -> None:
        self._read: dict[httpx.URL, tuple[float, Protego]] = {}

    async def allow(self, url: httpx.URL, fetch: Callable[[httpx.URL], Awaitable[httpx.Response]]) -> bool:
        file = url.copy_with(raw_path=b"/robots.txt", fragment=None)
        known = self._read.get(file)
        if not known or known[0] < time.monotonic():
            response = await fetch(file)
            text = response.content[:MOST_BYTES].decode("utf-8-sig", "replace") if response.is_success else ""
            rules = Protego.parse(text)
            if len(self._read) >= MOST_SITES:
                self._read.clear()
            known = self._read[file] = time.monotonic() + KEPT_SECONDS, rules
        return bool(known[1].can_fetch(str(url), AGENT))
