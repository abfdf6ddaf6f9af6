"""Judges each page load and each call that a page makes, before it is sent. Every redirect is judged anew."""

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
    sealed: bool = False  # the action under way has no reason to submit a form
    refusal: str = ""  # the last since the action began
    writes: int = 0  # requests other than GET since the action began

    def begin(self, sealed: bool = False, released: bool = False) -> None:
        self.sealed, self.released, self.refusal, self.writes = sealed, released, "", 0

    def lets_pass(self, request: dict[str, Any], is_page: bool) -> bool:
        url, writes = request["url"], request["method"] not in ("GET", "HEAD", "OPTIONS")
        is_ours = self.sites.hold(url)
        if is_page and not is_ours:
            self.refusal = f"it leads to {urlsplit(url).netloc}, which is not a site that I was given"
            return False
        if not self.released and (
            _orders(url, writes, request.get("postData", "")) or (self.sealed and is_page and writes)
        ):
            self.refusal = ORDERS if is_ours else self.refusal
            return False
        self.writes += writes and is_ours
        return True


def _orders(url: str, writes: bool, body: str) -> bool:
    parts = urlsplit(url)
    if says("order_request", unquote_plus(f"{parts.path} {parts.query} {body[:20_000]}")):
        return True
    return writes and is_just("order_path", parts.path.rstrip("/").rpartition("/")[2].partition(".")[0])
