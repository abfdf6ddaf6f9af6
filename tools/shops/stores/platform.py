"""What a kind of store must offer to be mirrored, and what the kinds share."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import AfterValidator, Field, ValidationError

from shopper.domain.errors import ShopError
from shopper.domain.imports import Rejected
from shopper.domain.money import Money
from shopper.domain.orders import Handoff
from shopper.domain.products import Listing, Variant
from shopper.tools.catalog.importers.cells import web_link
from shopper.tools.catalog.importers.currencies import CODES
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.network.client import GONE
from shopper.tools.network.json_responses import Shape, ShapeError, describe_error

MAX_PRODUCTS = 25_000  # where Shopify stops paging
MAX_ENTRIES = 5000  # in one list of one product
MAX_BYTES = 50_000_000  # of one page of products, or a whole feed

T = TypeVar("T")
Json = dict[str, Any]
ShortList = Annotated[list[T], Field(max_length=MAX_ENTRIES, fail_fast=True)]
Page = Annotated[list[Json], Field(max_length=MAX_PRODUCTS, fail_fast=True)]


def _known(code: str) -> str:
    if code.upper() not in CODES:
        raise ValueError("not in ISO 4217")
    return code.upper()


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("blank")
    return text


Currency = Annotated[str, AfterValidator(_known)]
Words = Annotated[str, AfterValidator(one_line)]
Title = Annotated[Words, AfterValidator(_not_blank)]


@dataclass(frozen=True)
class Copy:
    items: list[Listing | Rejected]
    notes: list[str]
    details: Json  # what to remember of the store
    is_cut: bool = False  # the store may have more products than could be read


class Platform(Protocol):
    def copy(self) -> Copy:
        """Every product."""

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        """These products as they are this moment, without those that are gone."""

    def filled(self, handoff: Handoff) -> Handoff:
        """With links that fill the store's own cart, where it has such links."""


class Paging:
    """A store's pages, each without what an earlier one held."""

    def __init__(self, pages: Iterable[list[Json]]) -> None:
        self._pages = pages
        self._seen = set[str]()
        self.is_cut = False

    def __iter__(self) -> Iterator[list[Json]]:
        try:
            yield from self._fresh()
        except ShopError as error:
            if error.status != 400 or not self._seen:  # a 400 is how Shopify refuses to page any further
                raise
            self.is_cut = True

    @property
    def notes(self) -> list[str]:
        count = min(len(self._seen), MAX_PRODUCTS)
        return [f"Only the first {count:,} products were copied, as no more can be listed."] if self.is_cut else []

    def _fresh(self) -> Iterator[list[Json]]:
        """Ends at a page with nothing new: a cache that ignores the page's number would never give an empty one."""
        for page in self._pages:
            by_id = {str(item.get("id", item)): item for item in page}
            fresh = {id: item for id, item in by_id.items() if id not in self._seen}
            if not fresh:
                return
            yield list(fresh.values())[: MAX_PRODUCTS - len(self._seen)]
            self._seen.update(fresh)
            if len(self._seen) >= MAX_PRODUCTS:
                self.is_cut = True
                return


def valid_products(page: list[Json], shape: type[Shape], notes: Notes) -> Iterator[Shape]:
    """A bad value drops only its product. A missing field means that the API has changed, and stops the copy."""
    for item in page:
        try:
            yield shape.model_validate(item)
        except ValidationError as error:
            if error.errors()[0]["type"] == "missing":
                raise ShapeError(describe_error(error)) from error
            notes.count(f"Products left out because {describe_error(error)}")


def unless_gone(fetch: Callable[[], Shape]) -> Shape | None:
    try:
        return fetch()
    except ShopError as error:
        if error.status in GONE:
            return None
        raise


def priced_variant(price: Decimal, before: Decimal | None, currency: str) -> Variant:
    now = Money.of(price, currency)
    old = Money.of(before or price, currency)
    return Variant(price=now, old_price=old if old.amount > now.amount else None)


def picture_link(picture: object) -> str | None:
    """The link of a picture given as text, as an object with `src`, or as a list of such objects. Else None."""
    match picture:
        case {"src": str(link)} | [{"src": str(link)}, *_] | str(link):
            return web_link(link)
    return None


def distinct(variants: Iterable[Variant]) -> tuple[Variant, ...]:
    """The first of those with the same options."""
    found: dict[frozenset[tuple[str, str]], Variant] = {}
    for variant in variants:
        found.setdefault(frozenset(variant.options.items()), variant)
    return tuple(found.values())
