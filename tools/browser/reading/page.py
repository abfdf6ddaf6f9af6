"""An observation as a tree of text, with its controls and its amounts of money in place."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl, urlsplit

from shopper.tools.browser.observation import Control, Observation
from shopper.tools.browser.words import names_the_basket
from shopper.tools.pages.amounts import amounts_in
from shopper.tools.pages.currency import Currencies, sign_pattern
from shopper.tools.pages.document import Document, PageError, host_of, parse
from shopper.tools.pages.flow import Box, Flow, Piece
from shopper.tools.pages.roles import PriceMention, mentions_of

T = TypeVar("T")

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BOILERPLATE_TAGS, _BOILERPLATE_ROLES = ("nav", "footer"), ("navigation", "banner", "contentinfo")
_ROUTING = ("route", "controller", "page", "main_page", "view", "p")


class PageTree:
    def __init__(self, observation: Observation) -> None:
        self.observation = observation
        self.url = observation.url
        self.controls = observation.controls
        self.cache: dict[object, Any] = {}

    @cached_property
    def document(self) -> Document:
        with suppress(PageError):
            if document := parse(self.observation.html, self.url):
                return document
        return cast(Document, parse("<p></p>", self.url if host_of(self.url) else "http://blank.invalid/"))

    @cached_property
    def flow(self) -> Flow:
        return Flow(self.document.root)

    @cached_property
    def currencies(self) -> Currencies:
        return Currencies(self.document, self.document.meta.get("product:price:currency") or None)

    @cached_property
    def mentions(self) -> list[PriceMention]:
        return mentions_of(amounts_in(self.flow, self.currencies), self.flow)

    @cached_property
    def _boxes(self) -> dict[int, Box]:
        return {int(n): box for box in self.flow.boxes if (n := box.element.get("data-n"))}

    @cached_property
    def _within(self) -> dict[Box, list[Control]]:
        within: dict[Box, list[Control]] = {}
        for control in self.controls:
            for box in self.box(control).outwards():
                within.setdefault(box, []).append(control)
        return within

    def box(self, control: Control) -> Box:
        return self._boxes.get(control.n, self.flow.boxes[0])

    @cached_property
    def content_controls(self) -> list[Control]:
        """Those outside the site's header, menus and footer."""
        return [control for control in self.controls if not in_boilerplate(self.box(control))]

    def pieces_added_since(self, before: "PageTree") -> list[Piece]:
        known = {piece.text for piece in before.flow.pieces}
        return [piece for piece in self.flow.pieces if piece.text not in known]

    def controls_in(self, box: Box) -> list[Control]:
        return self._within.get(box, [])

    def mentions_in(self, box: Box) -> list[PriceMention]:
        return [mention for mention in self.mentions if box.holds(mention.amount.place)]

    def texts(self, box: Box) -> list[str]:
        return [piece.text for piece in self.flow.pieces[box.first : box.end]]

    def text(self, box: Box) -> str:
        return " ".join(self.texts(box))

    def text_before(self, box: Box) -> str:
        return self.flow.pieces[box.first - 1].text if box.first else ""

    def layer_text(self, layer: int) -> str:
        return " ".join(self.text(box) for box in self.flow.boxes if box.element.get("data-layer") == str(layer))

    def boxes_in(self, outer: Box) -> Iterator[Box]:
        return (box for box in self.flow.boxes if outer.first <= box.first < outer.end and outer in box.outwards())

    @cached_property
    def headings(self) -> list[Box]:
        return [box for box in self.flow.boxes if box.element.tag in HEADINGS and box.size and not in_boilerplate(box)]

    @cached_property
    def heading(self) -> Box | None:
        """The page's own title: the first heading of the highest rank that is neither a link nor in an overlay."""
        own = [box for box in self.headings if not in_overlay(box) and not self._is_link(box)]
        return min(own, key=lambda box: str(box.element.tag), default=None)

    def _is_link(self, box: Box) -> bool:
        around = [outer.element.get("href") for outer in box.outwards() if outer.element.tag == "a"]
        links = [*around, *(control.href for control in self.controls_in(box) if self.box(control).size == box.size)]
        return any(link and not self.document.is_here(link) for link in links)

    @property
    def heading_text(self) -> str:
        return self.text(self.heading) if self.heading else ""

    @cached_property
    def is_basket(self) -> bool:
        return leads_to_basket(self.url) or names_the_basket(without_amounts(self.heading_text))

    @cached_property
    def fingerprint(self) -> int:
        states = tuple((one.name, one.value, one.selected, one.disabled, one.hint) for one in self.controls)
        return hash((self.url, self.flow.text, self.observation.text, self.observation.above, states))


def cached_per_page(read: Callable[[PageTree], T]) -> Callable[[PageTree], T]:
    """Caches a function's result on the page that it reads."""

    @wraps(read)
    def cached(page: PageTree) -> T:
        if read not in page.cache:
            page.cache[read] = read(page)
        return cast(T, page.cache[read])

    return cached


def in_boilerplate(box: Box) -> bool:
    """Whether it is in the header, the menus or the footer, which every page of the site has."""
    around = list(box.outwards())
    if any(
        outer.element.tag in _BOILERPLATE_TAGS or outer.element.get("role") in _BOILERPLATE_ROLES for outer in around
    ):
        return not any(outer.element.tag in ("article", "form") for outer in around)
    tags = [outer.element.tag for outer in around]
    return "header" in tags and not {"main", "article", "section", "li", "form"} & {*tags[tags.index("header") :]}


def innermost(boxes: Collection[Box]) -> list[Box]:
    """Those that contain none of the others."""
    return [box for box in boxes if not any(other is not box and box in other.outwards() for other in boxes)]


def outermost(boxes: Collection[Box]) -> list[Box]:
    return [box for box in boxes if not any(other is not box and other in box.outwards() for other in boxes)]


def in_overlay(box: Box) -> bool:
    return any(outer.element.get("data-layer") for outer in box.outwards())


def names_of(box: Box) -> str:
    return " ".join(box.element.get(name, "") for name in ("id", "class", "aria-label", "data-testid"))


def leads_to_basket(link: str) -> bool:
    parts = urlsplit(link)
    parameters = dict(parse_qsl(parts.query))
    routes = [parts.path, parts.fragment, *(parameters.get(name, "") for name in _ROUTING)]
    changes_it = any(word in parts.query.lower() for word in ("add", "remove", "delete"))
    return not changes_it and any(names_the_basket(route.rstrip("/").rpartition("/")[2]) for route in routes)


def without_amounts(text: str) -> str:
    return sign_pattern().sub(" ", text) if any(map(str.isdigit, text)) else text
