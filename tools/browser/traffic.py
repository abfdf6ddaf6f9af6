"""Decides whether each request that a page makes may be sent. Every redirect is checked again."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote_plus, urlsplit

from shopper.tools.browser.sites import Sites
from shopper.tools.browser.words import is_just, says

WATCHED = ("Document", "XHR", "Fetch", "Ping")
ORDERS = "it would order or pay, and the shopper has not said yes"


@dataclass
class Traffic:
    sites: Sites = field(default_factory=Sites)
    released: bool = False  # the shopper said yes to the click that is being made
    sealed: bool = False  # the action under way must not submit a form
    refusal: str = ""  # the last since the action began
    writes: int = 0  # requests other than GET since the action began

    def begin(self, sealed: bool = False, released: bool = False) -> None:
        self.sealed, self.released = sealed, released
        self.refusal = ""
        self.writes = 0

    def lets_pass(self, request: dict[str, Any], is_page: bool) -> bool:
        url = request["url"]
        writes = request["method"] not in ("GET", "HEAD", "OPTIONS")
        is_ours = self.sites.allows(url)
        if is_page and not is_ours:
            self.refusal = f"it leads to {urlsplit(url).netloc}, which is not a site that I was given"
            return False
        submits_form = is_page and writes
        may_order = (self.sealed and submits_form) or _orders(url, writes, request.get("postData", ""))
        if may_order and not self.released:
            if is_ours:
                self.refusal = ORDERS
            return False
        if writes and is_ours:
            self.writes += 1
        return True


def _orders(url: str, writes: bool, body: str) -> bool:
    parts = urlsplit(url)
    if says("order_request", unquote_plus(f"{parts.path} {parts.query} {body[:20_000]}")):
        return True
    return writes and is_just("order_path", parts.path.rstrip("/").rpartition("/")[2].partition(".")[0])
