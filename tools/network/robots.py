"""robots.txt, as RFC 9309 has it: a missing file allows everything, and a failing server nothing."""

import re
import time
from collections.abc import Awaitable, Callable

import httpx
from protego import Protego

AGENT = "PersonalShopper"
KEPT_SECONDS, MAX_SITES, MAX_BYTES = 3600, 500, 512_000

_AGENT_LINE = re.compile(r"\s*user[- ]?agent[\s:]+([^#]*)", re.IGNORECASE)


class Robots:
    def __init__(self) -> None:
        self._read: dict[httpx.URL, tuple[float, Protego]] = {}

    async def allow(self, url: httpx.URL, fetch: Callable[[httpx.URL], Awaitable[httpx.Response]]) -> bool:
        file = url.copy_with(raw_path=b"/robots.txt", fragment=None)
        known = self._read.get(file)
        if not known or known[0] < time.monotonic():
            response = await fetch(file)
            text = response.content[:MAX_BYTES].decode("utf-8-sig", "replace") if response.is_success else ""
            rules = Protego.parse("\n".join(map(_with_others_as_one, text.splitlines())))
            if len(self._read) >= MAX_SITES:
                self._read.clear()
            known = self._read[file] = time.monotonic() + KEPT_SECONDS, rules
        return bool(known[1].can_fetch(str(url), AGENT))


def _with_others_as_one(line: str) -> str:
    """The parser copies each rule for each agent of its group, so thousands of both would take minutes."""
    if not (found := _AGENT_LINE.match(line)):
        return line
    name = found[1].strip().lower()
    return f"User-agent: {'*' if name == '*' else AGENT if name.strip('*') == AGENT.lower() else 'other'}"
