"""What a kind of store must offer to be mirrored, and what the kinds share."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, Protocol

from pydantic import AfterValidator, ValidationError

from shopper.domain.errors import ShopError
from shopper.domain.imports import Rejected
from shopper.domain.money import Money
from shopper.domain.orders import Handoff
from shopper.domain.products import Listing, Variant
from shopper.tools.catalog.importers.currencies import CODES
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.network.client import GONE
from shopper.tools.network.shapes import Shape, ShapeError, misshapen

MOST_PRODUCTS = 25_000  # where Shopify stops paging
MOST_BYTES = 50_000_000  # of one page of products, or a whole feed
CUT_SHORT = "Only the first {:,} products were copied, which is the limit for a store."

Json = dict[str, Any]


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


class Platform(Protocol):
    def copy(self) -> Copy:
        """Every product."""

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        """These products as they are this moment, without those that are gone."""

    def filled(self, handoff: Handoff) -> Handoff:
        """With links that fill the store's own cart, where it has such links."""


def fresh_pages(pages: Iterable[list[Json]], notes: Notes) -> Iterator[list[Json]]:
    """Ends at a page with nothing new, as a cache that ignores the page's number would never give an empty one."""
    seen: set[str] = set()
    for page in pages:
        if not (fresh := {id: item for item in page if (id := str(item.get("id", item))) not in seen}):
            return
        yield list(fresh.values())[: MOST_PRODUCTS - len(seen)]
        seen.update(fresh)
        if len(seen) >= MOST_PRODUCTS:
            notes.say(CUT_SHORT.format(MOST_PRODUCTS))
            return


def readable(page: list[Json], shape: type[Shape], notes: Notes) -> Iterator[Shape]:
    """One odd value costs its product alone. A missing field means that the API has changed, and stops the copy."""
    for item in page:
        try:
            yield shape.model_validate(item)
        except ValidationError as error:
            if error.errors()[0]["type"] == "missing":
                raise ShapeError(misshapen(error)) from error
            notes.count(f"Products left out because {misshapen(error)}")


def unless_gone(fetch: Callable[[], Shape]) -> Shape | None:
    try:
        return fetch()
    except ShopError as error:
        if error.status in GONE:
            return None
        raise


def priced(price: Decimal, before: Decimal | None, currency: str) -> Variant:
    now, old = Money.of(price, currency), Money.of(before or price, currency)
    return Variant(price=now, old_price=old if old.amount > now.amount else None)


def distinct(variants: Iterable[Variant]) -> tuple[Variant, ...]:
    """The first of those with the same options."""
    found: dict[frozenset[tuple[str, str]], Variant] = {}
    for variant in variants:
        found.setdefault(frozenset(variant.options.items()), variant)
    return tuple(found.values())
