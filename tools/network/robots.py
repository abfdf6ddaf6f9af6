"""robots.txt, as RFC 9309 has it: a missing file allows everything, and a failing server nothing."""

import re
import time
from collections.abc import Awaitable, Callable

import httpx
from protego import Protego

AGENT = "PersonalShopper"
CACHE_SECONDS = 3600
MAX_SITES = 500
MAX_BYTES = 512_000

_AGENT_LINE = re.compile(r"\s*user[- ]?agent[\s:]+([^#]*)", re.IGNORECASE)


class Robots:
    def __init__(self) -> None:
        self._cache: dict[httpx.URL, tuple[float, Protego]] = {}

    async def allow(self, url: httpx.URL, fetch: Callable[[httpx.URL], Awaitable[httpx.Response]]) -> bool:
        file = url.copy_with(raw_path=b"/robots.txt", fragment=None)
        known = self._cache.get(file)
        if not known or known[0] < time.monotonic():
            response = await fetch(file)
            text = response.content[:MAX_BYTES].decode("utf-8-sig", "replace") if response.is_success else ""
            rules = Protego.parse("\n".join(map(_merge_other_agents, text.splitlines())))
            if len(self._cache) >= MAX_SITES:
                self._cache.clear()
            known = self._cache[file] = time.monotonic() + CACHE_SECONDS, rules
        return bool(known[1].can_fetch(str(url), AGENT))


def _merge_other_agents(line: str) -> str:
    """Gives all other agents one name. The parser copies each rule per agent, which for thousands takes minutes."""
    if not (found := _AGENT_LINE.match(line)):
        return line
    name = found[1].strip().lower()
    if name == "*":
        return "User-agent: *"
    return f"User-agent: {AGENT}" if name.strip("*") == AGENT.lower() else "User-agent: other"
