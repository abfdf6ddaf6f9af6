"""A page's markup as a tree, and the addresses in it."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urljoin, urlsplit

from lxml.html import HtmlElement

from shopper.domain.errors import ShopperError
from shopper.tools.catalog.importers.cells import web_link
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.html_tree import parse_html, safe_markup

MAX_CHARACTERS = 5_000_000
MAX_TAGS = 150_000

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class PageError(ShopperError):
    """A page that is too large to read, or whose address is not on the web."""


@dataclass(frozen=True)
class Document:
    html: str
    url: str
    root: HtmlElement

    @cached_property
    def host(self) -> str:
        return host_of(self.url) or ""

    @cached_property
    def meta(self) -> dict[str, str]:
        """OpenGraph and other meta tags, wherever they stand. The first of a name counts."""
        tags = reversed(list(self.root.iter("meta")))
        return {(tag.get("property") or tag.get("name") or "").lower(): tag.get("content", "").strip() for tag in tags}

    @cached_property
    def title(self) -> str:
        return one_line((self.meta.get("og:title") or self.root.findtext(".//title") or "")[:500])

    def link(self, address: str | None) -> str | None:
        """The address in full, if it is http(s)."""
        return _joined(self._base, address) if address and address.strip() else None

    def is_here(self, address: str) -> bool:
        """Whether the address is this page's, leaving aside a query that only one of the two has."""
        if not (link := self.link(address)):
            return False
        there = urlsplit(link)
        return any(
            there.path.rstrip("/") == here.path.rstrip("/")
            and (there.query == here.query or not there.query or not here.query)
            for here in map(urlsplit, self._addresses)
        )

    @cached_property
    def _base(self) -> str:
        base = self.root.find(".//base[@href]")
        return (base is not None and _joined(self.url, base.get("href", ""))) or self.url

    @cached_property
    def _addresses(self) -> list[str]:
        canonical = self.root.find(".//link[@rel='canonical']")
        return list(filter(None, [self.url, None if canonical is None else self.link(canonical.get("href"))]))


def host_of(url: str) -> str | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") else None


def _joined(base: str, address: str) -> str | None:
    try:
        link = web_link(urljoin(base, address.strip()))
    except ValueError:
        return None
    return link if link and host_of(link) else None


def parse(html: str, url: str) -> Document | None:
    if not host_of(url):
        raise PageError("A product page's address must start with http:// or https:// and name a host.")
    if len(html) > MAX_CHARACTERS or html.count("<") > MAX_TAGS:
        raise PageError(f"The page is too large: the limit is {MAX_CHARACTERS:,} characters and {MAX_TAGS:,} tags.")
    html = safe_markup(_CONTROL.sub(" ", html))
    root = parse_html(html)
    return None if root is None else Document(html, url, root)
